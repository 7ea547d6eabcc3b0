/** Decides what a pasted text is, in three steps: gather its readings, check each alone, and rank them.
 * No DOM but for HTML, and the solver only through `check`. */

import { readProblem, readSurface } from '../attributes.ts';
import { isEqual } from '../board/state/equal.ts';
import { JUDGES } from '../founding.ts';
import type { Check } from '../solver/attacks.ts';
import type { JudgeName } from '../solver/judge.ts';
import { causeOf, faultOf, isFault, type NonattackError, tried } from '../text/error.ts';
import { type Problem, sidesOf, withPieces } from '../text/problem.ts';
import { cleaned } from '../text/source.ts';
import { readSquares, writeSize } from '../text/squares.ts';
import { say } from '../words/phrase.ts';
import { attributesIn } from './pasted-link.ts';
import type { Question } from './questions.ts';
import { QUESTIONS, questionOf } from './questions.ts';
import {
  asAnswer,
  asBoard,
  asChessboard,
  asGiven,
  asInput,
  asOutput,
  asQueens,
  asValues,
  type Context,
  FEWEST_QUEENS,
  type Formed,
  hasAllGiven,
  type Reading,
} from './readings.ts';
import { type Shape, shapeOfText } from './shape.ts';

/** `chosen` is to be carried out, and the `others` offered. With none chosen, nothing is to change. */
interface Verdict {
  chosen?: Reading;
  others: Reading[];
  fault?: NonattackError;
}

/** The solver's `check`, which alone knows an unknown piece, two things on one square, or a conflict. */
type Checker = (problem: Problem, options: { limit: number; timeLimit: number }) => Promise<Check>;

/** How well the text's form, and what is on show, speak for a reading. */
const POSSIBLE = 0;
const LIKELY = 1;
const SURE = 2;

/** One that failed still has its odds: they say whose fault to report. */
interface Candidate {
  reading: Reading | NonattackError;
  odds: number;
}

const likelyIf = (isLikely: boolean): number => (isLikely ? LIKELY : POSSIBLE);
const isSound = ({ reading }: Candidate): boolean => !isFault(reading);

function inputsIn(text: string, shape: Shape, context: Context): Candidate[] {
  const isLoose = shape.isOneLine || (!shape.judge && !shape.isCountAndPairs);
  return JUDGES.filter((judge) => judge === shape.judge || shape.loosely.includes(judge))
    .map((judge) => ({ judge, reading: tried(() => asInput(judge, text, context)) }))
    .filter(({ judge, reading }) => judge === shape.judge || !isFault(reading))
    .map(({ judge, reading }) => ({
      reading,
      odds: likelyIf(isLoose || judge === shape.judge || judge === context.judged?.judge),
    }));
}

type Answer = ReturnType<typeof asAnswer>;

const isQueensLike = ({ form, problem }: Answer): boolean =>
  form === 'columns' && (problem.given?.length ?? 0) >= FEWEST_QUEENS;

function isLikelyAnswer({ form, squares, problem }: Answer, context: Context): boolean {
  const isPlaying = context.attributes.mode === 'play';
  return {
    counted: true,
    columns: hasAllGiven(problem, context.problem) && new Set(squares.map(([, col]) => col)).size === squares.length,
    squares: isPlaying || squares.length === context.most,
    board: isPlaying,
  }[form];
}

/** `4 / 1 2 / …` starts with a size or a count, and `[2, 4, 1, 3]` is a board or an answer. Where such a text fits
 * the board on show, it answers. */
function isOnlyAnswer({ form, problem }: Answer, board: Formed, context: Context): boolean {
  const isSameSize = writeSize(board.problem.size) === writeSize(context.problem.size);
  return {
    counted: isSameSize || problem.given?.length === context.most,
    columns: true,
    squares: isSameSize && context.attributes.mode === 'play',
    board: false,
  }[form];
}

/** The text as a board or given pieces, and as an answer. `damaged` is the judge whose input it fails to be. */
function piecesIn(
  text: string,
  shape: Shape,
  damaged: JudgeName | undefined,
  context: Context,
): [Candidate, Candidate] {
  const answer = tried(() => asAnswer(text, context));
  const whole = tried(() => asBoard(text, context));
  // Bare pairs fail as a board of their own, since their first line is taken for its size.
  const board = isFault(whole) && !isFault(answer) && answer.form === 'squares' ? asGiven(answer, context) : whole;
  // Any damaged input makes bare squares, and any three numbers a board, so those do not explain it.
  const explains = ({ form }: Formed): boolean =>
    !damaged || form === 'columns' || (form !== 'squares' && damaged !== 'rook-or-bishop');
  const isAnswer = isFault(answer)
    ? shape.isCountAndPairs && isFault(board) && context.attributes.mode !== 'attacks'
    : explains(answer) && isLikelyAnswer(answer, context);
  const isBoard = isFault(board)
    ? isFault(answer) && !isAnswer
    : explains(board) && !(isAnswer && !isFault(answer) && isOnlyAnswer(answer, board, context));
  return [
    { reading: board, odds: likelyIf(isBoard) },
    { reading: answer, odds: isAnswer && !isFault(answer) && isQueensLike(answer) ? SURE : likelyIf(isAnswer) },
  ];
}

/** While a score is on show, rows of numbers are surely values, unless they could be pairs or a judge's input. At other
 * times that is only an offer, and is not made for the 0s and 1s that draw a board. */
