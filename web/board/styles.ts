import layout from 'embedded:board.css';
import { DARK, LIGHT, type Palette } from '../picture/palette.ts';

const NAMES = Object.keys(LIGHT) as (keyof Palette)[];
const paletteOf = (colour: (name: keyof Palette) => string): Palette =>
  Object.fromEntries(NAMES.map((name) => [name, colour(name)])) as Palette;

/** Labels lie on the host page, so they take the colour of its text. */
const declared = (palette: Palette): string =>
  `.whole{${NAMES.map((name) => `--_${name}:var(--nonattack-${name},${name === 'label' ? 'currentColor' : palette[name]})`).join(';')}}`;

const FORCED: Partial<Palette> = {
  'light-square': 'Canvas',
  'dark-square': 'color-mix(in srgb,CanvasText 18%,Canvas)',
  paper: 'Canvas',
  wall: 'GrayText',
  added: 'LinkText',
  mark: 'Highlight',
};

/** The palette that follows the style sheet. */
export const THEMED = paletteOf((name) => `var(--_${name})`);

let sheet: CSSStyleSheet | undefined;

/** An adopted sheet, because a strict content security policy refuses style elements. */
export function styleSheet(): CSSStyleSheet {
  if (sheet) return sheet;
  sheet = new CSSStyleSheet();
  const forced = NAMES.map((name) => `--_${name}:${FORCED[name] ?? 'CanvasText'}`).join(';');
  sheet.replaceSync(
    `${layout}${declared(LIGHT)}@media screen and (prefers-color-scheme:dark){${declared(DARK)}}@media (forced-colors:active){.whole{${forced}}}`,
  );
  return sheet;
}
