/** A listing with its current line marked, and the variables under it. */
import { mdiCheck, mdiContentCopy } from '@mdi/js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../attributes.ts';
import type { ListingName, Step } from '../../solver/steps.ts';
import { sidesOf } from '../../text/problem.ts';
import { joined, type Phrase, say } from '../../words/phrase.ts';
import { html, nothing } from '../lit.ts';
import type { Host } from '../modes/mode.ts';
import type { Setup } from '../state/state.ts';
import { spoken } from '../view/spoken.ts';
import { button, type Markup, when } from '../view/widgets.ts';
import type { Frame } from './frames.ts';
import { type Line, linesOf } from './listing.ts';
import { LISTINGS } from './listings/listings.ts';

const TITLES: Record<CodeLanguage, string> = { cpp: 'C++', python: 'Python', javascript: 'JavaScript' };
const MOST_ITEMS = 32;
const MOST_VARIABLES = 24;
const COPIED_MS = 1500;

interface Tab {
  title: string;
  code: string;
  isChosen: boolean;
  choose(): void;
}

/** A step that names no line is at the one labelled with its kind. */
const labelOf = ({ line, kind }: Step): string => line ?? kind;

function textOf(value: NonNullable<Step['vars']>[string]): string {
  if (!Array.isArray(value)) return value === '' ? '·' : String(value);
  return `[${[...value.slice(0, MOST_ITEMS).map(textOf), ...(value.length > MOST_ITEMS ? ['…'] : [])].join(', ')}]`;
}

const variables = (vars: Step['vars'] = {}): Markup => html`
  <dl class="variables" dir="ltr" translate="no">
    ${Object.entries(vars)
      .slice(0, MOST_VARIABLES)
      .map(([name, value]) => html`<div><dt>${name.replace(/(?<=.)\[\w+\]$/, '')}</dt><dd>${textOf(value)}</dd></div>`)}
  </dl>
`;

export class CodePane {
  /** Remembered, so that the listing stays while a far step is sought. */
  private listing: ListingName | undefined;
  private copied: string | undefined;
  private hasWarned = false;

  constructor(private readonly host: Host) {}

  render(frame: Frame | undefined, setup: Setup, all: boolean): Markup {
    this.listing ??= frame?.listing;
    const tabs = setup.listings.length ? this.ownTabs(setup) : this.builtInTabs(setup, all);
    const chosen = tabs.find(({ isChosen }) => isChosen) ?? tabs[0];
    if (!chosen) return when(frame?.vars, () => variables(frame?.vars));
    const lines = linesOf(chosen.code);
    const label = frame ? labelOf(frame.step) : '';
    if (setup.steps && frame?.step.line) this.checkLabel(label, lines);
    const about: Phrase | undefined = this.listing && !setup.listings.length ? LISTINGS[this.listing].about : undefined;
    const line = ({ text, labels }: Line): Markup =>
      html`<span aria-current=${labels.includes(label) ? 'step' : nothing}>${`${text}\n`}</span>`;
    const tab = ({ title, choose }: Tab, i: number): Markup =>
      button(joined([title]), choose, { pressed: tabs[i] === chosen });
    return html`
      <div class="code">
        ${when(!setup.readonly, () => html`<div class="tabs">${tabs.length > 1 ? tabs.map(tab) : nothing}${this.copyButton(lines)}</div>`)}
        <pre dir="ltr" translate="no" tabindex="0" role="group" aria-label=${spoken(say('listing'))}><code>${lines.map(line)}</code></pre>
        ${variables(frame?.vars)}
        ${when(about, () => html`<p class="about">${spoken(about as Phrase)}</p>`)}
      </div>
    `;
  }

  private ownTabs({ listings, tab }: Setup): Tab[] {
    return listings.map(({ title, code }, i) => ({
      title: title || String(i + 1),
      code,
      isChosen: i === tab,
      choose: () => this.host.choose(() => ({ tab: i })),
    }));
  }

  private builtInTabs({ code, base, problem }: Setup, all: boolean): Tab[] {
    if (!code || !this.listing) return [];
    const codes = LISTINGS[this.listing].code({ base, all, n: sidesOf(problem.size)[0] });
    return CODE_LANGUAGES.map((language) => ({
      title: TITLES[language],
      code: codes[language],
      isChosen: language === code,
      choose: () => this.host.choose(() => ({ code: language })),
    }));
  }

  private checkLabel(label: string, lines: Line[]): void {
    if (this.hasWarned || lines.some(({ labels }) => labels.includes(label))) return;
    this.hasWarned = true;
    this.host.warn(`No line of the listing ends in a comment with @${label}.`);
  }

  /** Where a page may not write to the clipboard, the code is selected for the reader to copy. */
  private copyButton(lines: Line[]): Markup {
    const code = lines.map(({ text }) => `${text}\n`).join('');
    const note = (copied?: string): void => {
      this.copied = copied;
      this.host.refresh();
    };
    const copy = async (pressed: Element): Promise<void> => {
      try {
        await navigator.clipboard.writeText(code);
        note(code);
        setTimeout(note, COPIED_MS);
      } catch {
        getSelection()?.selectAllChildren(pressed.closest('.code')?.querySelector('code') as Element);
      }
    };
    const isCopied = this.copied === code;
    return button(say(isCopied ? 'code-copied' : 'copy-code'), copy, { icon: isCopied ? mdiCheck : mdiContentCopy });
  }
}

const followed = new WeakMap<Element, Element>();

/** Scrolls a listing, and never the page, to its current line. Until the line changes, the reader may scroll away. */
export function followCurrentLine(root: ShadowRoot): void {
  const line = root.querySelector<HTMLElement>('pre [aria-current]');
  const pre = line?.closest('pre');
  if (!line || !pre || followed.get(pre) === line) return;
  followed.set(pre, line);
  const top = line.offsetTop - pre.scrollTop;
  if (top < line.offsetHeight || top > pre.clientHeight - 2 * line.offsetHeight)
    pre.scrollTop = line.offsetTop - pre.clientHeight / 2;
}
