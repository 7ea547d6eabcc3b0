/** Moves the pieces from where the last picture had them to where this one has. It knows no mode: it compares the
 * pictures, so a click, a drag, Undo, a script and a step all move pieces alike. */
import { Frame } from '../../picture/frame.ts';
import type { Scene } from '../../picture/scene.ts';
import type { Square } from '../../text/problem.ts';
import { isEqual } from '../state/equal.ts';
import type { Carried, Point } from './hand.ts';

const TIMING = { duration: 200, easing: 'ease-out' };
/** More than this would be a blur. */
const MOST_MOVING = 64;
const FADED = { opacity: 0, translate: '0 -8px' };

interface Piece {
  element: SVGElement;
  /** Pieces of one kind can turn into each other. */
  kind: string;
  at: Point;
}

/** An animation's first frame, or for a piece that goes its last. */
interface Move {
  piece: Piece;
  keyframe: Keyframe;
  isGoing?: boolean;
  startedAt: number;
}

interface Picture {
  scene: Scene;
  pieces: Map<string, Piece>;
  moves: Move[];
}

const keyOf = ({ kind, at }: Piece): string => `${at} ${kind}`;
const distance = ({ at: a }: Piece, { at: b }: Piece): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const pointOf = (square: Square, frame: Frame): Point => [frame.x(square), frame.y(square)];

function piecesOn(stage: Element, frame: Frame): Map<string, Piece> {
  const pieces = [...stage.querySelectorAll<SVGElement>('[data-square]')].map((element): Piece => {
    const { square = '', standing, piece } = element.dataset;
    return { element, kind: `${standing} ${piece}`, at: pointOf(square.split(',').map(Number) as Square, frame) };
  });
  return new Map(pieces.map((piece) => [keyOf(piece), piece]));
}

const missingFrom = (others: Map<string, Piece>, pieces: Map<string, Piece>): Piece[] =>
  [...pieces].flatMap(([key, piece]) => (others.has(key) ? [] : piece));

const slideFrom = ([x, y]: Point, { at }: Piece): Keyframe => ({ translate: `${x - at[0]}px ${y - at[1]}px` });

/** Each piece that comes slides from the nearest of its kind that goes. The rest fade. */
function movesBetween(gone: Piece[], come: Piece[], startedAt: number): Move[] {
  const left = new Set(gone);
  const arrivals = come.map((piece): Move => {
    const [origin] = [...left]
      .filter(({ kind }) => kind === piece.kind)
      .sort((a, b) => distance(a, piece) - distance(b, piece));
    if (origin) left.delete(origin);
    return { piece, keyframe: origin ? slideFrom(origin.at, piece) : FADED, startedAt };
  });
  return [...arrivals, ...[...left].map((piece) => ({ piece, keyframe: FADED, isGoing: true, startedAt }))];
}

export class Motion {
  private pictures: Picture[] = [];
  private dropped: Carried | undefined;

  constructor(private readonly root: ShadowRoot) {}

  /** The next picture moves this piece from where the hand let go of it, and not from its square. */
  drop(carried: Carried): void {
    this.dropped = carried;
  }

  /** The view has been drawn anew. */
  follow(scenes: Scene[]): void {
    const isWanted = matchMedia('(prefers-reduced-motion: no-preference)').matches;
    const stages = isWanted ? [...this.root.querySelectorAll('.stage > svg > svg')] : [];
    this.pictures = stages.map((stage, i) => this.pictureAfter(this.pictures[i], scenes[i] as Scene, stage));
    this.dropped = undefined;
  }

  private pictureAfter(last: Picture | undefined, scene: Scene, stage: Element): Picture {
    const frame = new Frame(scene);
    const pieces = piecesOn(stage, frame);
    if (!last || !isEqual(last.scene.view, scene.view)) return { scene, pieces, moves: [] };
    const now = performance.now();
    const before = this.withDropped(last.pieces, frame);
    const gone = missingFrom(pieces, before);
    const come = missingFrom(before, pieces);
    const [first] = come;
    if (scene.lifted && first && come.length === 1 && !gone.length)
      gone.push({ ...first, at: pointOf(scene.lifted, frame) });
    const fresh = gone.length + come.length <= MOST_MOVING ? movesBetween(gone, come, now) : [];
    // A picture that changes in some other way, as when its answer comes, must not cut a move short.
    const moves = [...last.moves.filter(({ startedAt }) => now - startedAt < TIMING.duration), ...fresh];
    for (const move of moves) play(move, pieces, stage, now);
    return { scene, pieces, moves };
  }

  private withDropped(pieces: Map<string, Piece>, frame: Frame): Map<string, Piece> {
    const { dropped } = this;
    if (!dropped) return pieces;
    const origin = pointOf(dropped.from, frame);
    const moved = [...pieces.values()].map((one) => (isEqual(one.at, origin) ? { ...one, at: dropped.to } : one));
    return new Map(moved.map((piece) => [keyOf(piece), piece]));
  }
}

function play(
  { piece, keyframe, isGoing, startedAt }: Move,
  pieces: Map<string, Piece>,
  stage: Element,
  now: number,
): void {
  const element = isGoing ? piece.element : pieces.get(keyOf(piece))?.element;
  if (!element) return;
  if (isGoing) {
    element.removeAttribute('data-square');
    stage.append(element);
  }
  for (const old of element.getAnimations()) old.cancel();
  const animation = element.animate([{ ...keyframe, offset: isGoing ? 1 : 0 }], TIMING);
  animation.currentTime = now - startedAt;
  if (isGoing) animation.onfinish = () => element.remove();
}
