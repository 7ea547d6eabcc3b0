/** The input formats of the three founding problems. */
import { innermostLists } from './brackets.ts';
import { invalid, pastLimit } from './error.ts';
import { type Numbers, numbersIn, squareOf } from './pairs.ts';
import { checkLength, checkSize, MAX_SIDE, type Problem, type Square } from './problem.ts';
import { cleaned, faultAt, type Line, linesOf } from './source.ts';
import { readStatement } from './statement.ts';

const hasNames = ({ text }: Line): boolean => text.includes('=');

/** The numbers of a contest input, in which line breaks mean nothing. Its first must be there. */
function tokensOf(lines: Line[], first: string): { values: number[]; lineOf: (index: number) => Line } {
  const rows = numbersIn(innermostLists(lines.filter(({ text }) => !/^\s*(sample )?input\s*:?\s*$/i.test(text))));
  const values = rows.flatMap((row) => row.values);
  if (!values.length) invalid(`The input is empty: it should start with ${first}.`);
  const lineOf = (index: number): Line => {
    let seen = 0;
    const row = rows.find((one) => {
      seen += one.values.length;
      return seen > index;
    });
    return ((row ?? rows.at(-1)) as Numbers).line;
  };
  return { values, lineOf };
}

/** The line is looked up only when there is a fault to report. */
const pairAt = ({ values, lineOf }: ReturnType<typeof tokensOf>, index: number): Numbers => ({
  get line() {
    return lineOf(index);
  },
  values: values.slice(index, index + 2),
});

export function readRooksInput(text: string): Problem {
  const lines = linesOf(cleaned(text));
  if (lines.some(hasNames)) return { ...readStatement(lines, { notes: [] }), piece: 'rook' };
  const tokens = tokensOf(lines, 'N and K');
  const [size, count] = tokens.values;
  checkSize(size);
  if (count === undefined) faultAt(tokens.lineOf(0), 'K, the number of rooks, is missing after N.');
  if (tokens.values.length !== 2 + 2 * count)
    faultAt(
      tokens.lineOf(1),
      `K is ${count}, so ${2 * count} numbers should follow, but ${tokens.values.length - 2} do.`,
    );
  return {
    size,
    piece: 'rook',
    given: Array.from({ length: count }, (_, i) => squareOf(pairAt(tokens, 2 + 2 * i), size)),
  };
}

export function readAttackInput(text: string): { problem: Problem; at: Square } {
  const lines = linesOf(cleaned(text));
  if (lines.some(hasNames)) {
    const { size, given = [] } = readStatement(lines, { notes: [] });
    if (given.length !== 1) invalid('The statement should give N, R and C.');
    return { problem: { size }, at: given[0] as Square };
  }
  const tokens = tokensOf(lines, 'N, R and C');
  const [size] = tokens.values;
  if (tokens.values.length !== 3)
    faultAt(tokens.lineOf(3), `the input should be three numbers, N, R and C, but has ${tokens.values.length}.`);
  checkSize(size);
  return { problem: { size }, at: squareOf(pairAt(tokens, 1), size) };
}

export function readPookInput(text: string): number[] {
  const { values, lineOf } = tokensOf(linesOf(cleaned(text)), 'T, the number of sizes');
  const sizes = values.slice(1);
  checkLength(values[0] ?? 0, 'the input');
  if (sizes.length !== values[0]) faultAt(lineOf(0), `T is ${values[0]}, but ${sizes.length} sizes follow.`);
  sizes.forEach((size, i) => {
    if (size < 1) faultAt(lineOf(i + 1), `the size ${size} is less than 1.`);
    if (size > MAX_SIDE) pastLimit(`Line ${lineOf(i + 1).number}: the size ${size} is past the limit of ${MAX_SIDE}.`);
  });
  return sizes;
}
