/** The kinds of exercise that a worksheet can hold, and how their boards are drawn at random. */

import type { Level, Problem } from '../../index.ts';
import { squaresOf } from '../../narrator/squares.ts';
import { LEVELS } from '../../solver/abi.ts';
import { pieceNamed } from '../../text/piece-names.ts';
import type { Phrase } from '../../words/phrase.ts';
import { say } from '../../words/phrase.ts';
import { Nonattack } from '../global.ts';

export interface Kind {
  title: Phrase;
  task: Phrase;
  /** What the reader writes under each board, if anything. */
  question?: Phrase;
  rules: Pick<Problem, 'piece' | 'goal'>;
  /** What its boards differ by. */
  clues: 'regions' | 'given' | 'holes' | 'walls';
  sizes: [least: number, most: number];
  /** The size to start from, where smaller boards lack a level. */
  usualSize?: number;
}

const amongHoles = (piece: string): Kind => ({
  title: say('sheet-most', { piece: pieceNamed(piece) }),
  task: say('task-holes', { piece: pieceNamed(piece) }),
  question: say('pack-blank'),
  rules: { piece },
  clues: 'holes',
  sizes: [4, 8],
});

/** Links name these keys, so they never change. */
export const KINDS: Record<string, Kind> = {
  rooks: {
    title: say('sheet-most', { piece: say('piece-rook') }),
    task: say('task-walls', { piece: say('piece-rook') }),
    question: say('pack-blank'),
    rules: { piece: 'rook' },
    clues: 'walls',
    sizes: [4, 8],
  },
  kings: amongHoles('king'),
  knights: amongHoles('knight'),
  cover: {
    title: say('sheet-fewest'),
    task: say('task-cover'),
    question: say('cover-blank'),
    rules: { piece: 'king', goal: 'cover' },
    clues: 'holes',
    sizes: [4, 10],
  },
  queens: {
    title: say('sheet-queens'),
    task: say('task-queens'),
    rules: { piece: 'queen' },
    clues: 'given',
    sizes: [6, 10],
    usualSize: 8,
  },
  crowns: {
    title: say('sheet-crowns'),
    task: say('task-crowns'),
    rules: { piece: 'crown' },
    clues: 'regions',
    sizes: [5, 10],
  },
};

/** The share of squares that are holes or walls. With few, the answer is nearly always the empty board's. */
const LEAST_CLOSED = 0.15;
const MOST_CLOSED = 0.45;
const CANDIDATES = 5;
const MOST_TRIES = 40;

interface Candidate {
  problem: Problem;
  answer: number;
  /** How many best arrangements it has. */
  ways: bigint;
}

/** One whose proof is a single picture. */
async function candidate({ rules, clues }: Kind, size: number, share: number, signal: AbortSignal): Promise<Candidate> {
  const all = squaresOf({ size });
  for (;;) {
    const closed = all.filter(() => Math.random() < share);
    const problem = { size, ...rules, [clues]: closed };
    const { proof, added } = await Nonattack.place(problem, { proof: true, signal });
    if (closed.length > 1 && added > 1 && proof?.kind !== 'search')
      return { problem, answer: added, ways: (await Nonattack.count(problem, { signal })).ways };
  }
}

/** The fewer best arrangements a board has, the harder one is to find. */
async function scattered(kind: Kind, size: number, level: Level, signal: AbortSignal): Promise<Candidate> {
  const share = LEAST_CLOSED + Math.random() * (MOST_CLOSED - LEAST_CLOSED);
  const drawn = await Promise.all(Array.from({ length: CANDIDATES }, () => candidate(kind, size, share, signal)));
  drawn.sort((a, b) => Number(b.ways - a.ways));
  return drawn[(LEVELS.indexOf(level) * (CANDIDATES - 1)) / 2] as Candidate;
}

/** Different boards, all of the first one's level, which is lower than the one wanted if that cannot be made. An answer
 * that half of them have already is avoided, while that is easy. It ends once it keeps meeting the same boards. */
export async function* boardsOf(
  kind: Kind,
  size: number,
  wanted: Level,
  signal: AbortSignal,
): AsyncGenerator<[Problem, Level]> {
  let level = wanted;
  const { rules, clues, question } = kind;
  const seen = new Set<string>();
  const answers: (number | undefined)[] = [];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const made: { problem: Problem; level: Level; answer?: number } = question
      ? { ...(await scattered(kind, size, level, signal)), level }
      : await Nonattack.generate({ size, piece: rules.piece as string, clues: clues as 'given', level, signal });
    if (seen.size && made.level !== level) continue;
    level = made.level;
    const alike = answers.filter((answer) => answer && answer === made.answer).length;
    if (alike && 2 * alike >= answers.length && tries < MOST_TRIES / 2) continue;
    if (seen.size === seen.add(JSON.stringify(made.problem)).size) continue;
    tries = 0;
    answers.push(made.answer);
    yield [made.problem, level];
  }
}
