/** The explorer's menu of questions. Each is a mode together with a kind of goal. */
import type { Attributes, ModeName } from '../board/state/attributes.ts';

export interface Question {
  title: string;
  mode: ModeName;
  isCover?: boolean;
}

export const QUESTIONS: Record<string, Question> = {
  place: { title: 'The most that fit', mode: 'place' },
  attacks: { title: 'What it attacks', mode: 'attacks' },
  check: { title: 'What they attack together', mode: 'check' },
  count: { title: 'Number of ways', mode: 'count' },
  steps: { title: 'Step by step', mode: 'steps' },
  play: { title: 'Play it yourself', mode: 'play' },
  show: { title: 'Just the board', mode: 'show' },
  cover: { title: 'The fewest that cover', mode: 'place', isCover: true },
  'count-covers': { title: 'Number of covers', mode: 'count', isCover: true },
  'play-cover': { title: 'Cover it yourself', mode: 'play', isCover: true },
};

/** The key of the question that these attributes ask. */
export function questionOf({ mode = 'place', goal = 'pack' }: Attributes): string {
  const own = mode.trim().toLowerCase();
  const asCover = Object.entries(QUESTIONS).find(([, one]) => one.isCover && one.mode === own)?.[0];
  return (goal !== 'pack' && asCover) || own;
}
