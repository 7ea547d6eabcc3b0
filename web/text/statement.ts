/** Problem statements: `N = 4, K = 2, pos[][] = {{1, 4}, {2, 2}}` and `N = 3, R = 2, C = 1`. */
import { checkListName, innermostLists } from './brackets.ts';
import { invalid } from './error.ts';
import { numbersIn, rooksUnlessNamed, squareOf, wholeNumber } from './pairs.ts';
import { checkSize, type Problem, sizeOf } from './problem.ts';
import { faultAt, type Line, type Reading } from './source.ts';

/** `N =` with more values or a list of positions, on its line or at the start of another. */
export const isStatement = ({ text }: Line): boolean => {
  const start = text.slice(0, 300);
  return /\b[KRM] ?=\s*\d/i.test(start) || /\bN\s*=.*[[({]/i.test(start);
};

/** A statement copied with its sample answer ends where the answer starts. */
function withoutOutput(lines: Line[], notes: string[]): Line[] {
  const output = /\b(output|explanation)\s?:/i;
  const last = lines.find(({ text }) => output.test(text));
  if (!last) return lines;
  notes.push(`The sample output, from line ${last.number}, was left out.`);
  return [...lines.slice(0, lines.indexOf(last)), { ...last, text: last.text.slice(0, last.text.search(output)) }];
}

export function readStatement(source: Line[], reading: Reading): Problem {
  const { base, notes } = reading;
  const values = new Map<string, number>();
  const rest = withoutOutput(source, notes).map((line) => ({
    ...line,
    text: line.text
      .replace(/\b([NMKRC])\s{0,9}=\s{0,9}([^\s,;]*)/gi, (_, name: string, value: string) => {
        if (values.has(name.toUpperCase())) faultAt(line, `${name} is given twice.`);
        values.set(name.toUpperCase(), wholeNumber(value, line));
        return '';
      })
      .replace(/\b[a-z]\w{0,20}(\[\w?\]){0,2}\s{0,9}[=:]/gi, (name) => checkListName(name, line) ?? '')
      .replace(/^-{3,}$/, ''),
  }));
  const [line = { number: 1, text: '' }] = source;
  const n = values.get('N') ?? invalid('The statement gives no N.');
  const [rows = n, cols = rows] = [...values].flatMap(([name, value]) => ('NM'.includes(name) ? value : []));
  const size = sizeOf(rows, cols);
  if (rows !== cols) notes.push(`The board was read as ${rows} rows by ${cols} columns, in the order given.`);
  checkSize(size);
  const pairs = numbersIn(innermostLists(rest));
  const at = ['R', 'C'].flatMap((name) => values.get(name) ?? []);
  if (at.length) pairs.push({ line, values: at });
  const count = values.get('K');
  if (count !== undefined && count !== pairs.length)
    faultAt(line, `K is ${count}, but ${pairs.length} squares are listed.`);
  return {
    size,
    piece: count === undefined ? undefined : rooksUnlessNamed(reading),
    given: pairs.map((pair) => squareOf(pair, size, base)),
  };
}
