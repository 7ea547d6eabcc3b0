/** The names that src/model/piece.c knows, for menus, and for telling a name from another word. */
export const STANDARD_PIECES = ['rook', 'bishop', 'queen', 'king', 'knight', 'pawn'];

export const PIECE_NAMES = [
  ...STANDARD_PIECES,
  ...'pook amazon chancellor archbishop nightrider centaur wazir ferz alfil dabbaba camel zebra giraffe'.split(' '),
];

const SYNONYMS = ['superqueen', 'empress', 'princess'];

export const isPieceName = (word: string): boolean => [...PIECE_NAMES, ...SYNONYMS].includes(word.toLowerCase());
