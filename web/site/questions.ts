/** The explorer's menu of questions. Each is a mode, with a kind of goal or a number of pieces. */
import type { Attributes, ModeName } from '../attributes.ts';
import type { Aim } from '../text/goal.ts';
import type { Phrase } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';

export interface Question {
  title: Phrase;
  mode: ModeName;
  /** A packing by default. */
  kind?: Aim['kind'];
  add?: 'each';
}

export const QUESTIONS: Record<string, Question> = {
  place: { title: say('question-place'), mode: 'place' },
  attacks: { title: say('question-attacks'), mode: 'attacks' },
  check: { title: say('question-check'), mode: 'check' },
  count: { title: say('question-count'), mode: 'count' },
  'count-each': { title: say('question-count-each'), mode: 'count', add: 'each' },
  steps: { title: say('question-steps'), mode: 'steps' },
  play: { title: say('question-play'), mode: 'play' },
  best: { title: say('question-best'), mode: 'best' },
  show: { title: say('question-show'), mode: 'show' },
  cover: { title: say('question-cover'), mode: 'place', kind: 'cover' },
  'count-covers': { title: say('question-count-covers'), mode: 'count', kind: 'cover' },
  'play-cover': { title: say('question-play-cover'), mode: 'play', kind: 'cover' },
};

/** The key of the question that these attributes ask. */
export function questionOf({ mode = 'place', goal = 'pack', add }: Attributes): string {
  const own = mode.trim().toLowerCase();
  const asCover = Object.entries(QUESTIONS).find(([, one]) => one.kind && one.mode === own)?.[0];
  if (own === 'count' && goal === 'pack' && add === 'each') return 'count-each';
  return (goal !== 'pack' && asCover) || own;
}
