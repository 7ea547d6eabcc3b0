/** The kinds of exercise that a worksheet can hold, and how their boards are drawn at random. */
import type * as api from '../../index.ts';
import type { Level, Problem, Square } from '../../index.ts';

export const { Nonattack } = globalThis as unknown as { Nonattack: typeof api };

export interface Kind {
  title: string;
  task: string;
  /** What the reader writes under each board, if anything. */
  question?: string;
  rules: Pick<Problem, 'piece' | 'goal'>;
  /** What its boards differ by. */
  clues: 'regions' | 'given' | 'holes' | 'walls';
  sizes: [least: number, most: number];
  /** The size to start from, where smaller boards lack a level. */
  usualSize?: number;
}

const amongHoles = (piece: string): Kind => ({
  title: `How many ${piece}s fit?`,
  task: `Draw as many ${piece}s as you can, so that none attacks another. None may stand on a hole, which is a dashed square. Then explain why no more fit.`,
  question: 'The most is',
  rules: { piece },
  clues: 'holes',
  sizes: [4, 8],
});

/** Links name these keys, so they never change. */
export const KINDS: Record<string, Kind> = {
  rooks: {
    title: 'How many rooks fit?',
    task: 'Draw as many rooks as you can, so that none attacks another. A wall takes no rook, and stops attacks. Then explain why no more fit.',
    question: 'The most is',
    rules: { piece: 'rook' },
    clues: 'walls',
    sizes: [4, 8],
  },
  kings: amongHoles('king'),
  knights: amongHoles('knight'),
  cover: {
    title: 'How few kings cover the board?',
    task: 'Draw as few kings as you can, so that every square has a king on it or next to it, even at a corner. A hole, which is a dashed square, takes no king and needs none. Then explain why fewer will not do.',
    question: 'The fewest is',
    rules: { piece: 'king', goal: 'cover' },
    clues: 'holes',
    sizes: [4, 10],
  },
  queens: {
    title: 'Finish the queens',
    task: 'Add queens until every row has one, so that no two share a row, a column or a diagonal. Each board has just one solution.',
    rules: { piece: 'queen' },
    clues: 'given',
    sizes: [6, 10],
    usualSize: 8,
  },
  crowns: {
    title: 'A crown in each region',
    task: 'Put one crown in each row, each column and each region. No two may touch, even at a corner. Each board has just one solution.',
    rules: { piece: 'crown' },
    clues: 'regions',
    sizes: [5, 10],
  },
};

export const LEVELS: Level[] = ['easy', 'medium', 'hard'];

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
  const all = Array.from({ length: size * size }, (_, i): Square => [Math.floor(i / size) + 1, (i % size) + 1]);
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
