/** What an author draws over a board: coloured marks, groups, labels and arrows. */

import { say } from '../words/phrase.ts';
import { invalid, misuse, quoted, shown } from './error.ts';
import {
  checkLength,
  checkSquare,
  checkSquares,
  type Given,
  type Size,
  type Square,
  squareOfGiven,
} from './problem.ts';
import { readRegionWords, regionsFor } from './regions.ts';
import { readSquares } from './squares.ts';

const MARK_COLOURS = ['yellow', 'red', 'blue', 'green', 'purple', 'orange'] as const;
export type MarkColour = (typeof MARK_COLOURS)[number];
export type Mark = Square | [row: number, col: number, colour: MarkColour];
export type Label = [row: number, col: number, text: string];
export type Arrow = [from: Square, to: Square] | [from: Square, to: Square, colour: MarkColour];

export const isMarkColour = (name: unknown): name is MarkColour => MARK_COLOURS.includes(name as MarkColour);

/** A mark in a colour that is not known is drawn plain, since a piece's name has always been allowed there. */
export function notesOnMarks(marks: Given[]): string[] {
  const odd = marks.find(([, , colour]) => colour && !isMarkColour(colour));
  return odd ? [`In marks, ${shown(odd[2])} is not one of ${MARK_COLOURS.join(', ')}.`] : [];
}

type Ground = [size: Size, base: number, mayBeOffBoard?: boolean];

/** A grid, spelt as regions are. An article may speak of "the B squares", so each square keeps its mark. */
export function readGroups(text: string, size: Size, mayBeOffBoard = false): Label[][] {
  const grid = readRegionWords(text);
  if (!grid) return [];
  const marked = ([row, col]: Square): Label => [row, col, `${grid.marks[row - 1]?.[col - 1]}`];
  return (mayBeOffBoard ? grid.regions : regionsFor(size, grid)).map((group) => group.map(marked));
}

/** `2,1=R; 3,3=7`. Before a row and column, a space will do for the semicolon. So it will between squares such as
 * `b2`, which could otherwise be part of a text. */
export function readLabels(text: string, ...ground: Ground): Label[] {
  const cutAtSquares = (entry: string): string[] =>
    /^\s*[a-z]+\d/i.test(entry) ? entry.replace(/(=[^=]*?),?\s(?=[a-z]{1,2}\d+=)/gi, '$1;').split(';') : [entry];
  const entries = text
    .replace(/(=[^;=]*?),?\s(?=\d+,\d+=)/g, '$1;')
    .split(';')
    .flatMap(cutAtSquares);
  return entries.flatMap((entry) => {
    if (!entry.trim()) return [];
    const [, where, label] =
      /^([^=]*[^=\s])\s*=(.*)$/s.exec(entry) ?? invalid(say('not-a-label', { text: quoted(entry.trim()) }));
    return readSquares(where as string, ...ground).map(([row, col]): Label => [row, col, `${label}`.trim()]);
  });
}

/** `2,1>5,4 red:b1>c3`. */
export function readArrows(text: string, ...ground: Ground): Arrow[] {
  const entries = text
    .replaceAll('->', '>')
    .replace(/\s*([,>:])\s*/g, '$1')
    .split(/[\s;]+/)
    .filter(Boolean);
  return entries.map((entry) => {
    const colour = MARK_COLOURS.find((one) => entry.toLowerCase().startsWith(`${one}:`));
    const line = entry.slice(colour ? colour.length + 1 : 0);
    const ends = line.split('>').map((end) => readSquares(end, ...ground).map(squareOfGiven));
    if (line.includes(':') || ends.length !== 2 || ends.some(({ length }) => length !== 1))
      invalid(say('not-an-arrow', { text: quoted(entry) }));
    return [...ends.flat(), ...(colour ? [colour] : [])] as Arrow;
  });
}

export const writeArrow = ([from, to, colour]: Arrow, write: (square: Square) => string = String): string =>
  `${colour ? `${colour}:` : ''}${write(from)}>${write(to)}`;

/** A list of squares, each of which may have a third part that passes the test. */
function checkTagged(
  list: unknown,
  size: Size,
  what: string,
  holds: (tag: unknown) => boolean,
  expected: string,
): void {
  if (!Array.isArray(list)) checkSquares(list, size, what);
  checkLength(list.length, what);
  for (const one of list as Given[]) {
    checkSquare(Array.isArray(one) && one.length === 3 ? one.slice(0, 2) : one, size, what);
    if (!holds(one[2])) misuse(`In ${what}, ${shown(one)} must end with ${expected}.`);
  }
}

export const checkMarks = (marks: unknown, size: Size): void =>
  checkTagged(
    marks,
    size,
    'marks',
    (tag) => tag === undefined || isMarkColour(tag),
    `one of ${MARK_COLOURS.join(', ')}`,
  );

export const checkLabels = (labels: unknown, size: Size): void =>
  checkTagged(labels, size, 'labels', (tag) => typeof tag === 'string', 'its text');

export function checkArrows(arrows: unknown, size: Size): void {
  const isArrow = (one: unknown): boolean =>
    Array.isArray(one) && (one.length === 2 || (one.length === 3 && isMarkColour(one[2])));
  if (!Array.isArray(arrows) || !arrows.every(isArrow))
    misuse(`The arrows must be pairs of squares, each perhaps with a colour, not ${shown(arrows)}.`);
  checkSquares(
    arrows.flatMap((one) => one.slice(0, 2)),
    size,
    'arrows',
  );
}
