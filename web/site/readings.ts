/** Works out what a pasted text is. Every reader is tried, and the text's structure decides among those
 * that succeed, or says whose fault to report. No DOM but for HTML, and no solver. */
import { type Attributes, attributesOf } from '../board/state/attributes.ts';
import { isSameProblem } from '../board/state/layout.ts';
import { counted } from '../picture/words.ts';
import type { JudgeName } from '../solver/judge.ts';
import { readAnswer } from '../text/answer.ts';
import { invalid, NonattackError } from '../text/error.ts';
import { type ReadText, readBoard } from '../text/parse.ts';
import { compact, keyOf, type Problem, samePiece, sidesOf } from '../text/problem.ts';
import { cleaned, linesOf } from '../text/source.ts';
import { writeSize, writeSquares } from '../text/squares.ts';
import { type Case, FOUNDING, JUDGES, type OnShow } from './founding.ts';
import { attributesIn } from './link.ts';

export interface Context extends OnShow {
  /** How many pieces the board on show takes, if that is known. */
  most?: number;
  /** The founding problem on show, and its judge's output. */
  judged?: Case & { output: string };
}

export interface Reading {
  kind: 'link' | 'input' | 'board' | 'given' | 'answer' | 'output';
  /** Completes "Read it as …". */
  name: string;
  notes: string[];
  /** The board to show; none if the reading changes nothing. */
  attributes?: Attributes;
  asked?: Case;
  /** It is possible, but is taken only if nothing else is. */
  isUnlikely?: boolean;
}

/** `chosen` is to be carried out, and the `others` offered. With none chosen, nothing is to change. */
export interface Verdict {
  chosen?: Reading;
  others: Reading[];
  fault?: NonattackError;
}

function tried<T>(read: () => T): T | NonattackError {
  try {
    return read();
  } catch (error) {
    if (error instanceof NonattackError) return error;
    throw error;
  }
}

const isFault = (value: unknown): value is NonattackError => value instanceof NonattackError;

/** The numbers on each line, if the text is nothing else, or has a slip or two after its first line. Those are NaN. */
function numbersOf(text: string): number[][] | undefined {
  const lines = linesOf(text.replace(/^\s*(sample )?input ?:?/i, ''));
  const toNumber = (word: string): number => (/^\d+$/.test(word) ? Number(word) : Number.NaN);
  if (/^\s*[^\s\d]/.test(lines[0]?.text ?? '')) return undefined;
  const rows = lines.map((line) => (line.text.match(/[^\s,;]+/g) ?? []).map(toNumber)).filter((row) => row.length);
  const slips = rows.flat().filter(Number.isNaN).length;
  return rows[0]?.some(Number.isNaN) || slips > Math.min(2, rows.length / 3) ? undefined : rows;
}

/** A count, and then pairs, of which the last may be cut off. */
const isCountAndPairs = ([first, second, ...rest]: number[][] = []): boolean =>
  first?.length === 1 && second?.length === 2 && rest.every((row) => row.length <= 2);

/** The founding problem whose input has this outline, whether or not its numbers add up. */
function outlineOf(text: string, rows: number[][] | undefined): JudgeName | undefined {
  const states = (letters: string): boolean => new RegExp(`\\b[${letters}]\\s*=`, 'i').test(text);
  if (states('N') && states('KRC')) return states('K') ? 'rooks' : 'rook-or-bishop';
  const [first = [], ...rest] = rows ?? [];
  const [n = 0, k = 0] = first;
  if (first.length === 3 && !rest.length) return 'rook-or-bishop';
  if (first.length === 1 && rest.length && rest.every(([size, more]) => size !== 0 && more === undefined))
    return 'pook';
  const couldBeRooks = k === rest.length || (k <= n && rest.flat().every((line) => line <= n));
  return first.length === 2 && n > 1 && couldBeRooks && rest.every((row) => row.length <= 2) ? 'rooks' : undefined;
}

/** The judges heed no line breaks. So they are also tried on one line, and on a first number that stands alone. */
function mightBeInput(judge: JudgeName, rows: number[][] = []): boolean {
  const [first, second] = rows;
  return rows.length === 1 || (first?.length === 1 && (judge === 'pook' ? rows.length === 2 : second?.length === 1));
}

const pick = (attributes: Attributes, ...names: (keyof Attributes)[]): Attributes =>
  Object.fromEntries(names.flatMap((name) => (name in attributes ? [[name, attributes[name]]] : [])));

