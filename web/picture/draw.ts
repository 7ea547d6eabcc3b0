/** A scene as SVG. Only what is in view is drawn, so the cost does not grow with the board. */

import type { Label } from '../text/annotations.ts';
import { type Given, keyOf, sidesOf } from '../text/problem.ts';
import { colourOf, drawArrows, drawColouring, MARK_STYLES } from './annotations.ts';
import { Frame, UNIT } from './frame.ts';
import { drawGroups, outline } from './groups.ts';
import { drawLabels } from './labels.ts';
import { drawMargins } from './margins.ts';
import { type Attributes, disc, label, path, stroke, svgAttributes, tag } from './markup.ts';
import type { Palette } from './palette.ts';
import { drawPiece, drawPlus, type Standing } from './pieces.ts';
import { chartOf, LETTER_SIZE, outlineRegions, tintRegions } from './regions.ts';
import { isInView, type Scene, spanOf } from './scene.ts';
import { drawJoins } from './surface.ts';
import { aboveValue, drawValues } from './values.ts';

const HALF = UNIT / 2;
const HALO = 2.5;
const HEAT_SHADES = 6;
const MOST_CONFLICTS = 500;

class Drawing {
  readonly frame: Frame;

  constructor(
    private readonly scene: Scene,
    private readonly palette: Palette,
    /** Whether squares are large enough for pictures and numbers. */
    private readonly isDetailed: boolean,
  ) {
    this.frame = new Frame(scene);
  }

  board(): string {
    const { scene, palette, frame } = this;
    const { problem } = scene;
    const chart = problem.regions && chartOf(problem.regions);
    const badges = [...(scene.rays ?? []).map(({ to, label: text }): Label => [...to, text]), ...(scene.labels ?? [])];
    const groups = this.groups();
    return [
      this.squares(),
      chart
        ? tintRegions(chart, frame, palette, scene.tints ? scene.tints === 'faint' : Boolean(scene.groups?.length))
        : '',
      scene.colouring?.length ? drawColouring(scene.colouring, frame, palette) : '',
      this.heat(),
      path(this.blocks(scene.scored), { fill: palette.paper, opacity: 0.75 }),
      path(this.blocks(scene.scored), { fill: palette['group-2'], opacity: 0.38 }),
      groups?.tints ?? '',
      // Paper takes the colour out, and black makes it darker than the other squares in either theme.
      path(this.blocks([...(scene.shaded ?? []), ...(scene.striped ?? [])]), { fill: palette.paper, opacity: 0.8 }),
      path(this.blocks(scene.shaded), { fill: '#000', opacity: 0.3 }),
      path(this.blocks(scene.striped), { fill: '#000', opacity: 0.14 }),
      this.shapes(scene.striped, (x, y) => `M${x - HALF} ${y}l20-20m20 0l-40 40m20 0l20-20`, {
        ...stroke(palette.wall, 2),
        'stroke-linecap': 'butt',
        opacity: 0.7,
      }),
      this.shapes(
        problem.holes,
        (x, y) => `M${x - 17} ${y - 17}h34v34h-34zl34 34m0-34l-34 34`,
        { ...stroke(palette.wall, 1), fill: palette.paper, 'stroke-dasharray': '2 3' },
        palette.paper,
      ),
      path(this.blocks(problem.walls), { fill: palette.wall }),
      this.shapes(problem.walls, (x, y) => `M${x - HALF} ${y - 10}h40m0 20h-40m13 0v-20m14 0v-10m0 30v10`, {
        ...stroke(palette.paper, 1),
        'stroke-linecap': 'butt',
        opacity: 0.5,
      }),
      groups?.lines ?? '',
      this.marks(),
      path(
        (scene.patches ?? []).map((patch) => outline(patch, frame)),
        stroke(palette.added, 3),
      ),
      chart ? outlineRegions(chart, frame, palette, this.isDetailed ? (scene.letterSize ?? LETTER_SIZE) : 0) : '',
      this.shapes(scene.free, (x, y) => disc(x, y, 3.5), stroke(palette.added, 1.25)),
      this.rimmed(
        (scene.rays ?? []).flatMap(({ legs }) => legs.map((leg) => this.line(...leg))),
        { ...stroke(palette.added, 1.5), opacity: 0.55 },
      ),
      this.shapes(scene.attacked, (x, y) => disc(x, y, 4.5), { fill: palette.added }, palette.added),
      this.conflicts(),
      this.pieces(scene.squares, 'added'),
      this.pieces(scene.supposed, 'supposed'),
      this.pieces(problem.given, 'given'),
      this.pieces(scene.attacker && [scene.attacker], 'given'),
      this.crosses(),
      this.shapes(
        scene.bare,
        (x, y) => `M${x} ${y - 7}l7 7l-7 7l-7-7z`,
        { ...stroke(palette.mark, 2), fill: palette.paper },
        palette.mark,
      ),
      this.isDetailed ? drawValues(scene, frame, palette) : '',
      this.badges(badges),
      this.annotations(badges),
    ].join('');
  }

