import { shown } from './error.ts';
import { pieceOfLetter } from './marks.ts';
import { checkLength, type Given, type Problem, type Square, sizeOf } from './problem.ts';
import { faultAt, type Line, type Reading } from './source.ts';

const PLACEMENT = /^\s*(?:(?:\[|position )?fen:?\s*)?"?([\da-z*/]+)(\s+[wb]\b)?/i;

export function isFen({ text }: Line): boolean {
  const match = PLACEMENT.exec(text);
  return Boolean(match && (match[1]?.includes('/') || (match[2] && /^[\dkqrbnp]+\s+[wb]\s+-/i.test(text.trim()))));
}

/** Any width. Of the later fields only `piece`, written as an EPD operation, means anything here. */
export function readFen(line: Line, reading: Reading): Problem {
  const [whole = '', placement = ''] = PLACEMENT.exec(line.text) ?? [];
  const rest = line.text.slice(whole.length);
  if (/^[^\s"]/.test(rest)) faultAt(line, `unknown mark ${shown(rest.charAt(0))} in the FEN.`);
  const piece = /\bpiece "([^"]+)";/.exec(rest)?.[1] ?? reading.piece;
  const given: Given[] = [];
  const walls: Square[] = [];
  let [row, col, width] = [1, 0, 0];
  for (const [mark] of `${placement}/`.matchAll(/\d+|./g)) {
    const type = pieceOfLetter(mark, piece);
    if (type) checkLength(given.push([row, ++col, type]), 'given');
    else if (mark === '*') checkLength(walls.push([row, ++col]), 'walls');
    else if (/\d/.test(mark)) col += Number(mark);
    else if (mark !== '/') faultAt(line, `unknown piece ${shown(mark)} in row ${row} of the FEN.`);
    else {
      width ||= col;
      if (col !== width || !col)
        faultAt(line, `row ${row} of the FEN has ${col} squares${col === width ? '' : `, and row 1 has ${width}`}.`);
      [row, col] = [row + 1, 0];
    }
  }
  if (walls.length) reading.notes.push('* was read as a wall.');
  return { size: sizeOf(row - 1, width), piece, given, walls };
}
