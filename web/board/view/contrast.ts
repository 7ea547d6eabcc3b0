/** Which inks can be seen on which squares, by the contrast ratio of WCAG 2. */
import { type Colours, DARK, LIGHT } from '../../picture/palette.ts';

/** In sRGB, each part from 0 to 1. */
export type Rgba = [red: number, green: number, blue: number, alpha: number];

/** What WCAG asks of text, and of other shapes. */
const FOR_TEXT = 4.5;
const FOR_SHAPES = 3;

const fromHex = (hex: string): Rgba =>
  [...[1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255), 1] as Rgba;

const over = (top: Rgba, ground: Rgba): Rgba =>
  ground.map((part, i) => part + top[3] * ((top[i] as number) - part)) as Rgba;

export function luminance([red, green, blue]: Rgba): number {
  const linear = (part: number): number => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function contrast(one: Rgba, other: Rgba): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

interface Ink {
  isPale: boolean;
  /** Neither set of inks stands out on both squares. */
  needsHalo: boolean;
}

/** The author's two colours lie over the theme's, so one that is not set is transparent. */
export function inkFor(theme: Colours, light: Rgba, dark: Rgba): Ink {
  const squares = [over(light, fromHex(theme['light-square'])), over(dark, fromHex(theme['dark-square']))];
  const margin = ({ piece, added }: Colours): number =>
    Math.min(
      ...squares.flatMap((square) => [
        contrast(fromHex(piece), square) / FOR_TEXT,
        contrast(fromHex(added), square) / FOR_SHAPES,
      ]),
    );
  const fitting = [theme, theme === DARK ? LIGHT : DARK].find((inks) => margin(inks) >= 1);
  return { isPale: (fitting ?? theme) === DARK, needsHalo: !fitting };
}
