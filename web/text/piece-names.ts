/** For menus, and for telling a piece's name from another word. */
import { PIECE_NAMES, SYNONYMS } from './names.ts';

export { PIECE_NAMES };

export const STANDARD_PIECES = ['rook', 'bishop', 'queen', 'king', 'knight', 'pawn'];

export const isPieceName = (word: string): boolean => [...PIECE_NAMES, ...SYNONYMS].includes(word.toLowerCase());
