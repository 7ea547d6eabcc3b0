/** Puts the view into the shadow root, once for any number of changes. */
import { render } from 'lit/html.js';
import { FLOOR } from '../../solver/floor.ts';
import { inTurn } from '../../solver/turns.ts';
import { ofTrouble } from '../sentences.ts';
import type { Store } from '../store.ts';
import type { Camera } from './camera.ts';
import { Look } from './look.ts';
import { adoptStyles } from './styles.ts';
import { View } from './view.ts';
import { restoreFields } from './widgets.ts';

/** Whether the parser has yet to pass the node, which may then be waiting for its text. */
function isBeingParsed(node: Node): boolean {
  const isLast = (one: Node | null): boolean => !one || (!one.nextSibling && isLast(one.parentNode));
  return node.ownerDocument?.readyState === 'loading' && isLast(node);
}

function requiresTrustedTypes(): boolean {
  try {
    document.createElement('template').innerHTML = '';
    return false;
  } catch {
    return true;
  }
}

export class Screen {
  private readonly whole = document.createElement('div');
  private readonly view: View;
  private readonly look: Look;
  private isAsked = false;
  /** It has been drawn since its page was parsed. */
  private holdsSpace = false;

  private constructor(
    private readonly root: ShadowRoot,
    private readonly store: Store,
    camera: Camera,
    private readonly onDrawn: () => void,
  ) {
    this.whole.className = 'whole';
    root.append(this.whole);
    this.view = new View(store, camera, () => this.update());
    this.look = new Look(this.whole, () => this.update());
  }

  /** `onDrawn` is called whenever the screen has caught up with the store. In a browser that is too old
   * there is no screen, and the root says why. */
  static open(root: ShadowRoot, store: Store, camera: Camera, onDrawn: () => void): Screen | undefined {
    if ('adoptedStyleSheets' in document && 'throwIfAborted' in AbortSignal.prototype)
      return new Screen(root, store, camera, onDrawn);
    root.textContent = ofTrouble.browser(FLOOR);
    return undefined;
  }

  /** The element has come into a document, which may be another than before. */
  enter(): void {
    adoptStyles(this.root);
    this.update();
  }

  update(): void {
    if (this.isAsked) return;
    this.isAsked = !isBeingParsed(this.root.host);
    // A frame's callbacks run before it is painted, and until then nothing follows that could be moved.
    if (this.isAsked) queueMicrotask(() => void this.draw());
    else requestAnimationFrame(() => this.update());
  }

  /** The first drawing holds the board's space, so it must come before the page is painted. Later ones
   * wait a moment for their answer, and take two turns, since either half can be long on a large board. */
  private async draw(): Promise<void> {
    const isUrgent = !this.holdsSpace;
    const when = <T>(action: () => T): T | Promise<T> => (isUrgent ? action() : inTurn(action));
    const markup = await when(() => {
      this.isAsked = false;
      const shouldWait = !this.root.isConnected || (this.store.isHolding && !isUrgent);
      return shouldWait ? undefined : this.view.render(this.look.needsHalo);
    });
    if (!markup) return;
    await when(() => this.commit(markup));
    if (!this.isAsked) this.onDrawn();
  }

  private commit(markup: unknown): void {
    const { root } = this;
    const hadFocus = root.activeElement?.getAttribute('role') === 'gridcell';
    try {
      render(markup, this.whole);
    } catch (error) {
      if (!requiresTrustedTypes()) throw error;
      root.textContent = ofTrouble.policy;
    }
    this.holdsSpace ||= this.store.isAwake;
    this.look.follow(this.store.moment?.setup.theme);
    restoreFields(root);
    if (hadFocus) root.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus({ preventScroll: true });
  }
}
