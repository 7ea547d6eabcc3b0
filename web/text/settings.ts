/** Lines that set something about the whole board, such as `Piece: knight`. They count wherever they stand, since
 * to leave one out as a caption would change the answer. */

import { say } from '../words/phrase.ts';
import { invalid, quoted, within } from './error.ts';
import { GOALS } from './goal.ts';
import { readLegend, readLooseLegend } from './legend.ts';
import { meaningOfWord } from './list-names.ts';
import { PIECE_NAMES, SYNONYMS } from './names.ts';
import { isPieceName } from './piece-names.ts';
import type { Size } from './problem.ts';
import { checkChoice, checkSize, dimensionsOf, type Problem, SURFACES, samePiece, sidesOf } from './problem.ts';
import type { Line, Reading } from './source.ts';
import { onLine } from './source.ts';
import { readSize, writeSize } from './squares.ts';

/** Takes up what the text says of the size and piece, which must be what is known already. */
export function agreeOn(reading: Reading, { size, piece }: Partial<Problem>): void {
  if (size !== undefined) checkSize(size);
  const [rows, cols] = size === undefined ? [] : sidesOf(size);
  if (rows && ((reading.rows ?? rows) !== rows || (reading.cols ?? cols) !== cols))
    invalid(say('sides-differ', dimensionsOf(size as Size)));
  if (size !== undefined && reading.size !== undefined && writeSize(size) !== writeSize(reading.size)) {
    invalid(
      say('size-differs', { own: say('size', dimensionsOf(size)), given: say('size', dimensionsOf(reading.size)) }),
    );
  }
  if (
    piece !== undefined &&
    reading.piece !== undefined &&
    !reading.overrulesPiece &&
    !samePiece(piece, reading.piece)
  ) {
    invalid(say('piece-differs', { own: quoted(piece), given: quoted(reading.piece) }));
  }
  reading.size ??= size;
  reading.piece ??= piece;
}

function setSize(text: string, reading: Reading): void {
  agreeOn(reading, { size: readSize(text) });
  reading.statesSize = true;
}

function setSurface(word: string, reading: Reading): void {
  const surface = word.toLowerCase().replace('toroidal', 'torus').replace('cylindrical', 'cylinder');
  checkChoice(surface, 'surface', SURFACES);
  reading.surface = surface;
}

function setGoal(word: string, reading: Reading): void {
  const goal = word.toLowerCase();
  checkChoice(goal, 'goal', GOALS);
  reading.goal = goal;
}

function setBase(digit: string, reading: Reading): void {
  const base = digit === '1' ? 1 : 0;
  if ((reading.base ?? base) !== base) invalid(say('base-differs', { own: base, given: 1 - base }));
  reading.base = base;
}

/** The option's legend overrides the text's. */
function setLegend(entries: string, reading: Reading): void {
  const isLoose = / (=|is|means) |: /.test(entries);
  reading.legend = { ...(isLoose ? readLooseLegend(entries, reading.notes) : readLegend(entries)), ...reading.legend };
}

const setPiece = (word: string, reading: Reading): void =>
  agreeOn(reading, { piece: isPieceName(word) ? word : meaningOfWord(word.toLowerCase())?.type });

/** Rows and columns that are given apart make a size once both are known. */
const setSide =
  (side: 'rows' | 'cols') =>
  (digits: string, reading: Reading): void => {
    reading[side] = Number(digits);
    if (reading.rows && reading.cols) setSize(`${reading.rows}x${reading.cols}`, reading);
  };

/** A key may be a comment or in Markdown, and a spreadsheet may have it and the value in two cells. */
const keyed = (key: string, value: string, sign = '[:=,;\t]'): RegExp =>
  new RegExp(`^[#/* -]*(?:${key})[*"]* ?${sign}[\\s,;"*]*(${value})(?: \\(\\D*\\))?$`, 'i');

