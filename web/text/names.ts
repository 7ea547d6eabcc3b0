// scripts/generate.js makes this from src/model/names.c. Do not edit it.
export const PIECE_NAMES = ['rook', 'bishop', 'queen', 'king', 'knight', 'pawn', 'pook', 'amazon', 'chancellor', 'archbishop', 'nightrider', 'centaur', 'wazir', 'ferz', 'alfil', 'dabbaba', 'camel', 'zebra', 'giraffe', 'crown'];
export const SYNONYMS = ['superqueen', 'empress', 'princess'];
