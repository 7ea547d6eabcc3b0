/** The ways to read a pasted text. Each function tries one, and throws if the text cannot be read so. */

import type { Attributes, ModeName } from '../attributes.ts';
import { attributesOf, isUsedIn } from '../attributes.ts';
import { isEqual } from '../board/state/equal.ts';
import { isSameProblem, resized } from '../board/state/layout.ts';
import { type Case, caseOn, FOUNDING, type OnShow } from '../founding.ts';
import type { JudgeName } from '../solver/judge.ts';
import { readAnswer } from '../text/answer.ts';
import { invalid, isFault, tried } from '../text/error.ts';
import { type ReadText, readBoard } from '../text/parse.ts';
import {
  compact,
  dimensionsOf,
  inOrder,
  isPuzzle,
  keyOf,
  LISTS,
  type Problem,
  type Square,
  samePiece,
} from '../text/problem.ts';
import type { Context as ReadContext } from '../text/source.ts';
import { writeSquares } from '../text/squares.ts';
import { readValues, writeValues } from '../text/value-table.ts';
import { sizeOfValues } from '../text/values.ts';
import type { Phrase, Words } from '../words/phrase.ts';
import { listOf, say } from '../words/phrase.ts';

export interface Context extends OnShow {
  /** How many pieces the board on show takes, if that is known. */
  most?: number;
  /** The founding problem on show, and its judge's output. */
  judged?: Case & { output: string };
  /** The mode that the reader chose, if an earlier paste has put Play in its place. */
  chosenMode?: string;
}

export interface Reading {
  kind: 'link' | 'input' | 'board' | 'given' | 'answer' | 'queens' | 'values' | 'output';
  /** Completes "Read it as …". */
  name: Phrase;
  notes: Words[];
  /** The board to show; none if the reading changes nothing. */
  attributes?: Attributes;
  asked?: Case;
}

/** A reading of pieces, with what the text itself holds. */
export type Formed = Reading & Pick<ReadText, 'form' | 'problem'>;

const pick = (attributes: Attributes, ...names: (keyof Attributes)[]): Attributes =>
  Object.fromEntries(names.flatMap((name) => (name in attributes ? [[name, attributes[name]]] : [])));

const lookOf = (attributes: Attributes): Attributes => pick(attributes, 'base', 'coordinates', 'theme');

export function asInput(judge: JudgeName, input: string, { attributes }: Context): Reading {
  const { title, boardFor } = FOUNDING[judge];
  const board = { ...boardFor(input), ...(judge !== 'rook-or-bishop' && pick(attributes, 'proof')) };
  return {
    kind: 'input',
    name: say('reading-input', { title }),
    notes: [],
    attributes: board,
    asked: { judge, input },
  };
}

/** Pairs count from 1, as a judge's always do, unless the board counts from 0 or they can only do so. */
function inEitherBase<T extends ReadText>(read: (base?: 0) => T, { attributes, judged }: Context): T {
  const usual = attributes.base === '0' && !judged ? 0 : undefined;
  const first = tried(() => read(usual));
  if (!isFault(first)) return first;
  const second = first.squares.flat().includes(0) ? tried(() => read(0)) : first;
  if (isFault(second)) throw first;
  return { ...second, notes: [...second.notes, say('read-from-zero')] };
}

/** The question that the reader asked of the last board. A puzzle is to be played, and not shown solved. */
function questionFor(problem: Problem, { attributes, chosenMode, problem: old }: Context): Attributes {
  const mode = chosenMode ?? attributes.mode ?? 'place';
  if (mode === 'play' || (mode === 'place' && isPuzzle(problem))) return { mode: 'play' };
  if (chosenMode) return mode === 'place' ? {} : { mode };
  const values = isEqual(problem.size, old.size) && pick(attributes, 'values');
  return {
    ...pick(attributes, 'mode', 'proof', 'lexicographic', 'add', 'distinct', 'method', 'score', 'peaceful'),
    ...values,
  };
}

