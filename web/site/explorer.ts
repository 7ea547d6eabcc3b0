/** The explorer page: a board with every control, kept in step with the URL. */
import { INSIDE } from '../board/inside.ts';
import { type Attributes, CONTROLS } from '../board/state/attributes.ts';
import { sidesOf } from '../text/problem.ts';
import { EXAMPLES, FIRST } from './examples.ts';
import { fitToFrame } from './frame.ts';
import { offerJudge, setUpIntake } from './intake.ts';
import { BARE, type Link, readLink, writeLink } from './link.ts';
import { attempt, board, byId, currentState, tell } from './page.ts';
import { setUpSharing } from './share.ts';

/** Browsers limit how long a URL may be, and how often it may change. */
const LONGEST_LINK = 500_000;
const LINK_DELAY_MS = 150;

const modeButtons = [...document.querySelectorAll<HTMLButtonElement>('[data-mode]')];
const examples = byId<HTMLSelectElement>('examples');
let linkTimer: ReturnType<typeof setTimeout> | undefined;

function show({ [BARE]: bare, ...attributes }: Link): void {
  const isBare = bare !== undefined;
  document.body.classList.toggle('bare', isBare);
  board[INSIDE].load({ size: '8', ...(!isBare && { controls: CONTROLS.join(' ') }), ...attributes });
  if (isBare) fitToFrame();
  examples.value = '';
  tell('');
}

/** The board that is replaced stays one step back in the browser's history. */
function replace(attributes: Attributes): void {
  history.replaceState(null, '', currentLink());
  history.pushState(null, '', '#');
  show(attributes);
}

function currentLink(): string {
  const link = writeLink(currentState());
  return link.length > LONGEST_LINK ? '#' : link;
}

function followBoard(): void {
  const mode = board.getAttribute('mode') ?? 'place';
  for (const button of modeButtons) button.setAttribute('aria-pressed', String(button.dataset.mode === mode));
  clearTimeout(linkTimer);
  if (document.body.classList.contains('bare')) return;
  linkTimer = setTimeout(() => {
    const link = currentLink();
    history.replaceState(null, '', link);
    if (link === '#') tell('This board is too large for a link. Copy it as text to keep it.');
  }, LINK_DELAY_MS);
}

function chooseMode(mode: string): void {
  const { problem } = board;
  if (mode === 'attacks' && problem && !board.hasAttribute('at') && !problem.holes && !problem.walls) {
    board.setAttribute(
      'at',
      sidesOf(problem.size)
        .map((side) => Math.ceil(side / 2))
        .join(),
    );
  }
  board.removeAttribute('add');
  board.setAttribute('mode', mode);
}

function openLink(): Promise<void> {
  return attempt(() => location.hash.length > 1 && show(readLink(location.hash)), 'This link could not be opened. ');
}

for (const [label, list] of Object.entries(EXAMPLES)) {
  const group = examples.appendChild(Object.assign(document.createElement('optgroup'), { label }));
  group.append(...list.map(({ title }) => new Option(title)));
}
examples.addEventListener('change', () => {
  const example = Object.values(EXAMPLES)
    .flat()
    .find(({ title }) => title === examples.value);
  if (!example) return;
  replace(example.attributes);
  offerJudge(example.judge);
  examples.value = example.title;
});
for (const button of modeButtons) button.addEventListener('click', () => chooseMode(button.dataset.mode ?? 'place'));
board.addEventListener('change', () => {
  examples.value = '';
  followBoard();
});
new MutationObserver(followBoard).observe(board, { attributes: true });
addEventListener('hashchange', openLink);

setUpIntake(replace);
setUpSharing();
show(FIRST);
void openLink();
