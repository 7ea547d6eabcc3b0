/** How much room a text takes. It cannot be measured without a DOM, and a saved picture may be opened with any
 * typeface, so the widths are those of a wide one. */

/** Scripts that are set in squares, and may break after any character. */
const SQUARE = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\uff01-\uff60`;

/** In ems. The first that fits counts. */
const WIDTHS: [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ .,:;'!|ijlI]/, 0.34],
  [/[frt()/-]/, 0.44],
  [/\p{Extended_Pictographic}/u, 1.3],
  [/[ЖФШЩЫЮ]/, 1.1],
  [new RegExp(`[${SQUARE}\\p{sc=Hangul}MWm@%—…]`, 'u'), 1.02],
  [/[wжмфшщыю+=<>#&~×]/, 0.9],
  [/\p{Lu}/u, 0.8],
  [/[\d\p{Ll}]/u, 0.65],
];
const OTHER_WIDTH = 0.9;

export const emsOf = (text: string): number =>
  [...text].reduce((sum, mark) => sum + (WIDTHS.find(([kind]) => kind.test(mark))?.[1] ?? OTHER_WIDTH), 0);

export const widestOf = (lines: string[]): number => lines.reduce((most, line) => Math.max(most, emsOf(line)), 0);

/** What may not be broken, with the space before it. Closing punctuation stays with the character that it follows. */
const PIECE = new RegExp(`\\s*(?:[${SQUARE}][\\p{Pe}\\p{Pf}、。，！？：；]*|[^\\s${SQUARE}]+)`, 'gu');

/** Lines that are no wider than asked, unless one word is. */
export function wrapped(text: string, ems: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const [piece] of text.matchAll(PIECE)) {
    if (line && emsOf(line + piece) > ems) {
      lines.push(line);
      line = '';
    }
    line = (line + piece).trimStart();
  }
  return line ? [...lines, line] : lines;
}
