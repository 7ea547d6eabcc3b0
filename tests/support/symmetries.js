// Turned and mirrored copies, as plainly as they can be said.
import { inOrder } from './rules.js';

/** The maps of the rectangle that keep the board, and keep `relates` among the squares. */
export function symmetriesOf(rules, squares, relates) {
  const { rows, cols } = rules;
  const all = rules.squares('empty', 'piece', 'hole', 'wall');
  const kindOf = (square) =>
    [
      rules.at(square),
      rules.given.find((one) => !inOrder(one, square))?.[2],
      rules.region.has(rules.key(square)),
      squares.some((one) => !inOrder(one, square)),
    ].join();
  const maps = [0, 1, 2, 3, 4, 5, 6, 7].slice(0, rows === cols ? 8 : 4).map((code) => ([row, col, ...rest]) => {
    const image = [code & 1 ? rows + 1 - row : row, code & 2 ? cols + 1 - col : col];
    return [...(code & 4 ? image.reverse() : image), ...rest];
  });
  const keeps = (map, among, relation) =>
    among.every((a) => among.every((b) => relation(a, b) === relation(map(a), map(b))));
  return maps.filter(
    (map) =>
      all.every((square) => kindOf(square) === kindOf(map(square))) &&
      keeps(map, all, (a, b) => rules.shareRegion(a, b)) &&
      keeps(map, squares, relates),
  );
}

/** The first of each class, from a list in order. */
export function firstOfEach(arrangements, maps) {
  const seen = new Set();
  return arrangements.filter(
    (one) => !seen.has(String(one)) && maps.every((map) => seen.add(String(one.map(map).sort(inOrder)))),
  );
}
