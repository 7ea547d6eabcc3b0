/** Matching by augmenting paths, which src/steps/augmenting.c follows. */
import type { Listing } from './dialect.ts';

/** The listings' `edges` gives the right nodes `v` for each left node `u`. */
interface Names {
  u: string;
  v: string;
  /** The nodes are squares, so the matching is only the way to the pieces. */
  areSquares?: boolean;
}

const labelsOfFlip = ({ areSquares }: Names): string => (areSquares ? '@flip' : '@remove @place');

function python(names: Names): string {
  const { u, v, areSquares } = names;
  const pieces = `empty = {v if v in stuck else u
             for v, u in mate.items()}
    pieces = set(squares) - empty  # @place
    return pieces`;
  return `
def match(edges${areSquares ? ', squares' : ''}):
    mate, stuck = {}, set()  # @start

    def augment(${u}):
        for ${v} in edges[${u}]:
            if ${v} in seen:
                continue
            seen.add(${v})  # @try
            if (${v} not in mate  # @path
                    or augment(mate[${v}])):
                mate[${v}] = ${u}  # ${labelsOfFlip(names)}
                return True
        return False  # @fail

    for ${u} in edges:
        seen = set()  # @next
        if not augment(${u}):
            stuck |= seen  # @skip
    ${areSquares ? pieces : 'return mate, stuck'}  # @done`;
}

function cpp(names: Names): string {
  const { u, v, areSquares } = names;
  const node = areSquares ? 'Square' : 'int';
  const pieces = `for (auto [v, u] : mate)
    squares.erase(stuck.count(v) ? v : u);
  return squares; // @place @done`;
  return `
#include <map>
#include <set>
#include <vector>
using namespace std;${areSquares ? '\nusing Square = pair<int, int>;' : ''}

map<${node}, vector<${node}>> edges;
map<${node}, ${node}> mate; // @start
set<${node}> seen, stuck;

bool augment(${node} ${u}) {
  for (${node} ${v} : edges[${u}]) {
    if (seen.count(${v}))
      continue;
    seen.insert(${v}); // @try
    if (!mate.count(${v}) || // @path
        augment(mate[${v}])) {
      mate[${v}] = ${u}; // ${labelsOfFlip(names)}
      return true;
    }
  }
  return false; // @fail
}

${areSquares ? 'set<Square> match(set<Square> squares)' : 'map<int, int> match()'} {
  for (auto &[${u}, _] : edges) {
    seen.clear(); // @next
    if (!augment(${u}))
      stuck.merge(seen); // @skip
  }
  ${areSquares ? pieces : 'return mate; // @done'}
}`;
}

function javascript(names: Names): string {
  const { u, v, areSquares } = names;
  const pieces = `const pieces = new Set(squares);
  for (const [v, u] of mate)
    pieces.delete(stuck.has(v) ? v : u);
  return pieces; // @place @done`;
  return `
function match(edges${areSquares ? ', squares' : ''}) {
  const mate = new Map(); // @start
  const seen = new Set();
  const stuck = new Set();

  function augment(${u}) {
    for (const ${v} of edges.get(${u})) {
      if (seen.has(${v}))
        continue;
      seen.add(${v}); // @try
      if (!mate.has(${v}) || // @path
          augment(mate.get(${v}))) {
        mate.set(${v}, ${u}); // ${labelsOfFlip(names)}
        return true;
      }
    }
    return false; // @fail
  }

  for (const ${u} of edges.keys()) {
    seen.clear(); // @next
    if (!augment(${u}))
      seen.forEach((${v}) => stuck.add(${v})); // @skip
  }
  ${areSquares ? pieces : 'return { mate, stuck }; // @done'}
}`;
}

const matchingOf =
  (names: Names): Listing =>
  () => ({ cpp: cpp(names), python: python(names), javascript: javascript(names) });

export const rowMatching = matchingOf({ u: 'row', v: 'col' });
export const lineMatching = matchingOf({ u: 'u', v: 'v' });
export const colourMatching = matchingOf({ u: 'u', v: 'v', areSquares: true });
