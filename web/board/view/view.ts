/** The store as markup. */
import {
  mdiArrowDown,
  mdiArrowLeft,
  mdiArrowRight,
  mdiArrowUp,
  mdiMagnifyMinusOutline,
  mdiMagnifyPlusOutline,
} from '@mdi/js';
import { tellConflict } from '../../narrator/answer.ts';
import { drawScene } from '../../picture/draw.ts';
import { Frame, UNIT } from '../../picture/frame.ts';
import type { Palette } from '../../picture/palette.ts';
import { DETAIL_UP_TO, type Scene } from '../../picture/scene.ts';
import type { Conflict } from '../../solver/attacks.ts';
import { causeOf, isFault } from '../../text/error.ts';
import type { Phrase, Words } from '../../words/phrase.ts';
import { isSilent, say } from '../../words/phrase.ts';
import type { Voice } from '../../words/voice.ts';
import { PAGE_SLOT } from '../inside.ts';
import { html, nothing, unsafeHTML } from '../lit.ts';
import type { Display } from '../modes/mode.ts';
import type { Setup } from '../state/state.ts';
import type { Moment } from '../store.ts';
import { box } from './box.ts';
import { Editor } from './editor.ts';
import type { Table } from './gestures.ts';
import { grid } from './grid.ts';
import { Input } from './input.ts';
import { keyOfPieces, legendOf } from './legend.ts';
import { type Drawn, scenesOf } from './scenes.ts';
import { prose, spoken } from './spoken.ts';
import { THEMED } from './styles.ts';
import { typedSquares } from './typed.ts';
import { button, type Markup, row, when } from './widgets.ts';

const paragraph = (kind: string, words: Words | undefined): Markup =>
  when(!isSilent(words), () => html`<p class=${kind}>${prose(words as Words)}</p>`);

/** The author's own words are in the page's language, even where the board cannot speak that. */
const captionOf = ({ caption }: Setup, pageLang: string): Markup =>
  when(caption, () => html`<p class="caption" lang=${pageLang} dir="auto">${caption}</p>`);

export class View {
  private readonly input: Input;
  private readonly editor: Editor;

  constructor(private readonly table: Table) {
    this.input = new Input(table);
    this.editor = new Editor(table.store, table.redraw);
  }

  render(voice: Voice, pageLang: string, needsHalo: boolean): { markup: Markup; drawn?: Drawn } {
    const { store, camera } = this.table;
    const { moment } = store;
    if (!moment) return { markup: html`<div role="status">${paragraph('error', this.troubleText(undefined))}</div>` };
    const { setup } = moment;
    const display = moment.run.show(setup, moment.has);
    const { figures } = display;
    const palette = needsHalo ? { ...THEMED, halo: THEMED.paper } : THEMED;
    camera.frame(setup.problem.size);
    const drawn = { setup, figures, scenes: scenesOf(moment, figures, camera.view), palette };
    const main = figures.length
      ? this.boards(moment, drawn, voice, pageLang)
      : html`<div class="lists">${display.lists}</div>`;
    return { markup: html`${main}${this.side(moment, display, palette)}`, drawn };
  }

  private troubleText(moment: Moment | undefined): Words | undefined {
    const { trouble, pageFault } = this.table.store;
    if (!trouble) return undefined;
    // Which attribute the author's fault lies in is of no use to a reader.
    if (trouble === pageFault || !moment)
      return say(moment ? 'not-changed' : 'not-set-up', { cause: causeOf(trouble.cause ?? trouble) });
    return isFault(trouble) && trouble.code === 'conflict'
      ? tellConflict(trouble.squares as Conflict, moment.setup)
      : causeOf(trouble);
  }

  private side(moment: Moment, display: Display, palette: Palette): Markup {
    const { failure, isSlow, setup } = moment;
    const {
      sentence,
      detail,
      isNarration,
      detailLines = 0,
      actions = nothing,
      atHand,
      figures: [figure = {}],
    } = display;
    const working = failure ? undefined : display.working;
    const trouble = this.troubleText(moment);
    const editor = this.editor.render(moment, display);
    const typed = typedSquares(this.table.store, moment);
    const isBare = !sentence && !working && !trouble && editor === nothing && typed === nothing;
    const progress = (): Markup => html`
      <label class="working">${working && spoken(working.text)}<progress value=${working?.fraction ?? nothing}></progress></label>
    `;
    return html`
      <div class="side" ?hidden=${isBare}>
        <div class="panel">
          ${atHand && row(atHand, this.editor.undoing(moment))}
          ${display.steady}
          <div class="answer ${isNarration ? 'narration' : ''} ${working ? 'awaited' : ''}" .style=${`--lines:${detailLines}`}>
            <div class="said ${sentence || trouble ? 'told' : ''}" role="status" aria-live="polite">
              ${[paragraph(display.isHeading ? 'sentence heading' : 'sentence', sentence), paragraph('detail', detail), paragraph('error', trouble)]}
            </div>
            ${legendOf(figure, setup.problem, palette)}
            ${paragraph('rules', display.rules)}
            ${when(working && isSlow, progress)}
          </div>
          ${display.panes}
          ${display.controls}
          ${when(!failure && !setup.readonly && (isSlow || !working), () => row(actions))}
          <slot name=${PAGE_SLOT}></slot>
          ${typed}
          ${editor}
        </div>
      </div>
    `;
  }

