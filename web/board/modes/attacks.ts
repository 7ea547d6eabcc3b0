/** What each piece attacks from one square, or how much from every square. */

import type { Control } from '../../attributes.ts';
import type { Heat } from '../../picture/scene.ts';
import type { Ray } from '../../solver/attacks.ts';
import { attackMap, attacksByRay, type Comparison, compare } from '../../solver/attacks.ts';
import { inSlices } from '../../solver/turns.ts';
import { invalid } from '../../text/error.ts';
import { pieceNamed } from '../../text/piece-names.ts';
import { canVisit, isSame, type Problem, type Square, sidesOf } from '../../text/problem.ts';
import type { Phrase } from '../../words/phrase.ts';
import { joined, listOf, say, titled } from '../../words/phrase.ts';
import { listAt } from '../state/layout.ts';
import type { Moves, Setup } from '../state/state.ts';
import { button, row, when } from '../view/widgets.ts';
import type { Display, Figure, Host, Mode, Run } from './mode.ts';
import { canDraw, PAGE, Pager, squaresToLoad } from './pager.ts';
import { linesOf, withoutRetracing } from './rays.ts';

async function heatOf(problem: Problem, signal: AbortSignal): Promise<Heat> {
  const heat = { counts: await attackMap(problem, { signal }), least: Number.POSITIVE_INFINITY, most: 0 };
  const [rows, cols] = sidesOf(problem.size);
  await inSlices(rows * cols, (cell) => {
    const count = heat.counts[Math.floor(cell / cols)]?.[cell % cols] ?? null;
    if (count !== null) {
      heat.least = Math.min(heat.least, count);
      heat.most = Math.max(heat.most, count);
    }
  });
  return heat;
}

/** Lifts the attacker, or puts it back where it last stood. */
function heatToggled({ at, lastAt, authored, problem }: Setup): Moves {
  const middle = sidesOf(problem.size).map((side) => Math.ceil(side / 2)) as Square;
  return at ? { at: null, lastAt: at } : { at: lastAt ?? authored.at ?? middle };
}

/** Where rays share squares, their numbers add up to more than the total. */
const areApart = (rays: Ray[], total: number): boolean => rays.reduce((sum, { count }) => sum + count, 0) === total;

/** "Rook: 2 + 1 + 1 = 4". There is no sum where rays overlap, or where each is one square. */
function captionOf(name: string, rays: Ray[], count: number): Phrase {
  const piece = pieceNamed(name);
  const terms = rays.map((ray) => ray.count).filter(Boolean);
  const isSum = terms.length > 1 && terms.length <= 8 && terms.length < count && areApart(rays, count);
  return isSum
    ? say('attacks-sum', { piece, terms: joined(terms, ' + '), count })
    : say('attacks-caption', { piece, count });
}

function winnerOf({ winners, count }: Comparison, square: Square, pieces: string[]): Phrase {
  if (winners.length > 1) return say('attacks-tie', { square, winners: listOf(winners.map(pieceNamed)), count });
  return say('attacks-winner', { square, piece: pieceNamed(winners[0]), rivals: pieces.length - 1, count });
}

function rangesOf(heats: Heat[], pieces: string[]): Phrase {
  const ranges = heats.map(({ least, most }, i) =>
    say(least < most ? 'attacks-range' : 'attacks-exactly', { piece: pieceNamed(pieces[i]), least, count: most }),
  );
  return say('attacks-ranges', { ranges: listOf(ranges) });
}

class AttacksRun implements Run {
  private figures: Figure[] | undefined;
  private pagers: Pager[] = [];
  private comparison: Comparison | undefined;
  private heats: Heat[] | undefined;

  constructor(private readonly host: Host) {}

  answer(setup: Setup, signal: AbortSignal): Promise<unknown> {
    return setup.at ? this.compareAt(setup.at, setup, signal) : this.mapAll(setup, signal);
  }

  show(setup: Setup, has: (control: Control) => boolean): Display {
    const { at, pieces } = setup;
    const { comparison, heats } = this;
    const toggle = (): void => this.host.move(heatToggled(setup));
    const controls = row(
      when(has('heat') && (!at || canVisit(setup.problem)), () => button(say('heat-map'), toggle, { pressed: !at })),
    );
    const bare = (piece: string): Figure => ({
      piece,
      attacker: at ? [...at, piece] : undefined,
      caption: at || pieces.length > 1 ? titled(pieceNamed(piece)) : undefined,
    });
    const figures = this.figures ?? pieces.map((piece, i) => ({ ...bare(piece), heat: heats && onOneScale(heats)[i] }));
    const sentence = at && comparison ? winnerOf(comparison, at, pieces) : heats && rangesOf(heats, pieces);
    const working = sentence ? undefined : { text: say('counting') };
    return {
      figures,
      lists: this.pagers.map((pager) => pager.render(setup)),
      sentence,
      working,
      detailLines: 1,
      controls,
    };
  }

  private async compareAt(at: Square, { problem, pieces }: Setup, signal: AbortSignal): Promise<Comparison> {
    const comparison = await compare(problem, at, pieces, { signal });
    const figures: Figure[] = [];
    const pagers: Pager[] = [];
    for (const piece of pieces) {
      const slice = (offset: number, limit: number) => attacksByRay(problem, at, piece, { offset, limit, signal });
      const { count, squares, rays: all } = await slice(0, squaresToLoad(problem));
      const rays = withoutRetracing(all, at, problem);
      const caption = captionOf(piece, rays, count);
      const load = async (offset: number) => (await slice(offset, PAGE)).squares;
      if (canDraw(problem, comparison.count))
        figures.push({
          piece,
          attacker: [...at, piece],
          attacked: squares,
          rays: linesOf(at, rays, problem, areApart(rays, count)),
          caption,
        });
      else
        pagers.push(
          new Pager(this.host, (range) => say('page-of-attacks', { caption, ...range }), count, squares, load),
        );
    }
    this.figures = figures;
    this.pagers = pagers;
    this.comparison = comparison;
    return comparison;
  }

  private async mapAll({ problem, pieces }: Setup, signal: AbortSignal): Promise<Heat['counts'] | undefined> {
    const heats: Heat[] = [];
    for (const piece of pieces) heats.push(await heatOf({ ...problem, piece }, signal));
    this.heats = heats;
    return heats[0]?.counts;
  }
}

/** So that one shade means one count on all the boards. */
function onOneScale(heats: Heat[]): Heat[] {
  const least = Math.min(...heats.map((heat) => heat.least));
  const most = Math.max(...heats.map((heat) => heat.most));
  return heats.map(({ counts }) => ({ counts, least, most }));
}

export const attacksMode: Mode = {
  controls: ({ authored }) => (authored.at ? [] : ['heat']),
  addsNothing: true,
  own: {
    name: say('the-attacker'),
    typed: {
      label: say('attacker-square'),
      squares: ({ at }) => (at ? [at] : []),
      moves: ([at = null, extra]) => (extra ? invalid(say('one-attacker')) : { at }),
    },
    press(setup, square) {
      // Where the page shows a heat map, a second click is a way back to it.
      if (setup.at && isSame(setup.at, square)) return setup.authored.at ? {} : heatToggled(setup);
      return listAt({ ...setup.problem, given: [] }, square) ? {} : { at: square };
    },
  },
  question: ({ problem, pieces, at }) => [problem, pieces, at],
  open: (host) => new AttacksRun(host),
};
