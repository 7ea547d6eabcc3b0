/** Matches the board to the page around it, and its inks to its squares.
 *
 * No event says that a page has changed its colours. But an unseen element inherits them, and a
 * transition on it ends whenever they do. */

import type { Theme } from '../../attributes.ts';
import { DARK, LIGHT, type Palette } from '../../picture/palette.ts';
import { inkFor, luminance, type Rgba } from './contrast.ts';
import { ON_BOARD, THEMED } from './styles.ts';

/** Text with a luminance between these could lie on either kind of page. */
const SURELY_DARK_TEXT = 0.12;
const SURELY_PALE_TEXT = 0.45;

const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;

export class Look {
  needsHalo = false;
  private theme: Theme | undefined;
  private measuredColours: string | undefined;
  private readonly sensor = document.createElement('i');
  private readonly mixer = document.createElement('i');
  private readonly printing = matchMedia('print');

  constructor(
    private readonly whole: HTMLElement,
    private readonly redraw: () => void,
  ) {
    this.sensor.className = 'sensor';
    this.sensor.append(this.mixer);
    whole.append(this.sensor);
    this.sensor.addEventListener('transitionend', (event) => {
      event.stopPropagation();
      this.measure();
    });
    // What is not displayed has no transitions, so it is measured as it appears.
    new ResizeObserver(() => this.measure()).observe(this.sensor);
  }

  /** A page may have other colours for print, where there are no transitions. The listener would keep a board that
   * has left its page alive, so it goes then. */
  heedPrinting(isInPage: boolean): void {
    this.printing.onchange = isInPage ? () => this.measure() : null;
  }

  /** Undefined follows the page. */
  follow(theme: Theme | undefined): void {
    const hasChanged = theme !== this.theme;
    this.theme = theme;
    if (hasChanged) this.measure();
  }

  measure(): void {
    if (!this.whole.isConnected) return;
    // Many pages turn their text dark for print, yet leave the colours that were chosen to go with dark squares.
    if (this.printing.matches && this.ownColours === this.measuredColours) return;
    this.measuredColours = this.ownColours;
    const { backgroundColor, outlineColor } = getComputedStyle(this.sensor);
    const { color } = getComputedStyle(parentOf(this.whole) as Element);
    const light = this.parse(backgroundColor);
    const dark = this.parse(outlineColor);
    const isPageDark = this.isPageDark(luminance(this.parse(color)));
    const isDark = this.theme ? this.theme === 'dark' : isPageDark;
    const { isPale, needsHalo } = inkFor(isDark ? DARK : LIGHT, light, dark);
    const classes = {
      'dark-page': isPageDark,
      'dark-squares': isDark,
      'pale-ink': isPale,
      'own-colours': this.measuredColours !== '',
    };
    for (const [name, isOn] of Object.entries(classes)) this.whole.classList.toggle(name, isOn);
    if (needsHalo === this.needsHalo) return;
    this.needsHalo = needsHalo;
    this.redraw();
  }

  /** The colours for a saved picture, by the same rule as for print. Undefined means the light ones. */
  palette(): Palette | undefined {
    this.measure();
    if (!this.whole.isConnected || !this.ownColours) return undefined;
    const resolved = (colour: string): string => {
      this.mixer.style.color = colour;
      const [red, green, blue, alpha] = this.parse(getComputedStyle(this.mixer).color);
      return `rgba(${[red, green, blue].map((part) => Math.round(255 * part))},${alpha})`;
    };
    const palette: Palette = {
      ...LIGHT,
      ...Object.fromEntries(ON_BOARD.map((name) => [name, resolved(THEMED[name])])),
    };
    return this.needsHalo ? { ...palette, halo: palette.paper } : palette;
  }

  /** What the author has chosen, as one text. It is empty if the board only follows the page. */
  private get ownColours(): string {
    const style = getComputedStyle(this.whole);
    const chosen = ON_BOARD.map((name) => style.getPropertyValue(`--nonattack-${name}`).trim());
    return chosen.join('') + (this.theme === 'dark' ? this.theme : '');
  }

  /** Text tells most, since what lies behind may be a picture. */
  private isPageDark(text: number): boolean {
    if (text < SURELY_DARK_TEXT || text > SURELY_PALE_TEXT) return text > SURELY_PALE_TEXT;
    for (let element = parentOf(this.whole); element; element = parentOf(element)) {
      const ground = this.parse(getComputedStyle(element).backgroundColor);
      if (ground[3] > 0.5) return luminance(ground) < text;
    }
    return false;
  }

  /** The browser converts from any colour space, by mixing the colour with itself. */
  private parse(colour: string): Rgba {
    const isPlain = colour.startsWith('rgb');
    if (!isPlain) this.mixer.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
    const parts = (isPlain ? colour : getComputedStyle(this.mixer).color).match(/-?[\d.]+(e-?\d+)?/g) ?? [];
    const [red = 0, green = 0, blue = 0, alpha = 1] = parts.map(Number);
    return [...[red, green, blue].map((part) => (isPlain ? part / 255 : part)), alpha] as Rgba;
  }
}
