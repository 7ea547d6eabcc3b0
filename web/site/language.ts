/** The page's own words, in the language of its `<html lang>`, and the menu that sets that. */

import { BARE } from '../link.ts';
import { langOf, watchLang } from '../words/lang.ts';
import { languageFor } from '../words/languages.ts';
import type { Id, Value } from '../words/phrase.ts';
import { type Topic, Voice } from '../words/voice.ts';
import { byId } from './by-id.ts';
import { stored } from './storage.ts';

/** The build defines this: each shipped language's tag, and its own name for itself. */
declare const LANGUAGES: Record<string, string>;

const KEPT = 'nonattack language';
/** `?lang=es` overrides the visitor's choice. */
export const QUERY = 'lang';

const root = document.documentElement;

export const voice = (topic?: Topic): Voice => new Voice(languageFor(langOf(root)), topic);

export const onLanguageChange = (listener: () => void): void => void watchLang(root, listener);

/** What each element is to say: in an attribute of that name, or under '' as its text. */
const written = new WeakMap<Element, Map<string, Value>>();

/** The words follow the language from now on. */
export function write<T extends Element>(element: T, words: Value, attribute = ''): T {
  written.set(element, (written.get(element) ?? new Map()).set(attribute, words));
  const text = voice().text(words);
  if (attribute) element.setAttribute(attribute, text);
  else element.textContent = text;
  return element;
}

export const option = (words: Value, value: string): HTMLOptionElement => write(new Option('', value), words);

function rewrite(): void {
  root.dir = voice().language.direction;
  for (const element of document.querySelectorAll('*'))
    for (const [attribute, words] of written.get(element) ?? []) write(element, words, attribute);
}

/** The build gives the page's markup `data-say="id"` for a text, and such as `data-say-placeholder` for an attribute. */
function writeMarkup(): void {
  for (const element of document.querySelectorAll('*'))
    for (const { name, value } of [...element.attributes])
      if (name.startsWith('data-say')) write(element, { id: value as Id }, name.slice('data-say-'.length));
}

/** A board in another page's iframe has no menu, and stays in the language that its link names. */
function wanted(): string {
  const isEmbedded = new URLSearchParams(location.hash.slice(1)).has(BARE);
  const own = isEmbedded ? [] : [stored(() => localStorage.getItem(KEPT)), ...navigator.languages];
  const tags = [new URLSearchParams(location.search).get(QUERY), ...own].map((tag) => tag?.toLowerCase().split('-')[0]);
  return tags.find((tag) => tag && Object.hasOwn(LANGUAGES, tag)) ?? 'en';
}

const isLoaded = (tag: string): boolean => languageFor(tag).tag === tag;

function load(tag: string): Promise<unknown> {
  return new Promise((done) =>
    document.head.append(
      Object.assign(document.createElement('script'), { src: `lang/${tag}.js`, onload: done, onerror: done }),
    ),
  );
}

/** If the language's script cannot be had, the page and the menu stay as they were. */
async function speak(menu: HTMLSelectElement): Promise<void> {
  const tag = menu.value;
  if (!isLoaded(tag)) await load(tag);
  if (menu.value !== tag) return;
  if (isLoaded(tag)) root.lang = tag;
  menu.value = root.lang;
}

function remember(tag: string): void {
  stored(() => localStorage.setItem(KEPT, tag));
  const address = new URL(location.href);
  address.searchParams.delete(QUERY);
  history.replaceState(history.state, '', address);
}

export function setUpLanguage(): void {
  const menu = byId<HTMLSelectElement>('language');
  menu.append(...Object.entries(LANGUAGES).map(([lang, name]) => Object.assign(new Option(name, lang), { lang })));
  menu.value = wanted();
  menu.addEventListener('change', () => {
    remember(menu.value);
    void speak(menu);
  });
  writeMarkup();
  onLanguageChange(rewrite);
  void speak(menu);
}
