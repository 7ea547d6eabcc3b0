/** The board's state, without the DOM: the problem, its edits, and the mode that is answering it. */
import { conflictsAmong } from '../solver/attacks.ts';
import { NonattackError } from '../text/error.ts';
import { checkProblem, checkSize, isOnBoard, isSame, type Problem, type Square, sidesOf } from '../text/problem.ts';
import { readSize, writeSquares } from '../text/squares.ts';
import { Camera } from './camera.ts';
import { History, type List, listAt, resized, withSquare } from './edits.ts';
import { AttacksMode } from './modes/attacks.ts';
import { CountMode } from './modes/count.ts';
import type { Host, Mode } from './modes/mode.ts';
import { PlaceMode } from './modes/place.ts';
import { PlayMode } from './modes/play.ts';
import { ShowMode } from './modes/show.ts';
import { StepsMode } from './modes/steps.ts';
import { type Attribute, PROBLEM_ATTRIBUTES, readProblem, readSetup, type Setup } from './setup.ts';

const MODES = {
  show: ShowMode,
  place: PlaceMode,
  attacks: AttacksMode,
  count: CountMode,
  steps: StepsMode,
  play: PlayMode,
};
/** A quicker answer than this replaces the last one with no empty board in between. */
const GRACE_MS = 80;

/** What the store needs of the element. */
export interface Shell {
  attribute: Attribute;
  text(): string;
  setAttribute(name: string, value: string | null): void;
  /** Redraws soon, and then sends the event, if there is one. */
  update(event?: 'result' | 'error', detail?: unknown): void;
  changed(problem: Problem): void;
}

/** The attributes that a reader's moves change. */
const MOVABLE = ['at', 'attempt', 'marks', 'piece'] as const;

/** What undo restores. The problem is undefined while it is the author's. */
type Snapshot = { problem: Problem | undefined } & Record<(typeof MOVABLE)[number], string | null>;

export class Store {
  setup: Setup | undefined;
  mode: Mode | undefined;
  camera = new Camera(8);
  result: unknown;
  error: Error | undefined;
  /** How doubtful marks in the element's text were read. */
  notes: string[] = [];
  history = new History<Snapshot>();
  /** What a click puts down, and the type of a given piece if it is not the one to add. */
  tool: List = 'given';
  givenType = '';

  private authored: Problem | undefined;
  private assigned: Problem | undefined;
  private edited: Problem | undefined;
  /** The state before the reader's first move. */
  private original: Snapshot | undefined;
  private lastAttempt: string | null = null;
  private isRestoring = false;
  private running: AbortController | undefined;
  private isAwake = false;
  private isStale = true;

  constructor(private readonly shell: Shell) {}

  /** Throws if the attributes or the text are at fault. */
  get problem(): Problem {
    if (!this.authored) this.notes = [];
    this.authored ??=
      this.assigned ?? readProblem(this.shell.attribute, this.shell.text(), (note) => this.notes.push(note));
    return this.edited ?? this.authored;
  }

  get isEdited(): boolean {
    return Boolean(this.setup?.mode === 'play' ? this.setup.attempt.length : this.edited);
  }

  get isEditable(): boolean {
    const { setup } = this;
    return Boolean(
      setup && !setup.readonly && (setup.controls.has('tools') || !['show', 'steps'].includes(setup.mode)),
    );
  }

  /** Sets the problem from outside. A malformed one is reported, and changes nothing. */
  assign(problem: Problem): void {
    this.guard(() => {
      checkProblem(problem);
      this.forget(problem);
    });
  }

  /** An attribute has changed, or the text if there is no name. */
  notice(name?: string): void {
    if (this.isRestoring) return;
    if (!name || PROBLEM_ATTRIBUTES.includes(name)) this.forget(undefined);
    if (name === 'piece') {
      const piece = this.shell.attribute('piece')?.trim().split(/\s+/)[0] || undefined;
      [this.assigned, this.edited] = [this.assigned, this.edited].map((problem) => problem && { ...problem, piece });
      this.authored = undefined;
    }
    this.invalidate();
  }

  /** The board works only while it is in a document. */
  setAwake(isAwake: boolean): void {
    this.isAwake = isAwake;
    if (!isAwake) this.running?.abort();
    if (!isAwake || this.isStale) this.invalidate();
  }

  /** A click, tap or key on a square. Gives what a drag from here should go on doing, if anything. */
  press(square: Square): ((next: Square) => void) | undefined {
    const { setup, tool } = this;
    if (!setup || !this.isEditable) return undefined;
    const present = listAt(setup.problem, square);
    const isFigure = tool === 'given' && !this.givenType;
    if (isFigure && setup.mode === 'attacks') {
      if (present !== 'holes' && present !== 'walls') this.move({ at: this.written([square]) });
    } else if (isFigure && setup.mode === 'play') {
      const others = setup.attempt.filter((one) => !isSame(one, square));
      if (!present)
        this.move({ attempt: this.written(others.length < setup.attempt.length ? others : [...others, square]) });
    } else if (tool !== 'given' || !present || present === 'given') {
      const list = present === tool ? undefined : tool;
      this.edit(
        withSquare(setup.problem, list === 'given' && this.givenType ? [...square, this.givenType] : square, list),
      );
      if (tool === 'given') return undefined;
      return (next) => {
        if (listAt(this.problem, next) === (list ? undefined : tool))
          this.edit(withSquare(this.problem, next, list), false);
      };
    }
    return undefined;
  }

