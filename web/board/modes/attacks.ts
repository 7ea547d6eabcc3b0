import type { RayLine } from '../../picture/scene.ts';
import { capitalised, counted, listed, nounFor, numeral } from '../../picture/words.ts';
import { attackMap, attacksByRay, compare, type Ray } from '../../solver/attacks.ts';
import { inSlices } from '../../solver/codec.ts';
import { type Square, sidesOf } from '../../text/problem.ts';
import { button, type Markup, when } from '../widgets.ts';
import { type Figure, Mode } from './mode.ts';
import { canDraw, PAGE, Pager, squaresToLoad } from './pager.ts';

/** Leaps need no line and no number: the dot says it all. */
function linesOf(from: Square, rays: Ray[]): RayLine[] {
  if (rays.every(({ steps }) => steps <= 1) && rays.some(({ step }) => Math.max(...step.map(Math.abs)) > 1)) return [];
  return rays
    .filter(({ count }) => count)
    .map(({ step, steps, count }) => ({
      from,
      to: [from[0] + steps * step[0], from[1] + steps * step[1]],
      label: String(count),
    }));
}

/** "2 + 1 + 1 = 4", unless rays overlap or are all single steps. */
function sumOf(rays: Ray[], total: number): string {
  const counts = rays.map(({ count }) => count).filter(Boolean);
  const isSum = counts.length > 1 && counts.length <= 8 && counts.reduce((a, b) => a + b) === total;
  return `${isSum ? `${counts.map(numeral).join(' + ')} = ` : ''}${numeral(total)}`;
}

/** What each piece attacks from one square, or how much from every square. */
export class AttacksMode extends Mode {
  start(): Promise<void> {
    this.working = { text: 'Counting' };
    return this.setup.at ? this.compareAt(this.setup.at) : this.mapAll();
  }

  override controls(): Markup {
    const { controls, at, problem, base } = this.setup;
    const middle = sidesOf(problem.size).map((side) => Math.ceil(side / 2) - 1 + base);
    return when(controls.has('heat'), () =>
      button('Heat map', () => this.host.reflect('at', at ? null : middle.join()), { pressed: !at }),
    );
  }

  private async compareAt(at: Square): Promise<void> {
    const { problem, pieces } = this.setup;
    const { signal } = this;
    const result = await compare(problem, at, pieces, { signal });
    const isDrawn = canDraw(problem, result.count);
    const figures: Figure[] = [];
    for (const piece of pieces) {
      const { count, squares, rays } = await attacksByRay(problem, at, piece, {
        limit: squaresToLoad(problem),
        signal,
      });
      const caption = `${capitalised(nounFor(piece))}: ${sumOf(rays, count)}`;
      const load = async (offset: number) =>
        (await attacksByRay(problem, at, piece, { offset, limit: PAGE, signal })).squares;
      figures.push({ attacker: [...at, piece], attacked: squares, rays: linesOf(at, rays), caption });
      if (!isDrawn) this.pagers.push(new Pager(`${caption}. Squares`, count, squares, load));
    }
    this.figures = isDrawn ? figures : [];
    const { winners, count } = result;
    const who = `From ${this.nameOf(at)} the ${listed(winners.map(nounFor))}`;
    const lead = pieces.length === 1 ? ' attacks' : ` attacks ${pieces.length > 2 ? 'the most' : 'more'}:`;
    this.sentence = `${who}${winners.length > 1 ? ' tie, with' : lead} ${counted(count, 'square')}${winners.length > 1 ? ' each' : ''}.`;
    this.host.publish(result);
  }

  private async mapAll(): Promise<void> {
    const { problem, pieces } = this.setup;
    const figures: Figure[] = [];
    const ranges: string[] = [];
    for (const piece of pieces) {
      const heat = {
        counts: await attackMap({ ...problem, piece }, { signal: this.signal }),
        least: Number.POSITIVE_INFINITY,
        most: 0,
      };
      const [rows, cols] = sidesOf(problem.size);
      await inSlices(rows * cols, (cell) => {
        const count = heat.counts[Math.floor(cell / cols)]?.[cell % cols] ?? null;
        if (count !== null) [heat.least, heat.most] = [Math.min(heat.least, count), Math.max(heat.most, count)];
      });
      figures.push({ heat, caption: pieces.length > 1 ? capitalised(nounFor(piece)) : undefined });
      ranges.push(
        `the ${nounFor(piece)} attacks ${heat.least < heat.most ? `from ${numeral(heat.least)} to` : 'exactly'} ${counted(heat.most, 'square')}`,
      );
    }
    this.figures = figures;
    this.sentence = `${capitalised(listed(ranges))}.`;
    this.host.publish(figures[0]?.heat?.counts);
  }
}
