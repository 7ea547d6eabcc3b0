/** The worksheet page: numbered exercises to print, and a separate key. */

import type { Level } from '../index.ts';
import { LEVELS } from '../solver/abi.ts';
import { causeOf } from '../text/error.ts';
import type { Words } from '../words/phrase.ts';
import { say, sentences, titled } from '../words/phrase.ts';
import { byId } from './by-id.ts';
import { onLanguageChange, option, setUpLanguage, write } from './language.ts';
import { type Key, keyByHints, keyByProof } from './sheet/key.ts';
import { boardsOf, KINDS, type Kind } from './sheet/kinds.ts';
import { MOST_BOARDS, readSheet, type Sheet, writeSheet } from './sheet/link.ts';
import { drawSheet } from './sheet/paper.ts';

const [kinds, sizes, levels, number] = ['kind', 'size', 'level', 'number'].map(byId<HTMLSelectElement>) as [
  HTMLSelectElement,
  HTMLSelectElement,
  HTMLSelectElement,
  HTMLSelectElement,
];
const brief = byId<HTMLInputElement>('brief');
let working = new AbortController();
let onShow: { sheet: Sheet; keys: Key[] } | undefined;

function tell(words: Words | '', isFault = false): void {
  write(byId('message'), words);
  byId('message').classList.toggle('fault', isFault);
}

function offerSizes(wanted = Number(sizes.value || 6)): void {
  const [least, most] = (KINDS[kinds.value] as Kind).sizes;
  sizes.replaceChildren(
    ...Array.from({ length: most - least + 1 }, (_, i) => new Option(`${least + i} × ${least + i}`, `${least + i}`)),
  );
  sizes.value = String(Math.max(least, Math.min(most, wanted)));
}

function showChoices({ kind, size, level, boards, isKeyBrief }: Sheet): void {
  kinds.value = kind;
  levels.value = level;
  number.value = String(boards.length);
  brief.checked = isKeyBrief;
  offerSizes(size);
}

/** The sheet on show changes only once all of the new one is ready. */
async function show(sheet: Sheet, signal: AbortSignal): Promise<void> {
  const keyOf = KINDS[sheet.kind]?.question ? keyByProof : keyByHints;
  const keys: Key[] = [];
  for (const board of sheet.boards) {
    tell(say('making-key', { done: keys.length + 1, count: sheet.boards.length }));
    keys.push(await keyOf(board, signal));
    signal.throwIfAborted();
  }
  onShow = { sheet, keys };
  showChoices(sheet);
  drawSheet(sheet, keys);
  tell('');
}

async function make(signal: AbortSignal): Promise<void> {
  const wanted = { level: levels.value as Level, number: Number(number.value) };
  const size = Number(sizes.value);
  const sheet: Sheet = { kind: kinds.value, size, level: wanted.level, boards: [], isKeyBrief: brief.checked };
  for await (const [board, level] of boardsOf(KINDS[sheet.kind] as Kind, size, wanted.level, signal)) {
    signal.throwIfAborted();
    sheet.level = level;
    sheet.boards.push(board);
    tell(say('making-boards', { done: sheet.boards.length, count: wanted.number }));
    if (sheet.boards.length === wanted.number) break;
  }
  await show(sheet, signal);
  history[location.hash ? 'pushState' : 'replaceState'](null, '', writeSheet(sheet));
  tell(
    sentences(
      sheet.boards.length < wanted.number && say('few-boards', { count: sheet.boards.length }),
      sheet.level !== wanted.level &&
        say('easier-boards', { wanted: say('level-name', { level: wanted.level }), level: sheet.level }),
    ),
  );
}

/** In place of any work that is going on. If it fails, the menus go back to the sheet on show. */
function start(work: (signal: AbortSignal) => Promise<void>, onFault: 'sheet-failed' | 'link-failed'): void {
  working.abort();
  working = new AbortController();
  const { signal } = working;
  work(signal).catch((error) => {
    if (signal.aborted) return;
    tell(say(onFault, { cause: causeOf(error) }), true);
    if (onShow) showChoices(onShow.sheet);
  });
}

function chooseKey(): void {
  if (!onShow) return;
  onShow.sheet.isKeyBrief = brief.checked;
  drawSheet(onShow.sheet, onShow.keys);
  history.replaceState(null, '', writeSheet(onShow.sheet));
}

const makeAnother = (): void => start(make, 'sheet-failed');

function open(): void {
  if (location.hash.length > 1) start(async (signal) => show(readSheet(location.hash), signal), 'link-failed');
  else makeAnother();
}

setUpLanguage();
onLanguageChange(() => onShow && drawSheet(onShow.sheet, onShow.keys));
kinds.append(...Object.entries(KINDS).map(([name, { title }]) => option(title, name)));
levels.append(...LEVELS.map((level) => option(titled(say('level-name', { level })), level)));
levels.value = 'medium';
number.append(...Array.from({ length: MOST_BOARDS }, (_, i) => new Option(String(i + 1), undefined, i === 5, i === 5)));
offerSizes();
kinds.addEventListener('change', () => offerSizes(KINDS[kinds.value]?.usualSize));
for (const menu of [kinds, sizes, levels, number]) menu.addEventListener('change', makeAnother);
brief.addEventListener('change', chooseKey);
byId('make').addEventListener('click', makeAnother);
byId('print').addEventListener('click', () => print());
addEventListener('popstate', open);
open();
