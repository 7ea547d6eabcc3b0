/** The controls that change what is scored, and the values. */

import type { Control } from '../../../attributes.ts';
import { sidesOf } from '../../../text/problem.ts';
import { readWhole } from '../../../text/squares.ts';
import { readValues } from '../../../text/value-table.ts';
import { SCORES, type Score, type Values, valuesFor } from '../../../text/values.ts';
import { say, type Value } from '../../../words/phrase.ts';
import { html } from '../../lit.ts';
import type { Setup } from '../../state/state.ts';
import { spoken } from '../../view/spoken.ts';
import { button, field, lines, type Markup, menu, row, when } from '../../view/widgets.ts';
import type { Host } from '../mode.ts';

/** Squares. The table of a larger board can be pasted over, but is not shown. */
const MOST_SHOWN = 10_000;
const MOST_RANDOM = 99;
/** For a score that needs a number of pieces, when there is none yet. */
const FIRST_NUMBER = 2;

/** In columns. */
function tableOf(values: Values): string {
  const width = values.flat().reduce((most, value) => Math.max(most, String(value).length), 0);
  return values.map((line) => line.map((value) => String(value).padStart(width)).join(' ')).join('\n');
}

function valuesEditor({ problem: { size }, values }: Setup, mayResize: boolean, host: Host): Markup {
  const [rows, cols] = sidesOf(size);
  const shown = rows * cols <= MOST_SHOWN ? valuesFor(size, values) : undefined;
  const enter = (text: string): void =>
    host.guard(() => host.setValues(readValues(text, mayResize ? undefined : size) ?? (shown ? undefined : values)));
  const use = (pressed: Element): void => enter(pressed.closest('details')?.querySelector('textarea')?.value ?? '');
  const random = (): number => 1 + Math.floor(Math.random() * MOST_RANDOM);
  const shuffle = (): void => host.setValues(shown?.map((line) => line.map(random)));
  return html`
    <details class="more values">
      <summary>${spoken(say('values-title'))}</summary>
      ${lines(say('values-field'), shown ? tableOf(shown) : '', rows, enter)}
      ${row(
        button(say('values-use'), use),
        when(shown, () => button(say('values-random'), shuffle)),
      )}
    </details>
  `;
}

export function scoreControls(setup: Setup, has: (control: Control) => boolean, host: Host): Markup {
  const { score, add, peaceful } = setup;
  const scores = SCORES.map((one): [string, Value] => [one, say(`score-name-${one}`)]);
  const chooseScore = (one: string): void =>
    host.choose((now) => ({
      score: one as Score,
      ...(one !== 'occupied' && typeof now.add !== 'number' && { add: FIRST_NUMBER }),
    }));
  const chooseAdd = (text: string): void => host.choose(() => ({ add: text.trim() ? readWhole(text) : 'max' }));
  const togglePeace = (): void => host.choose((now) => ({ peaceful: !now.peaceful }));
  return html`
    ${row(
      when(has('score'), () => menu(say('score-field'), score, scores, chooseScore)),
      when(has('add'), () =>
        field(
          say('score-add-field'),
          typeof add === 'number' ? String(add) : '',
          chooseAdd,
          score === 'occupied' ? say('score-add-any') : '',
        ),
      ),
      when(has('score'), () => button(say('score-may-attack'), togglePeace, { pressed: !peaceful })),
    )}
    ${when(has('values'), () => valuesEditor(setup, has('size'), host))}
  `;
}
