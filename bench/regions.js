// Crown puzzles, on levels that are drawn here: regions grown around a hidden solution.
import { grownRegions, seeded } from '../tests/support/boards.js';
import { figure, median, mustAgree, nonattack, table, verdict } from './contest.js';

const SIDES = [7, 9, 11, 14, 18];
const LEVELS_A_SEED = 10;
const TARGETS = { median: 5, worst: 100 };

function solution(random, size) {
  for (;;) {
    const cols = Array.from({ length: size }, (_, i) => [random(), i + 1]).sort(([a], [b]) => a - b);
    if (cols.every(([, col], i) => Math.abs(col - cols[i - 1]?.[1]) !== 1))
      return cols.map(([, col], i) => [i + 1, col]);
  }
}

function level(seed, size) {
  const random = seeded(seed);
  return { size, piece: 'crown', regions: grownRegions(random, size, solution(random, size)) };
}

export function regions(seeds) {
  const levels = SIDES.flatMap((size) =>
    seeds.flatMap((seed) => Array.from({ length: LEVELS_A_SEED }, (_, i) => level(seed * 1000 + i, size))),
  );
  const { results } = nonattack(levels.map((problem) => ({ call: 'place', args: [problem], runs: 3 })));
  for (const [i, { optimal, added }] of results.entries()) mustAgree('a level', optimal && added === levels[i].size);
  const timesOf = (side) => results.filter((_, i) => !side || levels[i].size === side).map(({ ms }) => ms);
  table([
    ['Side', 'Levels', 'Median, ms', 'Worst, ms'],
    ...SIDES.map((side) => [
      side,
      timesOf(side).length,
      figure(median(timesOf(side))),
      figure(Math.max(...timesOf(side))),
    ]),
  ]);
  for (const [name, ms] of Object.entries({ median: median(timesOf()), worst: Math.max(...timesOf()) }))
    verdict(`${name} ${figure(ms)} ms (target ${TARGETS[name]})`, ms < TARGETS[name]);
}
