/** Draws a sheet and its key, in the page's language. */

import type { Outline } from '../../narrator/outline.ts';
import { needsPlusExplained } from '../../narrator/outline.ts';
import type { Scene } from '../../picture/scene.ts';
import { wholeView } from '../../picture/scene.ts';
import { standaloneSVG } from '../../picture/svg.ts';
import { topicOf } from '../../text/naming.ts';
import type { Problem } from '../../text/problem.ts';
import type { Words } from '../../words/phrase.ts';
import { say, token } from '../../words/phrase.ts';
import type { Voice } from '../../words/voice.ts';
import { byId } from '../by-id.ts';
import { voice, write } from '../language.ts';
import type { Key } from './key.ts';
import { KINDS, type Kind } from './kinds.ts';
import { markOf, type Sheet } from './link.ts';

function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

const heading = (index: number): Node => element('h3', String(index + 1));

const voiceAbout = (problem: Problem): Voice => voice(topicOf({ problem, coordinates: 'numbers', base: 1 }));

/** A square such as (5, 4) does not break across lines. */
const proseOf = (words: Words, about: Voice): (Node | string)[] =>
  about.runs(words).map((run, i) => (i % 2 ? element('bdi', run) : run));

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
  return new DOMParser().parseFromString(standaloneSVG([scene], voice()), 'image/svg+xml').documentElement;
}

function drawExercises(sheet: Sheet): void {
  const { kind, size, level, boards } = sheet;
  const { title, task, question } = KINDS[kind] as Kind;
  const mark = token(markOf(sheet));
  write(byId('title'), title);
  write(byId('key-title'), say('key-title', { title }));
  write(byId('task'), task);
  for (const line of document.querySelectorAll('.about')) write(line, say('sheet-about', { side: size, level, mark }));
  // The foot of each printed page reads it.
  document.documentElement.style.setProperty(
    '--sheet',
    JSON.stringify(voice().text(say('sheet-foot', { mark, level }))),
  );
  byId('exercises').replaceChildren(
    ...boards.map((board, i) => element('li', heading(i), picture(board), write(element('p'), question ?? ''))),
  );
}

function drawKey({ kind, boards, isKeyBrief }: Sheet, keys: Key[]): void {
  const { question } = KINDS[kind] as Kind;
  const answers = keys.map(({ picture: drawn, answer, reasons }, i) => {
    const board = boards[i] as Problem;
    const about = voiceAbout(board);
    const item = ({ words, parts }: Outline): Node =>
      element('li', ...proseOf(words, about), ...(parts.length ? [element('ul', ...parts.map(item))] : []));
    const said = element('p', element('strong', ...proseOf(answer, about)));
    const why = question
      ? element('p', ...reasons.flatMap(({ words }) => proseOf(words, about)))
      : element('ol', ...reasons.map(item));
    const text = isKeyBrief ? element('div', question ? said : '') : element('div', said, why);
    return element('li', heading(i), picture(board, isKeyBrief ? { squares: drawn.squares } : drawn), text);
  });
  byId('answers').replaceChildren(...answers);
  byId('answers').className = isKeyBrief ? 'alone' : question ? '' : 'by-steps';
  byId('notation').hidden = isKeyBrief;
  byId('plus').hidden = !keys.some(({ reasons }) => reasons.some(needsPlusExplained));
}

export function drawSheet(sheet: Sheet, keys: Key[]): void {
  drawExercises(sheet);
  drawKey(sheet, keys);
  byId('sheet').hidden = false;
}
