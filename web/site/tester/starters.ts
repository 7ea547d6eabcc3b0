import type { JudgeName } from '../../solver/judge.ts';

/** Each reads its input and prints in the right form, and leaves the problem itself to the reader. */
export const STARTERS: Record<JudgeName, string> = {
  rooks: `function solve(input) {
  const [n, k, ...rest] = input.trim().split(/\\s+/).map(Number);
  const given = [];
  for (let i = 0; i < k; i++) given.push([rest[2 * i], rest[2 * i + 1]]);

  const added = []; // Push [row, col] for each rook that you add.

  return [added.length, ...added.map((square) => square.join(' '))].join('\\n');
}
`,

  'rook-or-bishop': `function solve(input) {
  const [n, r, c] = input.trim().split(/\\s+/).map(Number);

  const rook = 0; // How many squares does each attack?
  const bishop = 0;

  if (rook === bishop) return 'Both, ' + rook;
  return rook > bishop ? 'Rook, ' + rook : 'Bishop, ' + bishop;
}
`,

  pook: `function mostPooks(n) {
  return 0; // How many fit on n by n?
}

function solve(input) {
  const [t, ...sizes] = input.trim().split(/\\s+/).map(Number);
  return sizes.map((n) => mostPooks(n)).join('\\n');
}
`,
};
