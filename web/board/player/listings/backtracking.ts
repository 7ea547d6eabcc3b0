/** Backtracking for any piece, which src/steps/backtracking.c follows. */
import type { Listing } from './dialect.ts';

const python = (all: boolean): string => `
def backtrack(groups, attacked, need):
    placed = []  # @start${all ? '\n    count = 0' : ''}

    def search(g, need):${all ? '\n        nonlocal count' : ''}
        if need == 0:  # @call
            ${all ? 'count += 1  # @found\n            return' : 'return True  # @found'}
        while g + need <= len(groups):
            for row, col in groups[g]:
                if attacked(placed, row, col):
                    continue  # @skip
                placed.append((row, col))  # @place
                ${all ? 'search(g + 1, need - 1)' : 'if search(g + 1, need - 1):\n                    return True'}
                placed.pop()  # @remove
            g += 1
        ${all ? 'return' : 'return False'}  # @fail

    search(0, need)
    return ${all ? 'count' : 'placed'}  # @done`;

const cpp = (all: boolean): string => `
#include <vector>
struct Square { int row, col; };
using Squares = std::vector<Square>;

std::vector<Squares> groups;
bool attacked(Squares &, int row, int col);
Squares placed; // @start${all ? '\nlong long count = 0;' : ''}

${all ? 'void' : 'bool'} search(int g, int need) {
  if (need == 0)${all ? ' {' : ''} // @call
    ${all ? 'count++; // @found\n    return;\n  }' : 'return true; // @found'}
  int end = groups.size();
  for (; g + need <= end; g++) {
    for (auto [row, col] : groups[g]) {
      if (attacked(placed, row, col))
        continue; // @skip
      placed.push_back({row, col}); // @place
      ${all ? 'search(g + 1, need - 1);' : 'if (search(g + 1, need - 1))\n        return true;'}
      placed.pop_back(); // @remove
    }
  }
  ${all ? 'return' : 'return false'}; // @fail
}

${all ? 'long long' : 'Squares'} backtrack(int need) {
  search(0, need);
  return ${all ? 'count' : 'placed'}; // @done
}`;

const javascript = (all: boolean): string => `
function backtrack(groups, attacked, need) {
  const placed = []; // @start${all ? '\n  let count = 0;' : ''}

  function search(g, need) {
    if (need === 0)${all ? ' {' : ''} // @call
      ${all ? 'count++; // @found\n      return;\n    }' : 'return true; // @found'}
    for (; g + need <= groups.length; g++) {
      for (const [row, col] of groups[g]) {
        if (attacked(placed, row, col))
          continue; // @skip
        placed.push([row, col]); // @place
        ${all ? 'search(g + 1, need - 1);' : 'if (search(g + 1, need - 1))\n          return true;'}
        placed.pop(); // @remove
      }
    }
    ${all ? 'return' : 'return false'}; // @fail
  }

  search(0, need);
  return ${all ? 'count' : 'placed'}; // @done
}`;

export const backtracking: Listing = ({ all }) => ({ cpp: cpp(all), python: python(all), javascript: javascript(all) });
