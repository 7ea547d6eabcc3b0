import { mdiChevronLeft, mdiChevronRight } from '@mdi/js';
import { canVisit, MOST_VISITED, type Problem, type Square, sidesOf } from '../../text/problem.ts';
import { readWhole } from '../../text/squares.ts';
import type { Phrase } from '../../words/phrase.ts';
import { say } from '../../words/phrase.ts';
import { html } from '../lit.ts';
import type { Setup } from '../state/state.ts';
import { prose, spoken } from '../view/spoken.ts';
import { button, field, type Markup, row, when } from '../view/widgets.ts';
import type { Host } from './mode.ts';

export const PAGE = 20;
const LONGEST_DRAWN_SIDE = 1e6;
const MOST_DRAWN = 250_000;

/** How many squares to ask for: all that could be drawn, or else one page. */
export function squaresToLoad(problem: Problem): number {
  if (canVisit(problem)) return MOST_VISITED;
  return Math.max(...sidesOf(problem.size)) > LONGEST_DRAWN_SIDE ? PAGE : MOST_DRAWN;
}

export const canDraw = (problem: Problem, count: number): boolean =>
  squaresToLoad(problem) > PAGE && count <= squaresToLoad(problem);

/** The squares of an answer that is too large to draw, a page at a time. */
export class Pager {
  private offset = 0;
  private squares: Square[];

  constructor(
    private readonly host: Host,
    /** What is listed, given the numbers of a page's first and last. */
    private readonly titleOf: (range: { first: number; last: number; total: number }) => Phrase,
    private readonly total: number,
    private readonly first: Square[],
    private readonly load: (offset: number) => Promise<Square[]>,
  ) {
    this.squares = first.slice(0, PAGE);
  }

  render(setup: Setup): Markup {
    const { offset, total, squares } = this;
    const turn = (to: number): void => this.host.track(this.turnTo(to));
    const turner = (): Markup =>
      row(
        button(say('previous-page'), () => turn(offset - PAGE), { icon: mdiChevronLeft, disabled: !offset }),
        button(say('next-page'), () => turn(offset + PAGE), {
          icon: mdiChevronRight,
          disabled: offset + PAGE >= total,
        }),
        field(say('go-to-number'), '', (text) => this.host.guard(() => turn(readWhole(text) - 1))),
      );
    return when(
      total,
      () => html`
      <div class="list">
        <p>${spoken(this.titleOf({ first: offset + 1, last: offset + squares.length, total }))}</p>
        <ul>
          ${squares.map((square) => html`<li>${prose(square)}</li>`)}
        </ul>
        ${when(!setup.readonly && total > PAGE, turner)}
      </div>
    `,
    );
  }

  private async turnTo(wanted: number): Promise<void> {
    const offset = Math.max(0, Math.min(wanted, this.total - 1));
    this.squares =
      offset + PAGE <= this.first.length ? this.first.slice(offset, offset + PAGE) : await this.load(offset);
    this.offset = offset;
  }
}
