// The model that a careful user would give a general solver: a variable for each free square, and
// maximal cliques that cover every conflict, whole lines first. A cover has a row for each bare square.
import { needsOf } from '../tests/support/covers.js';
import { Rules } from '../tests/support/rules.js';
import { sum } from './contest.js';

function offsetsOf({ rows, cols, problem }) {
  const empty = new Rules({ size: [rows, cols], piece: problem.piece });
  const offsets = [];
  for (let down = 0; down < rows; down++) {
    for (let across = down ? 1 - cols : 1; across < cols; across++) {
      if (empty.clash([0, 0], [down, across])) offsets.push([down, across]);
    }
  }
  return offsets;
}

function conflictsOf(rules, free) {
  const index = new Map(free.map((square, i) => [rules.key(square), i]));
  const near = free.map(() => new Set());
  const offsets = offsetsOf(rules);
  free.forEach((a, i) => {
    for (const [down, across] of offsets) {
      const b = [a[0] + down, a[1] + across];
      const j = b[1] >= 1 && b[1] <= rules.cols ? index.get(rules.key(b)) : undefined;
      if (j === undefined || !rules.clash(a, b)) continue;
      near[i].add(j);
      near[j].add(i);
    }
  });
  return near;
}

export function cliqueModel(problem) {
  const rules = new Rules(problem);
  const free = rules.free();
  const near = conflictsOf(rules, free);
  const uncovered = near.map((set) => new Set(set));
  const turn = (a, b, c) =>
    Math.abs(
      (free[b][0] - free[a][0]) * (free[c][1] - free[a][1]) - (free[b][1] - free[a][1]) * (free[c][0] - free[a][0]),
    );
  const cliques = [];
  uncovered.forEach((others, a) => {
    for (const b of others) {
      const clique = [a];
      let candidates = [
        b,
        ...[...near[a]].filter((c) => c !== b).sort((c, d) => Math.sign(turn(a, b, c)) - Math.sign(turn(a, b, d))),
      ];
      while (candidates.length) {
        const [next] = candidates;
        clique.push(next);
        candidates = candidates.filter((c) => near[next].has(c));
      }
      for (const u of clique) for (const v of clique) uncovered[u].delete(v);
      cliques.push(clique);
    }
  });
  return { free, cliques };
}

/** Each variable has a weight, and each bare square a reward for being covered. `base` is the score with neither. */
function scoreModel(problem, { values, add, score = 'occupied', peaceful = true }) {
  const worthOf = ([row, col]) => values[row - 1][col - 1];
  if (score === 'occupied') {
    const model = cliqueModel(problem);
    return { ...model, add, weights: model.free.map(worthOf), rewards: [], base: 0 };
  }
  const { open, bare, needs } = needsOf({ ...problem, goal: peaceful ? 'cover-independent' : 'cover' });
  const sign = score === 'attacked' ? 1 : -1;
  return {
    free: open,
    cliques: peaceful ? cliqueModel(problem).cliques : [],
    add,
    weights: open.map((square) => (sign > 0 ? -worthOf(square) : 0)),
    rewards: needs.map((sets, i) => ({ sets, reward: sign * worthOf(bare[i]) })),
    base: sign > 0 ? 0 : sum(bare.map(worthOf)),
  };
}

/** `options` are those of `best`, on a board with no given pieces. */
export function modelOf(problem, options) {
  if (options) return scoreModel(problem, options);
  if (!problem.goal) return cliqueModel(problem);
  const { open, needs } = needsOf(problem);
  return { free: open, needs, cliques: problem.goal === 'cover-independent' ? cliqueModel(problem).cliques : [] };
}
