import layout from 'embedded:board.css';
import player from 'embedded:player.css';
import { type Colours, DARK, LIGHT } from '../../picture/palette.ts';

type Colour = keyof Colours;

const NAMES = Object.keys(LIGHT) as Colour[];
const SQUARES: Colour[] = ['light-square', 'dark-square'];
/** Labels lie on the host page, so they are no part of either: they take the colour of its text. */
const INKS = NAMES.filter((name) => !SQUARES.includes(name) && name !== 'label');
export const ON_BOARD = [...SQUARES, ...INKS];

const declared = (names: Colour[], colours: Colours): string =>
  names.map((name) => `--_${name}: var(--nonattack-${name}, ${colours[name]});`).join('');

const FORCED: Partial<Colours> = {
  'light-square': 'Canvas',
  'dark-square': 'color-mix(in srgb, CanvasText 18%, Canvas)',
  paper: 'Canvas',
  wall: 'GrayText',
  added: 'LinkText',
  mark: 'Highlight',
};

/** look.ts sets the classes. Paper is white whatever the page is, so a board that only follows a dark page prints
 * light. One whose author has chosen colours prints as it looks, since those were chosen to go together. */
const COLOURS = `
  .whole { ${declared(ON_BOARD, LIGHT)} --_label: var(--nonattack-label, currentColor); }
  .dark-squares { ${declared(SQUARES, DARK)} }
  .pale-ink { ${declared(INKS, DARK)} }
  @media print {
    .whole { --_label: currentColor; }
    :where(:not(.own-colours)).whole { ${declared(ON_BOARD, LIGHT)} }
  }
  @media (forced-colors: active) {
    .whole { ${NAMES.map((name) => `--_${name}: ${FORCED[name] ?? 'CanvasText'};`).join('')} }
  }`;

/** The colours that follow the style sheet. */
export const THEMED = Object.fromEntries(NAMES.map((name) => [name, `var(--_${name})`])) as Colours;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** An adopted sheet, because a strict content security policy refuses style elements. Only the
 * document that made a sheet can use it, and one with no window can make none. */
export function adoptStyles(root: ShadowRoot): void {
  const { ownerDocument } = root;
  if (!ownerDocument.defaultView) return;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(layout + player + COLOURS);
    sheets.set(ownerDocument, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
