/** The controls that change the problem. */
import { mdiRedo, mdiUndo } from '@mdi/js';
import { isUsedIn } from '../../attributes.ts';
import { drawScene } from '../../picture/draw.ts';
import { chartOf } from '../../picture/regions.ts';
import { type Scene, wholeView } from '../../picture/scene.ts';
import { attacks } from '../../solver/attacks.ts';
import type { Goal } from '../../text/goal.ts';
import { GOALS } from '../../text/goal.ts';
import { PIECE_NAMES, pieceNamed, STANDARD_PIECES } from '../../text/piece-names.ts';
import { dimensionsOf, SURFACES, type Surface } from '../../text/problem.ts';
import { readTypedSize, writeSize } from '../../text/squares.ts';
import type { Phrase, Value } from '../../words/phrase.ts';
import { say, titled } from '../../words/phrase.ts';
import { html, nothing, unsafeHTML } from '../lit.ts';
import type { Display } from '../modes/mode.ts';
import { pickBrush, regionOfBrush } from '../state/brush.ts';
import { canRedo, canUndo, redo, resize, setRules, undo } from '../state/reader.ts';
import type { Brush, Setup } from '../state/state.ts';
import type { Moment, Store } from '../store.ts';
import { spoken } from './spoken.ts';
import { THEMED } from './styles.ts';
import { button, field, type Markup, menu, row, when } from './widgets.ts';

const FIRST_CUSTOM = 'WN';
const PREVIEW_SIDE = 9;

const choices = (names: string[]): [string, Value][] => names.map((name) => [name, name && titled(pieceNamed(name))]);

const hasRules = ({ has }: Moment): boolean => has('regions') || has('surface') || has('goal');

export class Editor {
  private preview: { piece: string; picture?: string; count?: number } = { piece: '' };
  /** The further rules are in sight. Undefined until the reader, or a board that has some, decides. */
  private showsRules: boolean | undefined;

  constructor(
    private readonly store: Store,
    private readonly redraw: () => void,
  ) {}

  /** Where the mode has buttons at hand, those of `undoing` stand with them, and not here. */
  render(moment: Moment, { atHand, aids = nothing }: Display): Markup {
    const undoing = atHand ? nothing : this.undoing(moment);
    const { setup, has } = moment;
    if (!(['size', 'piece', 'tools', 'regions', 'surface', 'goal'] as const).some(has))
      return row(aids, this.crossing(moment), undoing, this.resetting(moment));
    const { state } = this.store;
    const hasHistory = canUndo(state) || canRedo(state);
    const setSize = (text: string): void => this.store.act((now) => resize(now, readTypedSize(text)));
    const sizeAndPiece = row(
      when(has('size'), () => field(say('size-field'), writeSize(setup.problem.size), setSize, say('size-examples'))),
      when(has('piece'), () => this.piecePicker(setup)),
    );
    return html`
      ${row(aids, this.crossing(moment))}
      <div class="editor">
        ${sizeAndPiece}
        ${when(has('piece'), () => this.customPiece(setup))}
        ${when(has('tools'), () => this.tools(moment))}
        ${when(hasRules(moment), () => this.rules(moment))}
        ${row(hasHistory ? undoing : nothing, this.resetting(moment))}
      </div>
    `;
  }

  private crossing({ has, setup }: Moment): Markup {
    return when(has('cross') && isUsedIn(setup.mode, 'crossed'), () => this.toggle(say('cross-out'), 'crossed'));
  }

  /** A second press goes back to putting down pieces. */
  private toggle(name: Phrase, list: Brush['list']): Markup {
    const pressed = this.store.state.brush.list === list;
    return button(name, () => this.pick({ list: pressed ? 'given' : list }), { pressed });
  }

  undoing({ has }: Moment): Markup {
    const { store } = this;
    const { state } = store;
    // New puzzle may be pressed by mistake, so it brings a way back.
    const hasUndo = has('undo') || (has('puzzle') && state.records.length > 0);
    return when(
      hasUndo,
      () => html`
        ${button(say('undo'), () => store.act(undo), { icon: mdiUndo, disabled: !canUndo(state) })}
        ${button(say('redo'), () => store.act(redo), { icon: mdiRedo, disabled: !canRedo(state) })}
      `,
    );
  }

  /** Reset stays once it has been used, so that the keyboard does not lose its place. */
  private resetting({ has }: Moment): Markup {
    const { store } = this;
    const { state, canReset } = store;
    return when(has('reset') && (canReset || state.past.length), () =>
      button(say('reset'), () => store.reset(), { disabled: !canReset }),
    );
  }

