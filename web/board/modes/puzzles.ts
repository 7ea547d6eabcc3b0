/** "New puzzle": another of the kind on the board. */
import { capitalised } from '../../picture/words.ts';
import { LEVELS } from '../../solver/abi.ts';
import { type Clues, generate, type Level } from '../../solver/generate.ts';
import { type Problem, samePiece } from '../../text/problem.ts';
import { ofPlay } from '../sentences.ts';
import type { Setup } from '../state/state.ts';
import { button, type Markup, menu, row } from '../view/widgets.ts';
import type { Display, Host } from './mode.ts';

/** Puzzles that came out easier than was asked, by their clues, which the board keeps as they are. */
const easier = new WeakMap<object, Level>();
const cluesIn = ({ regions, holes, given }: Problem): object | undefined => regions ?? holes ?? given;

function cluesFor({ piece, regions, holes, given }: Problem): Clues {
  if (regions || samePiece('crown', piece)) return 'regions';
  return !holes && (given || samePiece('queen', piece)) ? 'given' : 'holes';
}

export function noteOnLevel(board: Problem): string | undefined {
  const found = easier.get(cluesIn(board) ?? board);
  return found && ofPlay.easier(found);
}

export class PuzzleMaker {
  working: Display['working'];
  private cancel: AbortController | undefined;

  constructor(private readonly host: Host) {
    host.signal.addEventListener('abort', () => this.cancel?.abort());
  }

  controls({ problem, level }: Setup): Markup {
    const choose = (chosen: string): void => this.host.choose(() => ({ level: chosen as Level }));
    return row(
      this.working
        ? button('Cancel', () => this.cancel?.abort())
        : button('New puzzle', () => this.host.track(this.make(problem, level))),
      menu(
        'Level',
        level,
        LEVELS.map((one) => [one, capitalised(one)]),
        choose,
      ),
    );
  }

  private async make(old: Problem, level: Level): Promise<void> {
    this.cancel = new AbortController();
    const { signal } = this.cancel;
    const onProgress = ({ fraction = 0 }): void => {
      this.working = { text: ofPlay.generating, fraction };
      this.host.refresh();
    };
    onProgress({});
    try {
      const request = { size: old.size, piece: old.piece as string, clues: cluesFor(old), level };
      const made = await generate(request, { signal, onProgress });
      const { piece: _, ...layout } = made.problem;
      if (made.level !== request.level) easier.set(cluesIn(layout) ?? layout, made.level);
      this.host.startAfresh(layout, made.level);
    } catch (error) {
      // The puzzle on the board is as good as it was, so this is no failure of its run.
      if (!signal.aborted)
        this.host.guard(() => {
          throw error;
        });
    } finally {
      this.working = undefined;
    }
  }
}
