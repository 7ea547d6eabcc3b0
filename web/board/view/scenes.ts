import type { Palette } from '../../picture/palette.ts';
import { enoughFor, type Scene, type View } from '../../picture/scene.ts';
import { standaloneSVG } from '../../picture/svg.ts';
import { say, sentences } from '../../words/phrase.ts';
import type { Voice } from '../../words/voice.ts';
import type { Figure } from '../modes/mode.ts';
import type { Setup } from '../state/state.ts';
import type { Moment } from '../store.ts';

/** The boards that a view has put on the screen. A scene has only those added pieces that are in view. */
export interface Drawn {
  setup: Setup;
  figures: Figure[];
  scenes: Scene[];
  palette: Palette;
}

/** The mode's figures on the problem's board, with the author's marks and whatever a failure marks. */
export function scenesOf({ setup, failure }: Moment, figures: Figure[], view: View): Scene[] {
  const { problem, coordinates, base, marks, groups: colouring, labels: texts, arrows } = setup;
  return figures.map((figure) => ({
    ...figure,
    marks: [...marks, ...(figure.marks ?? [])],
    conflicts: failure?.conflicts.length ? failure.conflicts : figure.conflicts,
    squares: enoughFor(view, figure.squares),
    colouring,
    texts: [...texts, ...(figure.texts ?? [])],
    arrows: [...arrows, ...(figure.arrows ?? [])],
    problem,
    coordinates,
    base,
    view,
  }));
}

/** Where the answer cannot be drawn, a caption gives it and says so. */
export function pictureOf(moment: Moment, voice: Voice, view: View, palette: Palette | undefined): string {
  const { figures, sentence, working } = moment.run.show(moment.setup, moment.has);
  const scenes = scenesOf(moment, figures.length ? figures : [{}], view);
  const isUnfinished = working && !sentence && !moment.failure;
  const lack = figures.length
    ? isUnfinished && say('picture-unfinished')
    : sentences(sentence, say('picture-too-large'));
  return standaloneSVG(scenes, voice, voice.text(sentences(moment.setup.caption, lack)), palette);
}
