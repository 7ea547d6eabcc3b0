// Arguments for classroom boards, and making puzzles.
import { randomBoard } from '../tests/support/boards.js';
import { figure, median, nonattack, table } from './contest.js';

const A_SEED = 4;
const CLASSROOM = {
  'Queens, three given': { size: 8, piece: 'queen', given: 3 },
  'Queens, 10% walls': { size: 8, piece: 'queen', walls: 0.1 },
  'Kings, 20% holes': { size: 8, piece: 'king', holes: 0.2 },
  'Amazons, 10% holes': { size: 8, piece: 'amazon', holes: 0.1 },
};

const medianAndWorst = (values) => [median(values), Math.max(...values)].map(figure);

export function puzzles(seeds) {
  const all = seeds.flatMap((seed) => Array.from({ length: A_SEED }, (_, i) => 1000 * seed + i));
  const run = (call, argumentFor) =>
    nonattack(all.map((seed) => ({ call, args: [argumentFor(seed)], runs: 1 }))).results;
  table([
    ['8×8', 'Median steps', 'Most', 'Median, ms', 'Worst, ms'],
    ...Object.entries(CLASSROOM).map(([name, recipe]) => {
      const results = run('explain', (seed) => randomBoard(seed, recipe));
      return [name, ...['steps', 'ms'].flatMap((key) => medianAndWorst(results.map((one) => one[key])))];
    }),
  ]);
  table([
    ['Side', 'Level', `At that level, of ${all.length}`, 'Median, ms', 'Worst, ms'],
    ...[10, 14].flatMap((size) =>
      ['easy', 'medium', 'hard'].map((level) => {
        const results = run('generate', (seed) => ({ size, piece: 'crown', clues: 'regions', level, seed }));
        const reached = results.filter((one) => one.level === level).length;
        return [size, level, reached, ...medianAndWorst(results.map(({ ms }) => ms))];
      }),
    ),
  ]);
}
