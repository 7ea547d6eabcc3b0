/** Problem statements: `N = 4, K = 2, pos[][] = {{1, 4}, {2, 2}}` and `N = 3, R = 2, C = 1`. */
import { innermostLists } from './brackets.ts';
import { invalid } from './error.ts';
import { numbersIn, squareOf, wholeNumber } from './pairs.ts';
import { checkSize, type Problem, sizeOf } from './problem.ts';
import { faultAt, type Line, type Reading } from './source.ts';

export const isStatement = ({ text }: Line): boolean => /\bN\s{0,9}=/i.test(text);

/** A statement copied with its sample answer ends where the answer starts. */
function withoutOutput(lines: Line[], notes: string[]): Line[] {
  const output = /\b(output|explanation)\s?:/i;
  const last = lines.find(({ text }) => output.test(text));
  if (!last) return lines;
  notes.push(`The sample output, from line ${last.number}, was left out.`);
  return [...lines.slice(0, lines.indexOf(last)), { ...last, text: last.text.slice(0, last.text.search(output)) }];
}

export function readStatement(source: Line[], { base, notes }: Reading): Problem {
  const values = new Map<string, number>();
  const rest = withoutOutput(source, notes).map((line) => ({
    ...line,
    text: line.text
      .replace(/\b([NMKRC])\s{0,9}=\s{0,9}([^\s,;]*)/gi, (_, name: string, value: string) => {
        if (values.has(name.toUpperCase())) faultAt(line, `${name} is given twice.`);
        values.set(name.toUpperCase(), wholeNumber(value, line));
        return '';
      })
      .replace(/\b[a-z]\w{0,20}(\[\w?\]){0,2}\s{0,9}[=:]/gi, ''),
  }));
  const [line = { number: 1, text: '' }] = source;
  const n = values.get('N') ?? invalid('The statement gives no N.');
  const size = sizeOf(n, values.get('M') ?? n);
  checkSize(size);
  const pairs = numbersIn(innermostLists(rest));
  const at = ['R', 'C'].flatMap((name) => values.get(name) ?? []);
  if (at.length) pairs.push({ line, values: at });
  const count = values.get('K');
  if (count !== undefined && count !== pairs.length)
    faultAt(line, `K is ${count}, but ${pairs.length} squares are listed.`);
  return { size, given: pairs.map((pair) => squareOf(pair, size, base)) };
}