const SIDES = String.raw`\d+(?:(?: ?[x×*,] ?| by | )\d+)?`;
const PIECE = `(?:${[...PIECE_NAMES, ...SYNONYMS].join('|')})(?:e?s)?`;
/** Such as `X = queen` or `# is a hole`. */
const ENTRY = String.raw`\S\ufe0f?(?: ?= ?|: | is | means )(?:an? |the )?(?:white |black )?(?:${PIECE}|empty|free|open|blank|allowed|piece|hole|wall|block|obstacle|forbid|remov)`;

type Setting = [RegExp, (value: string, reading: Reading) => void];

const SETTINGS: Setting[] = [
  [
    keyed('piece', String.raw`(?!${PIECE}$)(?:\(\d+,\d+\)|[^\s,;"*])+`, '[:=]'),
    (piece, reading) => agreeOn(reading, { piece }),
  ],
  [keyed('pieces?(?: to add)?|add|place|type', PIECE), setPiece],
  [keyed('(?:board )?size|side|dimensions', SIDES, '[:=,;\t ]'), setSize],
  [/^(?:board|size) ?[:=] ?\((\d+, ?\d+)\)$/i, setSize],
  // `1x1` is a row of a diagram.
  [/^(?!1 ?[x×] ?1$)([1-9]\d* ?[x×] ?[1-9]\d*)$/i, setSize],
  [keyed('rows|height', String.raw`\d+`), setSide('rows')],
  [keyed('col(?:umn)?s|width', String.raw`\d+`), setSide('cols')],
  [keyed('surface', String.raw`\w+`), setSurface],
  [/^[#/ ]*(?:on a )?(torus|toroidal|cylinder|cylindrical)(?: board)?[.:]?$/i, setSurface],
  // A goal in other words, such as `Goal: place eight queens`, is prose.
  [keyed('goal', String.raw`pack|cover[\w-]*`), setGoal],
  [keyed('base', '[01]'), setBase],
  [/^legend ?:[\s,;"]*([^"]*=[^"]*)/i, setLegend],
  [new RegExp(String.raw`^(?:(?:legend|key|where):? )?\(?(${ENTRY}[^()[\]]*)\)?$`, 'iu'), setLegend],
  // Excel's note of its separator.
  [/^(sep)=/i, () => {}],
];

const LONGEST_SETTING = 2000;

/** Without the quotes and the blank cells that a spreadsheet adds. */
const bare = (text: string): string => /[^\s",;](.*[^\s",;])?/.exec(text)?.[0].replace(/ +/g, ' ') ?? '';

const settingFor = (text: string): Setting | undefined => SETTINGS.find(([pattern]) => pattern.test(text));

/** A line may hold several, as in `Size: 3, Piece: knight`. */
export function withoutSettings(lines: Line[], reading: Reading): Line[] {
  return lines.filter(({ number, text }) => {
    if (text.length > LONGEST_SETTING || !/[a-z]{3}|\d ?[x×]/i.test(text)) return true;
    const line = bare(text);
    const parts = settingFor(line) ? [line] : line.split(/[,;] (?=\D)/);
    if (!parts.every(settingFor)) return true;
    for (const part of parts) {
      const [pattern, set] = settingFor(part) as Setting;
      within(onLine({ number }), () => set(pattern.exec(part)?.[1] ?? '', reading));
    }
    return false;
  });
}

const TITLE_LINES = 6;

/** Takes `N = 4` from the end of an opening line, as in `Board for N = 4` or `int n = 4;`, and leaves the rest. */
export function withoutSide(lines: Line[], reading: Reading): Line[] {
  return lines.flatMap((line, i) => {
    const found = i < TITLE_LINES && line.text.length < LONGEST_SETTING && /\bN ?= ?(\d+)\W*$/i.exec(line.text);
    if (!found) return line;
    setSize(found[1] as string, reading);
    const rest = line.text.slice(0, found.index);
    if (/[=:].*\d/.test(rest)) return { ...line, text: bare(rest) };
    if (/\w{2}/.test(rest)) reading.leftOut.push({ ...line, text: bare(rest) });
    return [];
  });
}