  private piecePicker({ pieces, mode, problem }: Setup): Markup {
    const compares = isUsedIn(mode, 'at');
    const [first = '', second = ''] = compares ? pieces : [problem.piece];
    const choose = (...chosen: string[]): void => this.store.choosePieces(chosen.filter(Boolean));
    const isCustom = first && !PIECE_NAMES.includes(first.toLowerCase());
    const own: [string, Value][] = [
      ...choices(first ? PIECE_NAMES : ['', ...PIECE_NAMES]),
      [isCustom ? first : FIRST_CUSTOM, say('custom')],
    ];
    const rivals: [string, Value][] = [
      ['', say('no-rival')],
      ...choices([...new Set([...PIECE_NAMES, second || first])]),
    ];
    return html`
      ${menu(say('piece-field'), isCustom ? first : first.toLowerCase(), own, (piece) => choose(piece, second))}
      ${when(compares, () => menu(say('against'), second, rivals, (piece) => choose(first, piece)))}
    `;
  }

  private customPiece({ pieces, problem: { piece = '' } }: Setup): Markup {
    return when(piece && !PIECE_NAMES.includes(piece.toLowerCase()), () => {
      if (piece !== this.preview.piece) void this.drawPreview(piece);
      const choose = (text: string): void => this.store.choosePieces([text.trim(), ...pieces.slice(1)]);
      const { picture, count = 0 } = this.preview;
      const label = say('preview', { ...dimensionsOf(PREVIEW_SIDE), count });
      return row(
        field(say('betza-field'), piece, choose, 'RN, fF, (1,4)'),
        html`<div class="preview" role=${picture ? 'img' : nothing} aria-label=${picture ? spoken(label) : nothing}>${unsafeHTML(picture)}</div>`,
      );
    });
  }

  private async drawPreview(piece: string): Promise<void> {
    const preview: Editor['preview'] = { piece };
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
    preview.picture = drawScene(scene, THEMED, 0, { 'aria-hidden': 'true' });
    preview.count = found.count;
    this.redraw();
  }

  private pick(change: Partial<Brush>): void {
    this.store.act((state) => pickBrush(state, { ...state.brush, ...change }));
  }

  private tools(moment: Moment): Markup {
    const { brush } = this.store.state;
    const tool = (list: 'holes' | 'walls'): Markup => this.toggle(say(`tool-${list}`), list);
    return row(
      html`
        <div class="labelled" role="group" aria-label=${spoken(say('tools'))}>
          ${spoken(say('tools'))}
          <div class="joined">${tool('holes')}${tool('walls')}</div>
        </div>
      `,
      when(brush.list === 'given' && !hasRules(moment), () => this.typePicker(say('which'), moment)),
    );
  }

  private typePicker(name: Phrase, { mode }: Moment): Markup {
    const types: [string, Value][] = [['', mode.own?.name ?? say('same-piece')], ...choices(STANDARD_PIECES)];
    return menu(name, this.store.state.brush.type ?? '', types, (type) => this.pick({ list: 'given', type }));
  }

  /** One step away, so that the editor stays small for those who need none of it. */
  private rules(moment: Moment): Markup {
    const { has, setup } = moment;
    const { regions, surface = 'flat', goal = 'pack' } = setup.problem;
    // A puzzle's regions are there to be played on, and not to be edited.
    if ((regions && setup.mode !== 'play') || surface !== 'flat' || goal !== 'pack') this.showsRules ??= true;
    const toggled = (event: Event): void => {
      this.showsRules = (event.target as HTMLDetailsElement).open;
    };
    const surfaces = SURFACES.map((one): [string, Value] => [one, say('surface-name', { surface: one })]);
    const choose = (one: string): void => this.store.act((state) => setRules(state, { surface: one as Surface }));
    const goals = GOALS.map((one): [string, Value] => [one, say(`goal-${one}`)]);
    // A score has no goal to choose, but a cover that was left on it must be removable.
    const hasGoal = has('goal') && (!isUsedIn(setup.mode, 'score') || goal !== 'pack');
    const aim = (one: string): void => this.store.act((state) => setRules(state, { goal: one as Goal }));
    return html`
      <details class="more" ?open=${this.showsRules} @toggle=${toggled}>
        <summary>${spoken(say(has('surface') && has('regions') && has('tools') ? 'all-rules' : 'more-rules'))}</summary>
        ${row(
          when(hasGoal, () => menu(say('goal-field'), goal, goals, aim)),
          when(has('surface'), () => menu(say('surface-field'), surface, surfaces, choose)),
          when(has('tools'), () => this.typePicker(say('which-piece'), moment)),
        )}
        ${when(has('regions'), () => this.regionBrush(setup))}
      </details>
    `;
  }

  private regionBrush({ problem }: Setup): Markup {
    const { state } = this.store;
    const pressed = state.brush.list === 'regions';
    const { names } = chartOf(problem.regions);
    const regions = [
      ...names.map(({ mark, colour }) => (colour ? say('region-choice', { mark, colour }) : mark)),
      say('new-region'),
    ];
    const choose = (index: string): void => this.pick({ list: 'regions', region: Number(index) });
    return row(
      this.toggle(say('paint-regions'), 'regions'),
      when(pressed, () =>
        menu(
          say('region-field'),
          String(regionOfBrush(state)),
          regions.map((name, i) => [String(i), name]),
          choose,
        ),
      ),
    );
  }
}
