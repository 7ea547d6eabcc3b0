/** Cuts a text into sections by the names of its lists, as in `Walls: 2,2` or `bishops = [[1, 1]]`. */

import { say } from '../words/phrase.ts';
import type { Meaning } from './legend.ts';
import { isFamiliar, meaningOfName } from './list-names.ts';
import { areMarks } from './marks.ts';
import { type Part, partsOf, spellingOf } from './parts.ts';
import { isProse } from './prose.ts';
import { faultAt, type Line, OPENING_LINES, type Reading } from './source.ts';
import { isTableHeader } from './table.ts';

export interface Section {
  /** Undefined for the lines under no name, or under names that say nothing. */
  meaning?: Meaning | 'unclear' | 'regions';
  /** Its first name that says something, or else its first that is not familiar. */
  name?: Line;
  lines: Line[];
}

const depthOf = (text: string): number => text.replace(/[^[({]/g, '').length - text.replace(/[^\])}]/g, '').length;

/** Follows a named section, to tell where it ends. A list ends where the lines stop being spelt as it is, which
 * under a heading takes a blank line too. Regions end at a diagram after a blank line. */
class Extent {
  private readonly lines: Line[] = [];
  private depth = 0;

  constructor(
    private readonly section: Section,
    private readonly isUnderHeading: boolean,
  ) {}

  add(line: Line): void {
    this.section.lines.push(line);
    this.lines.push(line);
    if (/[[\](){}]/.test(line.text)) this.depth += depthOf(line.text);
  }

  reaches({ number, text }: Line): boolean {
    const [first, second] = this.lines;
    if (!first || this.depth > 0) return true;
    const isAfterGap = number > (this.lines.at(-1) as Line).number + 1;
    if (this.section.meaning === 'regions') {
      const isDiagram = areMarks(text.replace(/[\s,;|]/g, ''));
      return !(isDiagram && isAfterGap && second?.number === first.number + 1);
    }
    if (this.isUnderHeading && !isAfterGap) return true;
    const spelling = spellingOf(first.text);
    return !spelling || spelling === spellingOf(text) || !/[^\s,;=-]/.test(text);
  }
}

const isPair = (line: Line | undefined): boolean => /^\W*\d+\W+\d+\W*$/.test(line?.text ?? '');

/** `Walls: 2` over pairs is a heading and a count, as is `Kings: 2` over two. Anywhere else they are prose. */
function withCount(lines: Line[], at: number): Part[] | undefined {
  const line = lines[at] as Line;
  const [, name, count = ''] = /^([^:=]{1,40})[:=]\s*([1-9]\d*)[\s,;]*$/.exec(line.text) ?? [];
  const meaning = name && isPair(lines[at + 1]) && meaningOfName(name);
  if (!meaning) return undefined;
  const last = at + Number(count);
  const isCount = meaning === 'unclear' || !meaning.type || (isPair(lines[last]) && !isPair(lines[last + 1]));
  return isCount ? [{ ...line, name, text: count }] : undefined;
}

/** A bare list after a name that says nothing, as in `Columns: 2 4 1 3` or `Move: Qa4`. */
const isRemark = ({ name, text }: Part): boolean =>
  name !== undefined &&
  name !== 'regions' &&
  !meaningOfName(name) &&
  (spellingOf(text) === 'numbers' || (spellingOf(text) === 'algebraic' && !isFamiliar(name)));

/** A row of regions may look like prose, but has no spaces or small letters. */
const isOfBoard = (part: Part, reading: Reading): boolean =>
  part.name
    ? part.text !== '' && !meaningOfName(part.name) && !isRemark(part)
    : !isProse(part, reading) || /^\s*[A-Z]+\s*$|:\/\//.test(part.text);

/** Each line's parts. The rows of a table may start with a piece, so under its header only headings are names. */
function cutUp(lines: Line[], reading: Reading): Part[][] {
  const header = lines.slice(0, OPENING_LINES).find((line) => isTableHeader(line, reading));
  return lines.map((line, i) => {
    const isRow = header && line.number >= header.number && !/[:=]/.test(line.text) && /\d/.test(line.text);
    return isRow ? [line] : (withCount(lines, i) ?? partsOf(line));
  });
}

function checkOneSolution(parts: Part[]): void {
  const [, second] = parts.filter(
    ({ name = '', text }) => /^(solution|answer) #?\d+$/i.test(name) && spellingOf(text) === 'brackets',
  );
  if (second) faultAt(second, say('second-answer'));
}

/** The first section has no meaning, and may have no lines. Lists that mean the same share a section. */
export function sectionsOf(lines: Line[], reading: Reading): [Section, ...Section[]] {
  const plain: Section = { lines: [] };
  const named = new Map<string, Section>();
  const cut = cutUp(lines, reading);
  checkOneSolution(cut.flat());
  const hasBoard = cut.some(([part]) => part && isOfBoard(part, reading));
  let extent: Extent | undefined;

  function open(name: Line, hasList: boolean): void {
    const meaning = name.text === 'regions' ? name.text : meaningOfName(name.text);
    const key = JSON.stringify(meaning);
    if (meaning && !named.has(key)) named.set(key, { meaning, name, lines: [] });
    extent = meaning && new Extent(named.get(key) as Section, !hasList);
    if (!meaning && hasList && !isFamiliar(name.text)) plain.name ??= name;
  }

  function take(line: Line): void {
    if (!extent?.reaches(line)) extent = undefined;
    if (extent) extent.add(line);
    else plain.lines.push(line);
  }

  for (const [i, parts] of cut.entries()) {
    const line = lines[i] as Line;
    // Remarks are a list only in a text that has no other board.
    const isAside = hasBoard && parts.every(isRemark);
    for (const { name, number, text } of isAside ? [] : parts) {
      if (name) open({ number, text: name }, text !== '');
      if (text) take({ number, text });
    }
    if (isAside || (!extent && parts.every(({ text }) => !text))) reading.leftOut.push(line);
  }
  return [plain, ...named.values()];
}