  resize(text: string): void {
    this.guard(() => {
      const size = readSize(text);
      checkSize(size);
      this.edit(resized(this.problem, size));
    });
  }

  /** The first is the piece to add, and any others are compared with it. A bad one changes nothing. */
  choosePieces(pieces: string[]): void {
    Promise.all(pieces.map((piece) => conflictsAmong({ size: 1, piece }, {}))).then(
      () => {
        this.move({ problem: { ...this.problem, piece: pieces[0] }, piece: pieces.join(' ') });
      },
      (error) => this.report(error),
    );
  }

  reset(): void {
    this.move(this.setup?.mode === 'play' ? { attempt: null } : { ...this.original });
  }

  travel(direction: 'undo' | 'redo'): void {
    const state = this.history.travel(direction, this.snapshot());
    if (state) this.restore(state);
  }

  private forget(assigned: Problem | undefined): void {
    // The reader's attempt was at the old problem, unless the page has since set another.
    if (this.original && this.shell.attribute('attempt') === this.lastAttempt)
      this.shell.setAttribute('attempt', this.original.attempt);
    this.original = undefined;
    this.assigned = assigned;
    this.authored = this.edited = undefined;
    this.history = new History();
    this.invalidate();
  }

  private snapshot(): Snapshot {
    return {
      problem: this.edited,
      ...Object.fromEntries(MOVABLE.map((name) => [name, this.shell.attribute(name)])),
    } as Snapshot;
  }

  private restore(state: Snapshot): void {
    const hasChanged = state.problem !== this.edited;
    this.edited = state.problem;
    this.lastAttempt = state.attempt;
    this.isRestoring = true;
    for (const name of MOVABLE) this.shell.setAttribute(name, state[name]);
    this.isRestoring = false;
    this.invalidate();
    if (hasChanged) this.shell.changed(this.problem);
  }

  private move(change: Partial<Snapshot>, isNewMove = true): void {
    const before = this.snapshot();
    this.original ??= before;
    if (isNewMove) this.history.remember(before);
    this.restore({ ...before, ...change });
  }

  /** Keeps what still fits of the attempt and the marks, and pulls the attacker back onto the board. */
  private edit(problem: Problem, isNewMove = true): void {
    const { at, attempt = [], marks = [] } = this.setup ?? {};
    const [rows, cols] = sidesOf(problem.size);
    const attacker: Square[] = at ? [[Math.min(at[0], rows), Math.min(at[1], cols)]] : [];
    const fitting = (squares: Square[], isClear: (list: List | undefined) => boolean): string | null =>
      this.written(squares.filter((one) => isOnBoard(one, problem.size) && isClear(listAt(problem, one))));
    this.move(
      {
        problem,
        at: fitting(attacker, (list) => !list || list === 'given'),
        attempt: fitting(attempt, (list) => !list),
        marks: fitting(marks, () => true),
      },
      isNewMove,
    );
  }

  private written(squares: Square[]): string | null {
    return writeSquares(squares, this.setup?.base) || null;
  }

  private guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.report(error);
    }
  }

  private report(error: unknown): void {
    this.error = error instanceof Error ? error : new NonattackError('internal', String(error));
    this.shell.update('error', this.error);
  }

  /** Changes that come together are answered once. */
  private invalidate(): void {
    this.isStale = true;
    this.result = undefined;
    queueMicrotask(() => {
      if (this.isStale && this.isAwake) this.guard(() => this.refresh());
    });
  }

  private refresh(): void {
    this.isStale = false;
    this.running?.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    this.error = this.mode = this.setup = undefined;
    const setup = readSetup(this.shell.attribute, this.problem);
    this.setup = setup;
    if (String(sidesOf(setup.problem.size)) !== String(this.camera.sides)) this.camera = new Camera(setup.problem.size);

    const whileRunning =
      <Values extends unknown[]>(action: (...values: Values) => void) =>
      (...values: Values): void => {
        if (!signal.aborted) action(...values);
      };
    const host: Host = {
      redraw: whileRunning(() => this.shell.update()),
      publish: whileRunning((result) => {
        mode.working = undefined;
        this.result = result;
        this.shell.update('result', result);
      }),
      fail: whileRunning(async (error) => {
        mode.working = undefined;
        mode.hasFailed = true;
        if (error instanceof NonattackError && error.code === 'conflict') {
          mode.figures = [{ conflicts: await conflictsAmong(setup.problem, { limit: 1000, signal }).catch(() => []) }];
        }
        if (!signal.aborted) this.report(error);
      }),
      reflect: whileRunning((name, value) =>
        this.guard(() => {
          readSetup((other) => (other === name ? value : this.shell.attribute(other)), setup.problem);
          this.shell.setAttribute(name, value);
        }),
      ),
      attempt: whileRunning((squares) => this.move({ attempt: this.written(squares) })),
    };
    const mode = new MODES[setup.mode](setup, host, signal);
    this.mode = mode;
    const grace = setTimeout(host.redraw, GRACE_MS);
    mode
      .start()
      .catch(host.fail)
      .finally(() => clearTimeout(grace));
  }
}
