/** The controls that change the problem. */
import { mdiRedo, mdiUndo } from '@mdi/js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { html } from 'lit/html.js';
import { drawScene } from '../../picture/draw.ts';
import { type Scene, wholeView } from '../../picture/scene.ts';
import { titleFor } from '../../picture/words.ts';
import { attacks } from '../../solver/attacks.ts';
import { PIECE_NAMES, STANDARD_PIECES } from '../../text/piece-names.ts';
import { readTypedSize, writeSize } from '../../text/squares.ts';
import { ofPreview } from '../sentences.ts';
import { isUsedIn } from '../state/attributes.ts';
import { canRedo, canUndo, pickBrush, redo, resize, undo } from '../state/reader.ts';
import type { Brush, Setup } from '../state/state.ts';
import type { Moment, Store } from '../store.ts';
import { THEMED } from './styles.ts';
import { button, field, type Markup, menu, row, when } from './widgets.ts';

const FIRST_CUSTOM = 'WN';
const PREVIEW_SIDE = 9;

const choices = (names: string[]): [string, string][] => names.map((name) => [name, name && titleFor(name)]);

export class Editor {
  private preview = { piece: '', picture: '' };

  constructor(
    private readonly store: Store,
    private readonly redraw: () => void,
  ) {}

  render(moment: Moment): Markup {
    const { setup, has } = moment;
    if (!has('size') && !has('piece') && !has('tools')) return this.history(moment);
    const setSize = (text: string): void => this.store.act((state) => resize(state, readTypedSize(text)));
    const sizeAndPiece = row(
      when(has('size'), () => field('Size', writeSize(setup.problem.size), setSize, '8 or 6x9')),
      when(has('piece'), () => this.piecePicker(setup)),
    );
    return html`
      <div class="editor">
        ${sizeAndPiece}
        ${when(has('piece'), () => this.customPiece(setup))}
        ${when(has('tools'), () => this.tools(moment))}
        ${this.history(moment)}
      </div>
    `;
  }

  /** Reset stays once it has been used, so that the keyboard does not lose its place. */
  private history({ has }: Moment): Markup {
    const { store } = this;
    const { state, canReset } = store;
    return row(
      when(has('undo'), () => button('Undo', () => store.act(undo), { icon: mdiUndo, disabled: !canUndo(state) })),
      when(has('undo'), () => button('Redo', () => store.act(redo), { icon: mdiRedo, disabled: !canRedo(state) })),
      when(has('reset') && (canReset || state.past.length), () =>
        button('Reset', () => store.reset(), { disabled: !canReset }),
      ),
    );
  }

  private piecePicker({ pieces, mode, problem }: Setup): Markup {
    const compares = isUsedIn(mode, 'at');
    const [first = '', second = ''] = compares ? pieces : [problem.piece];
    const choose = (...chosen: string[]): void => this.store.choosePieces(chosen.filter(Boolean));
    const isCustom = first && !PIECE_NAMES.includes(first.toLowerCase());
    const own: [string, string][] = [
      ...choices(first ? PIECE_NAMES : ['', ...PIECE_NAMES]),
      [isCustom ? first : FIRST_CUSTOM, 'Custom'],
    ];
    const rivals: [string, string][] = [['', 'None'], ...choices([...new Set([...PIECE_NAMES, second || first])])];
    return html`
      ${menu('Piece', isCustom ? first : first.toLowerCase(), own, (piece) => choose(piece, second))}
      ${when(compares, () => menu('Against', second, rivals, (piece) => choose(first, piece)))}
    `;
  }

  private customPiece({ pieces, problem: { piece = '' } }: Setup): Markup {
    return when(piece && !PIECE_NAMES.includes(piece.toLowerCase()), () => {
      if (piece !== this.preview.piece) void this.drawPreview(piece);
      const choose = (text: string): void => this.store.choosePieces([text.trim(), ...pieces.slice(1)]);
      return row(
        field('Moves, in Betza notation', piece, choose, 'RN, fF, (1,4)'),
        html`<div class="preview">${unsafeHTML(this.preview.picture)}</div>`,
      );
    });
  }

  private async drawPreview(piece: string): Promise<void> {
    const preview = { piece, picture: '' };
    this.preview = preview;
    const middle = (PREVIEW_SIDE + 1) / 2;
    const problem = { size: PREVIEW_SIDE, piece };
    const found = await attacks(problem, [middle, middle]).catch(() => undefined);
    if (!found) return;
    const scene: Scene = {
      problem,
      attacker: [middle, middle, piece],
      attacked: found.squares,
      coordinates: 'none',
      base: 1,
      view: wholeView(PREVIEW_SIDE),
    };
    preview.picture = drawScene(scene, THEMED, 0, { role: 'img', 'aria-label': ofPreview(PREVIEW_SIDE, found.count) });
    this.redraw();
  }

  private tools({ mode }: Moment): Markup {
    const { brush } = this.store.state;
    const pick = (change: Partial<Brush>): void =>
      this.store.act((state) => pickBrush(state, { ...state.brush, ...change }));
    const tool = (name: string, list: Brush['list']): Markup =>
      button(name, () => pick({ list }), { pressed: brush.list === list });
    const types: [string, string][] = [['', mode.own?.name ?? 'Same piece'], ...choices(STANDARD_PIECES)];
    return row(
      html`
        <div class="labelled" role="group" aria-label="A click puts down">
          A click puts down
          <div class="joined">${tool('Piece', 'given')}${tool('Hole', 'holes')}${tool('Wall', 'walls')}</div>
        </div>
      `,
      when(brush.list === 'given', () => menu('Which', brush.type ?? '', types, (type) => pick({ type }))),
    );
  }
}
