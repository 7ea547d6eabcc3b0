// Each founding problem, and matching, at a size and at ten times that size.
import { randomBoard, scatteredQueens } from '../tests/support/boards.js';
import { figure, nonattack, table } from './contest.js';

const side = (squares) => Math.round(Math.sqrt(squares));

/** For each: the smaller size, how much more work ten times the size is, and the call. */
const CASES = {
  'Rooks: K given, side 10^9, first 10': [
    1e5,
    10,
    (k) => ['place', { size: 1e9, piece: 'rook', given: scatteredQueens(1, 1e9, k) }, { limit: 10 }],
  ],
  'Rooks: side N, 1,000 given, first 10': [
    1e8,
    1,
    (n) => ['place', { size: n, piece: 'rook', given: scatteredQueens(1, n, 1000) }, { limit: 10 }],
  ],
  'Rook or bishop: side N': [1e8, 1, (n) => ['compare', { size: n }, [n / 2, n / 4]]],
  'Pooks: side N, first 1,000': [1e8, 1, (n) => ['place', { size: n, piece: 'pook' }, { limit: 1000 }]],
  'Pooks: side N, all listed': [1e5, 10, (n) => ['place', { size: n, piece: 'pook' }]],
  'Matching: rooks among walls, N squares': [
    1e5,
    10,
    (n) => ['place', randomBoard(1, { size: side(n), piece: 'rook', holes: 0.1, walls: 0.15 })],
  ],
  'Matching: knights among holes, N squares': [
    1e5,
    10,
    (n) => ['place', randomBoard(1, { size: side(n), piece: 'knight', holes: 0.3 })],
  ],
};

export function scaling() {
  const rows = Object.entries(CASES).map(([name, [size, work, make]]) => {
    const [small, large] = [size, 10 * size].map((n) => {
      const [call, ...args] = make(n);
      const { results, grownMegabytes } = nonattack([{ call, args, runs: work > 1 ? 5 : 201 }]);
      return { ms: results[0].ms, megabytes: grownMegabytes };
    });
    const growth = (key) => `${figure(small[key])} to ${figure(large[key])} (${figure(large[key] / small[key])})`;
    return [name, size.toExponential().replace('1e+', '10^'), work, growth('ms'), growth('megabytes')];
  });
  table([['Case', 'Smaller size', 'Work ratio', 'Time, ms (ratio)', 'Added memory, MB (ratio)'], ...rows]);
}
