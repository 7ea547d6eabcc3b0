// Every listing is run in its own language. Its result must be the solver's, and Python must pass its labelled lines in
// the order of the solver's steps, with the same variables.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { compare, count, place } from 'nonattack';
import { collect, squares } from '../support/cases.js';
import { literal, numbersIn, RUN } from '../support/languages.js';
import { inOrder, Rules } from '../support/rules.js';
import { importSource } from '../support/source.js';

const { LISTINGS, linesOf, toldSteps } = await importSource(
  'web/board/player/listings/listings.ts',
  'web/board/player/listing.ts',
  'web/solver/steps.ts',
);

const textOf = (lines) => lines.map(({ text }) => `${text}\n`).join('');
const shifted = (list, base) => list.map((square) => square.map((line) => line - 1 + base));
const grouped = (list, keyOf) =>
  [...new Set(list.map(keyOf))].map((key) => [key, list.filter((item) => keyOf(item) === key)]);
const main = (body) => `#include <cstdio>\nint main() { ${body} }`;

function placedBy(steps) {
  const moves = steps.filter(({ kind }) => kind === 'place' || kind === 'remove');
  const lastOn = new Map(moves.map((step) => [String(step.square), step]));
  return [...lastOn.values()].flatMap(({ kind, square }) => (kind === 'place' ? [square] : [])).sort(inOrder);
}

/** For matching by lines, given the two lines of each square. */
function byLines(problem, steps, leftOf, rightOf) {
  const edges = grouped(new Rules(problem).free(), leftOf).map(([left, on]) => [left, on.map(rightOf)]);
  const mates = placedBy(steps).map((square) => [rightOf(square), leftOf(square)]);
  return {
    wanted: mates.sort(inOrder),
    python: (of) => `print(sorted(match(dict(${of(edges)}))[0].items()))`,
    javascript: (of) => `console.log(String([...match(new Map(${of(edges)})).mate].sort((a, b) => a[0] - b[0])));`,
    cpp: (of) => main(`edges = ${of(edges)}; for (auto [v, u] : match()) printf("%d %d ", v, u);`),
  };
}

/** For each listing: code that calls it and prints, in each language, and the numbers that it must print. `of` writes a literal. */
const CALLS = {
  scan({ size: [n, m], given }, steps, base) {
    const gridOf = (rooks) =>
      Array.from({ length: n + base }, (_, row) =>
        Array.from({ length: m + base }, (_, col) =>
          Number(shifted(rooks, base).some((one) => !inOrder(one, [row, col]))),
        ),
      );
    return {
      wanted: [steps.at(-1).vars.checks, gridOf([...given, ...placedBy(steps)])],
      python: () => `grid = ${JSON.stringify(gridOf(given))}\nprint(scan(${n}, ${m}, grid), grid)`,
      javascript: (of) => `const grid = ${of(gridOf(given))}; console.log(scan(${n}, ${m}, grid), String(grid));`,
      cpp: (of) =>
        main(`Grid grid = ${of(gridOf(given))}; printf("%lld", scan(${n}, ${m}, grid));
          for (auto row : grid) for (int rook : row) printf(" %d", rook);`),
    };
  },
  pairing({ size, given }, steps, base) {
    const inputs = (of) => `${size}, ${of(shifted(given, base))}`;
    return {
      wanted: shifted(placedBy(steps), base),
      python: (of) => `print(pair_off(${inputs(of)}))`,
      javascript: (of) => `console.log(String(pairOff(${inputs(of)})));`,
      cpp: (of) => main(`for (auto [r, c] : pairOff(${inputs(of)})) printf("%d %d ", r, c);`),
    };
  },
  async queens(problem, steps, base, { add, all }) {
    const wanted = all ? (await count(problem, { add })).ways : shifted(placedBy(steps), base).map(([, col]) => col);
    return { wanted, python: () => '', javascript: () => '', cpp: () => '' };
  },
  async backtracking(problem, steps, base, { add, all }) {
    const rules = new Rules(problem);
    const free = rules.free();
    const groups = grouped(free, problem.piece === 'queen' ? ([row]) => row : String).map(([, on]) =>
      shifted(on, base),
    );
    const clashes = free.flatMap((a) => free.filter((b) => rules.clash(a, b)).map((b) => shifted([a, b], base).flat()));
    const printed = all
      ? `printf("%lld", backtrack(${add}));`
      : `for (auto [r, c] : backtrack(${add})) printf("%d %d ", r, c);`;
    return {
      wanted: all ? (await count(problem, { add })).ways : shifted(placedBy(steps), base),
      python: (of) =>
        `print(backtrack(${of(groups)}, lambda placed, *at: any(one + at in ${of(clashes)} for one in placed), ${add}))`,
      javascript: (of) => `const clashes = new Set(${of(clashes)}.map(String));
        console.log(String(backtrack(${of(groups)}, (placed, ...at) => placed.some((one) => clashes.has(String([one, at]))), ${add})));`,
      cpp: (of) => `int clashes[][4] = ${of(clashes)};
        bool attacked(Squares &placed, int row, int col) {
          for (auto one : placed) for (auto [a, b, c, d] : clashes) if (a == one.row && b == one.col && c == row && d == col) return true;
          return false;
        }\n${main(`groups = std::vector<Squares>${of(groups)}; ${printed}`)}`,
    };
  },
  'row matching': (problem, steps, base) =>
    byLines(
      problem,
      steps,
      ([row]) => row - 1 + base,
      ([, col]) => col - 1 + base,
    ),
  /** For rooks among walls, whose stretches are numbered as they are first met. */
  'line matching'(problem, steps, base) {
    const rules = new Rules(problem);
    const numbering = (axis) => {
      const firstOf = (square) =>
        String(
          rules.free().find((one) => one[axis] === square[axis] && (!inOrder(one, square) || rules.clash(one, square))),
        );
      return (square) => [...new Set(rules.free().map(firstOf))].indexOf(firstOf(square)) + base;
    };
    return byLines(problem, steps, numbering(0), numbering(1));
  },
  /** For knights that can all reach each other. */
  'colour matching'(problem, steps, base) {
    const rules = new Rules(problem);
    const free = shifted(rules.free(), base);
    const clash = (a, b) => rules.clash(...shifted([a, b], 2 - base));
    const left = free.filter(([row, col]) => (row + col + free[0][0] + free[0][1]) % 2 === 0);
    const edges = left.map((u) => [u, free.filter((v) => clash(u, v))]);
    return {
      wanted: shifted(placedBy(steps), base),
      python: (of) => `print(sorted(match(dict(${of(edges)}), ${of(free)})))`,
      javascript: (of) =>
        `console.log(...match(new Map(${of(edges)}.map(([u, all]) => [String(u), all.map(String)])), ${of(free)}.map(String)));`,
      cpp: (of) => main(`edges = ${of(edges)}; for (auto [r, c] : match(${of(free)})) printf("%d %d ", r, c);`),
    };
  },
};

