// Seeded random boards, for tests and benchmarks.
import { Rules, sidesOf } from './rules.js';

/** Floats in [0, 1), by a Weyl sequence through MurmurHash3's finaliser. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x632be5ab);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const pickWith = (random) => (list) => list[Math.floor(random() * list.length)];

/** Connected regions that fill the board, one grown from each of the squares. */
export function grownRegions(random, size, starts) {
  const [rows, cols] = sidesOf({ size });
  const regions = starts.map(() => []);
  const taken = new Set();
  const edge = starts.map((square, region) => [square, region]);
  for (let planted = 0; edge.length; planted++) {
    const [[[row, col], region]] = edge.splice(planted < starts.length ? 0 : Math.floor(random() * edge.length), 1);
    if (row < 1 || row > rows || col < 1 || col > cols || taken.has(`${row},${col}`)) continue;
    taken.add(`${row},${col}`);
    regions[region].push([row, col]);
    for (const step of [-1, 1]) edge.push([[row + step, col], region], [[row, col + step], region]);
  }
  return regions;
}

/** `count` regions in patches and specks, which leave some squares out. */
function scatteredRegions(random, size, count) {
  const [rows, cols] = sidesOf({ size });
  const anywhere = () => [1 + Math.floor(random() * rows), 1 + Math.floor(random() * cols)];
  const patches = grownRegions(random, size, Array.from({ length: count + pickWith(random)([0, 0, 1, 5]) }, anywhere));
  const regions = patches.slice(0, count);
  for (const patch of patches.slice(count + 1)) pickWith(random)(regions).push(...patch);
  return regions;
}

/** `regions` is their number. `holes` and `walls` are shares of the squares. The `given` are at peace, unless `unruly`. */
export function randomBoard(seed, recipe) {
  const {
    size,
    piece,
    holes = 0,
    walls = 0,
    given = 0,
    types = [piece],
    unruly = false,
    regions,
    surface,
    goal,
  } = recipe;
  const random = seeded(seed);
  const [rows, cols] = sidesOf({ size });
  const problem = { size, piece, given: [], holes: [], walls: [] };
  for (let cell = 0; holes + walls > 0 && cell < rows * cols; cell++) {
    const draw = random();
    if (draw < holes + walls)
      problem[draw < holes ? 'holes' : 'walls'].push([Math.floor(cell / cols) + 1, (cell % cols) + 1]);
  }
  if (goal) problem.goal = goal;
  if (surface) problem.surface = surface;
  if (regions) problem.regions = scatteredRegions(random, size, regions);
  let rules = new Rules(problem);
  for (let tries = 0; problem.given.length < given && tries < 300 * given; tries++) {
    const one = [1 + Math.floor(random() * rows), 1 + Math.floor(random() * cols), pickWith(random)(types)];
    if (rules.at(one) !== 'empty' || (!unruly && rules.given.some((other) => rules.clash(one, other)))) continue;
    problem.given.push(one[2] === piece ? one.slice(0, 2) : one);
    rules = new Rules(problem);
  }
  return problem;
}

/** Queens at peace on a board too large for Rules to be quick. */
export function scatteredQueens(seed, size, count) {
  const random = seeded(seed);
  const taken = new Set();
  const given = [];
  while (given.length < count) {
    const [row, col] = [1 + Math.floor(random() * size), 1 + Math.floor(random() * size)];
    const lines = [`r${row}`, `c${col}`, `d${row - col}`, `a${row + col}`];
    if (lines.some((line) => taken.has(line))) continue;
    for (const line of lines) taken.add(line);
    given.push([row, col]);
  }
  return given;
}

/** Rows of whole numbers from `least` to `most`. */
export function randomValues(seed, size, [least, most]) {
  const random = seeded(~seed);
  const [rows, cols] = sidesOf({ size });
  const one = () => least + Math.floor(random() * (most - least + 1));
  return Array.from({ length: rows }, () => Array.from({ length: cols }, one));
}
