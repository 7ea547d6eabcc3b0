/** Holds the state, lets the page and the reader change it, and has its question answered. No DOM. */

import type { Attributes, Control, ModeName } from '../attributes.ts';
import { conflictsAmong } from '../solver/attacks.ts';
import { messageOf } from '../text/error.ts';
import { isPieceName } from '../text/piece-names.ts';
import { type Given, isAmong, isOnBoard, isSame, type Problem, type Square } from '../text/problem.ts';
import type { Mode } from './modes/mode.ts';
import { type Outcome, Runner } from './runner.ts';
import { carry, dab } from './state/brush.ts';
import { isEqual } from './state/equal.ts';
import { listAt } from './state/layout.ts';
import { afterPage, type PageChange } from './state/page.ts';
import { choose, choosePieces, isAlike, move, replace, setValues, startAfresh } from './state/reader.ts';
import { BLANK, type Brush, type Moves, type Setup, type State, setupOf, spell } from './state/state.ts';

/** What the store needs of the element. */
interface Shell {
  /** Makes the element's attributes these, without hearing of it. */
  write(attributes: Attributes): void;
  /** Redraws soon. */
  update(): void;
  /** The reader has changed the problem, its values, or a secret attempt. */
  changed(problem: Problem): void;
  warn(message: string): void;
}

/** Everything about the board at one moment. */
export interface Moment extends Outcome {
  setup: Setup;
  mode: Mode;
  has(control: Control): boolean;
  isEditable: boolean;
}

/** It puts down the piece that the mode is about. */
const isPlain = ({ list, type }: Brush): boolean => list === 'given' && !type;

/** A secret attempt has no `result` to tell the page of its moves. */
const newsIn = ({ problem, values, secret, attempt, crossed }: Setup): unknown => [
  problem,
  values,
  secret && [attempt, crossed],
];

export class Store {
  /** Why the reader's last input was refused. */
  private complaint: Error | undefined;
  private settled = BLANK;
  /** The page's changes are taken together, a moment after the first. */
  private heard: PageChange[] = [];
  private foreseen: State | undefined;
  private life: 'unborn' | 'awake' | 'asleep' = 'unborn';
  private lastPieces: string[] | undefined;
  private readonly runner = new Runner({
    advanced: () => this.shell.update(),
    guard: (action) => this.guard(action),
    choose: (choices) => this.act((state, { setup }) => choose(state, choices(setup))),
    move: (moves) => this.act((state) => move(state, moves)),
    setValues: (values) => this.act((state) => setValues(state, values)),
    startAfresh: (layout, level) => this.act((state) => startAfresh(state, layout, level)),
    warn: (message) => this.shell.warn(message),
  });

  constructor(
    private readonly modes: Record<ModeName, Mode>,
    private readonly shell: Shell,
  ) {}

  /** With every change so far, so that a script reads what it has just set. */
  get state(): State {
    if (!this.heard.length && this.settled !== BLANK) return this.settled;
    this.foreseen ??= afterPage(this.settled, this.heard);
    return this.foreseen;
  }

  /** Undefined while there has been no sound board. */
  get moment(): Moment | undefined {
    const setup = setupOf(this.state);
    if (!setup) return undefined;
    const mode = this.modes[setup.mode];
    const controls = setup.readonly ? [] : (setup.controls ?? mode.controls(setup));
    const has = (control: Control): boolean => controls.includes(control);
    const isEditable = !setup.readonly && (has('tools') || has('regions') || !mode.isForWatching);
    return { ...this.runner.outcomeFor(mode, setup), setup, mode, has, isEditable };
  }

  get pageFault(): Error | undefined {
    return this.state.refusal ?? this.state.fault;
  }

  /** The one error to show. A fault of the page's comes before any failure that may follow from it. */
  get trouble(): Error | undefined {
    return this.complaint ?? this.pageFault ?? this.moment?.failure?.error;
  }

  get isAwake(): boolean {
    return this.life === 'awake';
  }

  get isHolding(): boolean {
    return this.runner.isHolding;
  }

  /** Only if Reset would change what this mode shows. */
  get canReset(): boolean {
    const { state } = this;
    return !isAlike(state, { ...state, moves: this.movesAfterReset() }, setupOf(state)?.mode);
  }

  hear(change: PageChange): void {
    if (!this.heard.length || this.life === 'unborn') queueMicrotask(() => this.settle());
    this.heard.push(change);
    this.foreseen = undefined;
  }

