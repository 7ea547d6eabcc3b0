/** What a mode is. The store and the view know modes by these types alone. */

import type { Control } from '../../attributes.ts';
import type { Layers } from '../../picture/scene.ts';
import type { Level } from '../../solver/generate.ts';
import type { Square } from '../../text/problem.ts';
import type { Values } from '../../text/values.ts';
import type { Phrase, Words } from '../../words/phrase.ts';
import type { Layout } from '../state/layout.ts';
import type { Choices, Moves, Setup } from '../state/state.ts';
import type { Markup } from '../view/widgets.ts';

export interface Mode {
  /** Its controls, when the author names none. */
  controls(setup: Setup): Control[];
  /** A click changes nothing, unless the author gives the tools. */
  isForWatching?: boolean;
  /** It draws no pieces but the given ones, so it needs no key to them. */
  addsNothing?: boolean;
  /** Its own move: what the plain piece is called, and what a click with it does. Without one, a click
   * gives a piece to the problem. */
  own?: {
    name: Phrase;
    press(setup: Setup, square: Square): Moves;
    /** The same move as a list of squares, for a board that is too large to click on. */
    typed: { label: Phrase; squares(setup: Setup): Square[]; moves(squares: Square[]): Moves };
  };
  /** The moves that Reset leaves; none by default. */
  reset?(moves: Moves): Moves;
  /** Plain data. While it stays equal, one run goes on, and keeps what it has worked out. */
  question(setup: Setup): unknown;
  /** Plain data. When it changes, the run is asked for its answer again. */
  focus?(setup: Setup): unknown;
  /** Starts no work, so that a board can be drawn before it is solved. */
  open(host: Host): Run;
}

/** A mode's work on one question. */
export interface Run {
  /** Resolves to the element's `result`. The signal aborts when this is called again, or the run ends. */
  answer(setup: Setup, signal: AbortSignal): Promise<unknown>;
  /** What is known so far. */
  show(setup: Setup, has: (control: Control) => boolean): Display;
}

/** What a run may ask of the board. Once the run has ended, none of it does anything. */
export interface Host {
  /** Aborts when the run ends. */
  readonly signal: AbortSignal;
  /** Has `show` called again. */
  refresh(): void;
  /** Calls `answer` again. */
  answerAgain(): void;
  /** For work that a control starts: refreshes when it is done, or reports its failure. */
  track(work: Promise<unknown>): void;
  /** For the reader's input: if the function throws, the reader is told why. */
  guard(action: () => void): void;
  choose(choices: (setup: Setup) => Choices): void;
  move(moves: Moves): void;
  /** As a move of the reader's. The board takes their size. */
  setValues(values: Values | undefined): void;
  /** Puts down another exercise, as a move of the reader's. */
  startAfresh(layout: Layout, level: Level): void;
  /** Tells the author. */
  warn(message: string): void;
}

/** Its `squares` must be sorted. */
export type Figure = Layers;

export interface Display {
  /** One for each board drawn; none if the board is too large to draw. */
  figures: Figure[];
  /** What stands in the board's place then. */
  lists?: Markup[];
  /** The answer, in one sentence, and what goes with it. Both are read out. */
  sentence?: Words;
  detail?: Words;
  /** The sentence changes under the pointer, so it gets a fixed room. */
  isNarration?: boolean;
  /** The sentence heads a slide, so it is in smaller type. */
  isHeading?: boolean;
  /** How many lines of detail are expected, so that room is held for them. */
  detailLines?: number;
  /** While something is being worked out: what is known, and perhaps the fraction done. */
  working?: { text: Words; fraction?: number };
  /** The rules, in small type. */
  rules?: Words;
  /** What a click on that square does in place of a move, if anything. */
  actionOn?(square: Square): (() => void) | undefined;
  /** Buttons that stop the work or take it further. They are there whatever controls the author names. */
  actions?: Markup;
  controls?: Markup;
  /** Buttons that stand next to the board. Undo joins them there. */
  atHand?: Markup;
  /** Buttons that share a row with the one that crosses out. */
  aids?: Markup;
  /** Controls that are pressed again and again. They stand above the sentences, so that they stay under the pointer. */
  steady?: Markup;
  /** Views that need as much room as the board. They stand beside it if they can. */
  panes?: Markup;
}
