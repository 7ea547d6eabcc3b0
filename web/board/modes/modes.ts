import type { ModeName } from '../../attributes.ts';
import { attacksMode } from './attacks.ts';
import { bestMode } from './best/best.ts';
import { checkMode } from './check.ts';
import { countMode } from './count.ts';
import type { Mode } from './mode.ts';
import { placeMode } from './place.ts';
import { playMode } from './play/play.ts';
import { showMode } from './show.ts';
import { stepsMode } from './steps.ts';

export const MODES: Record<ModeName, Mode> = {
  show: showMode,
  place: placeMode,
  attacks: attacksMode,
  count: countMode,
  steps: stepsMode,
  play: playMode,
  check: checkMode,
  best: bestMode,
};