  /** Their tints lie under the shading, so that a group is not seen to claim a square that is ruled out. */
  private groups(): { tints?: string; lines: string } | undefined {
    const { groups, hubs, view, problem, tints, shaded, striped } = this.scene;
    if (!groups || this.frame.bin > 1 || spanOf(view) > 100) return undefined;
    const closed = [shaded, striped, problem.holes, problem.walls, problem.given].flatMap((list) =>
      this.visible<Given>(list),
    );
    const drawn = drawGroups(groups, this.frame, this.palette, { closed, hubs });
    return problem.regions && tints === 'full' ? { lines: drawn.lines } : drawn;
  }

  /** A cross on a bare square reaches out from under its diamond. */
  private crosses(): string {
    const { crossed = [], bare = [], problem } = this.scene;
    const bareKeys = new Set(crossed.length ? bare.map(keyOf) : []);
    const draw = (isBare: boolean, arm: number): string =>
      this.shapes(
        crossed.filter((square) => bareKeys.has(keyOf(square)) === isBare),
        (x, y) => `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`,
        stroke(problem.regions ? this.palette.piece : this.palette.wall, 1.75),
      );
    return draw(false, 5) + draw(true, 12);
  }

  /** The author's arrows and labels lie over all else. */
  private annotations(badges: Label[]): string {
    const { problem, squares = [], supposed = [], attacker, texts = [], arrows = [] } = this.scene;
    if (!texts.length && !arrows.length) return '';
    const occupied = [...(problem.given ?? []), ...squares, ...supposed, ...(attacker ? [attacker] : []), ...badges];
    const [shafts, heads] = drawArrows(arrows, [...occupied, ...texts], this.frame, this.palette);
    return shafts + drawLabels(texts, occupied, this.frame, this.palette, this.isDetailed) + heads;
  }

  private marks(): string {
    const drawn = Object.entries(MARK_STYLES).map(([name, [ink, sign]]) => {
      const squares = this.scene.marks?.filter((mark) => colourOf(mark) === name);
      const fill = this.palette[ink];
      const paint = { ...stroke(fill, sign ? 1 : 2.5), fill, 'fill-opacity': 0.2 };
      const boxes = this.shapes(squares, (x, y) => `M${x - 18} ${y - 18}h36v36h-36z`, paint, fill);
      return boxes + (sign ? this.shapes(squares, sign, { fill }) : '');
    });
    return drawn.join('');
  }

  private visible<T extends Given>(squares: T[] = []): T[] {
    return squares.filter((square) => isInView(this.scene.view, square));
  }

  private line(from: Given, to: Given): string {
    return `M${this.frame.x(from)} ${this.frame.y(from)}L${this.frame.x(to)} ${this.frame.y(to)}`;
  }

  private squares(): string {
    const { frame, palette } = this;
    const { view, problem } = this.scene;
    const ground = tag('rect', { width: frame.boardWidth, height: frame.boardHeight, fill: palette['light-square'] });
    if (spanOf(view) > 64) return ground;
    // One dashed line a row. As in chess, the bottom left square is dark.
    const offset = (row: number): number => ((sidesOf(problem.size)[0] - view.top - row + view.left + 1) % 2) * UNIT;
    const rows = Array.from(
      { length: view.rows },
      (_, row) => `M${offset(row)} ${row * UNIT + HALF}H${frame.boardWidth}`,
    );
    return ground + path(rows, { stroke: palette['dark-square'], 'stroke-width': UNIT, 'stroke-dasharray': UNIT });
  }

  /** The cells that hold any of the squares, with neighbours in a row joined. */
  private blocks(squares: Given[] = []): string[] {
    const { frame } = this;
    const width = Math.ceil(frame.boardWidth / UNIT) + 1;
    const filled = new Uint8Array(squares.length && width * Math.ceil(frame.boardHeight / UNIT));
    for (const square of squares) {
      if (isInView(frame.view, square))
        filled[Math.floor(frame.y(square) / UNIT) * width + Math.floor(frame.x(square) / UNIT)] = 1;
    }
    const runs: string[] = [];
    for (let start = filled.indexOf(1), end = 0; start >= 0; start = filled.indexOf(1, end)) {
      end = filled.indexOf(0, start);
      const length = (end - start) * UNIT;
      runs.push(`M${(start % width) * UNIT} ${Math.floor(start / width) * UNIT}h${length}v${UNIT}h${-length}z`);
    }
    return runs;
  }

  /** A shape on each square, or from afar plain blocks of `colour`, if there is one. */
  private shapes(
    squares: Given[] | undefined,
    shape: (x: number, y: number) => string,
    paint: Attributes,
    colour?: string,
  ): string {
    if (!this.isDetailed) return colour ? path(this.blocks(squares), { fill: colour }) : '';
    return this.rimmed(
      this.visible(squares).map((square) => shape(this.frame.x(square), this.frame.y(square))),
      paint,
    );
  }

