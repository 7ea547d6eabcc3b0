/** The pieces' names: for menus, for messages, and for telling one from another word. */

import type { Id, Phrase } from '../words/phrase.ts';
import { say, token } from '../words/phrase.ts';
import { PIECE_NAMES, SYNONYMS } from './names.ts';

export { PIECE_NAMES };

export const STANDARD_PIECES = ['rook', 'bishop', 'queen', 'king', 'knight', 'pawn'];

export const isPieceName = (word: string): boolean => [...PIECE_NAMES, ...SYNONYMS].includes(word.toLowerCase());

export function pieceNamed(piece: string | undefined): Phrase {
  if (piece === undefined) return say('piece-any');
  return isPieceName(piece)
    ? { id: `piece-${piece.toLowerCase()}` as Id }
    : say('custom-piece', { name: token(piece) });
}
