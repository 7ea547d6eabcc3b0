/** Squares as text, on a board too large to see them on or to aim at. */

import { invalid } from '../../text/error.ts';
import { colLabel, rowLabel } from '../../text/naming.ts';
import { type Given, keyOf, LISTS, type Square, sidesOf, squareOfGiven } from '../../text/problem.ts';
import { readSquares, writeSquares } from '../../text/squares.ts';
import type { Words } from '../../words/phrase.ts';
import { say } from '../../words/phrase.ts';
import { html, nothing } from '../lit.ts';
import { withList } from '../state/layout.ts';
import { edit, move } from '../state/reader.ts';
import { type Setup, type State, setupOf } from '../state/state.ts';
import type { Moment, Store } from '../store.ts';
import { WIDEST_EDITED } from './input.ts';
import { spoken } from './spoken.ts';
import { field, type Markup, when } from './widgets.ts';

const MOST_LISTED = 2000;

function spelt(squares: Given[], setup: Setup): string {
  if (setup.coordinates !== 'algebraic') return writeSquares(squares, setup.base);
  return squares
    .map((one) => `${one[2] ? `${one[2]}:` : ''}${colLabel(one[1], setup)}${rowLabel(one[0], setup)}`)
    .join(' ');
}

export function typedSquares(store: Store, { setup, mode, has, isEditable }: Moment): Markup {
  if (Math.max(...sidesOf(setup.problem.size)) <= WIDEST_EDITED) return nothing;
  const line = (
    label: Words,
    squares: Given[],
    mayType: boolean,
    take: (state: State, typed: Given[]) => State,
  ): Markup => {
    if (squares.length > MOST_LISTED)
      return html`<p>${spoken(say('list-too-long', { label, count: squares.length }))}</p>`;
    if (!mayType)
      return when(
        squares.length,
        () => html`<p>${spoken(say('list-shown', { label, squares: spelt(squares, setup) }))}</p>`,
      );
    const enter = (text: string): void =>
      store.act((state, now) => take(state, readSquares(text, now.setup.problem.size, now.setup.base)));
    return field(label, spelt(squares, setup), enter, setup.coordinates === 'algebraic' ? 'a1 b3' : '1,4 2,2');
  };

  const lists = LISTS.map((list) => {
    const squares = setup.board[list] ?? [];
    const mayType = isEditable && ((list === 'given' && !mode.own) || (has('tools') && squares.length > 0));
    const take = (state: State, typed: Given[]): State =>
      edit(state, withList((setupOf(state) as Setup).board, list, list === 'given' ? typed : typed.map(squareOfGiven)));
    return line(say(`list-${list}`), squares, mayType, take);
  });

  const own = mode.own?.typed;
  const takeOwn = (state: State, typed: Given[]): State => {
    const squares: Square[] = typed.map(squareOfGiven);
    const next = move(state, own?.moves(squares) ?? {});
    const kept = new Set(own?.squares(setupOf(next) as Setup).map(keyOf));
    const lost = squares.find((square) => !kept.has(keyOf(square)));
    return lost ? invalid(say('square-taken', { square: lost })) : next;
  };
  const lines = [...lists, ...(own ? [line(own.label, own.squares(setup), isEditable, takeOwn)] : [])];
  return when(
    lines.some((one) => one !== nothing),
    () => html`<div class="typed">${lines}</div>`,
  );
}
