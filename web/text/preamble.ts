/** What stands around a board: settings such as `Piece: knight`, and titles and captions. */
import { isFileLabels } from './diagram.ts';
import { invalid, messageOf, shown, within } from './error.ts';
import { isFen } from './fen.ts';
import { type Legend, readLegend } from './legend.ts';
import { isMark } from './marks.ts';
import {
  checkGoal,
  checkSize,
  checkSurface,
  type Goal,
  type Problem,
  type Surface,
  samePiece,
  sidesOf,
} from './problem.ts';
import type { Line, Reading } from './source.ts';
import { isAlgebraic, readSize, writeSize } from './squares.ts';
import { isStatement } from './statement.ts';

/** Takes up what the text says of the size and piece, which must be what is known already. */
export function agreeOn(reading: Reading, { size, piece }: Partial<Problem>): void {
  if (size !== undefined) checkSize(size);
  if (size !== undefined && reading.size !== undefined && writeSize(size) !== writeSize(reading.size)) {
    invalid(
      `The text's board is ${sidesOf(size).join(' by ')}, but the size given is ${sidesOf(reading.size).join(' by ')}.`,
    );
  }
  if (
    piece !== undefined &&
    reading.piece !== undefined &&
    !reading.overrulesPiece &&
    !samePiece(piece, reading.piece)
  ) {
    invalid(`The text's piece is ${shown(piece)}, but the piece given is ${shown(reading.piece)}.`);
  }
  reading.size ??= size;
  reading.piece ??= piece;
}

const SETTING_LINES = 6;

/** `Piece: knight`, `Surface: torus`, `Goal: cover`, `Size: 6`, `6x9`, a spreadsheet's `sep=;`, and `N = 4` if it starts no statement. */
export function withoutSettings(lines: Line[], reading: Reading): Line[] {
  const hasStatement = lines.slice(0, 20).some(isStatement);
  return lines.filter(({ number, text }, i) => {
    if (text.length > 1100) return true;
    // To leave this out as a caption would change the answer, so it counts wherever it stands.
    const surface = /^[\s"]*surface ?[:=] *(\w+)[\s",;]*$/i.exec(text)?.[1]?.toLowerCase();
    if (surface) {
      within(`Line ${number}: `, () => checkSurface(surface));
      reading.surface = surface as Surface;
      return false;
    }
    // A goal in other words, such as `Goal: place eight queens`, is a caption.
    const goal = /^[\s"]*goal ?[:=] *(pack|cover[\w-]*)[\s",;]*$/i.exec(text)?.[1]?.toLowerCase();
    if (goal) {
      within(`Line ${number}: `, () => checkGoal(goal));
      reading.goal = goal as Goal;
      return false;
    }
    if (i >= SETTING_LINES) return true;
    const line = text.replace(/\s+/g, ' ').trim();
    const piece = /^piece: ?(\S+)$/i.exec(line)?.[1];
    const size = /^(?:size ?[:=] ?(\d+(?: ?[x×] ?\d+)?)|([1-9]\d* ?[x×] ?[1-9]\d*))$/i.exec(line);
    const side = hasStatement ? undefined : /\bN ?= ?(\d+)\W*$/i.exec(line)?.[1];
    const stated = size?.[1] ?? (/^1 ?[x×] ?1$/i.test(line) ? undefined : size?.[2]) ?? side;
    agreeOn(reading, { piece, size: stated === undefined ? undefined : readSize(stated) });
    return !piece && !stated && !/^"?sep=.\W*$/i.test(line);
  });
}

/** A legend counts wherever it stands, since to leave it out as a caption would misread the board. But
 * one in loose words, as in `Legend: . = empty square`, is a caption if it cannot be read. */
export function withoutLegend(lines: Line[], reading: Reading): Line[] {
  return lines.filter(({ number, text }) => {
    const entries = /^[\s"]*legend ?:([^"]*=[^"]*)/i.exec(text.slice(0, 2000))?.[1];
    if (!entries) return true;
    try {
      reading.legend = { ...within(`Line ${number}: `, () => readLegend(entries)), ...reading.legend };
    } catch (error) {
      if (!entries.includes(' = ')) throw error;
      reading.notes.push(`The legend was left out. ${messageOf(error)}`);
    }
    return false;
  });
}

/** A list of values, a spreadsheet's row, or a line that names a square. */
const DATA = /^[\s[({]*(true|false)\b|[=:]\s*[[({]|array\(|^[^,;\t]?[,;\t]|\b[a-z][1-9]\d?\b/i;

/** Words, rather than a row of marks with a slip in it. */
function isProse(line: Line, legend: Legend | undefined): boolean {
  const text = line.text.slice(0, 200);
  if (/^\s*\w{1,20}:\s*$/.test(text)) return true;
  const strange = [...text].filter((mark) => /\p{L}/u.test(mark) && !isMark(mark, legend)).length;
  return (
    strange >= 2 &&
    /\p{L}{3}/u.test(text) &&
    !DATA.test(text) &&
    !isFileLabels(line) &&
    !isFen(line) &&
    !isAlgebraic(line)
  );
}

export function withoutProse(lines: Line[], { notes, legend }: Reading): Line[] {
  const start = lines.findIndex((line) => !isProse(line, legend));
  if (start < 0) return [];
  const end = lines.findLastIndex((line) => !isProse(line, legend)) + 1;
  const [first, ...more] = [...lines.slice(0, start), ...lines.slice(end)];
  if (first)
    notes.push(
      `Line ${first.number}, ${shown(first.text.trim())}, was left out as a title${more.length ? `, with ${more.length} more` : ''}.`,
    );
  return lines.slice(start, end);
}
