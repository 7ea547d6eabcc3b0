/** How a piece attacks, in a sentence. */
import type { Attack } from '../solver/attacks.ts';
import type { Phrase } from '../words/phrase.ts';
import { listOf, say } from '../words/phrase.ts';

const rangeOf = ({ range }: Attack) => ({ range: Number.isFinite(range) ? range : 0 });

/** A step, whichever way it is turned. */
const leapOf = ({ step }: Attack): number[] => step.map(Math.abs).sort((a, b) => b - a);

/** For a step that the piece takes in every direction. */
function allWays(attack: Attack): Phrase {
  const [long = 0, short = 0] = leapOf(attack);
  if (long === 1) return say('moves-along', { ...rangeOf(attack), way: short ? 'diagonal' : 'straight' });
  const way = short === long ? 'diagonal' : short ? 'bent' : 'straight';
  return say('moves-repeated', { ...rangeOf(attack), move: say('moves-leap', { way, long, short }) });
}

function oneWay(attack: Attack): Phrase {
  const [down, across] = attack.step;
  const parts = [
    down && say('moves-part', { count: Math.abs(down), way: down < 0 ? 'up' : 'down' }),
    across && say('moves-part', { count: Math.abs(across), way: across < 0 ? 'left' : 'right' }),
  ];
  const move = say('moves-step', { parts: listOf(parts.flatMap((part) => part || [])) });
  return say('moves-repeated', { ...rangeOf(attack), move });
}

function tellAlike(alike: Attack[]): Phrase[] {
  const [first] = alike as [Attack];
  const [long, short] = leapOf(first);
  if (alike.length === (short && short !== long ? 8 : 4)) return [allWays(first)];
  const isPawn = long === 1 && alike.length === 2 && alike.every(({ step: [down, across] }) => down < 0 && across);
  return isPawn ? [say('moves-along', { ...rangeOf(first), way: 'upward' })] : alike.map(oneWay);
}

export function tellMoves(attacks: Attack[]): Phrase {
  const byKind = new Map<string, Attack[]>();
  for (const attack of attacks) {
    const kind = `${leapOf(attack)} ${attack.range}`;
    byKind.set(kind, [...(byKind.get(kind) ?? []), attack]);
  }
  const near = attacks.filter((attack) => leapOf(attack)[0] === 1);
  const [first] = near;
  const isStar = first && near.length === 8 && near.every(({ range }) => range === first.range);
  const kinds = [...byKind.values()].filter(([one]) => !(isStar && near.includes(one as Attack)));
  const ways = [
    ...(isStar ? [say('moves-along', { ...rangeOf(first), way: 'all' })] : []),
    ...kinds.flatMap(tellAlike),
  ];
  return say('moves', { ways: ways.reduce((one, second) => say('moves-also', { first: one, second })) });
}
