// Grows each kind of board until `place` no longer proves its answer in its default 10 s.
import { randomBoard, scatteredQueens } from '../tests/support/boards.js';
import { figure, nonattack, table } from './contest.js';

const random = (recipe) => (size) => randomBoard(1, { size, ...recipe });
const withGiven = (piece) => (size) => ({ size, piece, given: scatteredQueens(1, size, Math.round(0.3 * size)) });

const LADDERS = {
  'Rooks, 10% holes, 15% walls': [random({ piece: 'rook', holes: 0.1, walls: 0.15 }), 1000],
  'Bishops, 15% walls': [random({ piece: 'bishop', walls: 0.15 }), 1000],
  'Knights, 30% holes': [random({ piece: 'knight', holes: 0.3 }), 1000],
  'Camels, 30% holes': [random({ piece: 'camel', holes: 0.3 }), 1000],
  'Pawns, 20% holes': [random({ piece: 'pawn', holes: 0.2 }), 1000],
  'Kings, 45% holes': [random({ piece: 'king', holes: 0.45 }), 250, 1000],
  'Kings, 25% holes': [random({ piece: 'king', holes: 0.25 }), 30, 40, 50, 70, 100, 140, 200, 300, 500],
  'Queens, 35% walls': [random({ piece: 'queen', walls: 0.35 }), 24, 28, 32, 36, 42, 50],
  'Queens, 20% walls': [random({ piece: 'queen', walls: 0.2 }), 16, 18, 20, 22, 24, 28],
  'Queens, 10% walls': [random({ piece: 'queen', walls: 0.1 }), 16, 20, 24, 28, 34],
  'Queens, 63% holes': [random({ piece: 'queen', holes: 0.63 }), 60, 100, 170, 300, 1000],
  'Queens, 7.7 open squares a row': [
    (size) => randomBoard(1, { size, piece: 'queen', holes: 1 - 7.7 / size }),
    56,
    64,
    72,
    80,
    90,
    100,
  ],
  'Queens, 30% given': [withGiven('queen'), 1e4, 1e5, 1e6],
  'Pooks, 30% given': [withGiven('pook'), 1e5, 1e6],
  'Pooks, 15% walls': [random({ piece: 'pook', walls: 0.15 }), 30, 40, 50, 70, 100],
  'Amazons, 18% holes': [random({ piece: 'amazon', holes: 0.18 }), 100, 1000],
  'Chancellors, 15% walls': [random({ piece: 'chancellor', walls: 0.15 }), 24, 28, 34, 40, 50, 70],
  'Archbishops, 30% holes': [random({ piece: 'archbishop', holes: 0.3 }), 20, 30, 50, 80, 140],
  'Nightriders, 12% holes': [random({ piece: 'nightrider', holes: 0.12 }), 14, 16, 18, 20, 24],
  'Centaurs, 20% holes': [random({ piece: 'centaur', holes: 0.2 }), 44, 60, 80, 110, 160],
};

export function limits() {
  const rows = Object.entries(LADDERS).map(([name, [make, ...sides]]) => {
    let proved = 'none';
    for (const side of sides) {
      const [{ ms, optimal, added, bound }] = nonattack([
        { call: 'place', args: [make(side), { limit: 0 }], runs: 1 },
      ]).results;
      if (!optimal) return [name, proved, `${side}: found ${added}, bound ${bound}`];
      proved = `${side} in ${figure(ms / 1000)} s`;
    }
    return [name, proved, 'none tried'];
  });
  table([['Kind', 'Largest side proved', 'First side unproved'], ...rows]);
}
