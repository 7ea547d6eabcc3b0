/** The worksheet page: numbered exercises to print, and a separate key. */
import type { Level, Problem } from '../index.ts';
import { wholeView } from '../picture/scene.ts';
import { standaloneSVG } from '../picture/svg.ts';
import { capitalised, counted } from '../picture/words.ts';
import { messageOf } from '../text/error.ts';
import { type Key, keyByHints, keyByProof } from './sheet/key.ts';
import { boardsOf, KINDS, type Kind, LEVELS } from './sheet/kinds.ts';
import { MOST_BOARDS, readSheet, type Sheet, writeSheet } from './sheet/link.ts';
import type { Reason } from './sheet/reasons.ts';

const byId = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;
const [kinds, sizes, levels, number] = ['kind', 'size', 'level', 'number'].map(byId<HTMLSelectElement>) as [
  HTMLSelectElement,
  HTMLSelectElement,
  HTMLSelectElement,
  HTMLSelectElement,
];
let working = new AbortController();

function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

/** Regions are faint, so that a photocopy can be written on. */
function picture(problem: Problem, drawn?: Key['picture']): Node {
  const view = wholeView(problem.size);
  const svg = standaloneSVG({
    ...drawn,
    problem,
    view,
    tints: 'faint',
    letterSize: 6 + view.rows,
    coordinates: 'numbers',
    base: 1,
  });
  return new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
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

/** The sheet on show changes only once all of the new one is ready. */
async function show({ kind, size, level, boards }: Sheet, signal: AbortSignal): Promise<void> {
  const { title, task, question } = KINDS[kind] as Kind;
  const [exercises, answers]: [Node[], Node[]] = [[], []];
  for (const [i, board] of boards.entries()) {
    say(`Working out the key: ${i + 1} of ${boards.length}.`);
    const { picture: drawn, answer, reasons } = await (question ? keyByProof : keyByHints)(board, signal);
    const heading = (): Node => element('h3', String(i + 1));
    const why = question ? element('p', ...reasons.map(({ text }) => text)) : element('ol', ...reasons.map(item));
    exercises.push(element('li', heading(), picture(board), element('p', question ? `${question} ________` : '')));
    answers.push(
      element('li', heading(), picture(board, drawn), element('div', element('p', element('strong', answer)), why)),
    );
  }
  signal.throwIfAborted();
  [kinds.value, levels.value, number.value] = [kind, level, String(boards.length)];
  offerSizes(size);
  for (const id of ['title', 'key-title']) byId(id).textContent = `${id === 'title' ? '' : 'Key: '}${title}`;
  byId('task').textContent = task;
  byId('exercises').replaceChildren(...exercises);
  byId('answers').replaceChildren(...answers);
  byId('answers').className = question ? '' : 'by-steps';
  byId('plus').hidden = !byId('answers').textContent?.includes('+');
  byId('sheet').hidden = false;
  say('');
}

async function make(signal: AbortSignal): Promise<void> {
  const sheet: Sheet = { kind: kinds.value, size: Number(sizes.value), level: levels.value as Level, boards: [] };
  const wanted = Number(number.value);
  let easier = 0;
  for await (const [board, isOfLevel] of boardsOf(KINDS[sheet.kind] as Kind, sheet.size, sheet.level, signal)) {
    easier += isOfLevel ? 0 : 1;
    say(`Making the boards: ${sheet.boards.push(board)} of ${wanted}.`);
    if (sheet.boards.length === wanted) break;
  }
  await show(sheet, signal);
  history[location.hash ? 'pushState' : 'replaceState'](null, '', writeSheet(sheet));
  const notes = [
    sheet.boards.length < wanted &&
      `Only ${counted(sheet.boards.length, 'different board')} of that size could be made.`,
    easier && `${easier} of them could not be made so hard at that size.`,
  ];
  say(notes.filter(Boolean).join(' '));
}

/** In place of any work that is going on. */
function start(work: (signal: AbortSignal) => Promise<void>, onFault: string): void {
  working.abort();
  working = new AbortController();
  const { signal } = working;
  work(signal).catch((error) => signal.aborted || say(`${onFault} ${messageOf(error)}`, true));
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
kinds.addEventListener('change', () => offerSizes());
byId('make').addEventListener('click', makeAnother);
byId('print').addEventListener('click', () => print());
addEventListener('popstate', open);
open();
