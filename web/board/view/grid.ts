/** The squares as an ARIA grid, laid unseen over the picture. */

import { colourOf } from '../../picture/annotations.ts';
import { chartOf } from '../../picture/regions.ts';
import { DETAIL_UP_TO, isInView, type Scene, spanOf, type View } from '../../picture/scene.ts';
import type { Label } from '../../text/annotations.ts';
import { colLabel, rowLabel } from '../../text/naming.ts';
import { pieceNamed } from '../../text/piece-names.ts';
import { type Given, isSame, keyOf, type Square } from '../../text/problem.ts';
import { valueAt } from '../../text/values.ts';
import type { Phrase, Value } from '../../words/phrase.ts';
import { listOf, say } from '../../words/phrase.ts';
import type { Voice } from '../../words/voice.ts';
import { html } from '../lit.ts';
import { box } from './box.ts';
import type { Camera } from './camera.ts';
import type { Markup } from './widgets.ts';

/** A view that is too wide for pictures has cells only so near the cursor. */
const AROUND_CURSOR = 7;

/** For each square in the window, what is there. Several boards may say the same of it. */
function contentsOf(scenes: Scene[], window: View, voice: Voice): Map<string, Set<string>> {
  const contents = new Map<string, Set<string>>();
  const note = <T extends Given>(squares: T[] | undefined, what: Phrase | ((square: T) => Phrase)): void => {
    for (const square of squares ?? []) {
      if (!isInView(window, square)) continue;
      const text = voice.text(typeof what === 'function' ? what(square) : what);
      contents.set(keyOf(square), (contents.get(keyOf(square)) ?? new Set<string>()).add(text));
    }
  };
  const labelled = ([, , text]: Label): Phrase => say('cell-labelled', { text });
  const marked = (mark: Given): Phrase =>
    colourOf(mark) === 'yellow'
      ? say('cell-highlighted')
      : say('cell-marked', { colour: say(`colour-${colourOf(mark)}`) });
  for (const { problem, attacker, ...scene } of scenes) {
    note(problem.given, (one) => say('cell-given', { piece: pieceNamed(one[2] ?? problem.piece) }));
    note<Given>(scene.squares, (one) => say('cell-added', { piece: pieceNamed(one[2] ?? problem.piece) }));
    note(scene.supposed, say('cell-supposed', { piece: pieceNamed(problem.piece) }));
    note(attacker && [attacker], pieceNamed(attacker?.[2]));
    note(problem.holes, say('cell-hole'));
    note(problem.walls, say('cell-wall'));
    note(scene.attacked, say('cell-attacked', { piece: pieceNamed(attacker?.[2]) }));
    note(scene.shaded, say('cell-shaded'));
    note(scene.striped, say('cell-striped'));
    note(scene.labels, labelled);
    note(scene.free, say('cell-free'));
    note(scene.bare, say(scene.heat ? 'cell-safe' : 'cell-bare'));
    note(scene.scored, say('cell-scored'));
    note(scene.crossed, say('cell-crossed'));
    note(scene.conflicts?.flat(), say('cell-conflict'));
    note(scene.marks, marked);
    note(scene.texts, labelled);
    for (const [from, square] of scene.arrows ?? []) note([from], say('cell-arrow', { square }));
    note(scene.colouring?.flat(), ([, , name]) => say('cell-group', { name }));
    scene.patches?.forEach((patch, i) => void note(patch, say('cell-patch', { name: i + 1 })));
    scene.groups?.forEach((group, i) => void note(group, say('cell-group', { name: i + 1 })));
  }
  return contents;
}

function placeOf(square: Square, scene: Scene): Value {
  const [row, col] = square;
  const place =
    scene.coordinates === 'algebraic'
      ? square
      : say('cell-place', { row: rowLabel(row, scene), column: colLabel(col, scene) });
  const { names, at } = chartOf(scene.problem.regions);
  const { mark, colour } = names[at(square) ?? -1] ?? {};
  if (mark === undefined) return place;
  return colour ? say('cell-coloured-region', { place, mark, colour }) : say('cell-region', { place, mark });
}

const numbersAt = ([row, col]: Square, scenes: Scene[]): Phrase[] =>
  scenes.flatMap(({ heat, values }) => {
    if (values) return say('cell-value', { value: valueAt(values, [row, col]) });
    const count = heat?.counts[row - 1]?.[col - 1] ?? null;
    return count === null ? [] : say(heat?.isOfAttackers ? 'cell-attackers' : 'cell-attacks', { count });
  });

/** It has up to a thousand labels, so they are written here, and not in the turn that puts them on the screen. */
export function grid(
  scenes: [Scene, ...Scene[]],
  camera: Camera,
  isEditable: boolean,
  voice: Voice,
  caption?: string,
): Markup {
  const [first] = scenes;
  const { view } = first;
  const window = spanOf(view) <= DETAIL_UP_TO ? view : camera.windowOf(AROUND_CURSOR);
  const contents = contentsOf(scenes, window, voice);
  const nameOf = (square: Square): string => {
    const all = [...(contents.get(keyOf(square)) ?? []), ...numbersAt(square, scenes)];
    return voice.text(
      say('cell', { place: placeOf(square, first), contents: all.length ? listOf(all, 'commas') : say('cell-empty') }),
    );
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
      aria-label=${voice.text(say('grid', { caption: caption ?? say('board'), rows, columns: cols }))}
      aria-rowcount=${rows}
      aria-colcount=${cols}
      aria-readonly=${!isEditable}
      .style=${place}
    >
      ${Array.from({ length: window.rows }, (_, i) => row(window.top + i))}
    </div>
  `;
}
