// A checker of arguments that knows the naive rules and nothing of the solver.
import assert from 'node:assert/strict';

/** Throws unless the argument shows that at most `most` pieces fit on the open squares. Gives its number of steps. */
export function checkArgument(rules, { most, groups, patches, cases }, open = rules.free()) {
  const keysOf = (squares) => new Set(squares.map((square) => rules.key(square)));
  const named = keysOf([...groups.flat(), ...patches.flatMap(({ squares }) => squares)]);
  const tried = keysOf(cases.map(({ square }) => square));
  assert.deepEqual(new Set([...named, ...tried]), keysOf(open), 'it must speak of the open squares, and no others');
  assert.ok(tried.size === cases.length && [...tried].every((key) => !named.has(key)), 'a case is needless');
  for (const group of groups)
    assert.ok(
      group.every((a, i) => group.slice(0, i).every((b) => rules.clash(a, b))),
      'a group could hold two',
    );
  assert.ok(patches.reduce((sum, { argument }) => sum + argument.most, groups.length) <= most, 'there is more room');

  let steps = 1;
  for (const { squares, argument } of patches) steps += checkArgument(rules, argument, squares);
  let rest = open;
  for (const { square, argument } of cases) {
    rest = rest.filter((other) => rules.key(other) !== rules.key(square));
    assert.ok(argument.most < most, 'a case leaves room');
    steps += checkArgument(
      rules,
      argument,
      rest.filter((other) => !rules.clash(square, other)),
    );
  }
  return steps;
}
