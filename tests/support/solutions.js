// Right solutions to the founding problems, each of which takes a slip that may alter its result.
const numbersOf = (text) => text.trim().split(/\s+/).map(Number);

export const SOLUTIONS = {
  rooks: (input, slip = (pairs) => pairs) => {
    const [n, k, ...flat] = numbersOf(input);
    const [rows, cols] = [0, 1].map((axis) => {
      const used = new Set(flat.filter((_, i) => i % 2 === axis));
      return Array.from({ length: n }, (_, i) => i + 1).filter((line) => !used.has(line));
    });
    const pairs = slip(
      rows.map((row, i) => [row, cols[i]]),
      { n, k, flat },
    );
    return [pairs.length, ...pairs.map((pair) => pair.join(' '))].join('\n');
  },

  'rook-or-bishop': (input, slip = (counts) => counts) => {
    const [n, r, c] = numbersOf(input);
    const diagonals = 2 * (n - 1) - Math.abs(r - c) - Math.abs(n + 1 - r - c);
    const [rook, bishop] = slip([2 * (n - 1), diagonals], { n, r, c });
    return `${rook === bishop ? 'Both' : rook > bishop ? 'Rook' : 'Bishop'}, ${Math.max(rook, bishop)}`;
  },

  pook: (input, slip = (most) => most) => {
    const sides = numbersOf(input).slice(1);
    return sides.map((n, i) => slip(n === 2 || n === 3 ? n - 1 : n, { n, i, sides })).join('\n');
  },
};
