// The kinds of board in the placement benchmark.
export const KINDS = {
  'rook-walls-40': { size: 40, piece: 'rook', walls: 0.2 },
  'rook-walls-150': { size: 150, piece: 'rook', holes: 0.1, walls: 0.15 },
  'bishop-walls-80': { size: 80, piece: 'bishop', walls: 0.15 },
  'knight-holes-40': { size: 40, piece: 'knight', holes: 0.25 },
  'knight-holes-150': { size: 150, piece: 'knight', holes: 0.3 },
  'camel-holes-60': { size: 60, piece: 'camel', holes: 0.3 },
  'pawn-holes-60': { size: 60, piece: 'pawn', holes: 0.2 },
  'king-holes-16': { size: 16, piece: 'king', holes: 0.2 },
  'king-holes-26': { size: 26, piece: 'king', holes: 0.25 },
  'king-holes-60': { size: 60, piece: 'king', holes: 0.45 },
  'king-given-12x200': { size: [12, 200], piece: 'king', holes: 0.1, given: 30 },
  'queen-walls-10': { size: 10, piece: 'queen', walls: 0.1 },
  'queen-walls-14': { size: 14, piece: 'queen', walls: 0.2 },
  'queen-walls-18': { size: 18, piece: 'queen', walls: 0.35 },
  'queen-holes-30': { size: 30, piece: 'queen', holes: 0.63 },
  'queen-given-40': { size: 40, piece: 'queen', given: 24 },
  'queen-given-100': { size: 100, piece: 'queen', given: 70 },
  'queen-given-200': { size: 200, piece: 'queen', given: 60 },
  'pook-given-150': { size: 150, piece: 'pook', given: 50 },
  'pook-walls-20': { size: 20, piece: 'pook', walls: 0.15 },
  'amazon-9': { size: 9, piece: 'amazon', holes: 0.015 },
  'amazon-holes-24': { size: 24, piece: 'amazon', holes: 0.18 },
  'chancellor-walls-14': { size: 14, piece: 'chancellor', walls: 0.15 },
  'archbishop-holes-14': { size: 14, piece: 'archbishop', holes: 0.3 },
  'nightrider-holes-11': { size: 11, piece: 'nightrider', holes: 0.12 },
  'centaur-holes-16': { size: 16, piece: 'centaur', holes: 0.2 },
  'mixed-given-20': { size: 20, piece: 'knight', given: 10, types: ['king', 'bishop', 'rook', 'pawn'] },
};

const cover = (size, piece, more, goal = 'cover') => ({ size, piece, ...more, goal });

// And in the benchmark of covers.
export const COVER_KINDS = {
  'queen-holes-9': cover(9, 'queen', { holes: 0.1 }),
  'queen-holes-11': cover(11, 'queen', { holes: 0.2 }),
  'queen-walls-10': cover(10, 'queen', { walls: 0.15 }),
  'queen-walls-14': cover(14, 'queen', { walls: 0.3 }),
  'knight-holes-10': cover(10, 'knight', { holes: 0.1 }),
  'knight-holes-16': cover(16, 'knight', { holes: 0.3 }),
  'king-holes-20': cover(20, 'king', { holes: 0.2 }),
  'king-holes-50': cover(50, 'king', { holes: 0.4 }),
  'rook-walls-14': cover(14, 'rook', { walls: 0.25 }),
  'bishop-walls-14': cover(14, 'bishop', { walls: 0.15 }),
  'pook-walls-10': cover(10, 'pook', { walls: 0.15 }),
  'amazon-holes-10': cover(10, 'amazon', { holes: 0.1 }),
  'wazir-holes-20': cover(20, 'wazir', { holes: 0.15 }),
  'pawn-holes-30': cover(30, 'pawn', { holes: 0.1 }),
  'queen-independent-10': cover(10, 'queen', { holes: 0.1 }, 'cover-independent'),
  'knight-independent-11': cover(11, 'knight', { holes: 0.2 }, 'cover-independent'),
  'king-independent-16': cover(16, 'king', { holes: 0.2 }, 'cover-independent'),
  'rook-independent-12': cover(12, 'rook', { walls: 0.25 }, 'cover-independent'),
  'queen-total-9': cover(9, 'queen', { holes: 0.1 }, 'cover-total'),
  'knight-total-10': cover(10, 'knight', { holes: 0.08 }, 'cover-total'),
};

