// The most that fit, the fewest that cover and the best score, against HiGHS and CP-SAT.
import { randomBoard, randomValues } from '../tests/support/boards.js';
import { BASELINE, contest, figure, geometricMean, mustAgree, nonattack, table, verdict, works } from './contest.js';
import { COVER_KINDS, HARD_KINDS, KINDS, SCORE_KINDS } from './kinds.js';
import { modelOf } from './model.js';

const SECONDS = 10;
const PYTHON = process.env.ORTOOLS_PYTHON ?? 'python3';

const nameOf = ({ kind, seed }) => `${kind}, seed ${seed}`;
const meanOf = (results) => figure(geometricMean(results.map(({ ms }) => ms)));

/** The options of `best`, for a kind that has values. */
const scoringOf = (seed, { size, range, options }) => range && { ...options, values: randomValues(seed, size, range) };

/** Each contestant's results on the same boards, ours first. They must agree. */
function race(kinds, seeds, runs) {
  const boards = Object.entries(kinds).flatMap(([kind, recipe]) =>
    seeds.map((seed) => ({
      kind,
      seed,
      problem: randomBoard(seed, recipe),
      scoring: scoringOf(seed, recipe),
      sign: recipe.goal ? -1 : 1,
    })),
  );
  const calls = boards.map(({ problem, scoring }) => ({
    call: scoring ? 'best' : 'place',
    args: [problem, { ...scoring, workers: 1 }],
    runs,
  }));
  const ours = { name: 'nonattack', ...nonattack(calls) };
  const tasks = { models: boards.map(({ problem, scoring }) => modelOf(problem, scoring)), seconds: SECONDS };
  const peers = BASELINE ? [] : [{ name: 'HiGHS', ...contest(process.execPath, 'highs.js', tasks) }];
  if (!BASELINE && works(PYTHON, '-c', 'import ortools'))
    peers.push({ name: 'CP-SAT', ...contest(PYTHON, 'cpsat.py', tasks) });
  else if (!BASELINE) console.log('CP-SAT skipped: set ORTOOLS_PYTHON to a Python that has OR-Tools.');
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
  for (const peer of peers.filter(({ name }) => targets[name]))
    verdict(
      `${targets[peer.name]} times faster than ${peer.name}`,
      geometricMean(ratiosTo(peer, ours)) >= targets[peer.name],
    );
  const missed = boards.filter((_, i) => !ours.results[i].optimal && peers.some(({ results }) => results[i].optimal));
  verdict(`every board proved that a peer proves ${missed.map(nameOf).join('; ')}`, !missed.length);
  return { ours, peers };
}

export const placement = (seeds) => compareSpeed(KINDS, seeds, { HiGHS: 175, 'CP-SAT': 200 });

export function covers(seeds) {
  const { ours, peers } = compareSpeed(COVER_KINDS, seeds, { HiGHS: 50, 'CP-SAT': 50 });
  for (const peer of peers) verdict(`behind ${peer.name} on no board`, Math.min(...ratiosTo(peer, ours)) >= 1);
  const [{ ms }] = nonattack([{ call: 'place', args: [{ size: 13, piece: 'queen', goal: 'cover' }], runs: 3 }]).results;
  verdict(`queens on an empty 13 in ${figure(ms)} ms (target 1,000)`, ms < 1000);
}

const LARGE_SCORES = {
  'three rooks on 500 by 500': { size: 500, piece: 'rook', range: [-1e9, 1e9], options: { add: 3 } },
  'wazirs on 300 by 300': { size: 300, piece: 'wazir', range: [0, 999] },
};

export function scores(seeds) {
  const { ours, peers } = compareSpeed(SCORE_KINDS, seeds, { HiGHS: 50 });
  if (peers.length) verdict('behind HiGHS on no board', Math.min(...ratiosTo(peers[0], ours)) >= 1);
  for (const [name, recipe] of Object.entries(LARGE_SCORES)) {
    const args = [randomBoard(seeds[0], recipe), scoringOf(seeds[0], recipe)];
    const { results, megabytes } = nonattack([{ call: 'best', args, runs: 1 }]);
    const [{ ms, optimal }] = results;
    verdict(
      `${name} in ${figure(ms)} ms and ${figure(megabytes)} MB (targets 1,000 and 200)`,
      optimal && ms <= 1000 && megabytes < 200,
    );
  }
}

/** A peer's bound is a float, and may be missing. */
const boundOf = ({ bound }) => (Number.isFinite(bound) ? Math.floor(bound + 1e-6) : Infinity);

function standing(result) {
  if (result.optimal) return `${result.added} in ${figure(result.ms / 1000)} s`;
  return boundOf(result) < Infinity ? `${result.added ?? 0} to ${boundOf(result)}` : 'no bound';
}

export function hard(seeds) {
  const { boards, ours, peers } = race(HARD_KINDS, seeds, 3);
  const all = [ours, ...peers];
  table([
    ['Board', ...all.map(({ name }) => name)],
    ...boards.map((board, i) => [nameOf(board), ...all.map(({ results }) => standing(results[i]))]),
    ['Proved', ...all.map(({ results }) => results.filter(({ optimal }) => optimal).length)],
  ]);
  const isBehind = (own, other) => other.added > own.added || boundOf(other) < own.bound;
  const behind = boards.filter((_, i) => peers.some(({ results }) => isBehind(ours.results[i], results[i])));
  verdict(`never behind a peer ${behind.map(nameOf).join('; ')}`, !behind.length);
  verdict('15 in 16 proved', 16 * ours.results.filter(({ optimal }) => optimal).length >= 15 * boards.length);
  if (!peers.length) return;
  const ratios = ours.results.flatMap(({ ms }, i) => {
    const times = peers.flatMap(({ results }) => (results[i].optimal ? results[i].ms : []));
    return times.length ? Math.min(...times) / ms : [];
  });
  const mean = geometricMean(ratios);
  verdict(
    `${figure(mean)} times faster than the quicker peer, on the ${ratios.length} that one proves (target 10)`,
    mean >= 10,
  );
}
