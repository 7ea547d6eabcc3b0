// Regions and surfaces as text and as pictures.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { format, parse, toSVG } from 'nonattack';
import { grownRegions, seeded } from '../support/boards.js';
import { boardsWithRules, failsWith, SMALL, squares } from '../support/cases.js';
import { inOrder } from '../support/rules.js';

const GRID = 'AABB\nACCB\nACDD\nACDD';
const regions = ['1,1 1,2 2,1 3,1 4,1', '1,3 1,4 2,4', '2,2 2,3 3,2 4,2', '3,3 3,4 4,3 4,4'].map(squares);

const inMarks = (marks) => GRID.split('\n').map((row) => [...row].map((letter) => marks['ABCD'.indexOf(letter)]));
const spelt = (marks, between) =>
  inMarks(marks)
    .map((row) => row.join(between))
    .join('\n');

test('a grid of regions is read in any marks, with a heading or without', () => {
  const grids = [
    GRID,
    spelt('abcd', ' '),
    spelt('1234', ''),
    spelt('0123', ' '),
    spelt([7, 10, 11, 200], '\t'),
    spelt('1234', ','),
    spelt([...'🟥🟦🟩🟨'], ''),
    spelt(['1.', '2.', '3.', '4.'], ' '),
    spelt(['1.0', '2.0', '3.0', '4.0'], ' '),
    `+-+-+-+-+\n|${spelt('ABCD', '|').replaceAll('\n', '|\n+-+-+-+-+\n|')}|`,
    '  a b c d\n4 A A B B\n3 A C C B\n2 A C D D\n1 A C D D',
    '1 AABB\n2 ACCB\n3 ACDD\n4 ACDD',
    `4 4\n${spelt('1234', ' ')}`,
    JSON.stringify(inMarks([0, 1, 2, 3])),
    JSON.stringify(inMarks('ABCD'), null, 2),
    JSON.stringify(GRID.split('\n')),
    GRID.replaceAll('\n', ' '),
    GRID.replaceAll('\n', '\r\n\r\n'),
  ];
  for (const grid of grids) {
    assert.deepEqual(
      parse(grid),
      { problem: { size: 4, regions }, notes: ['The 4 marks were read as regions.'] },
      grid,
    );
    assert.deepEqual(parse(`Regions:\n${grid}`), { problem: { size: 4, regions }, notes: [] }, grid);
  }
  for (const title of ['4', 'Queens', 'Regions', 'Level 12', 'Queens #301', 'My puzzle:'])
    assert.deepEqual(parse(`${title}\n${GRID}`).problem, { size: 4, regions }, title);
});

test('what is left out of a grid, or drawn otherwise, is noted', () => {
  assert.deepEqual(parse(`Regions:\n${GRID}\nDone`).notes, ['Line 6, "Done", was left out as a title.']);
  assert.match(parse(spelt([...'🟪🟧🟩⬜'], '')).notes[1], /other colours/);
  assert.deepEqual(parse('Size: 4\nA fine puzzle').notes, ['Line 2, "A fine puzzle", was left out as a title.']);
  assert.equal(parse('Surface = torus\nN = 8').problem.surface, 'torus');
});

test('regions follow a diagram, and settings count wherever they stand', () => {
  assert.deepEqual(parse(`. Q . .\n. . . #\n. . . .\n. . . .\nregions: ${GRID}\nSurface: Torus`).problem, {
    size: 4,
    piece: 'queen',
    given: [[1, 2]],
    walls: [[2, 4]],
    regions,
    surface: 'torus',
  });
  assert.deepEqual(parse('Regions:\nA.\n.A\n..\nPiece: king').problem, {
    size: [3, 2],
    piece: 'king',
    regions: [squares('1,1 2,2')],
  });
});

test('what was a diagram, pairs or a list of answers is still that', async () => {
  assert.equal(parse('RRBB\nRNNB\nRNKK\nRNKK').problem.given.length, 16);
  assert.deepEqual(parse('2 1\n1 2').problem, { size: 2, piece: 'rook', given: [[1, 2]] });
  assert.equal(parse('AB\nBB', { legend: { A: 'wall', B: 'empty' } }).problem.regions, undefined);
  await failsWith(() => parse('. Q .\n. . W\n. . .'), 'invalid', /Line 2: unknown mark "W"/);
  await failsWith(() => parse('2 4 1 3\n3 1 4 2\n2 4 1 3\n3 1 4 2'), 'invalid', /Line/);
});

