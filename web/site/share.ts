/** Ways to take the board away: links, embed code, text and pictures. */
import { escaped } from '../picture/markup.ts';
import { type Problem, sidesOf } from '../text/problem.ts';
import { BARE, writeLink } from './link.ts';
import { attempt, board, byId, currentState, Nonattack, tell } from './page.ts';

const PNG_SCALE = 2;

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

/** The text is shown as well, for browsers that refuse the clipboard. */
async function copy(what: string, text: string): Promise<void> {
  const box = byId<HTMLTextAreaElement>('copied');
  box.value = text;
  box.hidden = false;
  try {
    await navigator.clipboard.writeText(text);
    byId('share-status').textContent = `Copied the ${what}.`;
  } catch {
    box.select();
    byId('share-status').textContent = `The browser would not copy the ${what}. It is selected below.`;
  }
}

function save(name: string, blob: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  tell('');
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
  'copy-text': () => copy('board as text', asText(board.problem as Problem)),
  'save-svg': () => save('board.svg', svgBlob()),
  'save-png': async () => save('board.png', await pngBlob()),
};

export function setUpSharing(): void {
  for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener('click', () => attempt(action));
}
