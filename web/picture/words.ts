/** Boards and answers in English. */
import { isPlainName } from '../text/problem.ts';

export const numeral = (count: number | bigint): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const nounFor = (piece = 'piece'): string => (isPlainName(piece) ? piece.toLowerCase() : `${piece} piece`);

export const plural = (noun: string): string => noun + (/(s|z|ch)$/.test(noun) ? 'es' : 's');

/** `counted(2, 'rook', 'more ')` is "2 more rooks". */
export const counted = (count: number | bigint, noun: string, adjective = ''): string =>
  `${numeral(count)} ${adjective}${Number(count) === 1 ? noun : plural(noun)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A piece's name at the start of a line. Betza notation keeps its letter case, which has meaning. */
export const titleFor = (piece = 'piece'): string =>
  isPlainName(piece) ? capitalised(nounFor(piece)) : nounFor(piece);

export const listed = (items: string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