function asInput(judge: JudgeName, input: string, { attributes }: Context): Reading {
  const { title, boardFor } = FOUNDING[judge];
  const board = { ...boardFor(input), ...(judge !== 'rook-or-bishop' && pick(attributes, 'proof')) };
  return { kind: 'input', name: `input for “${title}”`, notes: [], attributes: board, asked: { judge, input } };
}

/** Pairs count from 1, as a judge's always do, unless the board counts from 0 or they can only do so. */
function inEitherBase<T extends ReadText>(read: (base?: 0) => T, { attributes, judged }: Context): T {
  const usual = attributes.base === '0' && !judged ? 0 : undefined;
  const first = tried(() => read(usual));
  if (!isFault(first)) return first;
  const second = first.squares.flat().includes(0) ? tried(() => read(0)) : first;
  if (isFault(second)) throw first;
  return { ...second, notes: [...second.notes, 'Rows and columns were counted from 0.'] };
}

type Formed = Reading & Pick<ReadText, 'form' | 'problem'>;

/** The visitor's way of looking stays as it is. */
function placed({ problem: found, notes, form }: ReadText, { problem: old, attributes }: Context): Formed {
  const look = pick(attributes, 'mode', 'base', 'coordinates', 'theme', 'proof', 'lexicographic');
  const isWhole = form === 'board' || form === 'columns';
  const { holes = old.holes, walls = old.walls, regions = old.regions, surface = old.surface, goal = old.goal } = found;
  const problem = isWhole ? found : { ...found, holes, walls, regions, surface, goal };
  return {
    kind: isWhole ? 'board' : 'given',
    name: isWhole
      ? `a ${found.surface ?? 'board'} of ${sidesOf(found.size).join(' by ')}`
      : `${counted(found.given?.length ?? 0, 'piece', 'given ')} for this board`,
    notes,
    attributes: { ...look, ...attributesOf(problem, Number(look.base ?? 1)) },
    form,
    problem,
  };
}

/** The letter P is a pook while pooks are on show. */
function asBoard(text: string, context: Context): Formed {
  const { problem: old } = context;
  const read = (piece?: string): ReadText =>
    inEitherBase((base) => readBoard(text, { base, piece, fallback: old }), context);
  const plain = read();
  const pooks = samePiece('pook', old.piece) && plain.problem.piece === 'pawn' ? tried(() => read(old.piece)) : plain;
  return placed(isFault(pooks) ? plain : pooks, context);
}

const rulesOf = ({ size, regions, surface }: Problem): Problem => ({ size, regions, surface });

/** A diagram is an answer only if it draws the board on show, with more pieces. */
function drawsSameBoard(drawn: Problem, problem: Problem, added: number): boolean {
  const keysOf = (squares: Problem['holes']): string => String(squares?.map(keyOf).sort() ?? '');
  const hasAllGiven = drawn.given?.length === added + (problem.given?.length ?? 0);
  return (
    added > 0 &&
    hasAllGiven &&
    keysOf(drawn.holes) === keysOf(problem.holes) &&
    keysOf(drawn.walls) === keysOf(problem.walls) &&
    isSameProblem(rulesOf({ ...problem, ...compact(drawn) }), rulesOf(problem))
  );
}

function asAnswer(text: string, context: Context): Formed {
  const { problem, attributes, most } = context;
  const { squares, notes, form, problem: drawn } = inEitherBase((base) => readAnswer(text, problem, { base }), context);
  if (
    !problem.piece ||
    attributes.mode === 'attacks' ||
    (form === 'board' && !drawsSameBoard(drawn, problem, squares.length))
  )
    invalid('That is no answer to this board.');
  const isPlaying = attributes.mode === 'play';
  const isLikely = {
    counted: true,
    columns: new Set(squares.map(([, col]) => col)).size === squares.length,
    squares: isPlaying || squares.length === most,
    board: isPlaying,
  }[form];
  const { add: _, position: __, ...kept } = attributes;
  const attempt = writeSquares(squares, Number(attributes.base ?? 1));
  const board = { ...(isPlaying ? attributes : kept), mode: 'play', attempt };
  return {
    kind: 'answer',
    name: 'an answer to this board',
    notes,
    attributes: board,
    form,
    problem: drawn,
    isUnlikely: !isLikely,
  };
}

