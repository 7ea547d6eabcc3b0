/** A user's own meanings for the marks of a diagram. */

import type { Words } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';
import { causeOf, invalid, quoted } from './error.ts';
import { isPieceName } from './piece-names.ts';
import { checkKeys, type LISTS } from './problem.ts';

/** For each mark: `empty`, `hole`, `wall`, `piece` for the piece to add, or a piece's name. */
export type Legend = Record<string, string>;

export interface Meaning {
  list: (typeof LISTS)[number] | 'empty';
  type?: string;
}

const WORDS: Record<string, Meaning['list']> = { empty: 'empty', hole: 'holes', wall: 'walls', piece: 'given' };

/** Betza notation always has a capital or a bracket. Whether it is sound is for the solver. */
export function meaningOf(word: unknown, mark: string): Meaning {
  const text = typeof word === 'string' ? word.trim() : '';
  const plain = text.toLowerCase().replace(/s$/, '');
  if (Object.hasOwn(WORDS, plain)) return { list: WORDS[plain] as Meaning['list'] };
  if (isPieceName(text)) return { list: 'given', type: text.toLowerCase() };
  if (/^\S*[A-Z(]\S*$/.test(text) && !/^[A-Z][a-z]+$/.test(text)) return { list: 'given', type: text };
  return invalid(say('bad-legend-meaning', { mark: quoted(mark), value: quoted(word) }));
}

/** Emoji often come with a selector that changes only their look. */
export function checkedLegend(legend: unknown): Legend {
  checkKeys(legend, 'legend', Object.keys(legend ?? {}));
  const entries = Object.entries(legend as Legend).map(([key, word]) => {
    const mark = key.replace(/\ufe0e|\ufe0f/g, '');
    if (!/^[^\s,;|"']$/u.test(mark)) invalid(say('bad-legend-mark', { text: quoted(key) }));
    meaningOf(word, mark);
    return [mark, word];
  });
  return Object.fromEntries(entries);
}

/** `1=empty 0=hole`, as a `Legend:` line, an attribute and a flag spell it. */
export function readLegend(text: string): Legend {
  const legend: Legend = {};
  const entry = /([^\s,;=]\ufe0f?|=) ?= ?((?:\(\d+,\d+\)|[^\s,;])+)/uy;
  for (let rest = text; /[^\s,;]/.test(rest); rest = rest.slice(entry.lastIndex)) {
    rest = rest.replace(/^[\s,;]+/, '');
    entry.lastIndex = 0;
    const [, mark = '', word = ''] = entry.exec(rest) ?? invalid(say('bad-legend-entry', { text: quoted(rest) }));
    if (mark in legend) invalid(say('legend-twice', { text: quoted(mark) }));
    legend[mark] = word;
  }
  return checkedLegend(legend);
}

/** `X is a white queen` as `X=queen`. */
const tightened = (entry: string): string =>
  entry
    .replace(/^\s*(\S\ufe0f?)(?: ?= ?|: | is | means )(?:an? |the )?(?:white |black )?/iu, '$1=')
    .replace(/( (square|cell|space)s?)?[.\s]*$/i, '')
    .replace(/=(free|open|blank|allowed)$/i, '=empty');

/** A legend in loose words, as in `. = empty square, X is blocked`. An entry that cannot be read is left to the usual
 * rules, with a note, unless it bars a mark that those would leave open. */
export function readLooseLegend(text: string, notes: Words[]): Legend {
  const entries = text.split(/(?:[\s,;]| and )+(?=\S\ufe0f?(?: ?=|: | is | means ))/u).map((entry) => {
    try {
      return readLegend(tightened(entry));
    } catch (error) {
      if (/^\s*[^#xo*■█⬛◼×].*(block|obstacle|forbid|remov)/i.test(entry)) throw error;
      notes.push(say('read-partial-legend', { cause: causeOf(error) }));
      return {};
    }
  });
  return Object.assign({}, ...entries);
}