function shownAs(kind: 'board' | 'given', name: Phrase, read: ReadText, context: Context): Formed {
  const { problem, notes, form } = read;
  const look = { ...questionFor(problem, context), ...lookOf(context.attributes) };
  const attributes = { ...look, ...attributesOf(compact(problem), Number(look.base ?? 1)) };
  return { kind, name, notes, attributes, form, problem };
}

function asWhole(read: ReadText, context: Context): Formed {
  const { size, surface = 'flat' } = read.problem;
  return shownAs('board', say('reading-board', { surface, ...dimensionsOf(size) }), read, context);
}

/** Lists of squares take the place of the board's own lists of those kinds. */
export function asGiven(read: ReadText, context: Context): Formed {
  const { given = [], holes = [], walls = [] } = read.problem;
  const lists = LISTS.filter((list) => read.problem[list]?.length);
  const named = (lists.length ? lists : (['given'] as const)).map((list) =>
    say(`some-${list}`, { count: read.problem[list]?.length ?? 0 }),
  );
  const problem = { ...context.problem, ...(!holes.length && !walls.length && { given }), ...compact(read.problem) };
  const isReplacing = LISTS.some((list) => context.problem[list] && problem[list] !== context.problem[list]);
  const notes = [...read.notes, ...(isReplacing ? [say('lists-replaced')] : [])];
  return shownAs(
    'given',
    say('reading-lists', { lists: listOf(named, 'commas') }),
    { ...read, problem, notes },
    context,
  );
}

/** On the surface and with the goal that are on show, unless the text states others. */
function readBeside(text: string, context: Context, fallback: { size?: Problem['size']; piece?: string }): ReadText {
  const { surface, goal, piece: old } = context.problem;
  const read = (more: ReadContext): ReadText =>
    inEitherBase((base) => readBoard(text, { base, fallback, surface, goal, ...more }), context);
  const aimed = read({});
  // Regions cannot be covered.
  const plain = goal && aimed.problem.regions ? read({ goal: undefined }) : aimed;
  // The letter P is a pook while pooks are on show.
  const pooks = samePiece('pook', old) && plain.problem.piece === 'pawn' ? tried(() => read({ piece: old })) : plain;
  return isFault(pooks) ? plain : pooks;
}

/** A board of its own or, if it has no size, squares for the board on show. */
export function asBoard(text: string, context: Context): Formed {
  const read = readBeside(text, context, context.problem);
  return read.form === 'board' || read.form === 'columns' ? asWhole(read, context) : asGiven(read, context);
}

/** Squares such as `Qb4`, which need no board on show, since they imply one of 8 by 8. */
export function asChessboard(text: string, context: Context): Formed {
  const read = readBeside(text, context, { piece: context.problem.piece });
  return read.form === 'squares' ? asWhole(read, context) : invalid(say('has-own-size'));
}

const rulesOf = ({ size, regions, surface }: Problem): Problem => ({ size, regions, surface });

/** Whether it has the given pieces too, as a picture of a whole board must. */
export const hasAllGiven = (drawn: Problem, { given = [] }: Problem): boolean => {
  const keys = new Set(drawn.given?.map(keyOf));
  return given.every((one) => keys.has(keyOf(one)));
};

/** A diagram is an answer only if it draws the board on show. */
function drawsSameBoard(drawn: Problem, problem: Problem): boolean {
  const keysOf = (squares: Problem['holes']): string => String(squares?.map(keyOf).sort() ?? '');
  return (
    hasAllGiven(drawn, problem) &&
    keysOf(drawn.holes) === keysOf(problem.holes) &&
    keysOf(drawn.walls) === keysOf(problem.walls) &&
    isSameProblem(rulesOf({ ...problem, ...compact(drawn) }), rulesOf(problem))
  );
}

const graded = (squares: Square[], board: Attributes): Attributes => ({
  ...board,
  mode: board.mode === 'best' ? 'best' : 'play',
  attempt: writeSquares(squares, Number(board.base ?? 1)),
  ...(board.secret !== undefined && { graded: '' }),
});