// And in that of hard boards.
export const HARD_KINDS = {
  'king-holes10-40': { size: 40, piece: 'king', holes: 0.1 },
  'king-holes25-50': { size: 50, piece: 'king', holes: 0.25 },
  'king-holes25-70': { size: 70, piece: 'king', holes: 0.25 },
  'king-holes30-100': { size: 100, piece: 'king', holes: 0.3 },
  'king-holes10-12x600': { size: [12, 600], piece: 'king', holes: 0.1 },
  'queen-walls10-22': { size: 22, piece: 'queen', walls: 0.1 },
  'queen-walls20-26': { size: 26, piece: 'queen', walls: 0.2 },
  'queen-walls35-42': { size: 42, piece: 'queen', walls: 0.35 },
  'pook-walls15-50': { size: 50, piece: 'pook', walls: 0.15 },
  'pook-walls15-70': { size: 70, piece: 'pook', walls: 0.15 },
  'chancellor-walls15-40': { size: 40, piece: 'chancellor', walls: 0.15 },
  'archbishop-holes30-120': { size: 120, piece: 'archbishop', holes: 0.3 },
  'nightrider-holes12-22': { size: 22, piece: 'nightrider', holes: 0.12 },
  'centaur-holes20-76': { size: 76, piece: 'centaur', holes: 0.2 },
  'amazon-walls20-22': { size: 22, piece: 'amazon', walls: 0.2 },
  'R2-holes20-40': { size: 40, piece: 'R2', holes: 0.2 },
};

const attacked = (add, peaceful) => ({ score: 'attacked', add, peaceful });
const unattacked = (add, peaceful) => ({ score: 'unattacked', add, peaceful });

/** For the best score. `range` is that of the values, and `options` are the call's. */
export const SCORE_KINDS = {
  'queen-8': { size: 8, piece: 'queen', range: [1, 99], options: { add: 8 } },
  'queen-14': { size: 14, piece: 'queen', range: [1, 99], options: { add: 14 } },
  'queen-walls15-12': { size: 12, piece: 'queen', walls: 0.15, range: [1, 99] },
  'pook-20': { size: 20, piece: 'pook', range: [1, 99], options: { add: 20 } },
  'rook-100': { size: 100, piece: 'rook', range: [1, 1000], options: { add: 100 } },
  'three-rooks-100': { size: 100, piece: 'rook', range: [-1e6, 1e6], options: { add: 3 } },
  'rook-walls15-60': { size: 60, piece: 'rook', walls: 0.15, range: [1, 99] },
  'bishop-40': { size: 40, piece: 'bishop', range: [1, 99] },
  'wazir-100': { size: 100, piece: 'wazir', range: [0, 999] },
  'knight-holes10-50': { size: 50, piece: 'knight', holes: 0.1, range: [1, 99] },
  'king-15': { size: 15, piece: 'king', range: [10, 99] },
  'king-holes10-40': { size: 40, piece: 'king', holes: 0.1, range: [10, 99] },
  'king-6x200': { size: [6, 200], piece: 'king', range: [1, 1e9] },
  'twenty-kings-12': { size: 12, piece: 'king', range: [-50, 99], options: { add: 20 } },
  'two-rooks-attack-25': { size: 25, piece: 'rook', range: [0, 999], options: attacked(2, false) },
  'four-queens-attack-8': { size: 8, piece: 'queen', holes: 0.1, range: [1, 1], options: attacked(4, false) },
  'eight-knights-attack-8': { size: 8, piece: 'knight', range: [1, 9], options: attacked(8, true) },
  'six-queens-spare-7': { size: 7, piece: 'queen', holes: 0.1, range: [1, 1], options: unattacked(6, false) },
  'five-bishops-spare-8': { size: 8, piece: 'bishop', range: [1, 9], options: unattacked(5, true) },
};
