/** What a name such as `Black bishops`, `wallSquares` or `removed` says of the squares that are listed under it. */
import type { Meaning } from './legend.ts';
import { isPieceName } from './piece-names.ts';

const CLOSED: Record<string, Meaning> = { hole: { list: 'holes' }, wall: { list: 'walls' } };

/** Squares under these words hold no piece, but whether rays pass over them is not said. */
const BARRED =
  /^(obstacle|block|forbid|remov|ban(ned)?$|barr|reserved|missing|broken|damaged|deleted|unavailable|bad$)/;
/** Nor are these the squares of pieces. */
const OPEN = /^(free|empty|allowed|available|attacked)$/;
const NEGATION = /^(no|not|cannot|t|never|except|avoid)$/;

/** Words that fit any list of pieces. */
const NEUTRAL =
  /^(given|placed|initial|existing|white|black|piece|square|cell|pos|position|placement|coord(inate)?|list|board|grid|matrix|input|output|answer|solution|result|row|col(umn)?|int|const|let|var|at|on|of|\w|\d+)s?$/;

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

/** What one word stands for, in the singular or the plural. */
export function meaningOfWord(word: string): Meaning | undefined {
  const forms = [word, word.replace(/s$/, ''), word.replace(/es$/, '')];
  const type = forms.find(isPieceName);
  if (type) return { list: 'given', type };
  return forms.map((form) => (Object.hasOwn(CLOSED, form) ? CLOSED[form] : undefined)).find(Boolean);
}

/** `Rooks among walls` is about rooks, but `Squares with walls` is about walls. */
function subjectOf(words: string[]): string[] {
  const end = words.findIndex((word) => /^(with|without|among|around|between)$/.test(word));
  return end > 0 && words.slice(0, end).some(meaningOfWord) ? words.slice(0, end) : words;
}

/** Undefined if the name says nothing, so that the squares are pieces to add. It is `'unclear'` if it says two
 * things, one that a problem has no list for, or that the column comes first. */
export function meaningOfName(name: string): Meaning | 'unclear' | undefined {
  const words = subjectOf(wordsOf(name));
  const [first, ...others] = words.flatMap((word) => meaningOfWord(word) ?? []);
  const isMixed = others.some(({ list, type }) => list !== first?.list || type !== first.type);
  const isDenied = first && words.some((word) => NEGATION.test(word));
  const isSwapped = /\bcol(umn)?s? rows?\b/.test(words.join(' '));
  const isOther = words.some((word) => BARRED.test(word) || OPEN.test(word));
  return isMixed || isDenied || isSwapped || isOther ? 'unclear' : first;
}

/** Whether every word of it is one that this file knows. */
export const isFamiliar = (name: string): boolean =>
  wordsOf(name).every((word) => meaningOfWord(word) || [BARRED, OPEN, NEUTRAL].some((kind) => kind.test(word)));

/** Whether it would do as the title of a whole board, as `Blocked queens` or `Empty board` would. */
export const isTitle = (name: string): boolean =>
  wordsOf(name).some((word) => meaningOfWord(word)?.type || /^(board|example|puzzle|solution)$/.test(word));

/** Each kind of thing that a sentence speaks of. A word such as `removed` is taken for holes. */
export const thingsIn = (text: string): Meaning[] =>
  wordsOf(text).flatMap((word) => meaningOfWord(word) ?? (BARRED.test(word) ? { list: 'holes' } : []));
