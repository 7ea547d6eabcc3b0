/** What the author wrote in and on the tag, and what looks like a slip there. */

import { ATTRIBUTES } from '../attributes.ts';
import { type Problem, sidesOf } from '../text/problem.ts';
import { PAGE_SLOT } from './inside.ts';
import { linesOf } from './player/listing.ts';
import type { OwnCode } from './state/state.ts';

const CODE_SLOT = 'code';

/** What these hold is not meant as a board. */
const SKIPPED = ['noscript', 'script', 'style', 'template'];

/** As `textContent`, but a `<br>` ends a line. */
export function textOf(node: Node): string {
  const name = node.nodeName.toLowerCase();
  if (name === '#text') return node.nodeValue ?? '';
  if (name === 'br') return '\n';
  const isSlotted = [PAGE_SLOT, CODE_SLOT].includes((node as Element).slot);
  return SKIPPED.includes(name) || isSlotted ? '' : textWithin(node);
}

const textWithin = (node: Node): string => [...node.childNodes].map(textOf).join('');

/** The author's listings. Only their text is taken, so no markup in them reaches the board. */
export const listingsOf = (element: Element): OwnCode['listings'] =>
  [...element.querySelectorAll<HTMLElement>(`[slot=${CODE_SLOT}]`)].map((one) => ({
    title: one.title,
    code: textWithin(one),
  }));

/** HTML's own attributes, and the kinds that frameworks add. */
const OTHERS =
  /^(class|id|is|role|style|slot|part|exportparts|tabindex|contenteditable|inputmode|accesskey|enterkeyhint|markdown|item\w+|on\w+)$|[-_:.@]/;

export function warningAboutAttribute(name: string): string | undefined {
  if (ATTRIBUTES.some((known) => known === name) || OTHERS.test(name) || name in HTMLElement.prototype)
    return undefined;
  const lettersOf = (word: string): string => [...word].sort().join('');
  const meant = ATTRIBUTES.find(
    (known) => known.slice(0, 3) === name.slice(0, 3) || lettersOf(known) === lettersOf(name),
  );
  return `There is no attribute ${name}. ${meant ? `Did you mean ${meant}?` : `They are ${ATTRIBUTES.join(', ')}.`}`;
}

/** A listing that lacks its slot is taken for the board, and refused for a cause that makes no sense to its author. */
export function warningAboutListing(refused: string): string | undefined {
  if (!linesOf(refused).some(({ labels }) => labels.length)) return undefined;
  return `Write a listing as <pre slot="${CODE_SLOT}">. Without the slot, it is read as a board.`;
}

/** Some site generators fold the lines of a diagram into one, which is a board too. */
export function warningAboutText(element: Element, text: string, { size }: Problem): string | undefined {
  const [rows, cols] = sidesOf(size);
  if (rows > 1 || !/^\S+( +\S+)+$/.test(text.trim()) || element.querySelector('pre:not([slot])')) return undefined;
  return `The text is one line, and was read as a board of 1 by ${cols}. If it had more lines, put it inside <pre>.`;
}
