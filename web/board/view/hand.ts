/** What the reader points at and carries. It is drawn on a layer of its own, so that a move of the mouse does not
 * redraw the board. It is no part of the state: nothing here is saved, undone or announced. */
import { isUsedIn } from '../../attributes.ts';
import { Frame } from '../../picture/frame.ts';
import { svgAttributes, tag } from '../../picture/markup.ts';
import { drawPiece } from '../../picture/pieces.ts';
import { DETAIL_UP_TO, type Scene, spanOf } from '../../picture/scene.ts';
import { drawSight, type Sight } from '../../picture/sight.ts';
import { aimOf } from '../../text/goal.ts';
import { canVisit, type Given, isSame, type Square } from '../../text/problem.ts';
import { render, unsafeHTML } from '../lit.ts';
import { isEqual } from '../state/equal.ts';
import { listAt } from '../state/layout.ts';
import type { Drawn } from './scenes.ts';
import { type Glance, sightOf } from './sight.ts';

/** With more pieces than this, the solver would not keep up with the mouse. */
const MOST_PIECES_SEEN = 5000;

/** A place on the board, in the units of its picture. */
export type Point = [x: number, y: number];

export interface Carried {
  from: Square;
  to: Point;
}

export class Hand {
  private drawn: Drawn | undefined;
  private square: Square | undefined;
  private carried: Carried | undefined;
  private isLettingGo = false;
  /** One for each figure, and the answers once they have come. */
  private glances: Glance[] = [];
  private sights: Sight[] = [];
  private looking = new AbortController();

  constructor(private readonly root: ShadowRoot) {}

  /** The view has been drawn anew. */
  follow(drawn: Drawn | undefined): void {
    this.drawn = drawn;
    if (!this.square && !this.carried) return;
    if (this.isLettingGo) this.carried = undefined;
    this.isLettingGo = false;
    this.update();
  }

  /** Without a square, the reader points at nothing. Without `carried`, the hand is empty. */
  pointAt(square?: Square, carried?: Carried): void {
    const held = carried ?? (this.isLettingGo ? this.carried : undefined);
    if (isEqual([square, held], [this.square, this.carried])) return;
    this.square = square;
    this.carried = held;
    this.isLettingGo &&= !carried;
    this.update();
  }

  /** The piece stays where it was let go until the view has been drawn anew, so that it does not flash back. */
  letGo(): void {
    this.isLettingGo = Boolean(this.carried);
  }

  /** The piece that an answer has added on this square, with its type if it has its own. */
  addedOn(square: Square): Given | undefined {
    return this.drawn?.figures[0]?.squares?.find((one) => isSame(one, square));
  }

  private update(): void {
    const glances = this.drawn?.scenes.flatMap((_, i) => this.glanceAt(this.drawn as Drawn, i) ?? []) ?? [];
    if (!isEqual(glances, this.glances)) void this.look(glances);
    this.draw();
  }

  /** A board that the solver refuses says so itself, and has no sight. */
  private async look(glances: Glance[]): Promise<void> {
    this.looking.abort();
    this.looking = new AbortController();
    const { signal } = this.looking;
    this.glances = glances;
    this.sights = [];
    const sights = await Promise.all(glances.map((glance) => sightOf(glance, signal))).catch(() => []);
    if (signal.aborted) return;
    this.sights = sights;
    this.draw();
  }

  /** Which squares are attacked is what a secret exercise asks, so it has none. */
  private glanceAt({ setup, figures, scenes }: Drawn, index: number): Glance | undefined {
    const { square, carried } = this;
    const { regions: _, goal: __, given = [], ...board } = setup.problem;
    const { squares = [], supposed = [], piece: ownPiece } = figures[index] ?? {};
    const isLegible = spanOf((scenes[index] as Scene).view) <= DETAIL_UP_TO && canVisit(board);
    const isSecret = setup.secret && isUsedIn(setup.mode, 'secret');
    if (!square || isSecret || !isLegible || listAt(board, square)) return undefined;
    if (given.length + squares.length > MOST_PIECES_SEEN) return undefined;
    const pieces: Given[] = [...given, ...squares, ...supposed];
    return {
      problem: { ...board, given: pieces.filter((one) => !carried || !isSame(one, carried.from)) },
      square,
      piece: ownPiece ?? (carried && pieces.find((one) => isSame(one, carried.from))?.[2]) ?? board.piece,
      mayBeAttacked: Boolean(ownPiece) || !aimOf(setup.problem).wantsPeace || !setup.peaceful,
    };
  }

  private draw(): void {
    const { drawn, carried } = this;
    for (const [index, stage] of [...this.root.querySelectorAll('.stage')].entries()) {
      const scene = drawn?.scenes[index];
      if (!scene) return;
      const frame = new Frame(scene);
      const sight = this.sights[index];
      const lifted = carried && stage.querySelector<SVGElement>(`[data-square="${carried.from}"]`);
      for (const piece of stage.querySelectorAll('.lifted')) piece.classList.remove('lifted');
      lifted?.classList.add('lifted');
      const layers = [
        sight && drawSight(carried ? { ...sight, imagined: undefined } : sight, frame, drawn.palette),
        lifted && this.drawCarried(lifted, carried.to, drawn),
      ].filter(Boolean);
      const box = svgAttributes(frame.boardWidth, frame.boardHeight);
      const picture = layers.length ? tag('svg', box, layers.join('')) : undefined;
      render(unsafeHTML(picture), stage.querySelector('.hand') as HTMLElement);
    }
  }

  private drawCarried({ dataset }: SVGElement, [x, y]: Point, { palette }: Drawn): string {
    const piece = drawPiece(dataset.piece ?? '', 0, 0, dataset.standing === 'given' ? 'given' : 'added', palette);
    return tag('g', { class: 'carried', transform: `translate(${x} ${y})scale(1.2)` }, piece);
  }
}
