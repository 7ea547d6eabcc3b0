/** The worksheet page: numbered exercises to print, and a separate key. */
import type { Level, Problem } from '../index.ts';
import { type Scene, wholeView } from '../picture/scene.ts';
import { standaloneSVG } from '../picture/svg.ts';
import { capitalised, counted } from '../picture/words.ts';
import { messageOf } from '../text/error.ts';
import { type Key, keyByHints, keyByProof } from './sheet/key.ts';
import { boardsOf, KINDS, type Kind, LEVELS } from './sheet/kinds.ts';
import { MOST_BOARDS, markOf, readSheet, type Sheet, writeSheet } from './sheet/link.ts';
import type { Reason } from './sheet/reasons.ts';

const byId = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;
const [kinds, sizes, levels, number] = ['kind', 'size', 'level', 'number'].map(byId<HTMLSelectElement>) as [
  HTMLSelectElement,
  HTMLSelectElement,
  HTMLSelectElement,
  HTMLSelectElement,
];
const brief = byId<HTMLInputElement>('brief');
let working = new AbortController();
let onShow: { sheet: Sheet; keys: Key[] } | undefined;

function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

/** Regions are faint, so that a photocopy can be written on. */
function picture(problem: Problem, drawn?: Key['picture']): Node {
  const view = wholeView(problem.size);
  const scene: Scene = {
    ...drawn,
    problem,
    view,
    tints: 'faint',
    letterSize: 6 + view.rows,
    coordinates: 'numbers',
    base: 1,
  };
  return new DOMParser().parseFromString(standaloneSVG([scene]), 'image/svg+xml').documentElement;
}

const item = ({ text, parts = [] }: Reason): Node =>
  element('li', text, ...(parts.length ? [element('ul', ...parts.map(item))] : []));

function say(text: string, isFault = false): void {
  byId('message').textContent = text;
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

const heading = (index: number): Node => element('h3', String(index + 1));

function drawExercises(sheet: Sheet): void {
  const { title, task, question } = KINDS[sheet.kind] as Kind;
  const about = `${sheet.size} × ${sheet.size}, ${sheet.level}. Sheet ${markOf(sheet)}.`;
  byId('title').textContent = title;
  byId('key-title').textContent = `Key: ${title}`;
  byId('task').textContent = task;
  for (const line of document.querySelectorAll('.about')) line.textContent = about;
  // The foot of each printed page reads it.
  document.documentElement.style.setProperty('--sheet', JSON.stringify(`Sheet ${markOf(sheet)}, ${sheet.level}`));
  const blank = question ? `${question} ________` : '';
  byId('exercises').replaceChildren(
    ...sheet.boards.map((board, i) => element('li', heading(i), picture(board), element('p', blank))),
  );
}

function drawKey({ kind, boards, isKeyBrief }: Sheet, keys: Key[]): void {
  const { question } = KINDS[kind] as Kind;
  const answers = keys.map(({ picture: drawn, answer, reasons }, i) => {
    const said = element('p', element('strong', answer));
    const why = question ? element('p', ...reasons.map(({ text }) => text)) : element('ol', ...reasons.map(item));
    const words = isKeyBrief ? element('div', question ? said : '') : element('div', said, why);
    return element(
      'li',
      heading(i),
      picture(boards[i] as Problem, isKeyBrief ? { squares: drawn.squares } : drawn),
      words,
    );
  });
  byId('answers').replaceChildren(...answers);
  byId('answers').className = isKeyBrief ? 'alone' : question ? '' : 'by-steps';
  byId('notation').hidden = isKeyBrief;
  byId('plus').hidden = !byId('answers').textContent?.includes('+');
}

/** The sheet on show changes only once all of the new one is ready. */
async function show(sheet: Sheet, signal: AbortSignal): Promise<void> {
  const keyOf = KINDS[sheet.kind]?.question ? keyByProof : keyByHints;
  const keys: Key[] = [];
  for (const board of sheet.boards) {
    say(`Working out the key: ${keys.length + 1} of ${sheet.boards.length}.`);
    keys.push(await keyOf(board, signal));
    signal.throwIfAborted();
  }
  onShow = { sheet, keys };
  showChoices(sheet);
  drawExercises(sheet);
  drawKey(sheet, keys);
  byId('sheet').hidden = false;
  say('');
}

async function make(signal: AbortSignal): Promise<void> {
  const wanted = { level: levels.value as Level, number: Number(number.value) };
  const size = Number(sizes.value);
  const sheet: Sheet = { kind: kinds.value, size, level: wanted.level, boards: [], isKeyBrief: brief.checked };
  for await (const [board, level] of boardsOf(KINDS[sheet.kind] as Kind, size, wanted.level, signal)) {
    signal.throwIfAborted();
    sheet.level = level;
    sheet.boards.push(board);
    say(`Making the boards: ${sheet.boards.length} of ${wanted.number}.`);
    if (sheet.boards.length === wanted.number) break;
  }
  await show(sheet, signal);
  history[location.hash ? 'pushState' : 'replaceState'](null, '', writeSheet(sheet));
  const notes = [
    sheet.boards.length < wanted.number &&
      `Only ${counted(sheet.boards.length, 'different board')} of that size could be made.`,
    sheet.level !== wanted.level && `No ${wanted.level} board of that size was found, so these are ${sheet.level}.`,
  ];
  say(notes.filter(Boolean).join(' '));
}

/** In place of any work that is going on. If it fails, the menus go back to the sheet on show. */
function start(work: (signal: AbortSignal) => Promise<void>, onFault: string): void {
  working.abort();
  working = new AbortController();
  const { signal } = working;
  work(signal).catch((error) => {
    if (signal.aborted) return;
    say(`${onFault} ${messageOf(error)}`, true);
    if (onShow) showChoices(onShow.sheet);
  });
}

function chooseKey(): void {
  if (!onShow) return;
  onShow.sheet.isKeyBrief = brief.checked;
  drawKey(onShow.sheet, onShow.keys);
  history.replaceState(null, '', writeSheet(onShow.sheet));
}

const makeAnother = (): void => start(make, 'The sheet could not be made.');

function open(): void {
  if (location.hash.length > 1)
    start(async (signal) => show(readSheet(location.hash), signal), 'This link could not be opened.');
  else makeAnother();
}

kinds.append(...Object.entries(KINDS).map(([name, { title }]) => new Option(title, name)));
levels.append(...LEVELS.map((level) => new Option(capitalised(level), level, level === 'medium', level === 'medium')));
number.append(...Array.from({ length: MOST_BOARDS }, (_, i) => new Option(String(i + 1), undefined, i === 5, i === 5)));
offerSizes();
kinds.addEventListener('change', () => offerSizes(KINDS[kinds.value]?.usualSize));
for (const menu of [kinds, sizes, levels, number]) menu.addEventListener('change', makeAnother);
brief.addEventListener('change', chooseKey);
byId('make').addEventListener('click', makeAnother);
byId('print').addEventListener('click', () => print());
addEventListener('popstate', open);
open();
