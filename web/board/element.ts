/** Defines `<nonattack-board>`. Importing this where there is no DOM, or twice, is harmless. */
import { render } from 'lit/html.js';
import { wholeView } from '../picture/scene.ts';
import { standaloneSVG } from '../picture/svg.ts';
import type { Comparison } from '../solver/attacks.ts';
import type { Count, Step } from '../solver/count.ts';
import type { Placement, Verification } from '../solver/place.ts';
import { inTurn } from '../solver/turns.ts';
import type { Problem, Square } from '../text/problem.ts';
import { ATTRIBUTES } from './setup.ts';
import { Store } from './store.ts';
import { styleSheet } from './styles.ts';
import { scenesOf, View } from './view.ts';

export type BoardResult =
  Placement | Comparison | (number | null)[][] | Count | Step | (Verification & { squares: Square[] });

const NAME = 'nonattack-board';
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** As `textContent`, but a `<br>` ends a line. */
const textOf = (node: Node): string =>
  node.nodeName === 'BR'
    ? '\n'
    : node.nodeType === Node.TEXT_NODE
      ? (node.nodeValue ?? '')
      : [...node.childNodes].map(textOf).join('');

export class NonattackBoard extends Base {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #store = new Store({
    attribute: (name) => this.getAttribute(name),
    text: () => textOf(this),
    setAttribute: (name, value) => (value === null ? this.removeAttribute(name) : this.setAttribute(name, value)),
    update: (event, detail) => this.#update(event, detail),
    changed: (problem) => this.#send('change', problem),
  });
  readonly #view = new View(this.#store, () => this.#update());
  readonly #textWatcher = new MutationObserver(() => this.#store.notice());
  #drawing: Promise<void> | undefined;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styleSheet()];
    this.#textWatcher.observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    // A page may have set the property before this script ran.
    const early = Object.getOwnPropertyDescriptor(this, 'problem');
    if (early && Reflect.deleteProperty(this, 'problem'))
      queueMicrotask(() => Object.assign(this, { problem: early.value }));
  }

  /** The problem as it stands, with the reader's edits; undefined if the attributes are at fault. */
  get problem(): Problem | undefined {
    try {
      return this.#store.problem;
    } catch {
      return undefined;
    }
  }

  set problem(problem: Problem) {
    this.#textWatcher.takeRecords();
    this.#store.assign(problem);
  }

  /** The mode's answer; undefined while it is being worked out. */
  get result(): BoardResult | undefined {
    return this.#store.result as BoardResult | undefined;
  }

  /** The whole board with its answer, as a standalone picture. Of boards side by side, the first. */
  toSVG(): string {
    const { problem } = this.#store;
    const view = wholeView(problem.size);
    return standaloneSVG({ problem, coordinates: 'numbers', view, ...scenesOf(this.#store, view)[0] });
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before !== now) this.#store.notice(name);
  }

  connectedCallback(): void {
    // While the page is being parsed, the element's text may not have arrived yet.
    if (this.ownerDocument.readyState !== 'loading') this.#followConnection();
    else this.ownerDocument.addEventListener('DOMContentLoaded', () => this.#followConnection(), { once: true });
  }

  disconnectedCallback(): void {
    this.#followConnection();
  }

  /** Looks a moment later, so that a move within the page stops nothing. */
  #followConnection(): void {
    queueMicrotask(() => this.#store.setAwake(this.isConnected));
  }

  #send(type: string, detail: unknown): void {
    // A bubbling `error` would reach the page's handler for uncaught exceptions.
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== 'error', composed: type !== 'error' }));
  }

  #update(event?: 'result' | 'error', detail?: unknown): void {
    this.#drawing ??= Promise.resolve().then(() => this.#draw());
    void this.#drawing.then(() => event && this.#store[event] === detail && this.#send(event, detail));
  }

  /** In two turns, since either half can take a while on a large board. */
  async #draw(): Promise<void> {
    const markup = await inTurn(() => {
      this.#drawing = undefined;
      return this.#view.render();
    });
    await inTurn(() => this.#commit(markup));
  }

  #commit(markup: unknown): void {
    const hadFocus = this.#root.activeElement?.getAttribute('role') === 'gridcell';
    render(markup, this.#root);
    if (hadFocus)
      this.#root.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus({ preventScroll: true });
  }
}

if (globalThis.customElements && !customElements.get(NAME)) customElements.define(NAME, NonattackBoard);

declare global {
  interface HTMLElementTagNameMap {
    'nonattack-board': NonattackBoard;
  }
}
