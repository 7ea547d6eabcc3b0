// The most that fit, and the fewest that cover, against HiGHS and CP-SAT.
import { randomBoard } from '../tests/support/boards.js';
import { contest, figure, geometricMean, mustAgree, nonattack, table, verdict, works } from './contest.js';
import { COVER_KINDS, KINDS } from './kinds.js';
import { modelOf } from './model.js';

const SECONDS = 10;
const PYTHON = process.env.ORTOOLS_PYTHON ?? 'python3';

const nameOf = ({ kind, seed }) => `${kind}, seed ${seed}`;
const meanOf = (results) => figure(geometricMean(results.map(({ ms }) => ms)));

/** Each contestant's results on the same boards, ours first. They must agree. */
function race(kinds, seeds, runs) {
  const boards = Object.entries(kinds).flatMap(([kind, recipe]) =>
    seeds.map((seed) => ({ kind, seed, problem: randomBoard(seed, recipe), sign: recipe.goal ? -1 : 1 })),
  );
  const calls = boards.map(({ problem }) => ({ call: 'place', args: [problem, { workers: 1 }], runs }));
  const ours = { name: 'nonattack', ...nonattack(calls) };
  const tasks = { models: boards.map(({ problem }) => modelOf(problem)), seconds: SECONDS };
  const peers = [{ name: 'HiGHS', ...contest(process.execPath, 'highs.js', tasks) }];
  if (works(PYTHON, '-c', 'import ortools')) peers.push({ name: 'CP-SAT', ...contest(PYTHON, 'cpsat.py', tasks) });
  else console.log('CP-SAT skipped: set ORTOOLS_PYTHON to a Python that has OR-Tools.');
  for (const { results } of peers)
    for (const [i, { added, optimal }] of results.entries()) {
      const [own, { sign }] = [ours.results[i], boards[i]];
      const isWithin = added === null || sign * added <= sign * own.bound;
      mustAgree(nameOf(boards[i]), isWithin && (!optimal || sign * added >= sign * own.added));
    }
  return { boards, ours, peers };
}

const ratiosTo = (peer, ours) => peer.results.map(({ ms }, i) => ms / ours.results[i].ms);

function compareSpeed(kinds, seeds, targets) {
  const { boards, ours, peers } = race(kinds, seeds, 3);
  const all = [ours, ...peers];
  table([
    ['Kind', ...all.map(({ name }) => `${name}, ms`)],
    ...Object.keys(kinds).map((kind) => [
      kind,
      ...all.map(({ results }) => meanOf(results.filter((_, i) => boards[i].kind === kind))),
    ]),
  ]);
  table([
    [
      '',
      `Proved, of ${boards.length}`,
      'Geometric mean, ms',
      'Peak, MB',
      'nonattack is faster by',
      'On its worst board',
    ],
    ...all.map((one) => [
      one.name,
      one.results.filter(({ optimal }) => optimal).length,
      meanOf(one.results),
      figure(one.megabytes),
      ...[geometricMean, (ratios) => Math.min(...ratios)].map((sum) =>
        one === ours ? '' : `${figure(sum(ratiosTo(one, ours)))} times`,
      ),
    ]),
  ]);
  for (const peer of peers)
    verdict(
      `${targets[peer.name]} times faster than ${peer.name}`,
      geometricMean(ratiosTo(peer, ours)) >= targets[peer.name],
    );
  const missed = boards.filter((_, i) => !ours.results[i].optimal && peers.some(({ results }) => results[i].optimal));
  verdict(`every board proved that a peer proves ${missed.map(nameOf).join('; ')}`, !missed.length);
}

export const placement = (seeds) => compareSpeed(KINDS, seeds, { HiGHS: 175, 'CP-SAT': 100 });

export function covers(seeds) {
  compareSpeed(COVER_KINDS, seeds, { HiGHS: 50, 'CP-SAT': 10 });
  const [{ ms }] = nonattack([{ call: 'place', args: [{ size: 13, piece: 'queen', goal: 'cover' }], runs: 3 }]).results;
  verdict(`queens on an empty 13 in ${figure(ms)} ms (target 1,000)`, ms < 1000);
}
