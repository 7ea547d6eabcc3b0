// The model that a careful user would give a general solver: a variable for each free square, and
// maximal cliques that cover every conflict, whole lines first. A cover has a row for each bare square.
import { needsOf } from '../tests/support/covers.js';
import { Rules } from '../tests/support/rules.js';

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

export function modelOf(problem) {
  if (!problem.goal) return cliqueModel(problem);
  const { open, needs } = needsOf(problem);
  return { free: open, needs, cliques: problem.goal === 'cover-independent' ? cliqueModel(problem).cliques : [] };
}
