import type { Attributes } from '../attributes.ts';
import type { Phrase } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';

/** The digits of pi, two at a time. */
const RICHES = [
  '31 41 59 26 53 58 97 93',
  '23 84 62 64 33 83 27 95',
  '2 88 41 97 16 93 99 37',
  '51 5 82 9 74 94 45 92',
  '30 78 16 40 62 86 20 89',
  '98 62 80 34 82 53 42 11',
  '70 67 98 21 48 8 65 13',
  '28 23 6 64 70 93 84 46',
].join('; ');

export interface Example {
  title: Phrase;
  attributes: Attributes;
}

/** These stand beside the founding problems, as pictures. */
export const FEATURED: Example[] = [
  { title: say('featured-queens'), attributes: { size: '8', piece: 'queen', coordinates: 'algebraic' } },
  {
    title: say('featured-puzzle'),
    attributes: {
      size: '7',
      piece: 'crown',
      regions: 'AABBBCC ADBBBCC EDCCCCC EDDCCCC EEGCCCC EEGFFFC GGGGGFF',
      mode: 'play',
    },
  },
];

export const EXAMPLES: { title: Phrase; examples: Example[] }[] = [
  {
    title: say('examples-proofs'),
    examples: [
      { title: say('example-kings'), attributes: { size: '8', piece: 'king', proof: '' } },
      { title: say('example-knights'), attributes: { size: '4x6', piece: 'knight', proof: '' } },
      { title: say('example-bishops'), attributes: { size: '8', piece: 'bishop', proof: '' } },
      { title: say('example-king-cover'), attributes: { size: '8', piece: 'king', goal: 'cover', proof: '' } },
      {
        title: say('example-walls'),
        attributes: { size: '7', piece: 'rook', walls: '1,3 2,6 3,2 3,3 4,5 5,1 5,5 6,3 7,6', proof: '' },
      },
    ],
  },
  {
    title: say('examples-puzzles'),
    examples: [
      {
        title: say('example-queens'),
        attributes: { size: '8', piece: 'queen', mode: 'play', coordinates: 'algebraic' },
      },
      {
        title: say('example-finish'),
        attributes: { size: '8', piece: 'queen', given: 'b4 d5', mode: 'play', coordinates: 'algebraic' },
      },
      {
        title: say('example-queen-cover'),
        attributes: { size: '8', piece: 'queen', goal: 'cover', mode: 'play' },
      },
      { title: say('example-holes'), attributes: { size: '5', piece: 'knight', holes: '1,1 3,3 5,5', mode: 'play' } },
    ],
  },
  {
    title: say('examples-counts'),
    examples: [
      { title: say('example-ways'), attributes: { size: '8', piece: 'queen', mode: 'count' } },
      { title: say('example-distinct'), attributes: { size: '8', piece: 'queen', mode: 'count', distinct: '' } },
      { title: say('example-polynomial'), attributes: { size: '8', piece: 'rook', mode: 'count', add: 'each' } },
      {
        title: say('example-mixed'),
        attributes: { size: '7', piece: 'queen', mode: 'count', add: 'king:2 queen:2 bishop:2 knight:1' },
      },
      { title: say('example-cores'), attributes: { size: '17', piece: 'queen', mode: 'count' } },
      {
        title: say('example-backtracking'),
        attributes: { size: '5', piece: 'queen', mode: 'steps', code: 'python', tree: '' },
      },
      {
        title: say('example-matching'),
        attributes: {
          size: '5',
          piece: 'rook',
          holes: '1,3-1,5 2,1 2,4-2,5 3,2-3,5 4,1 4,3-4,5 5,1-5,2',
          mode: 'steps',
          method: 'matching',
          code: 'python',
        },
      },
      { title: say('example-heat'), attributes: { size: '8', piece: 'knight', mode: 'attacks' } },
    ],
  },
  {
    title: say('examples-scores'),
    examples: [
      { title: say('example-richest'), attributes: { piece: 'queen', mode: 'best', add: '8', values: RICHES } },
      {
        title: say('example-safest'),
        attributes: { size: '8', piece: 'queen', mode: 'best', add: '8', score: 'unattacked', peaceful: 'false' },
      },
    ],
  },
  {
    title: say('examples-further'),
    examples: [
      { title: say('example-own'), attributes: { size: '9', piece: 'WN', proof: '' } },
      {
        title: say('example-mixed-given'),
        attributes: { size: '8', piece: 'knight', given: 'queen:1,1 bishop:3,6 rook:7,4' },
      },
      { title: say('example-torus'), attributes: { size: '7', piece: 'queen', surface: 'torus' } },
      {
        title: say('example-cylinder'),
        attributes: { size: '6x8', piece: 'queen', surface: 'cylinder', walls: '4,5', mode: 'attacks', at: '4,2' },
      },
      { title: say('example-many-queens'), attributes: { size: '100000', piece: 'queen' } },
      {
        title: say('example-many-rooks'),
        attributes: { size: '1000000000', piece: 'rook', given: '1,4 2,2', proof: '' },
      },
    ],
  },
];
