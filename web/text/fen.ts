import { say } from '../words/phrase.ts';
import { quoted } from './error.ts';
import { meaningOf } from './legend.ts';
import { pieceOfLetter } from './marks.ts';
import { checkLength, emptyLists, type Problem, type Square, sizeOf } from './problem.ts';
import { faultAt, type Line, type Reading } from './source.ts';

const PLACEMENT = /^\s*(?:(?:\[|position )?fen:?\s*)?"?([\da-z*/]+)(\s+[wb]\b)?/i;

/** The FEN in a board editor's address, where it is a part of the path or the value of `fen`. */
export function fenInAddress(line: Line): Line | undefined {
  const address = /^\s*<?https?:\/\/[^/\s]+(\S*?)>?\s*$/i.exec(line.text.slice(0, 5000))?.[1];
  if (address === undefined) return undefined;
  checkNoMoves(line, address);
  const plain = address.replace(/%2f/gi, '/').replace(/%20|[_+]/g, ' ');
  const text = /[/=]((?:[\dkqrbnp]+\/){2,}[\dkqrbnp]+)(?![\w/])/i.exec(plain)?.[1];
  return text ? { ...line, text } : faultAt(line, say('address-without-board'));
}

const TAG = /^\s*\[(\w+) "([^"]*)"\]\s*$/;

/** The FEN tag of a game in PGN, which is the position before its moves. Undefined if the lines are no PGN. */
export function fenInGame(lines: Line[], reading: Reading): Line | undefined {
  const [first] = lines;
  if (!first || !TAG.test(first.text)) return undefined;
  const [fen, second] = lines.filter(({ text }) => TAG.exec(text)?.[1]?.toUpperCase() === 'FEN');
  if (!fen) faultAt(first, say('game-without-fen'));
  if (second) faultAt(second, say('second-game'));
  const moves = lines.find(({ text }) => /^\s*(\{.*\}\s*)?\d+\./.test(text));
  if (moves) reading.notes.push(say('read-without-moves', { line: moves.number }));
  reading.leftOut.push(...lines.filter((line) => line !== fen && TAG.test(line.text)));
  return fen;
}

export function checkNoMoves(line: Line, text: string): void {
  if (/\bmoves[ :=]+[a-z]+\d|\s\d+\.+ ?[a-z]{1,3}\d/i.test(text)) faultAt(line, say('moves-after-fen'));
}

/** The side to move, castling, en passant, the clocks, and the operation that `format` writes. */
const FIELDS = /^["\]]*(\s+([a-hkq]+|[a-h]\d|-|\d+)(?![^\s"\]]))*["\]]*|\bpiece "[^"]+";/gi;

export function isFen({ text }: Line): boolean {
  const match = PLACEMENT.exec(text);
  // A spreadsheet's row may start with `n/a`.
  if (match && /^"?[,;\t][\w.]/.test(text.slice(match[0].length))) return false;
  return Boolean(match && (match[1]?.includes('/') || (match[2] && /^[\dkqrbnp]+\s+[wb]\s+-/i.test(text.trim()))));
}

/** Any width. Of the later fields only `piece`, written as an EPD operation, means anything here. */
export function readFen(line: Line, reading: Reading): Problem {
  const [whole = '', placement = ''] = PLACEMENT.exec(line.text) ?? [];
  const rest = line.text.slice(whole.length);
  if (/^[^\s"]/.test(rest)) faultAt(line, say('fen-mark', { text: quoted(rest.charAt(0)) }));
  reading.leftOut.push({ ...line, text: rest.replace(FIELDS, '') });
  const piece = /\bpiece "([^"]+)";/.exec(rest)?.[1] ?? reading.piece;
  const { legend = {}, notes } = reading;
  const lists = { ...emptyLists(), empty: [] as Square[] };
  let row = 1;
  let col = 0;
  let width = 0;
  for (const [mark] of `${placement}/`.matchAll(/\d+|./g)) {
    const told = /[a-z*]/i.test(mark) && Object.hasOwn(legend, mark) ? meaningOf(legend[mark], mark) : undefined;
    const type = told ? told.type : pieceOfLetter(mark, piece);
    if (type) checkLength(lists.given.push([row, ++col, type]), 'given');
    else if (told || mark === '*') checkLength(lists[told?.list ?? 'walls'].push([row, ++col]), say('the-fen'));
    else if (/\d/.test(mark)) col += Number(mark);
    else if (mark !== '/') faultAt(line, say('fen-piece', { text: quoted(mark), row }));
    else {
      width ||= col;
      if (col !== width || !col) faultAt(line, say('fen-row', { row, count: col, usual: col === width ? 0 : width }));
      row = row + 1;
      col = 0;
    }
  }
  if (placement.includes('*') && !legend['*']) notes.push(say('read-star-as-wall'));
  if (placement.includes('p') && !legend.p) notes.push(say('read-no-colour'));
  const { given, holes, walls } = lists;
  return { size: sizeOf(row - 1, width), piece, given, holes, walls };
}
