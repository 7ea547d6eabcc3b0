/** Ways to take the board away: links, embed code, text and pictures. */

import { INSIDE } from '../board/inside.ts';
import { escaped } from '../picture/markup.ts';
import { type Problem, sidesOf } from '../text/problem.ts';
import { readSquares } from '../text/squares.ts';
import { BARE, writeLink } from './link.ts';
import { Message } from './message.ts';
import { board, byId, currentState, Nonattack, onBoardChange, save } from './page.ts';
import { currentJudgement } from './printout.ts';

const PNG_SCALE = 2;

const status = new Message(byId('share-status'));
const box = byId<HTMLTextAreaElement>('copied');

const pageAddress = (): string => location.href.replace(/#.*/, '');

function embedTag(): string {
  const attributes = Object.entries(currentState()).map(([name, value]) =>
    value ? `${name}="${escaped(value)}"` : name,
  );
  const script = location.protocol === 'file:' ? 'nonattack.js' : new URL('nonattack.js', location.href).href;
  return `<script src="${escaped(script)}"></script>\n<nonattack-board ${attributes.join(' ')}></nonattack-board>`;
}

const embedFrame = (): string =>
  `<iframe src="${escaped(pageAddress() + writeLink({ ...currentState(), [BARE]: '1' }))}" title="A chessboard puzzle" width="760" height="600" style="border:0;max-width:100%"></iframe>`;

/** A diagram if there can be one, and otherwise JSON, which can spell anything. */
function asText(problem: Problem): string {
  try {
    return Nonattack.format(problem, Math.max(...sidesOf(problem.size)) > 100 ? 'json' : 'diagram');
  } catch {
    return Nonattack.format(problem, 'json');
  }
}

/** What a link or embed code does not hold of the screen. */
function notInLink(): string[] {
  const { result } = board;
  const judged = currentJudgement();
  const hasSeveralSizes = judged?.judge === 'pook' && /\d\s+\d/.test(judged.output);
  const isUnproved = result && 'optimal' in result && !result.optimal;
  return [
    ...(board[INSIDE].isZoomed ? ['It opens on the whole board, not on the part in view.'] : []),
    ...(hasSeveralSizes ? ['It holds the last size of the input alone.'] : []),
    ...(isUnproved ? ['It holds the problem, so the search will start again.'] : []),
  ];
}

const NOT_IN_TEXT: Record<string, string | undefined> = {
  place: 'It is the problem alone, without the added pieces.',
  attacks: 'It is the board alone, without the attacker.',
  count: 'It is the problem alone, without the arrangement on show.',
  steps: 'It is the problem alone, without the pieces placed so far.',
};

function copyText(): Promise<void> {
  const problem = board.problem as Problem;
  const { mode = 'place', attempt = '', marks, crossed, base = '1' } = currentState();
  const placed = readSquares(attempt, problem.size, Number(base));
  const isMixed = placed.length > 0 && problem.given;
  const notes = [
    NOT_IN_TEXT[mode],
    isMixed && 'Your pieces and the given ones look alike in it.',
    marks && 'The highlights are left out.',
    crossed && 'The crosses are left out.',
  ];
  const text = asText(placed.length ? { ...problem, given: [...(problem.given ?? []), ...placed] } : problem);
  return copy(
    'board as text',
    text,
    notes.filter((note) => typeof note === 'string'),
  );
}

/** The text is shown as well, for browsers that refuse the clipboard. */
async function copy(what: string, text: string, notes = notInLink()): Promise<void> {
  Object.assign(box, { value: text, hidden: false });
  const isCopied = await Promise.resolve(navigator.clipboard?.writeText(text).then(() => true)).catch(() => false);
  if (box.hidden) return;
  if (!isCopied) box.select();
  status.say(
    [isCopied ? `Copied the ${what}.` : `The browser would not copy the ${what}. It is selected below.`, ...notes].join(
      ' ',
    ),
  );
}

/** By way of `fetch`, since a browser's own download does not ask the offline cache. */
async function download({ href }: HTMLAnchorElement): Promise<void> {
  const response = await fetch(href);
  if (!response.ok) throw new Error(`The download failed, with the status ${response.status}.`);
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
  'copy-link': () => copy('link', pageAddress() + writeLink(currentState())),
  'copy-tag': () => copy('tag', embedTag()),
  'copy-frame': () => copy('iframe', embedFrame()),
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
