/** Ways to take the board away: links, embed code, text and pictures. */

import { INSIDE } from '../board/inside.ts';
import { BARE, type Link, writeLink } from '../link.ts';
import { escaped } from '../picture/markup.ts';
import { faultOf } from '../text/error.ts';
import { type Problem, sidesOf, withPieces } from '../text/problem.ts';
import { readSquares } from '../text/squares.ts';
import type { Phrase } from '../words/phrase.ts';
import { say, sentences } from '../words/phrase.ts';
import { byId } from './by-id.ts';
import { copied } from './clipboard.ts';
import { Nonattack } from './global.ts';
import { QUERY, voice } from './language.ts';
import { Message } from './message.ts';
import { board, currentState, onBoardChange, save } from './page.ts';
import { currentJudgement } from './printout.ts';

const PNG_SCALE = 2;

const status = new Message(byId('share-status'));
const box = byId<HTMLTextAreaElement>('copied');

/** With no language, it opens in that of whoever follows it. */
function linkTo(state: Link, language = ''): string {
  const address = new URL(writeLink(state), location.href);
  if (language) address.searchParams.set(QUERY, language);
  else address.searchParams.delete(QUERY);
  return address.href;
}

/** The page's language, which an embedded board is to keep. English needs no saying. */
const translation = (): string => (voice().language.tag === 'en' ? '' : voice().language.tag);

function embedTag(): string {
  const attributes = Object.entries(currentState()).map(([name, value]) =>
    value ? `${name}="${escaped(value)}"` : name,
  );
  const tag = translation();
  const scripts = ['nonattack.js', ...(tag ? [`lang/${tag}.js`] : [])].map(
    (name) =>
      `<script src="${escaped(location.protocol === 'file:' ? name : new URL(name, location.href).href)}"></script>\n`,
  );
  return `${scripts.join('')}<nonattack-board ${tag && `lang="${tag}" `}${attributes.join(' ')}></nonattack-board>`;
}

function embedFrame(): string {
  const address = linkTo({ ...currentState(), [BARE]: '1' }, translation());
  const title = voice().text(say('frame-title'));
  return `<iframe src="${escaped(address)}" title="${escaped(title)}" width="760" height="600" style="border:0;max-width:100%"></iframe>`;
}

/** A diagram if there can be one, and otherwise JSON, which can spell anything. */
function asText(problem: Problem): string {
  try {
    return Nonattack.format(problem, Math.max(...sidesOf(problem.size)) > 100 ? 'json' : 'diagram');
  } catch {
    return Nonattack.format(problem, 'json');
  }
}

/** What a link or embed code does not hold of the screen. */
function notInLink(): Phrase[] {
  const { result } = board;
  const judged = currentJudgement();
  const hasSeveralSizes = judged?.judge === 'pook' && /\d\s+\d/.test(judged.output);
  const isUnproved = result && 'optimal' in result && !result.optimal;
  return [
    ...(board[INSIDE].isZoomed ? [say('link-lacks-view')] : []),
    ...(hasSeveralSizes ? [say('link-lacks-sizes')] : []),
    ...(isUnproved ? [say('link-lacks-search')] : []),
  ];
}

const NOT_IN_TEXT: Record<string, Phrase | undefined> = {
  place: say('text-lacks-place'),
  attacks: say('text-lacks-attacks'),
  count: say('text-lacks-count'),
  steps: say('text-lacks-steps'),
  best: say('text-lacks-best'),
};

function copyText(): Promise<void> {
  const problem = board.problem as Problem;
  const { mode = 'place', attempt = '', marks, crossed, base = '1' } = currentState();
  const placed = readSquares(attempt, problem.size, Number(base));
  const isMixed = placed.length > 0 && problem.given;
  const notes = [
    NOT_IN_TEXT[mode],
    isMixed && say('text-mixes-pieces'),
    marks && say('text-lacks-marks'),
    crossed && say('text-lacks-crosses'),
  ];
  const text = asText(placed.length ? withPieces(problem, placed) : problem);
  return copy(
    'text',
    text,
    notes.filter((note) => typeof note === 'object'),
  );
}

/** The text is shown as well, for browsers that refuse the clipboard. */
async function copy(what: 'link' | 'tag' | 'frame' | 'text', text: string, notes = notInLink()): Promise<void> {
  Object.assign(box, { value: text, hidden: false });
  const isCopied = await copied(text);
  if (box.hidden) return;
  if (!isCopied) box.select();
  status.tell(sentences(say(isCopied ? 'copied' : 'not-copied', { what }), ...notes));
}

/** By way of `fetch`, since a browser's own download does not ask the offline cache. */
async function download({ href }: HTMLAnchorElement): Promise<void> {
  const response = await fetch(href);
  if (!response.ok) throw faultOf('internal', say('download-failed', { status: response.status }));
  save(href.split('/').at(-1) as string, await response.blob());
}

const svgBlob = (): Blob => new Blob([board.toSVG()], { type: 'image/svg+xml' });

async function pngBlob(): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgBlob()) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

const ACTIONS: Record<string, () => unknown> = {
  'copy-link': () => copy('link', linkTo(currentState())),
  'copy-tag': () => copy('tag', embedTag()),
  'copy-frame': () => copy('frame', embedFrame()),
  'copy-text': copyText,
  'save-svg': () => save('board.svg', svgBlob()),
  'save-png': async () => save('board.png', await pngBlob()),
};

export function setUpSharing(): void {
  for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener('click', () => status.attempt(action));
  for (const link of location.protocol === 'file:' ? [] : document.querySelectorAll<HTMLAnchorElement>('a[download]')) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      void status.attempt(() => download(link));
    });
  }
  onBoardChange(() => Object.assign(box, { value: '', hidden: true }));
}
