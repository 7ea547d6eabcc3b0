import type { Name } from '../attributes.ts';
import { ATTRIBUTES } from '../attributes.ts';
import { checkProblem, type Problem } from '../text/problem.ts';
import { regionsByKey } from '../text/regions.ts';
import { reportFaultyMessages } from '../words/languages.ts';
import { INSIDE, type Inside } from './inside.ts';
import { listingsOf, textOf, warningAboutAttribute, warningAboutListing, warningAboutText } from './markup.ts';
import { MODES } from './modes/modes.ts';
import { attributeFor, type BoardProperties, propertyOf } from './properties.ts';
import type { BoardResult } from './results.ts';
import { copyOf } from './state/equal.ts';
import { isSameProblem } from './state/layout.ts';
import { stateOf } from './state/page.ts';
import { swap, undo } from './state/reader.ts';
import { describe, type OwnSteps, setupOf } from './state/state.ts';
import { Store } from './store.ts';
import { Camera } from './view/camera.ts';
import { pictureOf } from './view/scenes.ts';
import { Screen } from './view/screen.ts';
import { voiceFor } from './view/spoken.ts';

export { addLanguage, type Messages } from '../words/registry.ts';
export type { BoardProps } from './jsx.ts';
export type { BoardResult, CoverResult, PlayResult } from './results.ts';
export type { OwnSteps } from './state/state.ts';

/** The board's own events. */
export interface BoardEventMap {
  change: CustomEvent<Problem>;
  result: CustomEvent<BoardResult>;
  error: CustomEvent<Error>;
}

type Listener<Type extends keyof BoardEventMap> = (this: NonattackBoard, event: BoardEventMap[Type]) => unknown;

interface BoardEvents {
  addEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | EventListenerOptions,
  ): void;
}

const NAME = 'nonattack-board';
const Base = (globalThis.HTMLElement ?? class {}) as unknown as new () => BoardEvents & HTMLElement & BoardProperties;

export class NonattackBoard extends Base {
  static readonly observedAttributes: string[] = ATTRIBUTES;