test('a bad grid or surface is refused by its line', async () => {
  const faults = {
    'Regions:\nAABB\nACC\nACDD\nACDD': /^Line 3: this row of regions has 3 squares, and the others have 4/,
    'AABB\nACCB\nACDDD\nACDD': /^Line 3: this row of regions has 5/,
    'Size: 4\nAABB\nACCB\nACDD\nACDE': /^Line 2: this has 5 marks on 4 by 4/,
    'RRBB\nRGGB\nRGYY\nRGYW': /^Line 1: this has 5 marks/,
    [`Regions:\n${GRID}\n\n${GRID}`]: /^Line 7: a second board/,
    'Regions:\n🟥👑\n🟥🟩': /^Line 2: .*"👑"/,
    '0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 0 0': /lists squares/,
    'Regions:\nA?\nAB': /^Line 2: .* "\?" in column 2/,
    '. .\n. .\nRegions:': /^Line 3: no grid/,
    [`. .\n. .\nRegions:\n${GRID}`]: /^Line 3: .* grid is 4 by 4, but the board is 2 by 2/,
    'Surface: sphere\n. .\n. .': /^Line 1: .*"sphere"/,
    '{"size":2,"regions":[[[1,2]],[[1,2]]]}': /\(1, 2\) is in two regions/,
  };
  for (const [text, message] of Object.entries(faults)) await failsWith(() => parse(text), 'invalid', message);
});

test('format writes both rules so that parse reads them back, or refuses', async () => {
  const specks = (rows, cols) =>
    Array.from({ length: rows * cols }, (_, i) => [[Math.floor(i / cols) + 1, (i % cols) + 1]]);
  const many = [
    [9, 9],
    [1, 70],
    [70, 1],
    [1, 1],
  ].map((size) => ({ size, piece: 'crown', regions: specks(...size) }));
  for (const problem of [...boardsWithRules(300, SMALL, { pieces: ['rook', 'crown'], given: 0 }), ...many]) {
    const filled = problem.regions?.filter((region) => region.length).map((region) => [...region].sort(inOrder));
    const expected = parse(JSON.stringify({ ...problem, regions: filled })).problem;
    assert.deepEqual(parse(format(problem, 'diagram')).problem, expected, format(problem, 'diagram'));
  }
  for (const style of ['fen', 'pairs']) {
    await failsWith(() => format({ size: 4, piece: 'rook', regions }, style), 'invalid', /cannot spell regions/);
    await failsWith(
      () => format({ size: 4, piece: 'rook', surface: 'torus' }, style),
      'invalid',
      /cannot spell a torus/,
    );
  }
});

/** The tint of each square, from the picture's paths. */
function tintsIn(svg) {
  const tints = new Map();
  for (const [, d, fill] of svg.matchAll(/<path d="([^"]*)" fill="([^"]*)" opacity="0.42"/g))
    for (const [, x, y] of d.matchAll(/M(\d+) (\d+)/g)) tints.set(`${y / 40 + 1},${x / 40 + 1}`, fill);
  return tints;
}

test('neighbouring regions never share a colour, even where each touches every other', () => {
  const random = seeded(1);
  const all = Array.from({ length: 900 }, (_, i) => [Math.floor(i / 30) + 1, (i % 30) + 1]);
  const specks = Array.from({ length: 20 }, () => []);
  for (const square of all) specks[Math.floor(random() * specks.length)].push(square);
  for (const drawn of [
    specks,
    grownRegions(
      random,
      30,
      all.filter(() => random() < 0.1),
    ),
  ]) {
    const tints = tintsIn(toSVG({ size: 30, regions: drawn }));
    const regionOf = new Map(drawn.flatMap((region, i) => region.map((square) => [String(square), i])));
    assert.equal(tints.size, 900);
    for (const [row, col] of all)
      for (const next of [`${row + 1},${col}`, `${row},${col + 1}`])
        assert.equal(
          tints.get(`${row},${col}`) === tints.get(next),
          regionOf.get(`${row},${col}`) === regionOf.get(next),
        );
  }
});

test('a picture letters each patch of a region, names its rules, and follows a list that has changed', async () => {
  const problem = { size: 3, surface: 'torus', regions: [squares('1,1 3,3 3,2')] };
  const lettersIn = (svg) => [...svg.matchAll(/>([A-Z])<\/text>/g)].map(([, letter]) => letter).join('');
  assert.match(toSVG(problem), /<title>A 3 by 3 torus with 1 region, /);
  assert.equal(lettersIn(toSVG(problem)), 'AA');
  problem.regions.push(squares('2,2'));
  assert.equal(lettersIn(toSVG(problem)), 'AAB');
  problem.regions.push(squares('2,2'));
  await failsWith(() => toSVG(problem), 'invalid', /\(2, 2\) is in two regions/);
});