const ROOKS = { size: [5, 6], piece: 'rook', given: squares('1,4 3,2') };
const RUNS = [
  ['scan', ROOKS, { method: 'scan' }],
  ['pairing', ROOKS, { method: 'pairing' }],
  ['queens', { size: 6, piece: 'queen' }, {}],
  ['queens', { size: 3, piece: 'queen' }, { add: 3 }],
  ['queens', { size: 5, piece: 'queen' }, { all: true }],
  ['backtracking', { size: 6, piece: 'queen', given: [[2, 2]], holes: [[4, 1]] }, { add: 4 }],
  ['backtracking', { size: [3, 4], piece: 'king' }, { add: 4, all: true }],
  ['row matching', { size: 4, piece: 'rook', holes: squares('1,3 1,4 2,2 2,3 2,4 3,3 3,4') }, { method: 'matching' }],
  [
    'line matching',
    { size: [4, 5], piece: 'rook', walls: squares('1,2 2,4 3,3'), holes: squares('4,4 4,5 3,5') },
    { method: 'matching' },
  ],
  ['colour matching', { size: [4, 5], piece: 'knight', holes: squares('1,2') }, { method: 'matching' }],
];

/** Prints, for each line of the listing that Python runs, its number and the variables that name where the method is. */
const traced = (listing, call) => `
import io, json, sys
trace = []
def note(frame, event, _):
    if event == 'line' and frame.f_code.co_filename == 'listing':
        trace.append([frame.f_lineno, {k: v for k, v in frame.f_locals.items() if k in ('row', 'col', 'u', 'v', 'g', 'need')}])
    return note
out, sys.stdout, names = sys.stdout, io.StringIO(), {}
sys.settrace(note)
exec(compile(${JSON.stringify(listing)}, 'listing', 'exec'), names)
exec(${JSON.stringify(call)}, names)
sys.settrace(None)
json.dump(trace, out)`;

/** `path` labels a test that runs at every try, and `remove` shares its line in a matching. One step stands
 * for a whole loop of the scan, and for a whole flip of pairs. */
