/** The commands that stand in for an online judge. */

import { availableParallelism } from 'node:os';
import { attributesOf } from '../attributes.ts';
import { FOUNDING } from '../founding.ts';
import { writeLink } from '../link.ts';
import { accountOf, differenceOf } from '../narrator/difference.ts';
import { checkJudge, type GridJudgeName, isGridJudge, type JudgeName, judge } from '../solver/judge.ts';
import type { Controls } from '../solver/options.ts';
import { verify } from '../solver/place.ts';
import { type Failure, stressInLanes } from '../stress/stress.ts';
import { TIME_LIMIT_MS } from '../stress/trials.ts';
import { misuse } from '../text/error.ts';
import { readGridInput } from '../text/judge-input.ts';
import { isSameOutput } from '../text/judge-output.ts';
import { say } from '../words/phrase.ts';
import { english } from '../words/voice.ts';
import { type Command, EXIT, type Outcome, SOLVING } from './command.ts';
import { type Flags, wholeFlag } from './flags.ts';
import { runProgram } from './program.ts';
import { printable, readText } from './terminal.ts';

type Name = JudgeName | GridJudgeName;

const MOST_LINES = 20;
const LONGEST_LINE = 200;
const LONGEST_LINK = 2000;
/** More programs at once would slow each other, and gain little. */
const USUAL_LANES = 8;

function named(name: string | undefined, { piece }: Flags): Name {
  if (name === undefined) misuse('Name a problem: rooks, rook-or-bishop, pook, most or ways.');
  checkJudge(name, piece);
  return name;
}

const linesOf = (text: string): string[] => text.trimEnd().split(/\r?\n/);

/** A text under its title, cut down to the lines around that of index `focus`. Nothing if it is blank. */
function block(title: string, text: string, focus = 0): string[] {
  const lines = linesOf(text);
  const start = Math.max(0, Math.min(focus - MOST_LINES / 2, lines.length - MOST_LINES));
  const shown = lines
    .slice(start, start + MOST_LINES)
    .map((line) => `  ${printable(line.slice(0, LONGEST_LINE))}${line.length > LONGEST_LINE ? '...' : ''}`);
  const part = lines.length > MOST_LINES ? ` (lines ${start + 1} to ${start + MOST_LINES} of ${lines.length})` : '';
  return text.trim() ? ['', `${title}${part}:`, ...shown] : [];
}

/** Some languages give the cause of a crash first, and some last. */
function bothEndsOf(error: string): string {
  const lines = linesOf(error);
  if (lines.length > MOST_LINES) lines.splice(MOST_LINES / 2, lines.length - MOST_LINES + 1, '...');
  return lines.join('\n');
}

function blocksOf({ input, expected, got, reason }: Failure): string[] {
  const theirs = linesOf(got);
  const parting = linesOf(expected).findIndex((line, i) => !isSameOutput(line, theirs[i] ?? ''));
  const focus = reason === 'wrong' ? parting : 0;
  return [
    ...block('Input', input),
    ...block('Expected', expected, focus),
    ...(reason === 'crashed' ? block('Error', bothEndsOf(got)) : block('Got', got, focus)),
  ];
}

function linkFor(name: Name, input: string, piece: string | undefined): string {
  if (!isGridJudge(name)) return writeLink(FOUNDING[name].boardFor(input));
  return writeLink({ ...attributesOf({ ...readGridInput(input), piece }), ...(name === 'ways' && { mode: 'count' }) });
}

/** Whether it leaves the failing input unread, and prints the same when it has none. */
async function ignoresInput(command: string[], { input, got, reason }: Failure, timeLimit: number): Promise<boolean> {
  if (reason !== 'wrong') return false;
  const runOn = (text: string) => runProgram(command, text, AbortSignal.timeout(Math.min(timeLimit, TIME_LIMIT_MS)));
  return !(await runOn(input)).hasRead && (await runOn('')).got === got;
}

export const stressCommand: Command = {
  flags: [...SOLVING, 'seed', 'tests', 'size', 'piece', 'with-holes', 'with-walls'],
  words: Number.POSITIVE_INFINITY,
  async run([word, ...command], flags, { workers, timeLimit = TIME_LIMIT_MS, onProgress }) {
    const name = named(word, flags);
    if (!command[0]) misuse(`stress needs a program to run, as in: nonattack stress ${name} -- python3 solution.py`);
    const options = {
      seed: wholeFlag(flags, 'seed'),
      tests: wholeFlag(flags, 'tests'),
      size: wholeFlag(flags, 'size'),
      piece: flags.piece,
      withHoles: flags['with-holes'],
      withWalls: flags['with-walls'],
      timeLimit,
      onProgress,
    };
    const lanes = Math.max(1, workers ?? Math.min(USUAL_LANES, availableParallelism()));
    const result = await stressInLanes(name, (input, stop) => runProgram(command, input, stop), options, lanes);
    const { passed, failure } = result;
    if (!failure) return { result, lines: () => [english(say('test-passed', { count: passed }))] };
    const { words } = await accountOf(name, failure, timeLimit, verify);
    const isDeaf = await ignoresInput(command, failure, timeLimit);
    const link = linkFor(name, failure.input, flags.piece);
    return {
      result,
      lines: () => [
        printable(english(words)),
        ...(isDeaf ? ['The program seems not to read its input, which comes on standard input.'] : []),
        ...blocksOf(failure),
        ...(link.length > LONGEST_LINK ? [] : ['', 'To see the board, paste this into the explorer:', `  ${link}`]),
      ],
      exit: EXIT.fault,
    };
  },
};

export const judgeCommand: Command = {
  flags: [...SOLVING, 'piece'],
  words: 2,
  async run([word, file], flags, controls) {
    const name = named(word, flags);
    const result = await judge(name, await readText(file), { ...controls, piece: flags.piece });
    return { result, lines: () => (result ? [result.trimEnd()] : []) };
  },
};

/** `verify --judge`. */
export async function verifyByJudge(
  [inputFile, answerFile = '-']: string[],
  flags: Flags,
  controls: Controls,
): Promise<Outcome> {
  const stray = Object.keys(flags).find((flag) => ![...judgeCommand.flags, 'judge'].includes(flag));
  if (stray) misuse(`verify --judge does not take --${stray}.`);
  const name = named(flags.judge, flags);
  if (inputFile === undefined || (inputFile === '-' && answerFile === '-'))
    misuse('verify --judge needs an input and an answer, and only one can come from standard input.');
  const input = await readText(inputFile);
  const expected = await judge(name, input, { ...controls, piece: flags.piece });
  const got = await readText(answerFile);
  if (isSameOutput(got, expected))
    return { result: { verdict: 'right', expected }, lines: () => ['right: The judge accepts this answer.'] };
  const { verdict, words } = await differenceOf(name, { input, expected, got }, verify);
  const message = english(words);
  return {
    result: { verdict, message, expected },
    lines: () => [`${verdict}: ${printable(message)}`],
    exit: EXIT.fault,
  };
}