/** What the judges of the other two problems print. An answer for rooks is squares, and is graded in Play. */
function asOutput(text: string, { judged }: Context): Reading | undefined {
  const wordsOf = (output: string): string[] => output.toLowerCase().match(/\w+/g) ?? [];
  const [theirs, ours] = [wordsOf(text), wordsOf(judged?.output ?? '')];
  const isVerdict = /^\s*(rook|bishop|both)[\s,]*\d*\s*$/i.test(text);
  if (isVerdict && judged?.judge !== 'rook-or-bishop')
    invalid(`That is an answer to “${FOUNDING['rook-or-bishop'].title}”. Give its input first.`);
  if (!isVerdict && !(judged?.judge === 'pook' && /^[\d\s]+$/.test(text) && theirs.length === ours.length))
    return undefined;
  const wrong = ours.findIndex((word, i) => word !== theirs[i]);
  const right = isVerdict ? judged?.output.trim() : `${ours[wrong]}${ours.length > 1 ? ` on line ${wrong + 1}` : ''}`;
  return {
    kind: 'output',
    name: 'an answer to this problem',
    notes: [wrong < 0 ? 'It is right.' : `It is wrong: the judge prints ${right}.`],
  };
}

/** The text as a board or given pieces, and as an answer, each marked with how likely it is. */
function asPieces(board: Formed | NonattackError, answer: Formed | NonattackError, context: Context): Formed[] {
  if (isFault(answer)) return isFault(board) ? [] : [board];
  // Bare pairs fail as a board of their own, since their first line is taken for its size.
  if (isFault(board) && answer.form !== 'squares') return [answer];
  const pieces = isFault(board) ? placed(answer, context) : board;
  // `4 / 1 2 / …` starts with a size or a count, and `[2, 4, 1, 3]` is a board or an answer. At the size on show, each answers.
  const isSameSize = writeSize(pieces.problem.size) === writeSize(context.problem.size);
  const isWholeAnswer = answer.form === 'counted' && answer.problem.given?.length === context.most;
  const isMeantAsAnswer = answer.form === 'squares' ? context.attributes.mode === 'play' : answer.form !== 'board';
  return [{ ...pieces, isUnlikely: (isSameSize || isWholeAnswer) && isMeantAsAnswer && !answer.isUnlikely }, answer];
}

function choiceAmong(readings: Reading[]): Verdict {
  const likely = readings.filter(({ isUnlikely }) => !isUnlikely);
  const best = likely.length ? likely : readings;
  const [chosen, rival] = best;
  return rival ? { others: best } : { chosen, others: readings.filter((one) => one !== chosen) };
}

/** Throws if the text is a broken link, or past the limits. */
export function verdictOn(pasted: string, context: Context): Verdict {
  const text = cleaned(pasted);
  const linked = attributesIn(text);
  if (linked) return { chosen: { kind: 'link', name: 'a link to a board', notes: [], attributes: linked }, others: [] };

  const rows = numbersOf(text);
  const outline = outlineOf(text, rows);
  const judges = JUDGES.filter((judge) => judge === outline || mightBeInput(judge, rows));
  const inputs = judges.map((judge) => tried(() => asInput(judge, text, context)));
  const output = asOutput(text, context);
  const founding = [...inputs.filter((one): one is Reading => !isFault(one)), ...(output ? [output] : [])];
  const board = tried(() => asBoard(text, context));
  const answer = tried(() => asAnswer(text, context));
  const pieces = asPieces(board, answer, context);

  if (isCountAndPairs(rows) && !pieces.length && context.attributes.mode !== 'attacks' && !output)
    return { fault: answer as NonattackError, others: founding };
  // Numbers that are a founding problem's make a board too, if only of one row, but that is no second reading.
  if (founding.length) return choiceAmong([...founding, ...pieces.filter(({ kind }) => kind === 'answer')]);
  const damage = outline && (inputs[judges.indexOf(outline)] as NonattackError);
  const isBoard = !isFault(board) && (outline !== 'rook-or-bishop' || board.form === 'columns');
  const isExplained =
    isBoard || pieces.some(({ kind, form, isUnlikely }) => kind === 'answer' && form !== 'squares' && !isUnlikely);
  if (damage && !isExplained) return { fault: damage, others: pieces };
  return pieces.length ? choiceAmong(pieces) : { fault: board as NonattackError, others: [] };
}
