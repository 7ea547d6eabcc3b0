import { say } from '../words/phrase.ts';
import { faultOf, quoted } from './error.ts';
import { aimOf } from './goal.ts';
import { meaningOfName, meaningOfWord, thingsIn } from './list-names.ts';
import { isQueenForCrown, type Problem, samePiece } from './problem.ts';
import { cellsIn } from './prose.ts';
import { faultAt, type Line, onLine, type Reading } from './source.ts';
import { writeSize } from './squares.ts';

const SEVERAL = String.raw`\b(?:[2-9]|two|three|four|double)`;
const SEVERAL_IN_A_LINE = new RegExp(
  [
    String.raw`\bstars?(?: per \w+)?\W{1,4}${SEVERAL}\b`,
    String.raw`${SEVERAL}(?:[- ]stars?\b|[★*](?![★*\d]))`,
    String.raw`${SEVERAL} (?:\w+ )?(?:per|in each|in every) (?:row|col|line|region)`,
    String.raw`\bper (?:row|column|region)\W{1,4}${SEVERAL}\b`,
    'two not touch',
  ].join('|'),
  'i',
);

interface Rule {
  /** Finds the words that state it. */
  words: RegExp;
  /** Whether the board as read has it. */
  holds(problem: Problem, reading: Reading, words: string): boolean;
  /** The line that would state it, with `$&` for those words. None if the solver has no such rule. */
  setting?: string;
}

const DENIAL = /\b(no|not|non|without|flat|false)\b/i;
const hasSurface: Rule['holds'] = ({ surface }, _, line) => surface !== undefined || DENIAL.test(line);

const RULES: Rule[] = [
  { words: SEVERAL_IN_A_LINE, holds: (_, __, line) => /difficulty|rating|rated/i.test(line) },
  { words: /\b(m(ö|o|oe)bius|klein bottle|hexagonal)\b/i, holds: () => false },
  {
    words: /\b(torus|toroidal|modular)\b/i,
    holds: hasSurface,
    setting: 'Surface: torus',
  },
  {
    words: /\b(cylind(er|rical)|wrap(s|ped|ping)?[- ]?a?round|wrap\W+(true|yes|on)|edges (wrap|are joined))\b/i,
    holds: hasSurface,
    setting: 'Surface: cylinder',
  },
  {
    words:
      /\b(dominat\w+|fewest (\w+ )?(that|to|which) (cover|attack)|fewest (queen|king|rook|knight|bishop|piece)s|minim(um|al) cover|cover(s|ing)? (the (whole )?board|(every|all|each)( the)? square))|^\W*cover(ing)?\W*$/i,
    holds: (problem) => aimOf(problem).kind === 'cover',
    setting: 'Goal: cover',
  },
  {
    words: /\b(0|zero)[- ](based|indexed)\b/i,
    holds: (_, { base, form = 'board' }) => base === 0 || form === 'board' || form === 'columns',
    setting: 'Base: 0',
  },
  {
    words: /\b[1-9]\d* ?([x×]|by) ?[1-9]\d*\b/,
    holds: ({ size }, { form }, line) =>
      form !== 'squares' || line.replace(/ ?([x×]|by) ?/g, 'x').includes(writeSize(size).replace(/^\d+$/, '$&x$&')),
    setting: 'Size: $&',
  },
];

/** A line that asks for pieces must ask for the one to add. */
function checkPiece(line: Line, { piece }: Problem): void {
  const word = /\b(?:add|how many)(?: more| the most)? (\w+)/i.exec(line.text)?.[1] ?? '';
  const { type } = meaningOfWord(word.toLowerCase()) ?? {};
  if (type && !samePiece(type, piece) && !isQueenForCrown(type, piece))
    faultAt(line, say('changes-piece', { text: quoted(word), setting: `Piece: ${type}` }));
}

function checkRules(line: Line, problem: Problem, reading: Reading): void {
  for (const { words, holds, setting } of RULES) {
    const [said] = words.exec(line.text) ?? [];
    if (!said || holds(problem, reading, line.text)) continue;
    if (setting) faultAt(line, say('changes-problem', { text: quoted(said), setting: said.replace(/.+/, setting) }));
    throw faultOf('unsupported', onLine(line)(say('unsupported-rule', { text: quoted(said) })));
  }
}

const SQUARE = /[[({]\s*\d+\s*,\s*\d|\b\d+,\d+\b|[:=]\s*\d+[ ,]+\d|\b[a-z][1-9]\d?\b/;

/** A line that puts something on a square, or heads a list of holes or walls, may only describe the board. */
function checkThings(line: Line, problem: Problem): void {
  const heading = /:\s*$/.test(line.text) ? meaningOfName(line.text) : undefined;
  const headed = typeof heading === 'object' && !heading.type ? [heading] : [];
  const has = ({ list, type }: { list: string; type?: string }): boolean =>
    list === 'given'
      ? Boolean(problem.given?.some(([, , own = type]) => samePiece(own, type)))
      : Boolean(problem.holes?.length || problem.walls?.length);
  if (!(SQUARE.test(line.text) ? thingsIn(line.text) : headed).every(has))
    faultAt(line, say('not-on-board', { text: quoted(line.text.trim()) }));
}

/** How many squares the line would have as a row of a grid; 0 if it is words. */
function widthOf(line: Line): number {
  const cells = cellsIn(line);
  const [only = '', second] = cells;
  if (second) return cells.every((cell) => cell.length <= 2) ? cells.length : 0;
  return /^\W*\p{Lu}\p{Ll}|^[-=*#/]+$/u.test(only) ? 0 : only.length;
}

function checkNoGrid(line: Line, next: Line | undefined): void {
  if (next?.number === line.number + 1 && widthOf(line) > 1 && widthOf(line) === widthOf(next))
    faultAt(line, say('second-grid'));
}

/** Refuses a line that should not have been left out, and notes the rest. */
export function accountFor(problem: Problem, reading: Reading): void {
  const lines = reading.leftOut
    .filter(({ text }) => /[^\s,;"]/.test(text))
    .map((line) => ({ ...line, text: line.text.slice(0, 2000) }))
    .sort((a, b) => a.number - b.number);
  lines.forEach((line, i) => {
    checkRules(line, problem, reading);
    checkPiece(line, problem);
    checkThings(line, problem);
    checkNoGrid(line, lines[i + 1]);
  });
  const [first, ...more] = lines;
  if (first)
    reading.notes.push(
      say('read-without-title', { line: first.number, text: quoted(first.text.trim()), count: more.length }),
    );
}
