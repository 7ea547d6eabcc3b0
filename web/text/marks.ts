import { say } from '../words/phrase.ts';
import { quoted } from './error.ts';
import { type Legend, type Meaning, meaningOf } from './legend.ts';
import { checkLength, emptyLists, type Problem, samePiece, sizeOf } from './problem.ts';
import { faultAt, type Line, type Reading } from './source.ts';

export const CHESS_PIECES: Record<string, string | undefined> = {
  K: 'king',
  Q: 'queen',
  R: 'rook',
  B: 'bishop',
  N: 'knight',
  P: 'pawn',
};

/** The letters for the chess glyphs, which Unicode lists in this order, white and then black. */
export const asLetters = (text: string): string =>
  text.replace(/[\u2654-\u265f]/g, (glyph) => 'KQRBNP'.charAt((glyph.charCodeAt(0) - 0x2654) % 6));

export const pieceOfLetter = (letter: string, chosen: string | undefined): string | undefined =>
  letter.toUpperCase() === 'P' && samePiece('pook', chosen) ? chosen : CHESS_PIECES[letter.toUpperCase()];

export const EMPTY = /[ ._0\-·•∙⋅‧□▢◻⬜⭘–—]/;
const CHOSEN = /[1@●]/;
const WALL = /[#■█⬛◼]/;
const PIECE = /[kqrbnp1@●]/i;

/** One code unit for each square: an editor turns three dots into one mark, and emoji take two units. */
export const asMarks = (text: string): string => asLetters(text).replaceAll('…', '...').replace(/👑|👸/gu, '@');

export const isMark = (mark: string, legend: Legend = {}): boolean =>
  Object.hasOwn(legend, mark) ||
  (mark.length === 1 && (EMPTY.test(mark) || WALL.test(mark) || PIECE.test(mark) || /[*xo×○]/i.test(mark)));

export const areMarks = (text: string, legend?: Legend): boolean => [...text].every((mark) => isMark(mark, legend));

type Use = Meaning['list'];

/** `*` and `X` are empty squares where nothing else could be; otherwise a hole and a wall. */
function doubtfulMeanings(rows: Line[], { notes: all, isAnswer }: Reading): { star: Use; cross: Use } {
  // An answer has no holes or walls of its own, so answer.ts says what became of these marks.
  const notes = isAnswer ? [] : all;
  const has = (pattern: RegExp): boolean => rows.some((row) => pattern.test(row.text));
  const hasEmpty = has(EMPTY);
  const hasStar = has(/\*/);
  const crossAlone = has(/[x×]/i) && !hasEmpty && !hasStar;
  if (crossAlone && !has(PIECE) && has(/[o○]/i)) {
    faultAt(rows[0] as Line, say('only-x-and-o'));
  }
  const star = hasEmpty ? 'holes' : 'empty';
  const cross = crossAlone && has(PIECE) ? 'empty' : 'walls';
  if (hasStar) notes.push(say(hasEmpty ? 'read-star-as-hole' : 'read-star-as-empty'));
  if (has(/[x×]/i)) notes.push(say(cross === 'walls' ? 'read-x-as-wall' : 'read-x-as-empty'));
  if (has(hasEmpty ? /[O○]/ : /[oO○]/)) notes.push(say('read-o-as-hole'));
  if (has(/1/)) notes.push(say('read-ones'));
  return { star, cross };
}

/** Some programs draw the dark squares, with the marks that otherwise mean walls. */
function isChequered(rows: Line[]): boolean {
  const isDark = (row: number, col: number, first: number): boolean => (row + col) % 2 === first;
  const fits = (first: number): boolean =>
    rows.every(({ text }, row) =>
      text
        .split('')
        .every((mark, col) => PIECE.test(mark) || (isDark(row, col, first) ? WALL : /[ _□▢◻⬜]/).test(mark)),
    );
  return rows.length > 2 && rows.every(({ text }) => WALL.test(text) && text.length > 2) && (fits(0) || fits(1));
}

/** Some programs draw every square black. The plain marks of a wall are not read so, since `format` writes them. */
const isAllBlack = (rows: Line[]): boolean =>
  rows.some(({ text }) => /[⬛◼]/.test(text)) && !rows.some(({ text }) => EMPTY.test(text));

/** How each mark is read: by the legend, or else by rule. The rules see only what the legend leaves in doubt. */
function meaningsIn(rows: Line[], reading: Reading): (mark: string) => Meaning | undefined {
  const { piece, notes, legend = {} } = reading;
  const told = new Map(Object.entries(legend).map(([mark, word]) => [mark, meaningOf(word, mark)]));
  const standIn = (mark: string): string =>
    ({ empty: '_', given: 'Q', holes: '?', walls: '?' })[(told.get(mark) as Meaning).list];
  const rest = told.size
    ? rows.map((row) => ({ ...row, text: row.text.replace(/./g, (mark) => (told.has(mark) ? standIn(mark) : mark)) }))
    : rows;
  const { star, cross } = doubtfulMeanings(rest, reading);
  const isDark = isChequered(rest) || isAllBlack(rest);
  if (isDark) notes.push(say('read-dark-squares'));
  return (mark) => {
    if (told.has(mark)) return told.get(mark);
    if (EMPTY.test(mark)) return { list: 'empty' };
    if (PIECE.test(mark)) return { list: 'given', type: CHOSEN.test(mark) ? undefined : pieceOfLetter(mark, piece) };
    if (/[x×]/i.test(mark)) return { list: cross };
    if (/[o○]/i.test(mark)) return { list: 'holes' };
    if (WALL.test(mark)) return { list: isDark ? 'empty' : 'walls' };
    return mark === '*' ? { list: star } : undefined;
  };
}

/** Reads rows of one character a square, all equally long. */
export function readMarks(rows: Line[], reading: Reading): Problem {
  const lookUp = meaningsIn(rows, reading);
  const known = new Map<string, Meaning | undefined>();
  const lists = emptyLists();
  rows.forEach((line, row) => {
    for (let col = 0; col < line.text.length; col++) {
      const mark = line.text.charAt(col);
      if (!known.has(mark)) known.set(mark, lookUp(mark));
      const { list, type } =
        known.get(mark) ??
        faultAt(
          line,
          say('unknown-mark-at', {
            text: quoted(String.fromCodePoint(line.text.codePointAt(col) ?? 0)),
            column: col + 1,
          }),
        );
      if (list !== 'empty')
        checkLength(type ? lists.given.push([row + 1, col + 1, type]) : lists[list].push([row + 1, col + 1]), list);
    }
  });
  return { size: sizeOf(rows.length, rows[0]?.text.length ?? 0), ...lists };
}
