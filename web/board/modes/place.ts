import { capitalised, counted, describeGroups, nounFor, numeral, plural } from '../../picture/words.ts';
import { type Placement, place } from '../../solver/place.ts';
import { button, type Markup, when } from '../widgets.ts';
import { Mode } from './mode.ts';
import { canDraw, PAGE, Pager, squaresToLoad } from './pager.ts';

/** The most that can be added and, when asked, why. */
export class PlaceMode extends Mode {
  private result: Placement | undefined;

  async start(): Promise<void> {
    const { problem, lexicographic, proof } = this.setup;
    const options = { lexicographic, signal: this.signal };
    this.working = { text: 'Solving' };
    const result = await place(problem, {
      ...options,
      proof,
      limit: squaresToLoad(problem),
      onProgress: ({ added = 0, bound = 0 }) => {
        this.working = { text: `${numeral(added)} found so far; at most ${numeral(bound)} fit` };
        if (added < bound) this.host.redraw();
      },
    });
    const { added, squares } = result;
    const isDrawn = canDraw(problem, added);
    this.figures = isDrawn
      ? [{ squares, groups: result.proof?.kind === 'groups' ? result.proof.groups : undefined }]
      : [];
    const load = async (offset: number) => (await place(problem, { ...options, offset, limit: PAGE })).squares;
    if (!isDrawn) this.pagers = [new Pager(capitalised(plural(nounFor(problem.piece))), added, squares, load)];
    this.sentence = this.answer(result);
    this.detail = this.reason(result);
    this.result = result;
    this.host.publish(result);
  }

  override controls(): Markup {
    const { controls, proof } = this.setup;
    return when(controls.has('proof') && !this.hasFailed && this.result?.optimal !== false, () =>
      button('Why is this the most?', () => this.host.reflect('proof', proof ? null : ''), { pressed: proof }),
    );
  }

  private answer({ added, optimal }: Placement): string {
    const { piece, given } = this.setup.problem;
    const more = given?.length ? 'more ' : '';
    if (!added) return `No ${more}${plural(nounFor(piece))} fit.`;
    return `${optimal ? '' : 'At least '}${counted(added, nounFor(piece), more)} ${added === 1 ? 'fits' : 'fit'}.`;
  }

  private reason({ added, bound, optimal, proof }: Placement): string {
    const { piece, walls } = this.setup.problem;
    if (!optimal) return `The search stopped without a proof. It showed that no more than ${numeral(bound)} fit.`;
    if (!proof) return '';
    if (proof.kind === 'formula') return proof.text.replace(/\d+/g, (digits) => numeral(BigInt(digits)));
    if (proof.kind === 'search')
      return `No simple picture of this was found. A complete search, of ${counted(proof.nodes, 'position')}, showed that ${numeral(added + 1)} cannot fit.`;
    if (!added) return 'No square is free.';
    return `${describeGroups(proof.groups, Boolean(walls))}, at most one ${nounFor(piece)} in each. Together they cover every free square, so ${numeral(added + 1)} cannot fit.`;
  }
}
