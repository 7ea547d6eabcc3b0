/** Matches the board to the page around it, and its inks to its squares.
 *
 * No event says that a page has changed its colours. But an unseen element inherits them, and a
 * transition on it ends whenever they do. */
import { DARK, LIGHT } from '../../picture/palette.ts';
import type { Theme } from '../state/attributes.ts';
import { inkFor, luminance, type Rgba } from './contrast.ts';

/** Text with a luminance between these could lie on either kind of page. */
const [SURELY_DARK_TEXT, SURELY_PALE_TEXT] = [0.12, 0.45];

const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;

export class Look {
  needsHalo = false;
  private theme: Theme | undefined;
  private readonly sensor = document.createElement('i');
  private readonly mixer = document.createElement('i');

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

  /** Undefined follows the page. */
  follow(theme: Theme | undefined): void {
    const hasChanged = theme !== this.theme;
    this.theme = theme;
    if (hasChanged) this.measure();
  }

  measure(): void {
    if (!this.whole.isConnected) return;
    const { color, backgroundColor, outlineColor } = getComputedStyle(this.sensor);
    const [light, dark] = [this.parse(backgroundColor), this.parse(outlineColor)];
    const isPageDark = this.isPageDark(luminance(this.parse(color)));
    const isDark = this.theme ? this.theme === 'dark' : isPageDark;
    const [onScreen, inPrint] = [inkFor(isDark ? DARK : LIGHT, light, dark), inkFor(LIGHT, light, dark)];
    const classes = {
      'dark-page': isPageDark,
      'dark-squares': isDark,
      'pale-ink': onScreen.isPale,
      'pale-ink-in-print': inPrint.isPale,
    };
    for (const [name, isOn] of Object.entries(classes)) this.whole.classList.toggle(name, isOn);
    const needsHalo = onScreen.needsHalo || inPrint.needsHalo;
    if (needsHalo === this.needsHalo) return;
    this.needsHalo = needsHalo;
    this.redraw();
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
