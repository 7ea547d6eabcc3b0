// The classic exercises at their full limits. There is no peer: these should simply feel immediate.
import { randomBoard, scatteredQueens } from '../tests/support/boards.js';
import { figure, nonattack, table } from './contest.js';

const BILLION = 1e9;
const counting = (problem, add) => ['count', problem, { add }];

const EXERCISES = {
  'One queen among 100,000 walls, side 10^9': () => [
    'attacks',
    { size: BILLION, piece: 'queen', walls: scatteredQueens(1, BILLION, 1e5) },
    [7, 7],
    { limit: 0 },
  ],
  'Squares unattacked by 200,000 knights, side 10^9': () => [
    'check',
    { size: BILLION, piece: 'knight', given: scatteredQueens(1, BILLION, 2e5) },
  ],
  'Squares unattacked by 1,000 queens, side 10^9': () => [
    'check',
    { size: BILLION, piece: 'queen', given: scatteredQueens(1, BILLION, 1000) },
  ],
  'Complete 1,000 queens, side 100,000': () => [
    'place',
    { size: 1e5, piece: 'queen', given: scatteredQueens(1, 1e5, 1000) },
  ],
  'Complete 1,000 pooks, side 100,000': () => [
    'place',
    { size: 1e5, piece: 'pook', given: scatteredQueens(1, 1e5, 1000) },
  ],
  'Judge 100,000 pook sizes': () => [
    'judge',
    'pook',
    [1e5, ...Array.from({ length: 1e5 }, (_, i) => 1 + i * 9973)].join('\n'),
  ],
  'Count 500 rooks, side 1,000': () => counting({ size: 1000, piece: 'rook' }, 500),
  'Count 500 bishops, side 500': () => counting({ size: 500, piece: 'bishop' }, 500),
  'Count two queens, side 10,000': () => counting({ size: 1e4, piece: 'queen' }, 2),
  'Count 1,000 pooks': () => counting({ size: 1000, piece: 'pook' }, 1000),
  'Count 15 kings, side 10': () => counting({ size: 10, piece: 'king' }, 15),
  'Count 10 knights, side 10': () => counting({ size: 10, piece: 'knight' }, 10),
  'Count 25 knights, side 10': () => counting({ size: 10, piece: 'knight' }, 25),
  'Count any number of kings, side 16': () => counting({ size: 16, piece: 'king' }, 'any'),
  'Count 20 rooks among 20% holes': () => counting(randomBoard(1, { size: 20, piece: 'rook', holes: 0.2 }), 20),
  'Count 15 queens around one hole': () => counting({ size: 15, piece: 'queen', holes: [[2, 5]] }, 15),
};

export function exercises() {
  const rows = Object.entries(EXERCISES).map(([name, make]) => {
    const [call, ...args] = make();
    const { results, megabytes } = nonattack([{ call, args, runs: 1 }]);
    return [name, figure(results[0].ms), figure(megabytes)];
  });
  table([['Exercise', 'First call, ms', 'Peak, MB'], ...rows]);
}
