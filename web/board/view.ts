/** The store as markup. */
import {
  mdiArrowDown,
  mdiArrowLeft,
  mdiArrowRight,
  mdiArrowUp,
  mdiMagnifyMinusOutline,
  mdiMagnifyPlusOutline,
} from '@mdi/js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { html, nothing } from 'lit/html.js';
import { drawScene } from '../picture/draw.ts';
import { Frame, UNIT } from '../picture/frame.ts';
import { enoughFor, type Scene } from '../picture/scene.ts';
import { box } from './box.ts';
import { Editor } from './editor.ts';
import { DETAIL_UP_TO, grid } from './grid.ts';
import { Input } from './input.ts';
import type { Figure } from './modes/mode.ts';
import type { Store } from './store.ts';
import { THEMED } from './styles.ts';
import { button, type Markup, row, when } from './widgets.ts';

type Captioned = Scene & Figure;

export function scenesOf({ setup, mode, camera }: Store, view = camera.view): Captioned[] {
  if (!setup) return [];
  const { problem, coordinates, marks } = setup;
  return (mode?.figures ?? [{}]).map((figure) => ({
    ...figure,
    marks: [...marks, ...(figure.marks ?? [])],
    problem,
    coordinates,
    squares: enoughFor(view, figure.squares),
    view,
  }));
}

export class View {
  private readonly input: Input;
  private readonly editor: Editor;

  constructor(
    private readonly store: Store,
    private readonly redraw: () => void,
  ) {
    this.input = new Input(store, redraw);
    this.editor = new Editor(store, redraw);
  }

  render(): Markup {
    const { setup, mode, error } = this.store;
    const scenes = scenesOf(this.store);
    const working = mode?.working;
    const isBare = setup?.mode === 'show' && !error && !setup.controls.size;
    const size = scenes[0] && new Frame(scenes[0]);
    // The stylesheet turns these into a width that suits the squares and the page.
    const proportions = size
      ? `--across:${size.width / UNIT};--shape:${size.width / size.height};--figures:${Math.min(2, scenes.length)}`
      : '';
    return html`<div class="whole">${when(setup, () => html`<div class=${size ? 'boards' : 'lists'} .style=${proportions}>${scenes.map((scene, i) => this.figure(scene, i ? undefined : scenes))}${mode?.lists()}${when(size, () => this.zoomControls())}</div>`)}<div class="side" ?hidden=${isBare}><div class="said" role="status" aria-live="polite">${when(mode?.sentence, () => html`<p class="sentence ${setup?.mode}">${mode?.sentence}</p>`)}${when(mode?.detail, () => html`<p class="detail">${mode?.detail}</p>`)}${this.store.notes.map((note) => html`<p class="note">${note}</p>`)}${when(error, () => html`<p class="error">${error?.message}</p>`)}</div>${when(
      working,
      () =>
        html`<label class="working">${working?.text}<progress value=${working?.fraction ?? nothing}></progress></label>`,
    )}${mode?.controls()}${setup ? this.editor.render(setup) : nothing}</div></div>`;
  }

  /** Of boards side by side, the first has the grid, which speaks for them all. */
  private figure(scene: Captioned, all: Scene[] | undefined): Markup {
    const { input, store } = this;
    const { left, top, boardWidth, boardHeight, width, height } = new Frame(scene);
    const picture = drawScene(scene, THEMED, DETAIL_UP_TO, { 'aria-hidden': 'true' });
    const place = box(left / width, top / height, boardWidth / width, boardHeight / height);
    return html`<figure><div class="stage">${unsafeHTML(picture)}<div class=${store.isEditable ? 'squares editable' : 'squares'} .style=${place} @pointerdown=${input.pointerdown} @pointermove=${input.pointermove} @pointerup=${input.pointerup} @pointercancel=${input.pointerup} @click=${input.click} @keydown=${input.keydown} @focusin=${input.focusin} @wheel=${store.camera.canZoom ? input.wheel : nothing}>${when(all, () => grid(all as [Scene], store.camera, store.isEditable))}</div></div>${when(scene.caption, () => html`<figcaption>${scene.caption}</figcaption>`)}</figure>`;
  }

  private zoomControls(): Markup {
    const { camera, setup } = this.store;
    const { top, left, rows, cols } = camera.view;
    const control = (name: string, icon: string, disabled: boolean, action: () => void): Markup =>
      button(
        name,
        () => {
          action();
          this.redraw();
        },
        { icon, disabled },
      );
    const pan = (name: string, icon: string, down: number, across: number, isAtEdge: boolean): Markup =>
      when(camera.isZoomed, () =>
        control(`Pan ${name}`, icon, isAtEdge, () =>
          camera.moveTo(top + (down * rows) / 2, left + (across * cols) / 2),
        ),
      );
    return when(camera.canZoom && !setup?.readonly, () =>
      row(
        control('Zoom in', mdiMagnifyPlusOutline, camera.isClosest, () => camera.zoom(2)),
        control('Zoom out', mdiMagnifyMinusOutline, !camera.isZoomed, () => camera.zoom(0.5)),
        pan('left', mdiArrowLeft, 0, -1, left === 1),
        pan('up', mdiArrowUp, -1, 0, top === 1),
        pan('down', mdiArrowDown, 1, 0, top + rows > camera.sides[0]),
        pan('right', mdiArrowRight, 0, 1, left + cols > camera.sides[1]),
      ),
    );
  }
}
