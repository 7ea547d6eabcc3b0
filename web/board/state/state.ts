/** The board's one state: what the page set, and what the reader did on top of it.
 *
 * A state is never altered. page.ts and reader.ts make new ones, and all that is shown or written to
 * an attribute is derived here. */

import type { Attributes, Name, Settings } from '../../attributes.ts';
import { attributesOf, isUsedIn, READERS, SETTINGS, WRITERS } from '../../attributes.ts';
import type { Step } from '../../solver/steps.ts';
import { writeArrow } from '../../text/annotations.ts';
import {
  canVisit,
  compact,
  type Given,
  isOnBoard,
  type Problem,
  type Square,
  tidied,
  withPieces,
} from '../../text/problem.ts';
import { writeSquares } from '../../text/squares.ts';
import { valuesFor } from '../../text/values.ts';
import { isEqual } from './equal.ts';
import { emptyAmong, type Layout, type List, nearestOpen } from './layout.ts';

/** An author's own method. */
export type OwnSteps =
  readonly Step[] | ((problem: Problem) => Iterable<Step> | AsyncIterable<Step> | Promise<Iterable<Step>>);

/** What the author gives the player. */
export interface OwnCode {
  steps?: OwnSteps;
  listings: { title: string; code: string }[];
}

/** What the page has said, as it said it. */
export interface Source extends OwnCode {
  attributes: Attributes;
  text: string;
  /** From the property. It stands in for the text, and for the attributes that were set before it. */
  problem?: Problem;
  /** The attributes that were set after it. */
  overrides: Name[];
  /** The property's last value. It differs from `problem` if the page only echoed the reader's edit. */
  lastSet?: Problem;
}

export type Part = Name | 'text' | 'problem';

/** What the reader can undo. Each part that is present stands over the page's. */
export interface Moves extends Partial<Pick<Settings, 'piece' | 'at' | 'attempt' | 'crossed' | 'values'>> {
  layout?: Layout;
  /** Where the attacker stood before it was lifted. */
  lastAt?: Square;
  /** Each new puzzle is a game of its own, from 1. The page's is 0. */
  game?: number;
}

export type Speed = 'slow' | 'normal' | 'fast' | 'fastest';

/** The reader's choices that no attribute holds. `tab` is one of the author's listings. */
interface Preferences {
  speed?: Speed;
  tab?: number;
}

/** The reader's other doings, which Undo leaves alone. */
export type Choices = Preferences & Partial<Pick<Settings, Exclude<keyof typeof WRITERS, keyof Moves>>>;

/** What a click puts down. With no `type`, a piece is the one that the mode is about. */
export interface Brush {
  list: List | 'regions' | 'crossed';
  type?: string;
  /** Its place in the problem's list; one past the last starts a new region. */
  region?: number;
}

export interface State {
  source: Source;
  /** The source's last sound reading; undefined until it has had one. */
  authored?: { board: Problem; settings: Settings };
  /** While the source is at fault: the fault, and the parts that have changed since that reading. */
  fault?: Error;
  unread: Part[];
  /** Why the last value of the `problem` property was refused. */
  refusal?: Error;
  /** For the author, about the page's last change. */
  warnings: string[];
  /** Given pieces that only illustrate the page's own piece. */
  samples?: Square[];

  moves: Moves;
  past: Moves[];
  future: Moves[];
  /** Whole boards that lie beyond either end of that history, where the reader swapped one for another. */
  earlier: State[];
  later: State[];
  choices: Choices;
  /** By game: the choices that it had when the reader last left it. */
  records: Choices[];
  brush: Brush;
}

export const BLANK: State = {
  source: { attributes: {}, text: '', overrides: [], listings: [] },
  unread: ['text'],
  warnings: [],
  moves: {},
  past: [],
  future: [],
  earlier: [],
  later: [],
  choices: {},
  records: [],
  brush: { list: 'given' },
};