function assertSameOrder(name, lines, call, steps) {
  const isCompared = (label) => label && label !== 'path' && !(name.includes('matching') && label === 'remove');
  const isRepeat = ({ label }, i, all) =>
    label === all[i - 1]?.label && (name === 'scan' || name === 'colour matching');
  const ran = JSON.parse(RUN.python(traced(textOf(lines), call)))
    .map(([line, vars]) => ({ label: lines[line - 1].labels.find(isCompared), vars }))
    .filter(({ label }) => label)
    .filter((...item) => !isRepeat(...item));
  const told = steps
    .map(({ line, vars }) => ({ label: line, vars }))
    .filter(({ label }) => isCompared(label))
    .filter((...item) => !isRepeat(...item));
  assert.deepEqual(
    ran.map(({ label }) => label),
    told.map(({ label }) => label),
  );
  for (const [i, { label, vars }] of ran.entries())
    if (['skip', 'place', 'try', 'call', 'next', 'fail'].includes(label))
      for (const [key, value] of Object.entries(told[i].vars))
        if (key in vars) assert.deepEqual(value, vars[key], `${key} at ${label}`);
}

for (const [name, problem, options] of RUNS)
  test(`${name}, with ${JSON.stringify(options)}`, async () => {
    for (const base of [0, 1]) {
      const told = await collect(toldSteps(problem, { ...options, lines: true }, base));
      const steps = told.map(({ step }) => step);
      assert.equal(told[0].listing, name);
      const calls = await CALLS[name](problem, steps, base, options);
      const codes = LISTINGS[name].code({ base, all: Boolean(options.all), n: problem.size });
      for (const [language, run] of Object.entries(RUN)) {
        const lines = linesOf(codes[language]);
        const call = calls[language]((value) => literal(value, language));
        assert.deepEqual(numbersIn(run(textOf(lines) + call)), numbersIn(calls.wanted), language);
        assert.deepEqual(
          steps.filter(({ line }) => !lines.some(({ labels }) => labels.includes(line))),
          [],
          language,
        );
        if (language === 'python') assertSameOrder(name, lines, call, steps);
      }
    }
  });

test('every listing is run above, and the manual has every label', () => {
  assert.deepEqual(new Set(RUNS.map(([name]) => name)), new Set(Object.keys(LISTINGS)));
  const manual = readFileSync('docs/reference/steps.md', 'utf8');
  for (const { code } of Object.values(LISTINGS))
    for (const label of linesOf(code({ base: 1, all: false, n: 8 }).python).flatMap(({ labels }) => labels))
      assert.ok(manual.includes(`\`${label}\``), label);
});

test("the lessons' own listings agree with the solver", async () => {
  const page = readFileSync('web/site/lessons.html', 'utf8').replaceAll('&lt;', '<');
  const codeIn = (title) =>
    [...page.matchAll(/<pre slot="code" title="(.+?)">(.+?)<\/pre>/gs)]
      .flatMap((found) => (found[1] === title ? textOf(linesOf(found[2])) : []))
      .join('');
  const inputs = [1, 2, 3, 4, 5, 6].flatMap((n) => new Rules({ size: n }).squares('empty').map((at) => [n, ...at]));
  let wanted = '';
  for (const [size, ...at] of inputs) {
    const { count: most, winners } = await compare({ size }, at);
    wanted += `${winners.length > 1 ? 'Both' : 'Rook'}, ${most} ${(await place({ size, piece: 'pook' })).added}\n`;
  }
  const each = (write) => inputs.map(write).join('\n');
  assert.equal(
    RUN.python(codeIn('Python') + each((one) => `print(rook_or_bishop(${one}), most_pooks(${one[0]}))`)),
    wanted,
  );
  assert.equal(
    RUN.javascript(codeIn('JavaScript') + each((one) => `console.log(rookOrBishop(${one}), mostPooks(${one[0]}));`)),
    wanted,
  );
  assert.equal(
    RUN.cpp(
      codeIn('C++') + main(each((one) => `printf("%s %d\\n", rookOrBishop(${one}).c_str(), mostPooks(${one[0]}));`)),
    ),
    wanted,
  );
});

test('a label is a trailing comment, and nothing else is', () => {
  const read = (line) => Object.values(linesOf(line)[0]);
  assert.deepEqual(read('go(); // @a @b-c'), ['go();', ['a', 'b-c']]);
  assert.deepEqual(read('go()  #@a'), ['go()', ['a']]);
  assert.deepEqual(read('go(); /* @a */'), ['go();', ['a']]);
  assert.deepEqual(read('go  -- try it @a'), ['go  -- try it', ['a']]);
  for (const line of ['@cache', 'x = a @b', '# write to me@example', 'i--; // no label'])
    assert.deepEqual(read(line), [line, []]);
  assert.equal(textOf(linesOf('\n    a\n\n      b\n  ')), 'a\n\n  b\n');
});
