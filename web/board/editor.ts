/** The controls that change the problem. */
import { mdiRedo, mdiUndo } from '@mdi/js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { html } from 'lit/html.js';
import { drawScene } from '../picture/draw.ts';
import { wholeView } from '../picture/scene.ts';
import { capitalised, counted } from '../picture/words.ts';
import { attacks } from '../solver/attacks.ts';
import { writeSize } from '../text/squares.ts';
import type { Setup } from './setup.ts';
import type { Store } from './store.ts';
import { THEMED } from './styles.ts';
import { button, field, type Markup, menu, row, when } from './widgets.ts';

const STANDARD = ['rook', 'bishop', 'queen', 'king', 'knight', 'pawn'];
const NAMES = [
  ...STANDARD,
  'pook',
  'amazon',
  'chancellor',
  'archbishop',
  'nightrider',
  'centaur',
  'wazir',
  'ferz',
  'alfil',
  'dabbaba',
  'camel',
  'zebra',
  'giraffe',
];
const FIRST_CUSTOM = 'WN';
const PREVIEW_SIDE = 9;

const choices = (names: string[]): [string, string][] => names.map((name) => [name, capitalised(name)]);

export class Editor {
  private preview = { piece: '', picture: '' };

  constructor(
    private readonly store: Store,
    private readonly redraw: () => void,
  ) {}

  render(setup: Setup): Markup {
    const { store } = this;
    const has = setup.controls.has.bind(setup.controls);
    const history = [
      when(has('undo'), () =>
        button('Undo', () => store.travel('undo'), { icon: mdiUndo, disabled: !store.history.canUndo }),
      ),
      when(has('undo'), () =>
        button('Redo', () => store.travel('redo'), { icon: mdiRedo, disabled: !store.history.canRedo }),
      ),
      when(has('reset') && store.history.canUndo, () =>
        button('Reset', () => store.reset(), { disabled: !store.isEdited }),
      ),
    ];
    if (!has('size') && !has('piece') && !has('tools')) return row(...history);
    return html`<div class="editor">${row(
      when(has('size'), () => field('Size', writeSize(setup.problem.size), (text) => store.resize(text), '8 or 6x9')),
      when(has('piece'), () => this.piecePicker(setup)),
    )}${when(has('piece'), () => this.customPiece(setup))}${when(has('tools'), () => this.tools(setup))}${row(...history)}</div>`;
  }

  private piecePicker({ pieces, mode, problem }: Setup): Markup {
    const [first = '', second = ''] = pieces;
    const choose = (...chosen: string[]): void => this.store.choosePieces(chosen.filter(Boolean));
    const name = problem.piece?.toLowerCase() ?? (mode === 'attacks' ? first : '');
    const custom: [string, string] = [NAMES.includes(name) || !name ? FIRST_CUSTOM : first, 'Custom'];
    const rival = mode === 'attacks' ? second : '';
    return html`${menu('Piece', NAMES.includes(name) || !name ? name : first, [...choices(name ? NAMES : ['', ...NAMES]), custom], (piece) => choose(piece, rival))}${when(
      mode === 'attacks',
      () =>
        menu('Against', second, [['', 'None'], ...choices([...new Set([...NAMES, second || first])])], (piece) =>
          choose(first, piece),
        ),
    )}`;
  }

  private customPiece({ pieces, problem: { piece } }: Setup): Markup {
    return when(piece && !NAMES.includes(piece.toLowerCase()), () => {
      if (piece !== this.preview.piece) void this.drawPreview(piece ?? '');
      const choose = (text: string): void => this.store.choosePieces([text.trim(), ...pieces.slice(1)]);
      return row(
        field('Moves, in Betza notation', piece ?? '', choose, 'RN, fF, (1,4)'),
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
    const name = `From the middle of ${PREVIEW_SIDE} by ${PREVIEW_SIDE} it attacks ${counted(found.count, 'square')}`;
    preview.picture = drawScene(
      {
        problem,
        attacker: [middle, middle, piece],
        attacked: found.squares,
        coordinates: 'none',
        view: wholeView(PREVIEW_SIDE),
      },
      THEMED,
      0,
      { role: 'img', 'aria-label': name },
    );
    this.redraw();
  }

  private tools({ mode }: Setup): Markup {
    const { store } = this;
    const pick = (tool: Store['tool'], givenType = store.givenType): void => {
      Object.assign(store, { tool, givenType });
      this.redraw();
    };
    const tool = (name: string, list: Store['tool']): Markup =>
      button(name, () => pick(list), { pressed: store.tool === list });
    const own = { attacks: 'The attacker', play: 'My piece' }[mode as string] ?? 'Same piece';
    return row(
      html`<div class="labelled" role="group" aria-label="A click puts down">A click puts down<div class="joined">${tool('Piece', 'given')}${tool('Hole', 'holes')}${tool('Wall', 'walls')}</div></div>`,
      when(store.tool === 'given', () =>
        menu('Which', store.givenType, [['', own], ...choices(STANDARD)], (type) => pick('given', type)),
      ),
    );
  }
}
