/** The code that src/steps/row_scan.c and two_pointers.c follow. */
import { countingFrom, type Listing } from './dialect.ts';

export const scan: Listing = ({ base }) => {
  const { within, range } = countingFrom(base);
  const loops = (declare: string): string => `
  for (${declare} row = ${base}; row ${within} n; row++) {
    for (${declare} col = ${base}; col ${within} m; col++) {
      ${declare} seen = 0;
      for (${declare} c = ${base}; c ${within} m; c++)
        seen += rook[row][c]; // @row
      for (${declare} r = ${base}; r ${within} n; r++)
        seen += rook[r][col]; // @column
      checks += n + m;
      if (seen > 0)
        continue; // @skip
      rook[row][col] = 1; // @place
    }
  }
  return checks; // @done
}`;
  return {
    cpp: `
#include <vector>
using Grid = std::vector<std::vector<int>>;

long long scan(int n, int m, Grid &rook) {
  long long checks = 0; // @start${loops('int')}`,
    javascript: `
function scan(n, m, rook) {
  let checks = 0; // @start${loops('let')}`,
    python: `
def scan(n, m, rook):
    checks = 0  # @start
    for row in ${range('n')}:
        for col in ${range('m')}:
            seen = 0
            for c in ${range('m')}:
                seen += rook[row][c]  # @row
            for r in ${range('n')}:
                seen += rook[r][col]  # @column
            checks += n + m
            if seen > 0:
                continue  # @skip
            rook[row][col] = 1  # @place
    return checks  # @done`,
  };
};

export const pairing: Listing = ({ base }) => {
  const { within, length } = countingFrom(base);
  const zeros = (count: string): string => (base ? `[0] * (${length(count)})` : `[0] * ${count}`);
  const loop = (declare: string, add: string): string => `
  ${declare} row = ${base}, col = ${base};
  while (row ${within} n && col ${within} m) {
    if (rows[row]) {
      row++; // @row
    } else if (cols[col]) {
      col++; // @column
    } else {
      ${add}; // @place
      rows[row] = cols[col] = 1;
    }
  }
  return added; // @done
}`;
  return {
    cpp: `
#include <vector>
struct Square { int row, col; };
using Rooks = std::vector<Square>;

Rooks pairOff(int n, int m, Rooks given) {
  std::vector<int> rows(${length('n')}); // @start
  std::vector<int> cols(${length('m')});
  for (auto [r, c] : given)
    rows[r] = cols[c] = 1; // @given
  Rooks added;${loop('int', 'added.push_back({row, col})')}`,
    javascript: `
function pairOff(n, m, given) {
  const rows = Array(${length('n')}).fill(0); // @start
  const cols = Array(${length('m')}).fill(0);
  for (const [r, c] of given)
    rows[r] = cols[c] = 1; // @given
  const added = [];${loop('let', 'added.push([row, col])')}`,
    python: `
def pair_off(n, m, given):
    rows = ${zeros('n')}  # @start
    cols = ${zeros('m')}
    for r, c in given:
        rows[r] = cols[c] = 1  # @given
    added = []
    row = col = ${base}
    while row ${within} n and col ${within} m:
        if rows[row]:
            row += 1  # @row
        elif cols[col]:
            col += 1  # @column
        else:
            added.append((row, col))  # @place
            rows[row] = cols[col] = 1
    return added  # @done`,
  };
};
