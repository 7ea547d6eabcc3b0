/** Reads each section of a text, and puts them together as one board. */

import type { Phrase, Words } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';
import { invalid, quoted, within } from './error.ts';
import { isTitle } from './list-names.ts';
import { checkLength, type Given, isQueenForCrown, keyOf, LISTS, type Problem, squareOfGiven } from './problem.ts';
import { readBareRegions, readRegions } from './region-grid.ts';
import { type Regioned, regionsFor } from './regions.ts';
import { type Section, sectionsOf } from './sections.ts';
import { agreeOn } from './settings.ts';
import { type Form, faultAt, type Line, OPENING_LINES, onLine, type Reading } from './source.ts';
import { isTableHeader } from './table.ts';

/** Gives undefined if the lines are only prose. */
type Reader = (lines: Line[], reading: Reading) => Problem | undefined;

/** Undefined stands for the piece to add. */
function typeUnder(name: Line, type: string | undefined, { piece, fallback, notes }: Reading): string | undefined {
  if (!isQueenForCrown(type, piece ?? fallback?.piece)) return type;
  notes.push(say('read-as-crowns', { text: quoted(name.text) }));
  return undefined;
}

/** Whether a board that is drawn under `Holes:` or `Walls:` has the other kind alone. */
const contradicts = (found: Problem, list: string): boolean =>
  list !== 'given' && !found[list as 'holes']?.length && Boolean(found[list === 'holes' ? 'walls' : 'holes']?.length);

/** A section's name decides what those of its pieces are that have no type of their own. */
function asNamed(found: Problem, { meaning, name }: Section, form: Form, reading: Reading): Problem {
  if (!name || meaning === 'regions') return found;
  const { given = [] } = found;
  const untyped = given.filter((one) => !one[2]);
  if (!meaning) {
    if (untyped.length) reading.notes.push(say('read-name-as-pieces', { text: quoted(name.text) }));
    return found;
  }
  const list = meaning === 'unclear' ? 'given' : (meaning.list as (typeof LISTS)[number]);
  const type = meaning === 'unclear' ? undefined : meaning.type;
  const isOverBoard = form === 'board' && !type && isTitle(name.text);
  if (!isOverBoard && !untyped.length && contradicts(found, list))
    faultAt(name, say('marks-contradict', { text: quoted(name.text), part: list }));
  if (isOverBoard || !untyped.length) {
    if (form === 'board') reading.leftOut.push(name);
    return found;
  }
  if (meaning === 'unclear' || (!type && form === 'columns'))
    faultAt(name, say('unclear-list', { text: quoted(name.text) }));
  if (!type) return { ...found, given: given.filter((one) => one[2]), [list]: [...(found[list] ?? []), ...untyped] };
  const own = typeUnder(name, type, reading);
  return { ...found, given: given.map((one): Given => (one[2] || !own ? one : [one[0], one[1], own])) };
}

/** A list may say again what a diagram shows, but may not put something else there. */
function joined(board: Problem, more: Problem): Problem {
  const kindOf = (list: string, one: Given): string => one[2] ?? list;
  const taken = new Map(LISTS.flatMap((list) => board[list]?.map((one) => [keyOf(one), kindOf(list, one)]) ?? []));
  const lists = LISTS.map((list) => {
    const clash = more[list]?.find((one) => (taken.get(keyOf(one)) ?? kindOf(list, one)) !== kindOf(list, one));
    if (clash) invalid(say('two-things', { square: squareOfGiven(clash) }), squareOfGiven(clash));
    const all = [...(board[list] ?? []), ...(more[list] ?? []).filter((one) => !taken.has(keyOf(one)))];
    checkLength(all.length, list);
    return [list, (board[list] ?? more[list]) && all];
  });
  return { ...more, ...board, piece: board.piece ?? more.piece, ...Object.fromEntries(lists) };
}

/** Takes the grid of regions out of the sections: the one under its heading, or else one that stands by itself. */
function takeRegions(sections: Section[], reading: Reading): [Regioned, Line] | undefined {
  for (const section of sections) {
    const { meaning, name, lines } = section;
    if (meaning !== 'regions') continue;
    section.lines = [];
    return [readRegions(name as Line, lines, reading), name as Line];
  }
  for (const section of sections) {
    if (section.lines.slice(0, OPENING_LINES).some((line) => isTableHeader(line, reading))) continue;
    const { grid, rest = [] } = readBareRegions(section.lines, reading) ?? {};
    if (!grid) continue;
    const first = section.lines.find((line) => !rest.includes(line)) as Line;
    section.lines = rest;
    return [grid, first];
  }
  return undefined;
}

/** A number that stands alone before one named list is that list's size or count. */
function withHeader([plain, ...named]: [Section, ...Section[]]): Section[] {
  const [only, other] = named;
  const isHeader = plain.lines.length === 1 && /^\s*\d+\s*$/.test(plain.lines[0]?.text ?? '');
  const isOfPieces = typeof only?.meaning === 'object' && only.meaning.list === 'given';
  return isHeader && isOfPieces && !other ? [{ ...only, lines: [...plain.lines, ...only.lines] }] : [plain, ...named];
}

/** Regions are read first, and then the lines with no name, so that the lists after them have a size. */
export function readSections(lines: Line[], reading: Reading, read: Reader): Problem | undefined {
  const sections = withHeader(sectionsOf(lines, reading));
  const [grid, gridLine] = takeRegions(sections, reading) ?? [];
  reading.size ??= grid?.size;
  const forms: Form[] = grid ? ['board'] : [];
  let board: Problem | undefined;
  for (const section of sections) {
    const { meaning, name } = section;
    const isClosed = typeof meaning === 'object' && meaning.list !== 'given';
    reading.form = undefined;
    reading.isNamed = typeof meaning === 'object';
    reading.hasNoHeader = isClosed || Boolean(meaning && (reading.statesSize || board || grid));
    const found = read(section.lines, reading);
    if (!found && isClosed && section.lines[0]) faultAt(section.lines[0], say('no-such-list', { part: meaning.list }));
    if (!found && name && meaning !== 'regions') reading.leftOut.push(name);
    if (!found) continue;
    const form: Form = reading.form ?? 'board';
    forms.push(form);
    if (board) agreeOn({ ...reading, size: board.size }, { size: found.size });
    if (form === 'board') reading.size ??= found.size;
    const own = asNamed(found, section, form, reading);
    board = board ? joined(board, own) : own;
  }
  reading.form = forms.includes('board') ? 'board' : forms[0];
  if (!grid) return board;
  const { size } = board ?? grid;
  const inGrid = (cause: Words): Phrase => onLine(gridLine as Line)(say('in-regions', { cause }));
  return { size, ...board, regions: within(inGrid, () => regionsFor(size, grid)) };
}