/** What is in force. Every square in it fits the problem. */
export interface Setup extends Settings, Preferences, OwnCode {
  problem: Problem;
  /** The same, except that a piece which was put down with a type keeps it, even if it is the one to add. */
  board: Problem;
  /** The pieces to compare. */
  pieces: string[];
  lastAt?: Square;
  /** The settings before the reader changed any. */
  authored: Settings;
}

export const boardUnder = (authored: Problem, { layout, piece }: Moves): Problem =>
  compact({ ...(layout ?? authored), piece: piece?.[0] ?? authored.piece });

function derive({ source, authored, moves, choices }: State): Setup | undefined {
  if (!authored) return undefined;
  const { layout: _, game: __, ...moved } = moves;
  const settings = { ...authored.settings, ...moved, ...choices };
  const board = boardUnder(authored.board, moves);
  const fits = (square: Given): boolean => isOnBoard(square, board.size);
  return {
    ...settings,
    problem: tidied(board),
    board,
    pieces: board.piece ? [...new Set([board.piece, ...settings.piece.slice(1)])] : ['rook', 'bishop'],
    at: settings.at && nearestOpen(board, settings.at),
    marks: settings.marks.filter(fits),
    labels: settings.labels.filter(fits),
    arrows: settings.arrows.filter(([from, to]) => fits(from) && fits(to)),
    groups: settings.groups.every((group) => group.every(fits)) ? settings.groups : [],
    attempt: emptyAmong(board, settings.attempt),
    crossed: emptyAmong(withPieces(board, settings.attempt), settings.crossed),
    values: settings.values && canVisit(board) ? valuesFor(board.size, settings.values) : undefined,
    authored: authored.settings,
    steps: source.steps,
    listings: source.listings,
  };
}

const setups = new WeakMap<State, Setup | undefined>();

export function setupOf(state: State): Setup | undefined {
  if (!setups.has(state)) setups.set(state, derive(state));
  return setups.get(state);
}

/** What the element's attributes should be: the page's own text, wherever that is still true. */
export function spell(state: State): Attributes {
  const setup = setupOf(state);
  const attributes = { ...state.source.attributes };
  if (!setup) return attributes;
  const ground = { size: setup.problem.size, base: setup.base, mayBeOffBoard: true };
  for (const name of Object.keys(WRITERS) as (keyof typeof WRITERS)[]) {
    if (state.unread.includes(name) || isEqual(READERS[name](attributes[name], ground), setup[name])) continue;
    attributes[name] = WRITERS[name](setup);
  }
  const isOverruled = setup.piece.length > 0 && setup.piece[0] !== setup.problem.piece;
  if ((state.moves.piece || isOverruled) && !state.unread.includes('piece')) attributes.piece = setup.pieces.join(' ');
  return attributes;
}

/** Attributes that would show this board by themselves, with none that its mode ignores. */
export function describe(state: State): Attributes {
  const setup = setupOf(state);
  if (!setup) return {};
  const { board, base, mode, pieces, marks } = setup;
  const piece = board.piece && (isUsedIn(mode, 'at') ? pieces.join(' ') : board.piece);
  const { labels, arrows, groups } = setup;
  const place = (square: Given): string => writeSquares([[square[0], square[1]]], base);
  const spelt = spell(state);
  const drawn = {
    marks: writeSquares(marks, base),
    labels: labels.map((one) => `${place(one)}=${one[2]}`).join('; '),
    arrows: arrows.map((arrow) => writeArrow(arrow, place)).join(' '),
    groups: groups.length ? spelt.groups : '',
  };
  const texts: Attributes = { ...spelt, piece, ...drawn };
  const used = SETTINGS.filter(
    (name) => (name in drawn ? texts[name] : texts[name] !== undefined) && isUsedIn(mode, name),
  );
  return { ...attributesOf(board, base), ...Object.fromEntries(used.map((name) => [name, texts[name]])) };
}
