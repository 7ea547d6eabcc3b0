/** "New puzzle": another of the kind on the board. */

import { LEVELS } from '../../../solver/abi.ts';
import type { Clues, Level } from '../../../solver/generate.ts';
import { generate } from '../../../solver/generate.ts';
import type { Problem } from '../../../text/problem.ts';
import { samePiece } from '../../../text/problem.ts';
import type { Phrase } from '../../../words/phrase.ts';
import { say, titled } from '../../../words/phrase.ts';
import type { Setup } from '../../state/state.ts';
import type { Markup } from '../../view/widgets.ts';
import { button, menu, row } from '../../view/widgets.ts';
import type { Display, Host } from '../mode.ts';

/** Puzzles that came out easier than was asked, by their clues, which the board keeps as they are. */
const easier = new WeakMap<object, Level>();
const cluesIn = ({ regions, holes, given }: Problem): object | undefined => regions ?? holes ?? given;

function cluesFor({ piece, regions, holes, given }: Problem): Clues {
  if (regions || samePiece('crown', piece)) return 'regions';
  return !holes && (given || samePiece('queen', piece)) ? 'given' : 'holes';
}

export function noteOnLevel(board: Problem): Phrase | undefined {
  const found = easier.get(cluesIn(board) ?? board);
  return found && say('easier-puzzle', { level: found });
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
        ? button(say('cancel'), () => this.cancel?.abort())
        : button(say('new-puzzle'), () => this.host.track(this.make(problem, level))),
      menu(
        say('level'),
        level,
        LEVELS.map((one) => [one, titled(say('level-name', { level: one }))]),
        choose,
      ),
    );
  }

  private async make(old: Problem, level: Level): Promise<void> {
    this.cancel = new AbortController();
    const { signal } = this.cancel;
    const onProgress = ({ fraction = 0 }): void => {
      this.working = { text: say('making-puzzle'), fraction };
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
