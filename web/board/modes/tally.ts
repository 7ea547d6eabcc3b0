/** A count, and the wait for it, in words and as a chart. */

import type { Count } from '../../solver/count.ts';
import type { Add } from '../../solver/options.ts';
import { aimOf } from '../../text/goal.ts';
import { pieceNamed } from '../../text/piece-names.ts';
import { SUPERSCRIPTS } from '../../text/squares.ts';
import type { Phrase, Words } from '../../words/phrase.ts';
import { listOf, say } from '../../words/phrase.ts';
import { html } from '../lit.ts';
import type { Setup } from '../state/state.ts';
import { spoken } from '../view/spoken.ts';
import type { Markup } from '../view/widgets.ts';

/** A count with more digits than this is rounded, and given in full on request. */
export const LONGEST_IN_FULL = 24;
const SECONDS_IN = [
  ['days', 86_400],
  ['hours', 3600],
  ['minutes', 60],
] as const;

/** Its first four digits, and a power of ten. */
function rounded(digits: string): Phrase {
  const power = [...String(digits.length - 1)].map((digit) => SUPERSCRIPTS[Number(digit)]).join('');
  return say('rounded', { digits: Number(digits.slice(0, 4)) / 1000, power });
}

export function tellProgress(fraction: number, secondsLeft: number | undefined): Phrase {
  if (secondsLeft === Infinity) return say('count-endless');
  if (!fraction) return say('counting');
  const percent = Math.floor(100 * fraction);
  if (secondsLeft === undefined) return say('count-progress', { percent });
  const [unit, length] = SECONDS_IN.find(([, one]) => secondsLeft > 2 * one) ?? (['seconds', 1] as const);
  return say('count-estimate', { percent, time: say(unit, { count: Math.ceil(secondsLeft / length) }) });
}

function piecesIn({ added }: Count, add: Add): Words {
  if (typeof add === 'object')
    return listOf(Object.entries(add).map(([piece, count]) => say('pieces', { piece: pieceNamed(piece), count })));
  return added === undefined ? say('any-number') : say('pieces', { count: added });
}

/** `digits` spells the number of ways, which is slow to do again. */
export function tellCount(result: Count, digits: string, { add, problem }: Setup): Phrase {
  const ways =
    digits.length > LONGEST_IN_FULL
      ? say('ways-rounded', { ways: rounded(digits) })
      : say('ways', { ways: result.ways });
  return say(`${aimOf(problem).kind}-count`, { ways, pieces: piecesIn(result, add), count: result.added ?? 2 });
}

/** Each bar is to scale with the longest. */
export function chart(bySize: bigint[]): Markup {
  let most = 1n;
  for (const ways of bySize) if (ways > most) most = ways;
  const line = (ways: bigint, size: number): Markup => html`
    <tr>
      <th scope="row">${size}</th>
      <td .style=${`--share:${(100n * ways) / most}%`}>${spoken(ways < 10n ** BigInt(LONGEST_IN_FULL) ? ways : rounded(String(ways)))}</td>
    </tr>
  `;
  return html`
    <div class="sizes" tabindex="0" role="group" aria-label=${spoken(say('chart'))}>
      <table dir="ltr">
        <tr><th scope="col">${spoken(say('chart-pieces'))}</th><th scope="col">${spoken(say('chart-ways'))}</th></tr>
        ${bySize.map(line)}
      </table>
    </div>
  `;
}
