import type { Attributes } from '../board/state/attributes.ts';

export const EXAMPLES: Record<string, { title: string; attributes: Attributes }[]> = {
  'Proofs you can see': [
    { title: 'Kings in blocks', attributes: { size: '8', piece: 'king', proof: '' } },
    { title: 'Knights in pairs', attributes: { size: '4x6', piece: 'knight', proof: '' } },
    { title: 'Bishops on diagonals', attributes: { size: '8', piece: 'bishop', proof: '' } },
    { title: 'Nine kings to cover the board', attributes: { size: '8', piece: 'king', goal: 'cover', proof: '' } },
    {
      title: 'Rooks between walls',
      attributes: { size: '7', piece: 'rook', walls: '1,3 2,6 3,2 3,3 4,5 5,1 5,5 6,3 7,6', proof: '' },
    },
  ],
  Puzzles: [
    { title: 'Eight queens', attributes: { size: '8', piece: 'queen', mode: 'play', coordinates: 'algebraic' } },
    {
      title: 'Finish the queens on b4 and d5',
      attributes: { size: '8', piece: 'queen', given: 'b4 d5', mode: 'play', coordinates: 'algebraic' },
    },
    {
      title: 'A crown in each region',
      attributes: {
        size: '7',
        piece: 'crown',
        regions: 'AABBBCC ADBBBCC EDCCCCC EDDCCCC EEGCCCC EEGFFFC GGGGGFF',
        mode: 'play',
      },
    },
    {
      title: 'Five queens that cover the board',
      attributes: { size: '8', piece: 'queen', goal: 'cover', mode: 'play' },
    },
    { title: 'Knights around holes', attributes: { size: '5', piece: 'knight', holes: '1,1 3,3 5,5', mode: 'play' } },
  ],
  'Count and watch': [
    { title: 'All 92 ways for eight queens', attributes: { size: '8', piece: 'queen', mode: 'count' } },
    { title: 'The 12 distinct ones', attributes: { size: '8', piece: 'queen', mode: 'count', distinct: '' } },
    { title: 'The rook polynomial', attributes: { size: '8', piece: 'rook', mode: 'count', add: 'each' } },
    {
      title: 'A mixed set',
      attributes: { size: '7', piece: 'queen', mode: 'count', add: 'king:2 queen:2 bishop:2 knight:1' },
    },
    { title: 'Seventeen queens, on every core', attributes: { size: '17', piece: 'queen', mode: 'count' } },
    { title: 'Backtracking, step by step', attributes: { size: '5', piece: 'queen', mode: 'steps' } },
    { title: "The knight's heat map", attributes: { size: '8', piece: 'knight', mode: 'attacks' } },
  ],
  'Further out': [
    { title: 'A piece of your own', attributes: { size: '9', piece: 'WN', proof: '' } },
    { title: 'Queens on a torus', attributes: { size: '7', piece: 'queen', surface: 'torus' } },
    {
      title: 'Rays round a cylinder',
      attributes: { size: '6x8', piece: 'queen', surface: 'cylinder', walls: '4,5', mode: 'attacks', at: '4,2' },
    },
    { title: '100,000 queens', attributes: { size: '100000', piece: 'queen' } },
    { title: 'A billion rooks', attributes: { size: '1000000000', piece: 'rook', given: '1,4 2,2', proof: '' } },
  ],
};
