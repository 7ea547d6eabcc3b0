/** The few kinds of control that the board uses. */
import { mdiChevronLeft, mdiChevronRight } from '@mdi/js';
import type { Phrase, Value, Words } from '../../words/phrase.ts';
import { say } from '../../words/phrase.ts';
import { html, live, nothing, type TemplateResult } from '../lit.ts';
import { afterPress } from './press.ts';
import { spoken } from './spoken.ts';

export type Markup = TemplateResult | typeof nothing;

interface ButtonOptions {
  /** A path on a 24-unit square, shown instead of the name. */
  icon?: string;
  /** Stays focusable, so that the keyboard does not lose its place at the end of a list. */
  disabled?: boolean;
  pressed?: boolean;
  /** Its name changes, so it holds room for the longest. */
  isWide?: boolean;
}

export function button(
  name: Words,
  action: (pressed: Element) => unknown,
  { icon, disabled = false, pressed, isWide }: ButtonOptions = {},
): TemplateResult {
  const face = icon ? html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon}></path></svg>` : spoken(name);
  return html`
    <button
      type="button"
      class=${icon ? 'icon' : isWide ? 'wide' : nothing}
      title=${icon ? spoken(name) : nothing}
      aria-label=${icon ? spoken(name) : nothing}
      aria-disabled=${disabled || nothing}
      aria-pressed=${pressed ?? nothing}
      @click=${({ currentTarget }: Event) => disabled || action(currentTarget as Element)}
    >${face}</button>
  `;
}

/** Hands over the value. The control's own event goes no further, since `change` is the board's. */
const onValue =
  (action: (value: string) => void) =>
  (event: Event): void => {
    event.stopPropagation();
    action((event.target as HTMLInputElement).value);
  };

export function menu(
  name: Words,
  value: string,
  choices: [value: string, label: Value][],
  action: (value: string) => void,
): TemplateResult {
  const options = choices.map(
    ([one, label]) => html`<option value=${one} .selected=${live(one === value)}>${spoken(label)}</option>`,
  );
  return html`<label>${spoken(name)}<select @change=${onValue(action)}>${options}</select></label>`;
}

const beingTyped = new WeakSet<Element>();
const lastInForce = new WeakMap<Element, string>();

const noteTyping = ({ target }: Event): unknown => beingTyped.add(target as Element);

const onTyped =
  (action: (value: string) => void) =>
  (event: Event): void => {
    beingTyped.delete(event.target as Element);
    onValue((text) => afterPress(() => action(text)))(event);
  };

/** What is typed stays while the field has the focus, even if it is refused, so that it can be mended.
 * A press elsewhere hands it over only at its end, since the new value may move what is pressed. */
export const field = (
  name: Words,
  value: string,
  action: (value: string) => void,
  hint: Value = '',
): TemplateResult => html`
  <label>${spoken(name)}<input
    data-value=${value}
    placeholder=${spoken(hint)}
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    @input=${noteTyping}
    @change=${onTyped(action)}
  ></label>
`;

const MOST_LINES = 12;

/** The same for a table. What is refused stays even without the focus, since it may be long. */
export function lines(name: Words, value: string, count: number, action: (value: string) => void): TemplateResult {
  // Several lines are a whole table, wherever the caret is.
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!text.trim().includes('\n')) return;
    event.preventDefault();
    (event.target as HTMLTextAreaElement).value = text;
    onTyped(action)(event);
  };
  return html`
    <label>${spoken(name)}<textarea
      data-value=${value}
      rows=${Math.min(count, MOST_LINES)}
      wrap="off"
      dir="ltr"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      @input=${noteTyping}
      @change=${onTyped(action)}
      @paste=${paste}
    ></textarea></label>
  `;
}

/** "3 of 92", or "3" while the total is unknown. */
export const placeInTotal = (position: number, total: number | bigint | undefined): Phrase =>
  total === undefined ? say('position', { position }) : say('position-of-total', { position, total });

/** Back, forward and a slider, which the arrow keys move. `go` is given the way from the position in force to the next. */
export const stepper = (
  position: number,
  { reached, isLast = position >= reached }: { reached: number; isLast?: boolean },
  go: (to: (now: number) => number) => void,
  between: Markup = html`<span>${spoken(placeInTotal(position, reached))}</span>`,
): Markup =>
  row(
    button(say('step-back'), () => go((now) => Math.max(1, now - 1)), {
      icon: mdiChevronLeft,
      disabled: position === 1,
    }),
    between,
    button(say('step-forward'), () => go((now) => now + 1), { icon: mdiChevronRight, disabled: isLast }),
    html`
      <input
        type="range"
        aria-label=${spoken(say('step'))}
        min="1"
        max=${reached}
        .value=${live(String(position))}
        @input=${onValue((value) => go(() => Number(value)))}
        @change=${onValue(() => {})}
      >
    `,
  );

/** Makes the fields show what is in force. The one with the focus takes only news, and not in the middle of
 * typing. If some of it is selected, the news is too: the reader is about to type over it. */
export function restoreFields(root: ShadowRoot): void {
  for (const input of root.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>('[data-value]')) {
    const { value = '' } = input.dataset;
    const isKept = input instanceof HTMLTextAreaElement && value === lastInForce.get(input);
    if (input !== root.activeElement && !isKept) {
      beingTyped.delete(input);
      input.value = value;
    } else if (value !== lastInForce.get(input) && value !== input.value && !beingTyped.has(input)) {
      const isSelected = input.selectionStart !== input.selectionEnd;
      input.value = value;
      if (isSelected) input.select();
    }
    lastInForce.set(input, value);
  }
}

export const row = (...items: unknown[]): Markup =>
  items.some((item) => item !== nothing) ? html`<div class="row">${items}</div>` : nothing;

export const when = (condition: unknown, make: () => Markup): Markup => (condition ? make() : nothing);
