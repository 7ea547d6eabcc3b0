// Queens among holes against CaDiCaL. It only decides whether N queens fit; nonattack also finds
// and proves the most when they do not.
import { spawnSync } from 'node:child_process';
import { randomBoard } from '../tests/support/boards.js';
import { figure, mustAgree, nonattack, sum, table, verdict, works } from './contest.js';
import { cliqueModel } from './model.js';

/** The share of holes at which about half the boards can be filled, which is where they are hardest. */
const HOLES = { 48: 0.843, 52: 0.852, 56: 0.861 };
const BOARDS_A_SEED = 3;

/** At least one queen in each row and each column, and no two in a clique. */
function dimacs(problem) {
  const { free, cliques } = cliqueModel(problem);
  const lines = [0, 1].flatMap((axis) =>
    Array.from({ length: problem.size }, (_, line) =>
      free.flatMap((square, i) => (square[axis] === line + 1 ? [i + 1] : [])),
    ),
  );
  const pairs = new Set(
    cliques.flatMap((clique) => clique.flatMap((a) => clique.filter((b) => a < b).map((b) => `-${a + 1} -${b + 1}`))),
  );
  const clauses = [...lines.map((line) => line.join(' ')), ...pairs];
  return `p cnf ${free.length} ${clauses.length}\n${clauses.join(' 0\n')} 0\n`;
}

function cadical(problem) {
  const { status, stdout } = spawnSync('cadical', ['-n'], {
    input: dimacs(problem),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const reported = (name) => Number(new RegExp(`${name}[^:]*:\\s+([\\d.]+)`).exec(stdout)[1]);
  return {
    fits: status === 10,
    ms: 1000 * reported('total process time since initialization'),
    megabytes: reported('maximum resident'),
  };
}

export function blocked(seeds) {
  if (!works('cadical', '--version')) return console.log('Skipped: cadical is not on PATH.');
  const boards = Object.entries(HOLES).flatMap(([side, holes]) =>
    seeds.flatMap((seed) =>
      Array.from({ length: BOARDS_A_SEED }, (_, i) =>
        randomBoard(seed * 1000 + i, { size: Number(side), piece: 'queen', holes }),
      ),
    ),
  );
  const ours = nonattack(
    boards.map((problem) => ({ call: 'place', args: [problem, { timeLimit: 600_000 }], runs: 1 })),
  );
  const runs = boards.map((problem, i) => ({ size: problem.size, own: ours.results[i], peer: cadical(problem) }));
  for (const { size, own, peer } of runs)
    mustAgree(`a board of side ${size}`, own.optimal && peer.fits === (own.added === size));
  const total = (some, who) => sum(some.map((run) => run[who].ms)) / 1000;
  table([
    ['Side', 'Boards', 'N fit', 'nonattack, s', 'CaDiCaL, s'],
    ...Object.keys(HOLES).map((side) => {
      const some = runs.filter(({ size }) => size === Number(side));
      return [
        side,
        some.length,
        some.filter(({ peer }) => peer.fits).length,
        figure(total(some, 'own')),
        figure(total(some, 'peer')),
      ];
    }),
  ]);
  console.log(
    `Peak memory: nonattack ${figure(ours.megabytes)} MB with Node, CaDiCaL ${figure(Math.max(...runs.map(({ peer }) => peer.megabytes)))} MB`,
  );
  const ratio = total(runs, 'peer') / total(runs, 'own');
  verdict(`${figure(ratio)} times less total time than CaDiCaL (target 5)`, ratio >= 5);
}
