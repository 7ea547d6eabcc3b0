/** Tells titles, captions and comments from the lines of a board. left-out.ts then checks what they say. */

import { say } from '../words/phrase.ts';
import { isFileLabels } from './diagram.ts';
import { pastLimit } from './error.ts';
import { isFen } from './fen.ts';
import { isMark } from './marks.ts';
import { delimiterIn, faultAt, type Line, type Reading, SEPARATORS, unquoted } from './source.ts';
import { isAlgebraic } from './squares.ts';

/** A list of values, a spreadsheet's row, or a line that names a square. */
const DATA = /^[\s[({]*(true|false)\b|^\W*\d+, ?\d+\)|[=:]\s*[[({]|array\(|^[^,;\t]?[,;\t]|\b[a-z][1-9]\d?\b/i;

/** Words, rather than a row of marks with a slip in it. */
export function isProse(line: Line, { legend }: Reading): boolean {
  const text = line.text.slice(0, 200);
  if (!/\p{L}{3}/u.test(text)) return false;
  const strange = [...text].filter((mark) => /\p{L}/u.test(mark) && !isMark(mark, legend)).length;
  return strange >= 2 && !DATA.test(text) && !isFileLabels(line) && !isFen(line) && !isAlgebraic(line);
}

export const cellsIn = ({ text }: Line): string[] => text.slice(0, 2000).split(SEPARATORS).filter(Boolean);

/** Whether the line is like the row beside it but for one word, as `n/a,1,0` is. `Solution 1` is not. */
function isDamagedRow(line: Line, beside: Line, { legend }: Reading): boolean {
  const delimiter = delimiterIn(beside.text);
  const split = (one: Line): string[] =>
    delimiter ? one.text.slice(0, 2000).split(delimiter).map(unquoted) : cellsIn(one);
  const cells = split(line);
  const others = split(beside);
  const words = cells.filter((cell) => cell && !isMark(cell, legend) && !/^\d+(\.0*)?$/.test(cell));
  const marks = cells.filter((cell) => cell && !words.includes(cell));
  if (words.length !== 1) return false;
  if (delimiter) return marks.length > 0 && cells.length === others.length;
  return marks.length >= Math.max(2, others.length - 1) && marks.every((mark) => others.includes(mark));
}

/** Leaves out the prose before and after the other lines. */
export function withoutProse(lines: Line[], reading: Reading): Line[] {
  const isBoard = (line: Line, i: number): boolean =>
    !isProse(line, reading) ||
    [lines[i - 1], lines[i + 1]].some((row) => row && !isProse(row, reading) && isDamagedRow(line, row, reading));
  const start = Math.max(0, lines.findIndex(isBoard));
  const end = lines.findLastIndex(isBoard) + 1;
  reading.leftOut = reading.leftOut.concat(lines.slice(0, start), lines.slice(end));
  return lines.slice(start, end);
}

const MOST_SENTENCES = 5000;

/** So that a book is refused quickly. */
export function checkNotBook(lines: Line[], reading: Reading): void {
  let sentences = 0;
  for (const line of lines)
    if (
      /^\D*\p{L}{2} \p{L}{2}\D*$/u.test(line.text.slice(0, 60)) &&
      isProse(line, reading) &&
      ++sentences > MOST_SENTENCES
    )
      pastLimit(say('too-much-prose', { limit: MOST_SENTENCES }));
}

const CODE =
  /^\s*(def |class |import |from \w+ import|#include|(for|while|if)\b.*[:{]\s*$|return\b|print\w*\(|function )/;

/** To explain why a text could not be read. */
export function checkNotProgram(lines: Line[]): void {
  const code = lines.slice(0, 200).find(({ text }) => CODE.test(text.slice(0, 200)));
  if (code) faultAt(code, say('is-program'));
}
