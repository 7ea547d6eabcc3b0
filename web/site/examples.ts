import type { Attributes } from '../board/state/attributes.ts';
import type { JudgeName } from '../solver/judge.ts';

export interface Example {
  title: string;
  attributes: Attributes;
  /** For the founding problems: their judge, and a sample input. */
  judge?: [name: JudgeName, input: string];
}

export const FIRST: Attributes = { size: '8', piece: 'king', proof: '' };

export const EXAMPLES: Record<string, Example[]> = {
  'Three founding problems': [
    {
      title: 'Add the most rooks',
      attributes: { size: '4', piece: 'rook', given: '1,4 2,2' },
      judge: ['rooks', '4 2\n1 4\n2 2'],
    },
    {
      title: 'Rook or bishop?',
      attributes: { size: '3', mode: 'attacks', piece: 'rook bishop', at: '2,1' },
      judge: ['rook-or-bishop', '3 2 1'],
    },
    { title: 'The most pooks', attributes: { size: '6', piece: 'pook' }, judge: ['pook', '4\n1\n2\n3\n4'] },
  ],
  'Proofs you can see': [
    { title: 'Kings in blocks', attributes: FIRST },
    { title: 'Knights in pairs', attributes: { size: '4x6', piece: 'knight', proof: '' } },
    { title: 'Bishops on diagonals', attributes: { size: '8', piece: 'bishop', proof: '' } },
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
    { title: 'Knights around holes', attributes: { size: '5', piece: 'knight', holes: '1,1 3,3 5,5', mode: 'play' } },
  ],
  'Count and watch': [
    { title: 'All 92 ways for eight queens', attributes: { size: '8', piece: 'queen', mode: 'count' } },
    { title: 'Seventeen queens, on every core', attributes: { size: '17', piece: 'queen', mode: 'count' } },
    { title: 'Backtracking, step by step', attributes: { size: '5', piece: 'queen', mode: 'steps' } },
    { title: "The knight's heat map", attributes: { size: '8', piece: 'knight', mode: 'attacks' } },
  ],
  'Further out': [
    { title: 'A piece of your own', attributes: { size: '9', piece: 'WN', proof: '' } },
    { title: '100,000 queens', attributes: { size: '100000', piece: 'queen' } },
    { title: 'A billion rooks', attributes: { size: '1000000000', piece: 'rook', given: '1,4 2,2', proof: '' } },
  ],
};