  readonly #store = new Store(MODES, {
    write: (attributes) => {
      this.#isWriting = true;
      for (const name of ATTRIBUTES)
        if ((attributes[name] ?? null) !== this.getAttribute(name)) this.#put(name, attributes[name]);
      this.#isWriting = false;
    },
    update: () => this.#screen?.update(),
    changed: (problem) => this.#send('change', copyOf(problem)),
    warn: (message) => this.#warn(message),
  });
  readonly #camera = new Camera();
  readonly #screen = Screen.open(this.attachShadow({ mode: 'open' }), this.#store, this.#camera, () =>
    this.#announce(),
  );
  readonly #watcher = new MutationObserver((records) => this.#notice(records));
  readonly #warned = new Set<string>();
  readonly #announced: { result?: unknown; error?: Error } = {};
  /** For each property that was last set to an array, that array as text. */
  readonly #lastArrays = new Map<string, string | undefined>();
  #isWriting = false;

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(NonattackBoard.prototype, name, {
        get(this: NonattackBoard): unknown {
          return propertyOf(this.#current().state, name);
        },
        set(this: NonattackBoard, value: unknown): void {
          this.#assign(name, value);
        },
      });
    }
  }

  constructor() {
    super();
    this.#watcher.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    this.#readContent();
  }

  /** The problem as it stands, with the reader's edits; undefined if the attributes have never stated one. */
  get problem(): Problem | undefined {
    const { state } = this.#current();
    const { problem: asSet } = state.source;
    const inForce = setupOf(state)?.problem;
    return copyOf(isSameProblem(asSet, inForce) ? asSet : inForce);
  }

  /** Undefined goes back to the attributes. A malformed problem is reported, and changes nothing. */
  set problem(value: Problem | null | undefined) {
    const store = this.#current();
    try {
      if (value !== undefined && value !== null) checkProblem(value);
      regionsByKey(value?.regions); // Regions that overlap cannot be drawn.
      store.hear({ kind: 'problem', problem: copyOf(value ?? undefined) });
    } catch (error) {
      store.hear({ kind: 'refusal', error: error as Error });
    }
  }

  /** The author's own method, for the mode `steps`. Undefined goes back to the solver's. */
  get steps(): OwnSteps | undefined {
    return this.#current().state.source.steps;
  }

  set steps(value: OwnSteps | null | undefined) {
    this.#current().hear({ kind: 'own', own: { steps: Array.isArray(value) ? [...value] : (value ?? undefined) } });
    queueMicrotask(() => this.#lookForSlips());
  }

  /** The mode's answer; undefined while it is being worked out. */
  get result(): BoardResult | undefined {
    return this.#current().moment?.result as BoardResult | undefined;
  }

  /** @internal */
  get [INSIDE](): Inside {
    const store = this.#current();
    return {
      describe: () => describe(store.state),
      load: (attributes, samples) => store.replaceAll({ ...stateOf(attributes), samples }),
      swap: (attributes, samples) => store.act((state) => swap(state, { ...stateOf(attributes), samples })),
      undo: () => store.act(undo),
      isZoomed: this.#camera.isZoomed,
    };
  }

  /** What is on the screen, as a standalone picture. */
  toSVG(): string {
    const { moment, pageFault } = this.#current();
    if (!moment) throw pageFault;
    this.#camera.frame(moment.setup.problem.size);
    return pictureOf(moment, voiceFor(this, moment.setup), this.#camera.view, this.#screen?.look.palette());
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (this.#isWriting) return;
    this.#lastArrays.delete(name);
    this.#current().hear({ kind: 'attribute', name: name as Name, value: value ?? undefined });
  }

  connectedCallback(): void {
    this.#takeEarlyProperties();
    this.#screen?.enter();
    // While the page is being parsed, the element's text may not have arrived yet.
    if (this.ownerDocument.readyState !== 'loading') this.#followConnection();
    else this.ownerDocument.addEventListener('DOMContentLoaded', () => this.#followConnection(), { once: true });
  }

  disconnectedCallback(): void {
    this.#screen?.leave();
    this.#followConnection();
  }

  /** The store, once it has heard of any change to the text. */
  #current(): Store {
    this.#notice(this.#watcher.takeRecords());
    return this.#store;
  }

  #readContent(): void {
    this.#store.hear({ kind: 'text', text: textOf(this) });
    this.#store.hear({ kind: 'own', own: { listings: listingsOf(this) } });
  }

  #notice(records: MutationRecord[]): void {
    if (records.some(({ type, target }) => type !== 'attributes' || target !== this)) this.#readContent();
    if (records.length) queueMicrotask(() => this.#lookForSlips());
  }

  /** A page may have set properties before this script ran. They would hide the class's own. */
  #takeEarlyProperties(): void {
    for (const [name, value] of Object.entries(this)) {
      if (!['problem', 'steps', ...ATTRIBUTES].includes(name)) continue;
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** Looks a moment later, so that a move within the page stops nothing. */
  #followConnection(): void {
    queueMicrotask(() => {
      if (this.#screen) this.#current().setAwake(this.isConnected);
      this.#screen?.look.heedPrinting(this.isConnected);
      this.#lookForSlips();
    });
  }

  #lookForSlips(): void {
    const { source, authored, fault } = this.#store.state;
    const warnings = this.getAttributeNames().map(warningAboutAttribute);
    if (fault) warnings.push(warningAboutListing(source.text));
    if (authored && !source.problem) warnings.push(warningAboutText(this, source.text, authored.board));
    if (authored && authored.settings.mode !== 'steps' && (source.steps || source.listings.length))
      warnings.push(`Your own steps and code need mode="steps".`);
    for (const warning of warnings) {
      if (!warning || this.#warned.has(warning)) continue;
      this.#warned.add(warning);
      this.#warn(warning);
    }
  }

  #warn(message: string): void {
    console.warn('%s', `${NAME}: ${message}`, this);
  }

  /** A framework sets an array literal anew at each render, which is no news. */
  #assign(name: Name, value: unknown): void {
    const text = attributeFor(name, value, this.#current().state);
    const isObject = typeof value === 'object' && value !== null;
    if (isObject && text === this.#lastArrays.get(name)) return;
    this.#put(name, text);
    if (isObject) this.#lastArrays.set(name, text);
  }

  #put(name: Name, value: string | undefined): void {
    if (value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  /** Tells the page of a new result or error, once it is on the screen. */
  #announce(): void {
    for (const type of ['result', 'error'] as const) {
      const store = this.#current();
      const detail = type === 'result' ? store.moment?.result : store.trouble;
      if (!store.isAwake || detail === this.#announced[type]) continue;
      Object.assign(this.#announced, { [type]: detail });
      if (detail) this.#send(type, detail);
    }
  }

  #send(type: string, detail: unknown): void {
    // A bubbling `error` would reach the page's handler for uncaught exceptions.
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== 'error', composed: type !== 'error' }));
  }
}

reportFaultyMessages();
if (globalThis.customElements && !customElements.get(NAME)) customElements.define(NAME, NonattackBoard);

declare global {
  interface HTMLElementTagNameMap {
    'nonattack-board': NonattackBoard;
  }
}
