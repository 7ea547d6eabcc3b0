/** Cuts one line into its named lists: `Walls: 2,2 Holes: 3,3` has two. */
import { hasFacts } from './facts.ts';
import { isFamiliar, meaningOfName } from './list-names.ts';
import { CHESS_PIECES } from './marks.ts';
import type { Line } from './source.ts';
import { isAlgebraic } from './squares.ts';

/** A part of a line, with the name that stands before it. For a heading, `text` is empty. */
export interface Part extends Line {
  name?: string;
}

/** Not `b4`, which is a square. It may have a declaration's brackets. */
const WORD = String.raw`(?![a-z]{1,2}\d+\b(?! ?=))[\p{L}_][\p{L}\w]{0,30}(?: ?\[\w{0,9}\]){0,2}`;
/** Such as `Black rooks` or `Solution 1`. */
const WORDS = String.raw`${WORD}(?:[ '-]${WORD}| #?\d+(?= ?:)){0,8}`;
/** Such as `(3)` or `(row, col)`. */
const ASIDE = String.raw` ?\((?:\d+|[^()\d]{1,20})\)`;
/** A colon or an equals sign, perhaps within quotes or Markdown's emphasis. */
const SIGN = String.raw`[*" ]{0,3}[:=]\*{0,2}`;
const NAME = new RegExp(`(${WORDS})(${ASIDE})?(${SIGN})?`, 'giu');

const REGIONS = /^[\s"#]*regions(?: ?[:=][\s",;]*|[\s",;]*$)/i;

/** How a line spells a list of squares; undefined if it is none. */
export function spellingOf(text: string): 'brackets' | 'numbers' | 'algebraic' | undefined {
  const start = text.slice(0, 200);
  if (/^\s*((np\.)?(array|set|list))?[[({]/.test(start)) return 'brackets';
  if (/^[\s"*-]*[\d.]+([\s,;"]+[\d.]+)+[\s,;".]*$/.test(start)) return 'numbers';
  return isAlgebraic({ text: start }) ? 'algebraic' : undefined;
}

interface Name {
  name: string;
  hasSign: boolean;
  start: number;
  end: number;
}

/** Undefined if these words name no list. */
function nameIn(match: RegExpExecArray, text: string): Name | undefined {
  const [whole, words = '', aside = '', sign = ''] = match;
  const end = match.index + whole.length;
  const found = { name: words + aside, hasSign: sign !== '', start: match.index, end };
  const meaning = meaningOfName(words);
  // In `knight:3,3`, the word is about one square.
  if (/^\w+:$/.test(whole) && /\w/.test(text.charAt(end)))
    return typeof meaning === 'object' && meaning.list !== 'given' ? found : undefined;
  // `N: (3,4)` and `N(3,4)` are knights, but `N =` is a variable.
  const piece = words.length === 1 && CHESS_PIECES[words];
  if (piece && (sign ? sign.includes(':') : text.charAt(end) === '(')) return { ...found, name: piece };
  return sign || (meaning && isFamiliar(words.replace(/^and /, ''))) ? found : undefined;
}

const isBlank = (text: string): boolean => /^[\s",;#/*.-]*$/.test(text);

/** What follows a name, without a spreadsheet's separator or `and`. It is empty if nothing is listed. */
function listOf(text: string): string {
  const list = text.replace(/^(?:"?[,;\t]|"$)| and\b/g, '');
  return isBlank(list) || /^\s*none\W*$/i.test(list) ? '' : list;
}

/** With no sign after the name, more words make the line a sentence. */
const isList = (list: string, { hasSign }: Name): boolean =>
  !list || (spellingOf(list) !== undefined && (hasSign || !/\p{L}{2}/u.test(list)));

const LONGEST_WITHOUT_SIGN = 2000;

/** The line's named lists, or its heading. A line that is anything else is one part with no name. */
export function partsOf(line: Line): Part[] {
  const { number, text } = line;
  const mayHaveName = /[:=]/.test(text) || (text.length < LONGEST_WITHOUT_SIGN && /\p{L}{3}|^[A-Z]\(/u.test(text));
  if (!mayHaveName || hasFacts(line)) return [line];
  const regions = REGIONS.exec(text.slice(0, 99));
  if (regions) return [{ number, name: 'regions', text: text.slice(regions[0].length) }];
  const names = [...text.matchAll(NAME)].flatMap((match) => nameIn(match, text) ?? []);
  const parts = names.map(({ name, end }, i) => ({ number, name, text: listOf(text.slice(end, names[i + 1]?.start)) }));
  const isSound =
    isBlank(text.slice(0, names[0]?.start)) && names.every((name, i) => isList(parts[i]?.text ?? '', name));
  return parts.length && isSound ? parts : [line];
}
