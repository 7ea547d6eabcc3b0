import type { Words } from '../words/phrase.ts';
import { say, sentences, token } from '../words/phrase.ts';
import { invalid, quoted, shortened, within } from './error.ts';
import { asLetters, CHESS_PIECES } from './marks.ts';
import {
  checkLength,
  dimensionsOf,
  type Given,
  isOnBoard,
  type Size,
  type Square,
  sidesOf,
  sizeOf,
  squareOfGiven,
} from './problem.ts';
import type { Line } from './source.ts';
import { onLine } from './source.ts';

/** a to z, then aa, as in a spreadsheet. */
export const fileName = (col: number): string =>
  (col > 26 ? fileName(Math.floor((col - 1) / 26)) : '') + String.fromCharCode(97 + ((col - 1) % 26));

const fileNumber = (name: string): number =>
  [...name.toLowerCase()].reduce((col, letter) => col * 26 + letter.charCodeAt(0) - 96, 0);

export const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const WHOLE = String.raw`\d{1,3}(?:(?:,\d{3})+|(?:[_']\d{3})+|(?:\.\d{3}){2,}|(?: \d{3}){2,})|\d+(?:\.\d+)?e\+?\d+|\d+ ?(?:\^|\*\*) ?\d+|\d+`;

const spaced = (text: string): string =>
  text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[⁰¹²³⁴-⁹]+/g, (power) => `^${[...power].map((digit) => SUPERSCRIPTS.indexOf(digit)).join('')}`);

function numberOf(whole: string): number {
  const [base, power] = whole.split(/\^|\*\*/);
  return power ? Number(base) ** Number(power) : Number(/e/i.test(whole) ? whole : whole.replace(/\D/g, ''));
}

/** A whole number as people write one: `2500`, `2,500`, `1e9` or `10^9`. */
export function readWhole(text: string): number {
  const value = new RegExp(`^(?:${WHOLE})$`, 'i').test(spaced(text)) ? numberOf(spaced(text)) : Number.NaN;
  return Number.isInteger(value) ? value : invalid(say('not-whole', { text: quoted(text) }));
}

/** One number, or `6x9`, `6 by 9` or `6,9`. A comma before three digits is part of a number. */
export function readTypedSize(text: string): Size {
  const match = new RegExp(`^(${WHOLE})(?: ?(?:[x×*, ]|by) ?(${WHOLE}))?$`, 'i').exec(spaced(text));
  const [, rows, cols = rows] = match ?? [];
  if (!rows || !cols) invalid(say('not-a-size', { text: quoted(text) }));
  const sides = [numberOf(rows), numberOf(cols)] as const;
  if (!sides.every((side) => side >= 1 && Number.isInteger(side))) invalid(say('empty-size', { text: quoted(text) }));
  return sizeOf(...sides);
}

/** Whether the size could be one number or two, as `2,500` could. */
export const isDoubtfulSize = (text: string): boolean => /^\s*\d{1,3},[1-9]\d\d\s*$/.test(text);

/** The same, as programs write it: there `2,500` is rows and columns. */
export const readSize = (text: string): Size => readTypedSize(isDoubtfulSize(text) ? text.replace(',', 'x') : text);

export const writeSize = (size: Size): string => String(sizeOf(...sidesOf(size))).replace(',', 'x');

/** `b4` or `Qb4`. Past 26 columns, only a capital before small letters names a piece. */
function readAlgebraic(letters: string, rank: string, size: Size): Given {
  const [rows, cols] = sidesOf(size);
  const mayNamePiece = cols > 26 ? /^[A-Z][a-z]/.test(letters) : letters.length > 1;
  const piece = mayNamePiece ? CHESS_PIECES[letters.charAt(0).toUpperCase()] : undefined;
  const square: Square = [rows + 1 - Number(rank), fileNumber(piece ? letters.slice(1) : letters)];
  return piece ? [...square, piece] : square;
}