function valuesIn(text: string, context: Context): Candidate[] {
  const rows = text
    .split(/[\n\]]|(?<=\d \S+); /)
    .map((row) => row.match(/\d[\d.]*/g) ?? [])
    .filter(({ length }) => length);
  const isNumeric = !/[a-z]{2}|[#:(]/i.test(text.replace(/^sep=|^array\(|:?--+:?/g, ''));
  const isTable = rows.length > 1 && rows.some(({ length }) => length > 2);
  const isScoring = context.attributes.mode === 'best';
  if (!isNumeric || !(isScoring || (isTable && /[2-9]/.test(text)))) return [];
  const reading = tried(() => asValues(text, context));
  const isSure = isTable || /\d\.\d/.test(text) || (rows.length > 1 && sidesOf(context.problem.size)[1] <= 2);
  if (isScoring && isSure) return [{ reading, odds: SURE }];
  return isFault(reading) ? [] : [{ reading, odds: POSSIBLE }];
}

/** In the order in which they are offered. Throws if the text is a broken link, or past the limits. */
function gather(pasted: string, context: Context): Candidate[] {
  const linked = attributesIn(pasted);
  if (linked)
    return [{ reading: { kind: 'link', name: say('reading-link'), notes: [], attributes: linked }, odds: SURE }];
  const text = cleaned(pasted);
  const shape = shapeOfText(text);
  const output = asOutput(text, context);
  const founding = [...inputsIn(text, shape, context), ...(output ? [{ reading: output, odds: LIKELY }] : [])];
  const isFounding = founding.some((one) => isSound(one) && one.odds === LIKELY);
  const damaged = isFounding || founding.every(isSound) ? undefined : shape.judge;
  const [board, answer] = piecesIn(text, shape, damaged, context);
  const isAnswered = isSound(answer) && answer.odds >= LIKELY;
  const guesses = [
    { reading: tried(() => asQueens(text, context)), odds: isAnswered ? POSSIBLE : SURE },
    { reading: tried(() => asChessboard(text, context)), odds: POSSIBLE },
  ];
  // Numbers that are a founding problem's make a board too, if only of one row, but that is no second reading.
  return [...founding, ...(isFounding ? [] : [board]), answer, ...guesses.filter(isSound), ...valuesIn(text, context)];
}

/** The solver reads a problem before it starts to count, so its faults come well within this. */
const CHECK_MS = 200;

/** A column list is surely an answer only if it has no conflict. */
async function checked({ reading, odds }: Candidate, check: Checker): Promise<Candidate> {
  if (isFault(reading) || !reading.attributes) return { reading, odds };
  const { attributes, kind } = reading;
  try {
    const { problem } = readProblem(attributes);
    const attempt = readSquares(attributes.attempt ?? '', problem.size, Number(attributes.base ?? 1));
    const options =
      odds === SURE && kind !== 'link' && kind !== 'values'
        ? { limit: 1, timeLimit: Number.POSITIVE_INFINITY }
        : { limit: 0, timeLimit: CHECK_MS };
    const { conflicts } = await check(withPieces(problem, attempt), options);
    return { reading, odds: conflicts.length ? Math.min(odds, LIKELY) : odds };
  } catch (error) {
    // The script that checks is bundled apart from this one, and has its own class of error.
    const { code } = error as NonattackError;
    return { reading: code === 'timeout' || code === 'limit' ? reading : faultOf(code, causeOf(error)), odds };
  }
}

/** A fault is reported if it is likelier than any sound reading. Of equally likely readings, none is chosen. */
function rank(candidates: Candidate[]): Verdict {
  const ranked = [...candidates].sort((a, b) => b.odds - a.odds);
  const sound = ranked.filter(isSound) as { reading: Reading; odds: number }[];
  const isRepeat = ({ attributes }: Reading, at: number): boolean =>
    sound.slice(0, at).some(({ reading }) => attributes && isEqual(reading.attributes, attributes));
  const distinct = sound.filter(({ reading }, i) => !isRepeat(reading, i));
  const readings = distinct.map(({ reading }) => reading);
  const [best, next] = distinct;
  const failed = ranked.find((one) => !isSound(one));
  if (failed && failed.odds > (best?.odds ?? -1)) return { fault: failed.reading as NonattackError, others: readings };
  return best?.odds === next?.odds ? { others: readings } : { chosen: best?.reading, others: readings.slice(1) };
}

/** Says so where a reading does not keep the question or the surface on show. A link is expected to keep nothing. */
function withChanges(reading: Reading, { attributes: before, judged }: Context): Reading {
  const { attributes: after, kind, notes } = reading;
  if (!after || kind === 'link') return reading;
  const { title } = QUESTIONS[questionOf(after)] as Question;
  const surface = readSurface(before);
  const isNewQuestion = questionOf(after) !== questionOf(before) && !(judged && kind === 'input');
  const changes = [
    ...(isNewQuestion ? [say('new-question', { title })] : []),
    ...(surface && surface !== 'flat' && after.surface !== before.surface ? [say('surface-gone', { surface })] : []),
  ];
  return { ...reading, notes: [...notes, ...changes] };
}

export async function verdictOn(pasted: string, context: Context, check: Checker): Promise<Verdict> {
  const candidates = await Promise.all(gather(pasted, context).map((candidate) => checked(candidate, check)));
  const { chosen, others, fault } = rank(candidates);
  return {
    chosen: chosen && withChanges(chosen, context),
    others: others.map((reading) => withChanges(reading, context)),
    fault,
  };
}
