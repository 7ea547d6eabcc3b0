/** A problem as JSON, or the result of `place` as the command prints it. */
import { invalid, messageOf } from './error.ts';
import { sizeFor } from './pairs.ts';
import { checkProblem, checkSquares, type Given, type Problem } from './problem.ts';
import { regionsByKey } from './regions.ts';
import type { Line, Reading } from './source.ts';

const isComment = ({ text }: Line): boolean => /^\s*(\/\/|#|\/\*.*\*\/\s*$)/.test(text);

/** The text, less any lines of comment, if it starts as an object does. */
export function jsonIn(lines: Line[]): string | undefined {
  const start = lines.findIndex((line) => !isComment(line));
  const opening = `${lines[start]?.text}${lines[start + 1]?.text ?? ''}`.trimStart();
  if (!/^\{\s*("[^"]*"|'\w*'|\w+)\s*:/.test(opening)) return undefined;
  return lines.flatMap((line) => (isComment(line) ? [] : line.text)).join('\n');
}

function readPlacement({ added, squares }: { added?: unknown; squares: unknown }, reading: Reading): Problem {
  const size = sizeFor(reading);
  checkSquares(squares, size, 'squares');
  if (added !== undefined && added !== squares.length)
    invalid(`The result adds ${added} pieces, but lists ${squares.length}.`);
  reading.form = 'counted';
  return { size, given: squares };
}

export function readJSON(text: string, reading: Reading): Problem {
  let value: object;
  try {
    value = JSON.parse(text);
  } catch (error) {
    invalid(`The text looks like JSON, but is not: ${messageOf(error)}`);
  }
  if ('squares' in value && !('size' in value)) return readPlacement(value, reading);
  checkProblem(value);
  regionsByKey(value.regions);
  const trimmed = (one: Given): Given => (one[2] === undefined ? one : [one[0], one[1], one[2].trim()]);
  return { ...value, piece: value.piece?.trim(), given: value.given?.map(trimmed) };
}
