/** N queens as a whole program. src/steps/backtracking.c follows it. */
import { countingFrom, type Fit, type Listing } from './dialect.ts';

function python({ base, all, n }: Fit): string {
  const { range, length } = countingFrom(base);
  const queens = base ? 'queen[1:]' : 'queen';
  const head = `
n = ${n}  # @start
queen = [None] * ${base ? `(${length('n')})` : 'n'}${all ? '\ncount = 0' : ''}

def safe(row, col):
    for r in range(${base ? '1, row' : 'row'}):
        gap = abs(queen[r] - col)
        if gap == 0 or gap == row - r:
            return False
    return True

def solve(row):`;
  const loop = `
    for col in ${range('n')}:
        if not safe(row, col):
            continue  # @skip
        queen[row] = col  # @place`;
  if (all)
    return `${head}
    global count
    if row ${base ? '>' : '=='} n:  # @call
        count += 1  # @found
        return${loop}
        solve(row + 1)
        queen[row] = None  # @remove
    return  # @fail

solve(${base})
print(count)  # @done`;
  return `${head}
    if row ${base ? '>' : '=='} n:  # @call
        return True  # @found${loop}
        if solve(row + 1):
            return True
        queen[row] = None  # @remove
    return False  # @fail

found = solve(${base})
print(${queens} if found else [])  # @done`;
}

/** The bodies of the two functions, which C++ and JavaScript write almost alike. */
function bodiesOf({ base, all }: Fit, declare: string, abs: string, equals: string): [safe: string, solve: string] {
  const { within } = countingFrom(base);
  const safe = `
  for (${declare} r = ${base}; r < row; r++) {
    ${declare} gap = ${abs}(queen[r] - col);
    if (gap ${equals} 0 || gap ${equals} row - r)
      return false;
  }
  return true;`;
  const solve = `
  if (row ${base ? '>' : equals} n)${all ? ' {' : ''} // @call
    ${all ? 'count++; // @found\n    return;\n  }' : 'return true; // @found'}
  for (${declare} col = ${base}; col ${within} n; col++) {
    if (!safe(row, col))
      continue; // @skip
    queen[row] = col; // @place
    ${all ? 'solve(row + 1);' : 'if (solve(row + 1))\n      return true;'}
    queen[row] = ${base - 1}; // @remove
  }
  ${all ? 'return' : 'return false'}; // @fail`;
  return [safe, solve];
}

function cpp(fit: Fit): string {
  const { base, all, n } = fit;
  const { within, length } = countingFrom(base);
  const [safe, solve] = bodiesOf(fit, 'int', 'std::abs', '==');
  const main = all
    ? `solve(${base});
  std::cout << count << '\\n'; // @done`
    : `if (solve(${base}))
    for (int r = ${base}; r ${within} n; r++)
      std::cout << queen[r] << ' ';
  return 0; // @done`;
  return `
#include <cstdlib>
#include <iostream>

const int n = ${n}; // @start
int queen[${length('n')}];${all ? '\nlong long count = 0;' : ''}

bool safe(int row, int col) {${safe}
}

${all ? 'void' : 'bool'} solve(int row) {${solve}
}

int main() {
  ${main}
}`;
}

function javascript(fit: Fit): string {
  const { base, all, n } = fit;
  const [safe, solve] = bodiesOf(fit, 'let', 'Math.abs', '===');
  const main = all
    ? `solve(${base});\nconsole.log(count);`
    : `const found = solve(${base});\nconsole.log(found ? ${base ? 'queen.slice(1)' : 'queen'} : []);`;
  return `
const n = ${n}; // @start
const queen = [];${all ? '\nlet count = 0;' : ''}

function safe(row, col) {${safe}
}

function solve(row) {${solve}
}

${main} // @done`;
}

export const queens: Listing = (fit) => ({ cpp: cpp(fit), python: python(fit), javascript: javascript(fit) });
