/** What a text of numbers sets out to be, judged by its layout alone, whether or not the numbers add up. */
import type { JudgeName } from '../solver/judge.ts';
import { INPUT_TITLE } from '../text/judge-input.ts';
import { linesOf } from '../text/source.ts';

export interface Shape {
  /** The founding problem whose input is laid out so. */
  judge?: JudgeName;
  /** The founding problems whose input it may be, since the judges heed no line breaks. */
  loosely: JudgeName[];
  isOneLine: boolean;
  /** A count, and then pairs, of which the last may be cut off. */
  isCountAndPairs: boolean;
}

/** The numbers on each line, if the text is nothing else, or has a slip or two after its first line. Those are NaN. */
function numbersOf(text: string): number[][] {
  const lines = linesOf(text.replace(INPUT_TITLE, ''));
  const toNumber = (word: string): number => (/^\d+$/.test(word) ? Number(word) : Number.NaN);
  if (/^\s*[^\s\d]/.test(lines[0]?.text ?? '')) return [];
  const rows = lines.map((line) => (line.text.match(/[^\s,;]+/g) ?? []).map(toNumber)).filter((row) => row.length);
  const slips = rows.flat().filter(Number.isNaN).length;
  return rows[0]?.some(Number.isNaN) || slips > Math.min(2, rows.length / 3) ? [] : rows;
}

function judgeOf(text: string, [first = [], ...rest]: number[][]): JudgeName | undefined {
  const states = (letters: string): boolean => new RegExp(`\\b[${letters}]\\s*=`, 'i').test(text);
  if (states('N') && states('KRC')) return states('K') ? 'rooks' : 'rook-or-bishop';
  const [n = 0, k = 0] = first;
  if (first.length === 3 && !rest.length) return 'rook-or-bishop';
  if (first.length === 1 && rest.length && rest.every(([size, more]) => size !== 0 && more === undefined))
    return 'pook';
  const couldBeRooks = k === rest.length || (k <= n && rest.flat().every((line) => line <= n));
  return first.length === 2 && n > 1 && couldBeRooks && rest.every((row) => row.length <= 2) ? 'rooks' : undefined;
}

export function shapeOfText(text: string): Shape {
  const rows = numbersOf(text);
  const [first, second, ...rest] = rows;
  const isOneLine = rows.length === 1;
  const isHeaded = first?.length === 1;
  const loosely: JudgeName[] = [];
  if (isOneLine || (isHeaded && second?.length === 1)) loosely.push('rooks', 'rook-or-bishop');
  if (isOneLine || (isHeaded && rows.length === 2)) loosely.push('pook');
  const isCountAndPairs = isHeaded && second?.length === 2 && rest.every((row) => row.length <= 2);
  return { judge: judgeOf(text, rows), loosely, isOneLine, isCountAndPairs };
}
