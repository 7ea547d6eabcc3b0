import { say } from '../words/phrase.ts';
import { quoted } from './error.ts';
import { meaningOfWord } from './list-names.ts';
import { isMark, pieceOfLetter } from './marks.ts';
import { sizeFor, squareOf, wholeNumber } from './pairs.ts';
import { checkLength, emptyLists, type Problem } from './problem.ts';
import { delimiterIn, faultAt, type Line, type Reading, unquoted } from './source.ts';

const COLUMNS = {
  row: /^(row(s|[ _]\w+)?|r|i|y)$/,
  col: /^(col(umn)?(s|[ _]\w+)?|c|j|x)$/,
  piece: /^(piece|type|kind)$/,
};

export function cellsOf(text: string, delimiter: string | undefined): string[] {
  if (!delimiter) return text.trim().split(/\s+/).map(unquoted);
  const cell = new RegExp(`(?:^|[${delimiter}])( *"[^"]*" *|[^${delimiter}]*)`, 'g');
  return [...` ${text}`.matchAll(cell)].map((match) => unquoted(match[1] ?? ''));
}

const namesIn = ({ text }: Line): string[] =>
  text.length > 2000 ? [] : cellsOf(text.toLowerCase(), delimiterIn(text));

export function isTableHeader(line: Line, { legend }: Reading): boolean {
  const names = namesIn(line);
  // R and X are marks in a diagram too.
  if (names.every((name) => !name || isMark(name, legend) || isMark(name.toUpperCase(), legend))) return false;
  return names.some((name) => COLUMNS.row.test(name)) && names.some((name) => COLUMNS.col.test(name));
}

export function readTable(header: Line, lines: Line[], reading: Reading): Problem {
  const { base, piece, notes } = reading;
  const size = sizeFor(reading);
  checkLength(lines.length, say('the-table'));
  const names = namesIn(header);
  const [row = 0, col = 0, type = -1] = Object.values(COLUMNS).map((pattern) => {
    const found = names.filter((name) => pattern.test(name));
    if (found.length > 1) faultAt(header, say('same-columns', { first: quoted(found[0]), second: quoted(found[1]) }));
    return names.findIndex((name) => pattern.test(name));
  });
  if (names[row] === 'y') notes.push(say('read-y-as-row'));
  const unused = names.filter((name, i) => name && ![row, col, type].includes(i));
  if (unused.length) notes.push(say('read-without-columns', { names: quoted(unused) }));
  const lists = emptyLists();
  for (const line of lines) {
    const cells = cellsOf(line.text, delimiterIn(header.text));
    if (cells.every((cell) => /^[-:]*$/.test(cell)) || line.text === header.text) continue;
    if (cells.slice(names.length).some(Boolean)) faultAt(line, say('row-past-header', { count: names.length }));
    const square = squareOf({ line, values: [row, col].map((i) => wholeNumber(cells[i] ?? '', line)) }, size, base);
    const name = cells[type];
    const { list } = meaningOfWord(name?.toLowerCase() ?? '') ?? {};
    if (list === 'holes' || list === 'walls') lists[list].push(square);
    else lists.given.push(name ? [...square, pieceOfLetter(name, piece) ?? name] : square);
  }
  return { size, ...lists };
}
