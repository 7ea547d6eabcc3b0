/** The squares as an ARIA grid, laid unseen over the picture. */

import { colourOf } from '../../picture/annotations.ts';
import { chartOf } from '../../picture/regions.ts';
import { DETAIL_UP_TO, isInView, type Scene, spanOf, type View } from '../../picture/scene.ts';
import { counted, nounFor } from '../../picture/words.ts';
import { colLabel, placeName, rowLabel } from '../../text/naming.ts';
import { type Given, isSame, keyOf, type Square } from '../../text/problem.ts';
import { html } from '../lit.ts';
import { box } from './box.ts';
import type { Camera } from './camera.ts';
import type { Markup } from './widgets.ts';

/** A view that is too wide for pictures has cells only so near the cursor. */
const AROUND_CURSOR = 7;

function contentsOf(scenes: Scene[], window: View): Map<string, Set<string>> {
  const contents = new Map<string, Set<string>>();
  const note = <T extends Given>(squares: T[] | undefined, say: string | ((square: T) => string)): void => {
    for (const square of squares ?? []) {
      if (!isInView(window, square)) continue;
      contents.set(
        keyOf(square),
        (contents.get(keyOf(square)) ?? new Set<string>()).add(typeof say === 'string' ? say : say(square)),
      );
    }
  };
  for (const { problem, attacker, ...scene } of scenes) {
    note(problem.given, (one) => `given ${nounFor(one[2] ?? problem.piece)}`);
    note<Given>(scene.squares, (one) => `added ${nounFor(one[2] ?? problem.piece)}`);
    note(attacker && [attacker], nounFor(attacker?.[2]));
    note(problem.holes, 'hole');
    note(problem.walls, 'wall');
    note(scene.attacked, `attacked by the ${nounFor(attacker?.[2])}`);
    note(scene.shaded, 'shaded');
    note(scene.striped, 'striped');
    note(scene.labels, ([, , text]) => `labelled ${text}`);
    note(scene.free, 'free');
    note(scene.bare, scene.heat ? 'safe' : 'bare');
    note(scene.crossed, 'crossed out');
    note(scene.conflicts?.flat(), 'in conflict');
    note(scene.marks, (mark) => (colourOf(mark) === 'yellow' ? 'highlighted' : `marked ${colourOf(mark)}`));
    note(scene.texts, ([, , text]) => `labelled ${text}`);
    for (const [from, to] of scene.arrows ?? []) note([from], `arrow to ${placeName(to, { ...scene, problem })}`);
    note(scene.colouring?.flat(), ([, , mark]) => `group ${mark}`);
    scene.patches?.forEach((patch, i) => void note(patch, `patch ${i + 1}`));
    scene.groups?.forEach((group, i) => {
      if (group.some((square) => isInView(window, square))) note(group, `group ${i + 1}`);
    });
  }
  return contents;
}

export function grid(scenes: [Scene, ...Scene[]], camera: Camera, isEditable: boolean, caption = 'Board'): Markup {
  const [first] = scenes;
  const { coordinates, view } = first;
  const window = spanOf(view) <= DETAIL_UP_TO ? view : camera.windowOf(AROUND_CURSOR);
  const contents = contentsOf(scenes, window);
  const chart = chartOf(first.problem.regions);
  const nameOf = (square: Square): string => {
    const [row, col] = square;
    const heat = scenes
      .map((scene) => scene.heat?.counts[row - 1]?.[col - 1] ?? null)
      .flatMap((count) =>
        count === null
          ? []
          : first.heat?.isOfAttackers
            ? counted(count, 'attacker')
            : `attacks ${counted(count, 'square')}`,
      );
    const position =
      coordinates === 'algebraic'
        ? placeName(square, first)
        : `Row ${rowLabel(row, first)}, column ${colLabel(col, first)}`;
    const region = chart.names[chart.at(square) ?? -1];
    const where = region
      ? `${position}, ${[region.colour, 'region', region.mark].filter(Boolean).join(' ')}`
      : position;
    return `${where}: ${[...(contents.get(keyOf(square)) ?? []), ...heat].join(', ') || 'empty'}`;
  };
  const cell = (square: Square): Markup => html`
    <div
      role="gridcell"
      aria-colindex=${square[1]}
      aria-label=${nameOf(square)}
      tabindex=${isSame(square, camera.cursor) ? 0 : -1}
    ></div>
  `;
  const row = (index: number): Markup => html`
    <div role="row" aria-rowindex=${index}>
      ${Array.from({ length: window.cols }, (_, i) => cell([index, window.left + i]))}
    </div>
  `;
  const [rows, cols] = camera.sides;
  const place = box(
    (window.left - view.left) / view.cols,
    (window.top - view.top) / view.rows,
    window.cols / view.cols,
    window.rows / view.rows,
  );
  return html`
    <div
      role="grid"
      aria-label="${caption}, ${rows} by ${cols}"
      aria-rowcount=${rows}
      aria-colcount=${cols}
      aria-readonly=${!isEditable}
      .style=${place}
    >
      ${Array.from({ length: window.rows }, (_, i) => row(window.top + i))}
    </div>
  `;
}
