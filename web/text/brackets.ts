import { say } from '../words/phrase.ts';
import { quoted } from './error.ts';
import { meaningOfName } from './list-names.ts';
import { checkLength } from './problem.ts';
import { faultAt, type Line } from './source.ts';

export const hasBrackets = (lines: Line[]): boolean => lines.some(({ text }) => /[[({<]/.test(text));

const STRING = /"([^"]*)"|'([^']*)'/g;

/** A list of strings that are each a whole row becomes those rows. */
function rowsOfStrings(lists: Line[]): Line[] | undefined {
  const rows = lists.map((list) =>
    [...list.text.matchAll(STRING)].map((match) => ({ ...list, text: match[1] ?? match[2] ?? '' })),
  );
  if (
    !rows.some((strings) =>
      strings.some(({ text }) => text.length > 1 && !/^\d+$/.test(text.replace(/^[01]{3,}$/, '.'))),
    )
  )
    return undefined;
  if (rows.every((strings) => strings.length === 1) || rows.length === 1) return rows.flat();
  return faultAt(lists[0] as Line, say('several-boards', { count: rows.length }));
}

/** sections.ts has taken the names that it can follow. One that is left may be passed over only if it says nothing. */
function checkSaysNothing(name: string, line: Line): void {
  if (meaningOfName(name)) faultAt(line, say('name-inside-list', { text: quoted(name.replace(/\W+$/, '').trim()) }));
}

/** Without a declaration such as `int board[4][4] =`, and with `[.][Q][ ]` as cells between bars. */
function simplified(line: Line): Line {
  const declaration = /^\s*[a-z_][\w ]{0,60}(\[\w*\]){0,2} ?[=:]/i.exec(line.text.slice(0, 200))?.[0] ?? '';
  checkSaysNothing(declaration, line);
  const text = line.text.slice(declaration.length).trim();
  const areCells = text.length > 3 && !text.replace(/\[.\] ?/g, '');
  return { ...line, text: areCells ? text.replace(/\[(.)\] ?/g, '|$1').concat('|') : text };
}

/** Punctuation, or one word such as `and` or `Point`. A square is not. */
const isFiller = (token: string): boolean =>
  !/[^\s,;]/.test(token) ||
  (/^\s*\.\s*$|^[\s,]*([a-z_]\w*\s*[=:]?\s*(np\.)?(array)?|=)\s*$/i.test(token.slice(0, 200)) &&
    !/^[\s,]*[a-z]{1,2}\d+\s*$/i.test(token));

/** `[0 1; 1 0]`, as MATLAB and Julia write a matrix. */
function rowsAtSemicolons(list: Line): Line[] {
  const rows = list.text.split(';').filter((row) => row.trim());
  return rows.length > 1 && rows.every((row) => /\w[\s,]+\w/.test(row))
    ? rows.map((text) => ({ ...list, text }))
    : [list];
}

/** Numbers outside all brackets, such as a count before the pairs, stay as lines of their own. */
export function innermostLists(lines: Line[]): Line[] {
  const lists: Line[] = [];
  const open: Line[] = [];
  let inner: Line | undefined;
  let boards = 0;
  let hasRows = false;
  for (const line of lines.map(simplified)) {
    for (const [token] of line.text.matchAll(/[[({<]|[\])}>]|[^[({<\])}>]+/g)) {
      if ('[({<'.includes(token)) {
        if (inner && /\d/.test(inner.text)) faultAt(line, say('mixed-list'));
        checkLength(open.push(line), say('the-nesting'));
        inner = { number: line.number, text: '' };
      } else if ('])}>'.includes(token)) {
        if (!open.pop()) faultAt(line, say('closes-nothing', { bracket: token }));
        if (inner?.text.trim()) checkLength(lists.push(inner) - 1, say('the-list'));
        if (!inner && hasRows && ++boards > 1) faultAt(line, say('second-board-ends'));
        hasRows = Boolean(inner);
        inner = undefined;
      } else if (inner) inner.text += ` ${token}`;
      else if (/^\s*(to|through|until)\s*$/i.test(token))
        faultAt(line, say('no-ranges', { text: quoted(token.trim()) }));
      else if (!isFiller(token)) lists.push({ number: line.number, text: token });
      else if (/[a-z]/i.test(token)) checkSaysNothing(token, line);
    }
  }
  const unclosed = open.pop();
  if (unclosed) faultAt(unclosed, say('never-closed'));
  return rowsOfStrings(lists) ?? lists.flatMap(rowsAtSemicolons);
}