export function asAnswer(text: string, context: Context): Formed & { squares: Square[] } {
  const { problem, attributes } = context;
  const answer = inEitherBase((base) => readAnswer(text, problem, { base }), context);
  const { squares, form } = answer;
  const isOtherBoard = form === 'board' && !(squares.length && drawsSameBoard(answer.problem, problem));
  if (!problem.piece || attributes.mode === 'attacks' || isOtherBoard) invalid(say('no-answer'));
  const { add: _, position: __, ...kept } = attributes;
  const board = graded(squares, isUsedIn(attributes.mode as ModeName, 'attempt') ? attributes : kept);
  // The rook problem's judge takes the first arrangement alone.
  if (caseOn(context)?.judge === 'rooks') board.lexicographic = '';
  const isUnsorted = squares.some((square, i) => i > 0 && inOrder(square, squares[i - 1] as Square) < 0);
  const isJudged = caseOn({ problem, attributes: {} })?.judge === 'rooks' && board.lexicographic !== undefined;
  const notes = [...answer.notes, ...(isJudged && isUnsorted ? [say('judge-wants-order')] : [])];
  return { ...answer, notes, kind: 'answer', name: say('reading-answer'), attributes: board };
}

/** Values for the board on show, which takes their size. */
export function asValues(text: string, { problem, attributes }: Context): Reading {
  const values = readValues(text) ?? invalid(say('no-answer'));
  const size = sizeOfValues(values);
  const question = attributes.mode === 'best' && pick(attributes, 'add', 'score', 'peaceful');
  const board = compact({ ...resized(problem, size), piece: problem.piece ?? 'rook', goal: undefined });
  const look = lookOf(attributes);
  return {
    kind: 'values',
    name: say('reading-values', dimensionsOf(size)),
    notes: [],
    attributes: {
      ...look,
      ...attributesOf(board, Number(look.base ?? 1)),
      mode: 'best',
      ...question,
      values: writeValues(values),
    },
  };
}

/** With fewer, no column list solves the queens. */
export const FEWEST_QUEENS = 4;

/** A column for each row, which is how programs answer N queens, whatever is on show. */
export function asQueens(text: string, { problem: { surface }, attributes }: Context): Reading {
  const { problem, notes, form } = readBoard(text, { piece: 'queen', surface, isAnswer: true });
  const { given = [], ...board } = problem;
  if (form !== 'columns' || given.length < FEWEST_QUEENS) invalid(say('not-columns'));
  return {
    kind: 'queens',
    name: say('reading-queens', { count: given.length }),
    notes,
    attributes: graded(given as Square[], { ...lookOf(attributes), ...attributesOf(compact(board)) }),
  };
}

/** What the judges of the other two problems print. An answer for rooks is squares, and is graded in Play.
 * Undefined if the text is nothing like it. */
export function asOutput(text: string, { judged }: Context): Reading | undefined {
  const wordsOf = (output: string): string[] => output.toLowerCase().match(/\w+/g) ?? [];
  const theirs = wordsOf(text);
  const ours = wordsOf(judged?.output ?? '');
  const isVerdict = /^\s*(rook|bishop|both)[\s,]*\d*\s*$/i.test(text);
  if (isVerdict && judged?.judge !== 'rook-or-bishop')
    invalid(say('output-without-input', { title: FOUNDING['rook-or-bishop'].title }));
  if (!isVerdict && !(judged?.judge === 'pook' && /^[\d\s]+$/.test(text) && theirs.length === ours.length))
    return undefined;
  const wrong = ours.findIndex((word, i) => word !== theirs[i]);
  const output = (isVerdict ? judged?.output.trim() : ours[wrong]) ?? '';
  const fault =
    isVerdict || ours.length === 1
      ? say('output-wrong', { output })
      : say('output-wrong-on-line', { output, line: wrong + 1 });
  return {
    kind: 'output',
    name: say('reading-output'),
    notes: [wrong < 0 ? say('output-right') : fault],
  };
}