  private boards(moment: Moment, drawn: Drawn, voice: Voice, pageLang: string): Markup {
    const { camera } = this.table;
    const { palette } = drawn;
    const scenes = drawn.scenes as [Scene, ...Scene[]];
    const { width, height } = new Frame(scenes[0]);
    const { setup, isEditable } = moment;
    const { surface } = setup.problem;
    const cells = grid(scenes, camera, isEditable, voice, setup.caption);
    // The stylesheet turns these into a width that suits the squares and the page.
    const proportions = `--across:${width / UNIT};--shape:${width / height};--figures:${Math.min(2, scenes.length)}`;
    return html`
      <div class="boards" .style=${proportions}>
        <div class="figures">${scenes.map((scene, i) => this.figure(scene, palette, isEditable, i ? nothing : cells))}</div>
        ${when(!moment.mode.addsNothing, () => keyOfPieces(setup.problem, palette))}
        ${captionOf(setup, pageLang)}
        ${paragraph('surface', surface && surface !== 'flat' ? say('surface-note', { surface }) : undefined)}
        ${when(camera.canZoom && !setup.readonly, () => this.zoomControls())}
      </div>
    `;
  }

  /** Of boards side by side, the first has the grid, which speaks for them all. */
  private figure(scene: Scene, palette: Palette, isEditable: boolean, cells: Markup): Markup {
    const { input } = this;
    const { camera } = this.table;
    const { left, top, boardWidth, boardHeight, width, height } = new Frame(scene);
    return html`
      <figure>
        <div class="stage" dir="ltr">
          ${unsafeHTML(drawScene(scene, palette, DETAIL_UP_TO, { 'aria-hidden': 'true' }))}
          <div
            class=${isEditable ? 'squares editable' : 'squares'}
            .style=${box(left / width, top / height, boardWidth / width, boardHeight / height)}
            @pointerdown=${input.pointerdown}
            @pointermove=${input.pointermove}
            @pointerup=${input.pointerup}
            @pointerleave=${input.pointerleave}
            @touchmove=${isEditable ? input.touchmove : nothing}
            @click=${input.click}
            @contextmenu=${input.contextmenu}
            @keydown=${input.keydown}
            @focusin=${input.focusin}
            @focusout=${input.focusout}
            @wheel=${camera.canZoom ? input.wheel : nothing}
          >
            <div class="hand" aria-hidden="true"></div>
            ${cells}
          </div>
        </div>
        ${when(scene.caption, () => html`<figcaption>${spoken(scene.caption as Words)}</figcaption>`)}
      </figure>
    `;
  }

  private zoomControls(): Markup {
    const { camera, redraw } = this.table;
    const { top, left, rows, cols } = camera.view;
    const control = (name: Phrase, icon: string, disabled: boolean, action: () => void): Markup =>
      button(
        name,
        () => {
          action();
          redraw();
        },
        { icon, disabled },
      );
    const pan = (
      way: 'left' | 'up' | 'down' | 'right',
      icon: string,
      down: number,
      across: number,
      isAtEdge: boolean,
    ): Markup =>
      when(camera.isZoomed, () =>
        control(say('pan', { way }), icon, isAtEdge, () =>
          camera.moveTo(top + (down * rows) / 2, left + (across * cols) / 2),
        ),
      );
    return row(
      control(say('zoom-in'), mdiMagnifyPlusOutline, camera.isClosest, () => camera.zoom(2)),
      control(say('zoom-out'), mdiMagnifyMinusOutline, !camera.isZoomed, () => camera.zoom(0.5)),
      pan('left', mdiArrowLeft, 0, -1, left === 1),
      pan('up', mdiArrowUp, -1, 0, top === 1),
      pan('down', mdiArrowDown, 1, 0, top + rows > camera.sides[0]),
      pan('right', mdiArrowRight, 0, 1, left + cols > camera.sides[1]),
    );
  }
}
