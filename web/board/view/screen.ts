/** Puts the view into the shadow root, once for any number of changes. */

import { FLOOR } from '../../solver/floor.ts';
import { inTurn } from '../../solver/turns.ts';
import { langOf, watchLang } from '../../words/lang.ts';
import { say } from '../../words/phrase.ts';
import { render } from '../lit.ts';
import { followCurrentLine } from '../player/code-pane.ts';
import type { Store } from '../store.ts';
import type { Camera } from './camera.ts';
import { Hand } from './hand.ts';
import { Look } from './look.ts';
import { Motion } from './motion.ts';
import { afterPress, isPressingIn, watchPresses } from './press.ts';
import type { Drawn } from './scenes.ts';
import type { Speaker } from './spoken.ts';
import { voiceFor } from './spoken.ts';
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

/** A view, and the voice that it was made for. */
interface Made extends Speaker {
  markup: unknown;
  drawn?: Drawn;
  number: number;
}

export class Screen {
  private readonly whole = document.createElement('div');
  private readonly view: View;
  private readonly hand: Hand;
  private readonly motion: Motion;
  readonly look: Look;
  private readonly speaker = {} as Speaker;
  private stopWatching = (): void => {};
  private isAsked = false;
  /** The store has changed since the view on the screen was made. */
  private isBehind = true;
  /** Counts the views that have been made. Only the latest is put on the screen. */
  private views = 0;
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
    this.hand = new Hand(root);
    this.motion = new Motion(root);
    this.view = new View({ store, camera, hand: this.hand, motion: this.motion, redraw: () => this.update() });
    this.look = new Look(this.whole, () => this.update());
    root.addEventListener('click', (event) => this.catchUp(event), true);
    root.addEventListener('keydown', (event) => this.catchUpField(event as KeyboardEvent), true);
  }

  /** `onDrawn` is called whenever the screen has caught up with the store. In a browser that is too old
   * there is no screen, and the root says why. */
  static open(root: ShadowRoot, store: Store, camera: Camera, onDrawn: () => void): Screen | undefined {
    if ('adoptedStyleSheets' in document && 'throwIfAborted' in AbortSignal.prototype)
      return new Screen(root, store, camera, onDrawn);
    root.textContent = voiceFor(root.host).text(say('old-browser', { browsers: FLOOR }));
    return undefined;
  }

  /** The element has come into a document, which may be another than before. */
  enter(): void {
    adoptStyles(this.root);
    watchPresses(this.root.ownerDocument);
    this.stopWatching = watchLang(this.root.host, () => this.update());
    this.update();
  }

  leave(): void {
    this.stopWatching();
  }

  update(): void {
    this.isBehind = true;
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
    const made = await when(() => {
      this.isAsked = false;
      const shouldWait = !this.root.isConnected || (this.store.isHolding && !isUrgent);
      return shouldWait ? undefined : this.make();
    });
    if (!made) return;
    await when(() => {
      // The timer lets the press's click come first.
      if (isPressingIn(this.root.host)) afterPress(() => setTimeout(() => this.update()));
      else if (made.number === this.views) this.commit(made);
    });
    if (!this.isAsked && !isPressingIn(this.root.host)) this.onDrawn();
  }

  /** A button that was drawn for an earlier state would act on that, or not at all. So it is drawn anew before it
   * hears of the click, which is dropped if the button has become another. */
  private catchUp(event: Event): void {
    const button = (event.target as Element).closest('button');
    if (!button || !this.isBehind) return;
    const name = button.textContent;
    this.drawNow();
    if (button.textContent !== name) event.stopPropagation();
  }

  /** The same for a field, before it hears of Enter. */
  private catchUpField({ key, target }: KeyboardEvent): void {
    if (key === 'Enter' && (target as Element).matches('input') && this.isBehind) this.drawNow();
  }

  private drawNow(): void {
    this.commit(this.make());
    this.update();
  }

  private make(): Made {
    const voice = voiceFor(this.root.host, this.store.moment?.setup);
    const rendered = this.view.render(voice, langOf(this.root.host), this.look.needsHalo);
    return { ...rendered, voice, number: ++this.views };
  }

  private commit({ markup, drawn, voice }: Made): void {
    const { root } = this;
    this.isBehind = this.isAsked;
    const hadFocus = root.activeElement?.getAttribute('role') === 'gridcell';
    this.speaker.voice = voice;
    this.whole.lang = voice.language.tag;
    this.whole.dir = voice.language.direction;
    try {
      render(markup, this.whole, { host: this.speaker });
    } catch (error) {
      if (!requiresTrustedTypes()) throw error;
      root.textContent = voice.text(say('strict-policy'));
    }
    this.holdsSpace ||= this.store.isAwake;
    this.look.follow(this.store.moment?.setup.theme);
    this.whole.classList.toggle('with-panes', Boolean(root.querySelector('.panes')));
    this.motion.follow(drawn?.scenes ?? []);
    this.hand.follow(drawn);
    restoreFields(root);
    followCurrentLine(root);
    if (hadFocus) root.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus({ preventScroll: true });
  }
}
