import assert from 'node:assert/strict';
import { pickWith, randomBoard, seeded } from './boards.js';
import { PIECES, sidesOf } from './rules.js';

/** SEED=7 npm test tries other boards. */
export const SEED = Number(process.env.SEED ?? 1);

export const SMALL = [
  [1, 1],
  [1, 8],
  [7, 1],
  [2, 2],
  [2, 7],
  [6, 2],
  [3, 3],
  [3, 5],
  [4, 4],
  [5, 3],
  [4, 5],
];

/** Boards of every piece, with and without holes, walls and given pieces of mixed types. */
export function* boards(count, sizes, { pieces = Object.keys(PIECES), ...recipe } = {}) {
  const pick = pickWith(seeded(SEED));
  for (let i = 0; i < count; i++) {
    const piece = pieces[i % pieces.length];
    const types = pick([[piece], [piece], [piece, ...Object.keys(PIECES)]]);
    yield randomBoard(SEED * 100_000 + i, {
      size: pick(sizes),
      piece,
      types,
      holes: pick([0, 0, 0.15, 0.4]),
      walls: pick([0, 0, 0.2]),
      given: pick([0, 0, 1, 3]),
      ...recipe,
    });
  }
}

/** The same, each with regions, joined edges or both. */
export function* boardsWithRules(count, sizes, recipe = {}) {
  const pick = pickWith(seeded(-SEED));
  for (const [i, { size, piece }] of [...boards(count, sizes, recipe)].entries()) {
    const surface = pick([undefined, 'cylinder', 'torus']);
    const side = Math.min(...sidesOf({ size }));
    yield randomBoard(SEED * 100_000 + i, {
      size,
      piece,
      types: pick([[piece], Object.keys(PIECES)]),
      holes: pick([0, 0, 0.2]),
      walls: pick([0, 0, 0.15]),
      given: pick([0, 0, 1, 2]),
      surface,
      regions: surface ? pick([0, 0, 0, side]) : pick([1, side, side, side + 2]),
      ...recipe,
    });
  }
}

/** As many boards with those rules as without. */
export const boardsOfEveryKind = (...how) => [...boards(...how), ...boardsWithRules(...how)];

/** Boards that have some symmetry, on each surface. */
export function symmetricBoards(number, sizes, recipe) {
  return [...boards(number, sizes, { holes: 0, walls: 0, given: 0, ...recipe })].map((problem, i) => {
    const [rows, cols] = problem.size;
    const marks = [
      [],
      [[1, 1]],
      [
        [1, 1],
        [rows, cols],
      ],
      [[1, Math.ceil(cols / 2)]],
    ][i % 4];
    return {
      ...problem,
      [i % 3 ? 'holes' : 'walls']: marks,
      surface: ['flat', 'flat', 'cylinder', 'flat', 'torus'][i % 5],
    };
  });
}

export async function collect(iterable, most = Infinity) {
  const items = [];
  for await (const item of iterable) if (items.push(item) >= most) break;
  return items;
}

export const failsWith = (action, code, message) =>
  assert.rejects(async () => action(), { name: 'NonattackError', code, message });

/** A board whose maximum no method proves within minutes. */
export const HARD = randomBoard(1, { size: 70, piece: 'queen', walls: 0.15 });

/** Checks a long list of squares in linear time: `lines` names those on which two may not stand. */
export function assertApart(squares, lines) {
  for (const line of lines) assert.equal(new Set(squares.map(line)).size, squares.length);
}

export const ROOK_LINES = [([row]) => row, ([, col]) => col];
export const BISHOP_LINES = [([row, col]) => row - col, ([row, col]) => row + col];

/** `squares('1,4 2,2')`, since a formatter gives a list of lists a line for each. */
export const squares = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
