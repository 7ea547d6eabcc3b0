import { counted, nounFor, numeral, plural } from '../../picture/words.ts';
import { freeSquares } from '../../solver/attacks.ts';
import { place, type Verification, verify } from '../../solver/place.ts';
import { inOrder, isSame, type Problem, type Square, sidesOf } from '../../text/problem.ts';
import { button, type Markup, row, when } from '../widgets.ts';
import { Mode } from './mode.ts';

const LARGEST_SOLUTION = 10_000;
const LARGEST_WITH_FREE_SHOWN = 10_000;

/** The reader's own attempt. */
export class PlayMode extends Mode {
  private result: Verification | undefined;

  async start(): Promise<void> {
    const { problem, attempt } = this.setup;
    const { signal } = this;
    const squares = [...attempt].sort(inOrder);
    this.figures = [{ squares }];
    this.working = { text: 'Checking' };
    const result = await verify(problem, attempt, { signal });
    const [rows, cols] = sidesOf(problem.size);
    const free =
      rows * cols <= LARGEST_WITH_FREE_SHOWN ? await freeSquares(this.withPieces(attempt), { signal }) : undefined;
    this.figures = [{ squares, conflicts: result.conflicts, free }];
    this.describe(result, free);
    this.result = result;
    this.host.publish({ ...result, squares });
  }

  override controls(): Markup {
    const { controls } = this.setup;
    const disabled = this.hasFailed || this.result?.verdict === 'maximum';
    return row(
      when(controls.has('hint'), () => button('Hint', () => this.run(this.hint()), { disabled })),
      when(controls.has('solution') && (this.result?.best ?? 0) <= LARGEST_SOLUTION, () =>
        button('Show a solution', () => this.run(this.solve()), { disabled }),
      ),
    );
  }

  private withPieces(squares: Square[]): Problem {
    const { problem } = this.setup;
    return { ...problem, given: [...(problem.given ?? []), ...squares] };
  }

  private describe({ verdict, best, conflicts: [conflict] }: Verification, free: Square[] | undefined): void {
    const { problem, attempt } = this.setup;
    const noun = nounFor(problem.piece);
    if (conflict)
      this.sentence = `The piece on ${this.nameOf(conflict[0])} attacks the one on ${this.nameOf(conflict[1])}.`;
    else if (verdict === 'maximum')
      this.sentence = best ? `Solved: ${counted(best, noun)} is the most.` : `No ${plural(noun)} fit here.`;
    else if (verdict === 'unproved') this.sentence = `${counted(attempt.length, noun)} placed, and no better is known.`;
    else
      this.sentence = attempt.length
        ? `${numeral(attempt.length)} of ${counted(best, noun)} placed.`
        : `Place ${counted(best, noun, problem.given ? 'more ' : '')} so that no piece attacks another.`;
    if (verdict === 'short' && free && attempt.length)
      this.detail = free.length
        ? `${counted(free.length, 'square')} still free.`
        : 'No square is free, so take a piece back.';
  }

  private completion(kept: Square[]) {
    return place(this.withPieces(kept), { signal: this.signal });
  }

  /** The latest piece whose going helps most. If no single one helps, the latest that is in the way. */
  private async pieceToTakeBack(reach: number): Promise<Square | undefined> {
    const { attempt } = this.setup;
    let [choice, most] = [undefined as Square | undefined, reach];
    for (const square of [...attempt].reverse()) {
      const total = attempt.length - 1 + (await this.completion(attempt.filter((other) => other !== square))).added;
      if (total > most) [choice, most] = [square, total];
      if (most === this.result?.best) break;
    }
    if (choice) return choice;
    const { squares } = await this.completion([]);
    return attempt.findLast((square) => !squares.some((other) => isSame(other, square)));
  }

  private async hint(): Promise<void> {
    const { attempt } = this.setup;
    if (!this.result) return;
    const { conflicts, best } = this.result;
    let square = attempt.findLast((own) => conflicts.some((pair) => pair.some((other) => isSame(other, own))));
    if (conflicts.length)
      this.detail = square ? `Take back ${this.nameOf(square)}.` : 'The given pieces attack each other.';
    else {
      const { added, squares, bound } = await this.completion(attempt);
      const isOnTrack = attempt.length + added >= best;
      square = isOnTrack ? squares[0] : await this.pieceToTakeBack(attempt.length + added);
      const outlook = isOnTrack
        ? 'The most is still within reach.'
        : `From here ${added < bound ? 'the best found is' : 'the most you can reach is'} ${numeral(attempt.length + added)}.`;
      this.detail = `${outlook}${square ? ` ${isOnTrack ? 'Try' : 'Take back'} ${this.nameOf(square)}.` : ''}`;
    }
    this.figures = [{ ...this.figures[0], marks: square && [square] }];
  }

  /** Keeps the reader's pieces if they can be completed. */
  private async solve(): Promise<void> {
    const { attempt } = this.setup;
    const rest = this.result?.verdict === 'short' ? [...attempt, ...(await this.completion(attempt)).squares] : [];
    this.host.attempt(rest.length === this.result?.best ? rest : (await this.completion([])).squares);
  }
}
