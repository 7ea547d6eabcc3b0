import { say } from '../words/phrase.ts';
import { quoted } from './error.ts';
import { meaningOf } from './legend.ts';
import { sizeFor, squareOf } from './pairs.ts';
import { isPieceName } from './piece-names.ts';
import { checkLength, emptyLists, type Problem } from './problem.ts';
import { faultAt, type Line, type Reading } from './source.ts';

const FACT = /\b([a-z]{4,12}) ?\( ?(\d+) ?, ?(\d+) ?\)/gi;

const isKnown = (name: string): boolean => isPieceName(name) || /^(hole|wall)$/i.test(name);

export const hasFacts = ({ text }: Line): boolean =>
  [...text.slice(0, 200).matchAll(FACT)].some(([, name = '']) => isKnown(name));

export function readFacts(lines: Line[], reading: Reading): Problem {
  const size = sizeFor(reading);
  const lists = emptyLists();
  let hasBegun = false;
  let hasEnded = false;
  for (const line of lines) {
    // A line with a pair of numbers on it is a damaged fact, and not a remark.
    if (!/\d\s*,|,\s*\d/.test(line.text)) {
      reading.leftOut.push(line);
      hasEnded = hasBegun && !/^\s*[%#]/.test(line.text);
      continue;
    }
    if (hasEnded) faultAt(line, say('second-answer'));
    hasBegun = true;
    const rest = line.text.replace(FACT, (fact, name: string, row: string, col: string) => {
      if (!isKnown(name)) return fact;
      const { list, type } = meaningOf(name, name);
      const square = squareOf({ line, values: [Number(row), Number(col)] }, size, reading.base);
      checkLength(type ? lists.given.push([...square, type]) : lists[list as 'holes' | 'walls'].push(square), list);
      return '';
    });
    const [title = ''] = /^[\w ]{1,40}[:=]/.exec(rest) ?? [];
    reading.leftOut.push({ ...line, text: title });
    const stray = /[^\s,;.[\]{}]\S*/.exec(rest.slice(title.length));
    if (stray) faultAt(line, say('not-a-fact', { text: quoted(stray[0]) }));
  }
  return { size, ...lists };
}