  /** The board solves only while it is in a document. All that it hears before then comes together. */
  setAwake(isAwake: boolean): void {
    if (!isAwake && this.life === 'unborn') return;
    this.life = isAwake ? 'awake' : 'asleep';
    this.commit(this.state);
  }

  /** Starts again from another state, whatever has been heard. */
  replaceAll(state: State): void {
    this.commit(state);
  }

  /** A change by the reader. If it throws, the reader is told why, and nothing changes. */
  act(change: (state: State, moment: Moment) => State): void {
    const { state, moment } = this;
    if (moment) this.guard(() => this.commit(change(state, moment), moment.setup));
  }

  /** A click, tap or key on a square. */
  press(square: Square): void {
    const { moment } = this;
    const action = moment?.run.show(moment.setup, moment.has).actionOn?.(square);
    if (action) action();
    else
      this.act((state, { mode, setup, isEditable }) => {
        if (!isEditable || !isOnBoard(square, setup.problem.size)) return state;
        return isPlain(state.brush) && mode.own ? move(state, mode.own.press(setup, square)) : dab(state, square);
      });
  }

  /** The piece that a drag from this square would move: one that a click there would lift or, where a click gives
   * pieces, the one that the answer has `added` there. */
  pieceToLift(square: Square, added?: Given): Given | undefined {
    const { moment, state } = this;
    if (!moment?.isEditable || state.brush.list !== 'given') return undefined;
    const { own } = moment.mode;
    const pieces = own && isPlain(state.brush) ? own.typed.squares(moment.setup) : moment.setup.board.given;
    return pieces?.find((one) => isSame(one, square)) ?? (own ? undefined : added);
  }

  /** Moves a piece from `pieceToLift` to an empty square. One that the answer had added becomes a given one. */
  drag(piece: Given, to: Square): void {
    this.act((state, { mode: { own }, setup, isEditable }) => {
      if (!isEditable || !isOnBoard(to, setup.problem.size) || listAt(setup.problem, to)) return state;
      if (!own || !isPlain(state.brush)) return carry(state, piece, to);
      const squares = own.typed.squares(setup);
      const others = squares.filter((one) => !isSame(one, piece));
      const isFree = !isAmong(to, others);
      return others.length < squares.length && isFree ? move(state, own.typed.moves([...others, to])) : state;
    });
  }

  reset(): void {
    if (this.canReset) this.act((state) => replace(state, this.movesAfterReset()));
  }

  /** Only the solver can tell bad Betza notation, and any choice that is made while it is asked wins. A name is taken
   * at once, so that it keeps its place in the history even while the solver loads. */
  choosePieces(pieces: string[]): void {
    const before = this.moment?.setup.pieces;
    this.lastPieces = pieces;
    const choose = (): void =>
      this.act((state, { setup }) =>
        this.lastPieces === pieces && isEqual(setup.pieces, before) ? choosePieces(state, pieces) : state,
      );
    if (pieces.every(isPieceName)) choose();
    else
      Promise.all(pieces.map((piece) => conflictsAmong({ size: 1, piece }, {}))).then(choose, (error) =>
        this.complain(error),
      );
  }

  private movesAfterReset(): Moves {
    return this.moment?.mode.reset?.(this.state.moves) ?? {};
  }

  private guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.complain(error);
    }
  }

  private complain(error: unknown): void {
    this.complaint = error as Error;
    this.shell.update();
  }

  private settle(): void {
    if (this.life === 'unborn') this.shell.update();
    else if (this.heard.length) this.commit(this.state);
  }

  /** `before` is the setup as it was, if the change is the reader's. */
  private commit(next: State, before?: Setup): void {
    const last = this.settled;
    this.settled = next;
    this.heard = [];
    this.foreseen = undefined;
    const setup = setupOf(next);
    const faults = [next.fault, next.refusal].filter(
      (fault) => fault && fault !== last.fault && fault !== last.refusal,
    );
    if (before || faults.length || !isEqual(setup, setupOf(last))) this.complaint = undefined;
    const warnings = next.warnings === last.warnings ? [] : next.warnings;
    for (const warning of [...warnings, ...faults.map(messageOf)]) this.shell.warn(warning);
    this.shell.write(spell(next));
    if (setup && this.isAwake) this.runner.follow(this.modes[setup.mode], setup);
    else this.runner.stop();
    this.shell.update();
    if (before && setup && !isEqual(newsIn(before), newsIn(setup))) this.shell.changed(setup.problem);
  }
}