/** Without the brackets and quotes of a list as a program prints it, in which `[3, 3, "knight"]` is a typed piece. */
const unbracketed = (text: string): string =>
  text.replace(/[[(]\s*(\d+)\s*,\s*(\d+)\s*,\s*["']([^"']*)["']\s*[\])]/g, ' $3:$1,$2 ').replace(/["'[\]{}]/g, ' ');

const PLACE = String.raw`\(?(?:\d+|\*)\s*,\s*(?:\d+|\*)\)?|[a-z]{1,8}\d+`;
const ITEM = String.raw`[\s,;]*(?:((?:\w|\(\d+,\d+\)){1,1000}):)?(${PLACE})(?:\s*-\s*(${PLACE}))?(?![^\s,;])`;

/** The first and last corner of a square, a row or a column. */
function cornersOf(name: string, size: Size, base: number): [Given, Given] {
  const [, letters, rank = ''] = /^([a-z]+)(\d+)/i.exec(name) ?? [];
  if (letters) return Array(2).fill(readAlgebraic(letters, rank, size)) as [Given, Given];
  const lines = name.match(/\d+|\*/g) as string[];
  const corner = (ends: number[]) => lines.map((line, side) => (line === '*' ? ends[side] : Number(line) + 1 - base));
  return [corner([1, 1]), corner(sidesOf(size))] as [Square, Square];
}

/** Squares as attributes and flags list them: `1,4 2,2`, `b4 d5`, `knight:3,3`, `[[1, 4]]`, and the ranges `3,*`,
 * `*,2`, `2,2-4,5` and `a1-c3`. */
export function readSquares(list: string, size: Size, base = 1, mayBeOffBoard = false): Given[] {
  const text = unbracketed(asLetters(list));
  const item = new RegExp(ITEM, 'iy');
  const squares: Given[] = [];
  let end = 0;
  for (let match = item.exec(text); match; match = item.exec(text)) {
    const [, prefix, ...names] = match;
    const corners = names.flatMap((name) => (name ? cornersOf(name, size, base) : []));
    const off = mayBeOffBoard ? -1 : corners.findIndex((corner) => !isOnBoard(corner, size));
    if (off >= 0) {
      const name = names[off >> 1] as string;
      const corner = corners[off] as Given;
      invalid(offBoard(name, corner, size, name.includes(',') ? base : 0), squareOfGiven(corner));
    }
    const rows = corners.map(([row]) => row);
    const cols = corners.map(([, col]) => col);
    const top = Math.min(...rows);
    const bottom = Math.max(...rows);
    const left = Math.min(...cols);
    const right = Math.max(...cols);
    checkLength(squares.length + (bottom - top + 1) * (right - left + 1), say('the-squares'));
    const piece = prefix ?? corners[0]?.[2];
    for (let down = 0; down <= bottom - top; down++)
      for (let across = 0; across <= right - left; across++)
        squares.push(piece ? [top + down, left + across, piece] : [top + down, left + across]);
    end = item.lastIndex;
  }
  const rest = /[^\s,;]\S*/.exec(text.slice(end));
  if (rest) invalid(say('not-a-square', { text: quoted(rest[0]) }));
  return squares;
}

/** The same, from the lines of a text. A fault names its line. */
export const readSquaresOn = (lines: Line[], size: Size, base?: number): Given[] =>
  lines.flatMap((line) => within(onLine(line), () => readSquares(line.text, size, base)));

/** Whether a line starts with such a square as `b4` or `knight:3,3`. */
export const isAlgebraic = ({ text }: { text: string }): boolean =>
  /^[\s,;"'[({]*([\w(),]{1,60}:(\d+,|[a-z]+)|[a-z]{1,3})[1-9]\d*(?![^\s,;"'\])}])/i.test(asLetters(text.slice(0, 200)));

export function offBoard(name: string, [row, col]: Given, size: Size, base: number): Words {
  const hint = base === 1 && (row === 0 || col === 0) && say('set-base');
  return sentences(
    say('off-board', { square: token(shortened(name.replace(/\s+/g, ' '))), ...dimensionsOf(size) }),
    hint,
  );
}

export const writeSquares = (squares: Given[], base = 1): string =>
  squares.map(([row, col, piece]) => `${piece ? `${piece}:` : ''}${row - 1 + base},${col - 1 + base}`).join(' ');
