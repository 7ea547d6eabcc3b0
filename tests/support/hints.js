// Play with no DOM: the board's own hints, and what they say.
import { importSource } from './source.js';

const play = ['advice', 'exercise', 'hint'].map((name) => `web/board/modes/play/${name}.ts`);
export const source = await importSource(
  ...play,
  'web/board/modes/proof.ts',
  'web/narrator/moves.ts',
  'web/solver/attacks.ts',
  'web/solver/place.ts',
  'web/words/languages.ts',
  'web/words/voice.ts',
);

export const NAMING = { coordinates: 'numbers', base: 1 };
export const { signal } = new AbortController();

/** The hint for these moves, and how it is told; undefined once they solve the problem. */
export async function hintAt(problem, most, { attempt, crossed }) {
  const setup = { ...NAMING, problem, attempt, crossed };
  const standing = await source.assess(setup, signal);
  const exercise = { problem, attempt, crossed, standing, target: most.added, most, signal };
  if (source.isSolved(exercise)) return undefined;
  const hint = await source.hintFor(exercise);
  return { hint, told: source.toldOf(hint, exercise, setup) };
}

export const listOf = (slides) => Array.from({ length: slides.length }, (_, i) => slides.at(i));

/** Every phrase in some words, at any depth. */
export function phrasesIn(words) {
  if (typeof words !== 'object') return [];
  if ('items' in words) return words.items.flatMap(phrasesIn);
  return 'id' in words ? [words, ...Object.values(words.args ?? {}).flatMap(phrasesIn)] : [];
}