  private rimmed(shapes: string[], paint: Attributes): string {
    const { halo } = this.palette;
    const rim = halo
      ? path(shapes, { ...stroke(halo, Number(paint['stroke-width'] ?? 0) + HALO), opacity: paint.opacity })
      : '';
    return rim + path(shapes, paint);
  }

  private pieces(pieces: Given[] | undefined, standing: Standing): string {
    const { frame, palette } = this;
    const areAdded = standing !== 'given';
    if (this.isDetailed)
      return this.visible(pieces)
        .map((one) => this.piece(one, standing))
        .join('');
    const colour = areAdded ? palette.added : palette.piece;
    if (spanOf(frame.view) > 100) return path(this.blocks(pieces), { fill: colour, opacity: areAdded ? 0.7 : 1 });
    return this.rimmed(
      this.visible(pieces).map((one) => disc(frame.x(one), frame.y(one), areAdded ? 12 : 17)),
      { fill: colour },
    );
  }

  /** The element finds a piece by its `data-` attributes, to move it. */
  private piece(one: Given, standing: Standing): string {
    const { frame, palette } = this;
    const { problem, values } = this.scene;
    const x = frame.x(one);
    const y = frame.y(one);
    const type = one[2] ?? problem.piece ?? '?';
    const plus = standing === 'added' && problem.given?.length ? drawPlus(x, y, palette) : '';
    const shape = drawPiece(type, x, y, standing, palette) + plus;
    const data = { 'data-square': keyOf(one), 'data-piece': type, 'data-standing': standing };
    return tag('g', data, standing !== 'given' && values ? aboveValue(shape, x, y) : shape);
  }

  private conflicts(): string {
    const { view, problem, conflicts = [], conflictLegs = [] } = this.scene;
    const shown = conflicts.filter((pair) => pair.some((square) => isInView(view, square))).slice(0, MOST_CONFLICTS);
    const colour = this.palette.conflict;
    const lines = this.rimmed(
      (problem.surface ? conflictLegs : shown).map(([from, to]) => this.line(from, to)),
      { ...stroke(colour, 2.5), 'stroke-dasharray': '5 5' },
    );
    return (
      lines +
      this.shapes(shown.flat(), (x, y) => disc(x, y, 18.5), { ...stroke(colour, 2), fill: this.palette.paper }, colour)
    );
  }

  private badges(labels: Label[]): string {
    const { frame, palette } = this;
    return this.visible(labels)
      .filter(([, , text]) => this.isDetailed && text)
      .map(
        (one) =>
          tag('path', { d: disc(frame.x(one), frame.y(one), 10.5), fill: palette.added }) +
          label(frame.x(one), frame.y(one), one[2], {
            fill: palette.paper,
            'font-size': one[2].length > 2 ? 9 : 13,
            'font-weight': 600,
          }),
      )
      .join('');
  }

  private heat(): string {
    const { frame, palette } = this;
    const { heat, view } = this.scene;
    if (!heat) return '';
    const shades = Array.from({ length: HEAT_SHADES + 1 }, (): Given[] => []);
    const numbers: string[] = [];
    for (let row = view.top; row < view.top + view.rows; row += frame.bin) {
      for (let col = view.left; col < view.left + view.cols; col += frame.bin) {
        const count = heat.counts[row - 1]?.[col - 1] ?? null;
        if (count === null || (!count && heat.isOfAttackers)) continue;
        shades[Math.round((HEAT_SHADES * (count - heat.least)) / (heat.most - heat.least || 1))]?.push([row, col]);
        if (this.isDetailed) numbers.push(label(frame.x([row, col]), frame.y([row, col]), String(count)));
      }
    }
    // On paper, so that the numbers can be read whatever colours the squares have.
    const ground = heat.isOfAttackers
      ? path(this.blocks(shades.flat()), { fill: palette.paper })
      : tag('rect', { width: frame.boardWidth, height: frame.boardHeight, fill: palette.paper });
    const tints = shades.map((squares, shade) =>
      path(this.blocks(squares), { fill: palette['group-2'], opacity: 0.07 + (0.41 * shade) / HEAT_SHADES }),
    );
    return ground + tints.join('') + tag('g', { fill: palette.piece, 'font-size': 14 }, numbers.join(''));
  }
}

/** Views wider than `detailUpTo` squares get plain shapes. */
export function drawScene(scene: Scene, palette: Palette, detailUpTo: number, attributes: Attributes): string {
  const drawing = new Drawing(scene, palette, spanOf(scene.view) <= detailUpTo);
  const { left: x, top: y, boardWidth: width, boardHeight: height, ...frame } = drawing.frame;
  return tag(
    'svg',
    { ...svgAttributes(frame.width, frame.height), ...attributes },
    drawing.frame.labels(palette.label) +
      tag('svg', { x, y, width, height }, drawing.board()) +
      tag('rect', {
        x,
        y,
        width,
        height,
        ...stroke(palette.wall, 1),
        opacity: 0.5,
        'vector-effect': 'non-scaling-stroke',
      }) +
      drawJoins(scene.problem, drawing.frame, palette) +
      drawMargins(scene.margins, drawing.frame, palette),
  );
}
