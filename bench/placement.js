// Maximum placement against HiGHS and CP-SAT.
import { randomBoard } from '../tests/support/boards.js';
import { contest, figure, geometricMean, mustAgree, nonattack, table, verdict, works } from './contest.js';
import { KINDS } from './kinds.js';
import { cliqueModel } from './model.js';

const SECONDS = 10;
const PYTHON = process.env.ORTOOLS_PYTHON ?? 'python3';

function compare(boards, ours, name, peer, target) {
  const ratios = boards.map((board, i) => {
    const [own, other] = [ours.results[i], peer.results[i]];
    mustAgree(
      `${board.kind}, seed ${board.seed}`,
      !(other.added > own.bound) && (!other.optimal || other.added >= own.added),
    );
    return other.ms / own.ms;
  });
  const least = Math.min(...ratios);
  const proved = peer.results.filter(({ optimal }) => optimal).length;
  console.log(
    `${name} proved ${proved} of ${boards.length} within ${SECONDS} s each; geometric mean ${figure(geometricMean(peer.results.map(({ ms }) => ms)))} ms; peak ${figure(peer.megabytes)} MB`,
  );
  verdict(
    `${figure(geometricMean(ratios))} times faster than ${name} (target ${target})`,
    geometricMean(ratios) >= target,
  );
  verdict(`least ratio ${figure(least)}, on ${boards[ratios.indexOf(least)].kind}`, least >= 1);
}

export function placement(seeds) {
  const boards = Object.entries(KINDS).flatMap(([kind, recipe]) =>
    seeds.map((seed) => ({ kind, seed, problem: randomBoard(seed, recipe) })),
  );
  const ours = nonattack(boards.map(({ problem }) => ({ call: 'place', args: [problem], runs: 3 })));
  const tasks = { models: boards.map(({ problem }) => cliqueModel(problem)), seconds: SECONDS };
  const peers = [['HiGHS', contest(process.execPath, 'highs.js', tasks), 50]];
  if (works(PYTHON, '-c', 'import ortools')) peers.push(['CP-SAT', contest(PYTHON, 'cpsat.py', tasks), 15]);
  else console.log('CP-SAT skipped: set ORTOOLS_PYTHON to a Python that has OR-Tools.');

  const meanOn = (kind, { results }) =>
    figure(geometricMean(results.filter((_, i) => boards[i].kind === kind).map(({ ms }) => ms)));
  table([
    ['Kind', 'nonattack, ms', ...peers.map(([name]) => `${name}, ms`)],
    ...Object.keys(KINDS).map((kind) => [kind, meanOn(kind, ours), ...peers.map(([, peer]) => meanOn(kind, peer))]),
  ]);
  const proved = ours.results.filter(({ optimal }) => optimal).length;
  verdict(
    `nonattack proved ${proved} of ${boards.length}; geometric mean ${figure(geometricMean(ours.results.map(({ ms }) => ms)))} ms; peak ${figure(ours.megabytes)} MB`,
    proved === boards.length,
  );
  for (const peer of peers) compare(boards, ours, ...peer);
}
