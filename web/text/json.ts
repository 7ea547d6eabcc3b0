/** A problem as JSON, or the result of `place` as the command prints it. */

import { say } from '../words/phrase.ts';
import { invalid, messageOf, quoted, within } from './error.ts';
import { sizeFor } from './pairs.ts';
import { checkProblem, checkSize, checkSquares, type Given, type Problem } from './problem.ts';
import { readRegionWords, regionsByKey, regionsFor } from './regions.ts';
import type { Line, Reading } from './source.ts';

const isComment = ({ text }: Line): boolean => /^\s*(\/\/|#|\/\*.*\*\/\s*$)/.test(text);

/** The text, less any lines of comment, if it starts as an object does. */
export function jsonIn(lines: Line[], reading: Reading): string | undefined {
  const start = lines.findIndex((line) => !isComment(line));
  const opening = `${lines[start]?.text}${lines[start + 1]?.text ?? ''}`.trimStart();
  if (!/^\{\s*("[^"]*"|'\w*'|\w+)\s*:/.test(opening)) return undefined;
  reading.leftOut = reading.leftOut.concat(lines.filter(isComment));
  return lines.flatMap((line) => (isComment(line) ? [] : line.text)).join('\n');
}

/** Regions may be a grid, as rows of marks or as the attribute spells them. Then they give the size too. */
function withRegionsListed(value: { size?: unknown; regions?: unknown }): object {
  const { regions } = value;
  const isMarks = (row: unknown): boolean =>
    typeof row === 'string' || (Array.isArray(row) && row.length > 0 && !row.some(Array.isArray));
  const rows = typeof regions === 'string' ? [regions] : Array.isArray(regions) && regions.every(isMarks) && regions;
  const words = (rows || []).map((row) => (Array.isArray(row) ? row.map((mark) => `${mark ?? '.'},`).join('') : row));
  const grid = within('regions', () => readRegionWords(words.join('\n')));
  if (!grid) return value;
  const { size = grid.size } = value;
  checkSize(size);
  return { ...value, size, regions: within('regions', () => regionsFor(size, grid)) };
}

function readPlacement({ added, squares }: { added?: unknown; squares: unknown }, reading: Reading): Problem {
  const size = sizeFor(reading);
  checkSquares(squares, size, 'squares');
  if (added !== undefined && added !== squares.length)
    invalid(say('result-differs', { added: quoted(added), count: squares.length }));
  reading.form = 'counted';
  return { size, given: squares };
}

export function readJSON(text: string, reading: Reading): Problem {
  let value: object;
  try {
    value = JSON.parse(text);
  } catch (error) {
    invalid(say('not-json', { detail: messageOf(error) }));
  }
  if ('squares' in value && !('size' in value)) return readPlacement(value, reading);
  value = withRegionsListed(value);
  checkProblem(value);
  regionsByKey(value.regions);
  const trimmed = (one: Given): Given => (one[2] === undefined ? one : [one[0], one[1], one[2].trim()]);
  return { ...value, piece: value.piece?.trim(), given: value.given?.map(trimmed) };
}
