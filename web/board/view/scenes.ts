import { enoughFor, type Scene, type View } from '../../picture/scene.ts';
import { standaloneSVG } from '../../picture/svg.ts';
import type { Figure } from '../modes/mode.ts';
import { ofPicture } from '../sentences.ts';
import type { Moment } from '../store.ts';

/** The mode's figures on the problem's board, with the author's marks and whatever a failure marks. */
export function scenesOf({ setup, failure }: Moment, figures: Figure[], view: View): Scene[] {
  const { problem, coordinates, base, marks, groups: colouring, labels: texts, arrows } = setup;
  return figures.map((figure) => ({
    ...figure,
    marks: [...marks, ...(figure.marks ?? [])],
    conflicts: failure?.conflicts ?? figure.conflicts,
    squares: enoughFor(view, figure.squares),
    colouring,
    texts,
    arrows,
    problem,
    coordinates,
    base,
    view,
  }));
}

/** Where the answer cannot be drawn, a caption gives it and says so. */
export function pictureOf(moment: Moment, view: View): string {
  const { figures, sentence, working } = moment.run.show(moment.setup, moment.has);
  if (!figures.length)
    return standaloneSVG(...scenesOf(moment, [{ caption: `${sentence} ${ofPicture.tooLarge}` }], view));
  const { caption } = moment.setup;
  const scenes = scenesOf(moment, figures, view).map((scene, i) =>
    caption && !i ? { ...scene, caption: [caption, scene.caption].filter(Boolean).join(' ') } : scene,
  );
  const isUnfinished = working && !sentence && !moment.failure;
  return standaloneSVG(
    ...(isUnfinished ? scenes.map((scene) => ({ ...scene, caption: ofPicture.unfinished })) : scenes),
  );
}
