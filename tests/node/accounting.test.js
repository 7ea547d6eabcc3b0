// Each line of a text is understood, or is prose and left out with a note, or is refused by name.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attacks, judge, parse } from 'nonattack';
import { failsWith, squares } from '../support/cases.js';
import { importSource } from '../support/source.js';

const { readAnswer } = await importSource('web/text/answer.ts');

const lines = (text) => text.replaceAll(' / ', '\n');
const typed = (type, list) => squares(list).map((square) => [...square, type]);

/** As it is typed, as Windows saves it, and with stray spaces. */
const savings = (text) => [text, `\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`, text.replaceAll('\n', '  \n')];

function assertReads(text, options, problem, note) {
  for (const saved of savings(lines(text))) {
    const parsed = parse(saved, options);
    assert.deepEqual(parsed.problem, problem, text);
    if (note) assert.match(parsed.notes.join(' '), note, text);
  }
}

const GRID = 'AABB / ACCB / ACDD / ACDD';
const NUMBERED = '1,1,2,2 / 1,3,3,2 / 1,3,4,4 / 1,3,4,4';
const regions = ['1,1 1,2 2,1 3,1 4,1', '1,3 1,4 2,4', '2,2 2,3 3,2 4,2', '3,3 3,4 4,3 4,4'].map(squares);

test("a list's name says what stands on its squares, however it is written", () => {
  const problem = { size: 5, piece: 'rook', given: typed('knight', '3,4'), walls: squares('2,2 5,1') };
  for (const text of [
    'Size: 5 / Knights: (3,4) / Walls: (2,2) (5,1)',
    'Size: 5 / Walls: / 2 2 / 5 1 / Knights: / 3 4',
    'Size: 5 / Walls / 2,2 / 5,1 /  / Black knight / 3,4',
    '5x5 / # walls / 2 2 / 5 1 / # knights / 3 4',
    'Size: 5 / Walls: 2 / 2 2 / 5 1 / Knights (1): d3',
    'Size: 5 / Walls (row, col): / 2 2 / 5 1 / Holes: none / Knight: 3 4',
    'Size: 5 / Walls at (2,2) and (5,1) / Knight on d3',
    'Size: 5 / Walls:2,2 5,1 / knight:3,4',
    'rows = 5 / cols = 5 / N: (3,4) / Squares with walls: (2,2) (5,1)',
    'board = (5, 5) / N(3,4) / Board with walls: / (2,2) (5,1)',
    'n = 5 / m = 5 / Knights: d3 / Walls: b4 a1',
    'Board size 5 / piece,square / knight,d3 / wall,b4 / wall,a1',
    'Size: 5 / Walls: b4 a1 Knights: d3',
    'Size: 5,,, / "Walls:",,, / 2,2,, / 5,1,, / Knights:,3,4,',
    'Size: 5 / Walls: / row,col / 2,2 / 5,1 / Knights: (3,4)',
    'Size: 5 / piece,row,col / wall,2,2 / wall,5,1 / knight,3,4',
    'n = 5 / walls = [ / [2, 2], / [5, 1], / ] / knights = [(3, 4)] / holes = []',
    'n = 5, wallSquares = [[2,2],[5,1]], knight_positions = [[3,4]]',
    'walls = [[2,2],[5,1]] / N = 5, K = 1, knights = {{3, 4}}',
    'int n = 5; / int[][] walls = {{2,2},{5,1}}; / int knights[1][2] = {{3,4}};',
    '..... / ..... / ...N. / ..... / ..... / Walls: (2,2) (5,1)',
    'Walls: (2,2) (5,1) / ..... / .#... / ...N. / ..... / .....',
    'Walls: / 0 0 0 0 0 / 0 1 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 1 0 0 0 0 / Knights: 3,4',
  ])
    assertReads(text, { piece: 'rook' }, problem);
  assertReads('Size: 4 / Holes: / 4 1 / 2 2', {}, { size: 4, holes: squares('4,1 2,2') });
  assertReads('Size: 4 / Walls: 1,1 / Given: / 2 2', {}, { size: 4, given: [[2, 2]], walls: [[1, 1]] });
  assertReads('Kings: / 4 1 / 2 2', {}, { size: 4, piece: 'king', given: [[2, 2]] });
  assertReads('Board with walls: / 1. / .#', {}, { size: 2, given: [[1, 1]], walls: [[2, 2]] });
});

test('a name that says nothing gives pieces, and queens among crowns are told apart, each with a note', () => {
  const two = { size: 4, given: squares('1,2 2,4') };
  for (const list of ['spots = [[1, 2], [2, 4]]', 'Spots: 1,2 2,4'])
    assertReads(`n = 4 / ${list}`, { piece: 'rook' }, { ...two, piece: 'rook' }, /"spots" says nothing/i);
  const queens = 'n = 4 / queens = [[1, 2], [2, 4]]';
  assertReads(queens, { piece: 'crown' }, { ...two, piece: 'crown' }, /"queens" was read as crowns/);
  assertReads(queens, { piece: 'rook' }, { size: 4, piece: 'rook', given: typed('queen', '1,2 2,4') });
  const drawn = { size: 4, piece: 'crown', given: [[1, 2, 'queen']], regions };
  assertReads(`.Q.. / .... / .... / .... / Regions: / ${GRID}`, { piece: 'crown' }, drawn, /full queen/);
});

test('a line that would change the problem is understood or refused, wherever it stands', async () => {
  const boards = [
    '.. / ..',
    '2/2',
    '{"size": 2}',
    '``` / .. / .. / ```',
    'N = 2, K = 0, pos = []',
    'row,col',
    'wall(1,1)',
  ];
  const around = (line, board) => (board.startsWith('{') ? [`// ${line} / ${board}`] : [`${line} / ${board}`]);
  for (const [line, code, cause] of [
    ['Stars: 2', 'unsupported', /Stars: 2/],
    ['Star Battle 2★', 'unsupported', /2★/],
    ['Two queens per row', 'unsupported', /per row/],
    ['On a Möbius strip', 'unsupported', /Möbius/],
    ['Queens on a torus', 'invalid', /Surface: torus/],
    ['The edges wrap around', 'invalid', /Surface/],
    ['Goal: dominate the board', 'invalid', /Goal: cover/],
    ['There is a knight standing at (1,2)', 'invalid', /not on the board|"There"/],
  ])
    for (const text of boards.flatMap((board) => around(line, board)))
      await failsWith(() => parse(lines(text), { size: 2, piece: 'rook' }), code, cause);
  for (const [text, cause] of [
    ['n = 5 / removed = [[1, 1]]', /"removed"/],
    ['Size: 5 / Blocked cells: / 1 1', /"Blocked cells"/],
    ['Size: 5 / Holes and walls: (1,1)', /"Holes and walls"/],
    ['Size: 8 / Queens cannot go on: a1 b2', /"Queens cannot go on"/],
    ['Size: 8 / Queens (col,row): (1,2)', /row and then its column/],
    ['Size: 8 / Walls: (1,1) to (1,4)', /"to"/],
    ['Size: 4 / Solution 1: (1,2) (2,4) / Solution 2: (1,3) (2,1)', /second answer/],
    ['Holes: / .X / ..', /not those of holes/],
    ['1 = free, 0 = blocked / 1 0 / 1 1', /"blocked"/],
    ['How many knights can be added? / R. / ..', /Piece: knight/],
    ['On a 6 by 6 board: / Qa1', /6 by 6/],
    ['2/R1 / moves a1a2', /the moves/],
    ['Size: 3 / Walls: [1, 3, 2]', /"Walls"/],
    ['Size: 4 / walls = new int[][]{{1, 1}}', /walls/],
    ['R. / .. / Holes: (1,1)', /two things at \(1, 1\)/],
    ['Size: 4 / The squares are 0-based / (1,1)', /Base: 0/],
    ['A 10x10 board / b4 d5', /"10x10"/],
    ['Size: 4 / Walls: / ``` / 1 1 / ```', /"Walls:"/],
    ['AAD / ACC / EEC /  / ... / ... / ...', /Regions:/],
    ['.. / .. / ``` / Q. / .. / ```', /another grid/],
    ['position fen 8/8/8/3Q4/8/8/8/8 w - - 0 1 moves d5d1', /the moves/],
    ['[Event "?"] /  / 1. e4 e5 *', /no FEN tag/],
    ['def solve(n): /     cols = set() /  /     return [[0] * n for _ in range(n)]', /a program/],
  ])
    await failsWith(() => parse(lines(text)), 'invalid', cause);
  await failsWith(() => parse('some words\n'.repeat(5001)), 'limit', /lines of prose/);
  await failsWith(() => judge('rooks', 'N = 4, K = 1, walls = {{1, 1}}'), 'invalid', /no walls/);

  for (const text of ['Torus / .. / ..', '.. / .. / # toroidal board', 'Surface: torus / ``` / .. / .. / ```'])
    assertReads(text, {}, { size: 2, surface: 'torus' });
  assertReads('Kings on a torus / Surface: torus / .. / ..', {}, { size: 2, surface: 'torus' }, /left out/);
  assertReads(`${'. / '.repeat(9)}Piece: king`, {}, { size: [9, 1], piece: 'king' });
  assertReads('Size: 2 / Base: 0 / (1,1)', { piece: 'rook' }, { size: 2, piece: 'rook', given: [[2, 2]] });
});

test('the piece, the size and a legend are heeded in ordinary words', () => {
  const knights = { size: 2, piece: 'knight', given: [[1, 1, 'rook']] };
  for (const line of [
    'Pieces: knights',
    'Piece to add: knight',
    '# Piece: knight',
    '**Piece:** knight',
    'Size: 2, Piece: knight',
  ])
    assertReads(`${line} / R. / ..`, {}, knights);
  assertReads('K = knight / K. / ..', {}, { size: 2, piece: 'knight', given: [[1, 1]] });
  for (const line of ['# is a hole', 'Legend: / # = hole', '(# = hole, . = free)'])
    assertReads(`${line} / .# / ..`, {}, { size: 2, holes: [[1, 2]] });
  assertReads('0 = empty, 1 = wall / 0 1 0 / 0 0 0', {}, { size: [2, 3], walls: [[1, 2]] });
});

test('prose that changes nothing is left out with a note', () => {
  const board = { size: 2, piece: 'rook', given: [[1, 1]], walls: [[2, 2]] };
  for (const line of [
    'Stars: 1',
    'Not a torus',
    'constructor:',
    'Solved with the fewest backtracks',
    'Move: Ra2',
    'Knights',
    'Rooks among walls',
    'Difficulty: 3 stars',
    'One rook per row',
    'From the cover of a magazine',
    'Walls: 1',
    'Columns: 1 2',
    'The rook on (1,1) does not reach the wall',
  ])
    for (const text of [`${line} / R. / .#`, `R. / .# / ${line}`, `${line} / \`\`\` / R. / .# / \`\`\``])
      assertReads(text, {}, board, /left out/);
});

test('a grid is cut into the same squares with a legend or without', async () => {
  const legend = { 1: 'wall', 0: 'empty' };
  const ones = squares('1,1 1,3 2,1 2,2 3,3');
  for (const text of [
    '1.0,0.0,1.0 / 1.0,1.0,0.0 / 0.0,0.0,1.0',
    '1,0;0,0;1,0 / 1,0;1,0;0,0 / 0,0;0,0;1,0',
    '1.00e+00 0.00e+00 1.00e+00 / 1.00e+00 1.00e+00 0.00e+00 / 0.00e+00 0.00e+00 1.00e+00',
    'A = [1 0 1; 1 1 0; 0 0 1];',
    '[[1. 0. 1.] / [1. 1. 0.] / [0. 0. 1.]]',
    'TRUE,FALSE,TRUE / TRUE,TRUE,FALSE / FALSE,FALSE,TRUE',
    '1,0,1 /  / 1,1,0 / 0,0,1',
    '1,0,1, / ,,, / 1,1,0, / 0,0,1,',
    ' _ _ _ / |1|0|1| / |1|1|0| / |0|0|1| /  ‾ ‾ ‾',
  ]) {
    assertReads(text, { legend }, { size: 3, walls: ones });
    assertReads(text, { piece: 'king' }, { size: 3, piece: 'king', given: ones });
  }
  for (const options of [{ legend }, {}])
    for (const text of [
      'abc,0,1 / 1,1,0 / 0,0,1',
      'about 1,0,1 / 1,1,0',
      'n/a,0,1 / 1,1,0',
      '1 0 1 / 1 1 0 / 0 0 oops',
    ])
      await failsWith(() => parse(lines(text), options), 'invalid', /"(abc|about|n\/a|oops)" is not one mark/);
  for (const text of ['Solution / --- / ..R / ...', '___ / ..R / ... / ---'])
    assertReads(text, {}, { size: [2, 3], piece: 'rook', given: [[1, 3]] });
  assertReads(' _ _ _ / |_|_|R| / |_|_|_|', {}, { size: [2, 3], piece: 'rook', given: [[1, 3]] });
  assertReads('Legend: . = an empty square, # = a hole / .#', {}, { size: [1, 2], holes: [[1, 2]] });
});

test('regions are found beside a diagram, under a comment, and as a grid in JSON', () => {
  const diagram = '.#.. / .... / .... / ....';
  const sideBySide = ['AABB   .#..', 'ACCB   ....', 'ACDD   ....', 'ACDD   ....'].join(' / ');
  for (const text of [
    `${GRID} /  / ${diagram}`,
    `${diagram} / ${GRID}`,
    `Level 3 / ${NUMBERED} /  / ${diagram}`,
    `Regions: / ${GRID} /  / ${diagram}`,
    `${GRID} / Walls: (1,2)`,
    sideBySide,
  ])
    assertReads(text, {}, { size: 4, walls: [[1, 2]], regions });
  const rows = NUMBERED.split(' / ').map((row) => row.split(',').map(Number));
  for (const text of [
    `# my level / ${NUMBERED}`,
    `my own level / made on a train / ${NUMBERED}`,
    `regions = ${JSON.stringify(rows)}`,
    JSON.stringify({ size: 4, regions: rows }),
    JSON.stringify({ regions: GRID.split(' / ') }),
    JSON.stringify({ regions: GRID.replaceAll(' / ', ' ') }),
  ])
    assertReads(text, {}, { size: 4, regions });
});

test("a game's FEN tag is its board", () => {
  const game = '[Event "?"] / [SetUp "1"] / [FEN "8/8/8/3Q4/8/8/8/8 w - - 0 1"] /  / ';
  const board = { size: 8, piece: 'queen', given: [[4, 4]] };
  assertReads(`${game}*`, {}, board);
  assertReads(`${game}1. Qd1 *`, {}, board, /The moves, from line 5, were left out/);
  assert.deepEqual(parse('8/8/8/3Q4/8/8/8/8 w KQkq e3 0 1').notes, []);
});

test("an answer's pieces are found in any mark, after a count, and among its regions", async () => {
  const answer = squares('1,2 2,4 3,1 4,3');
  const drawn = (mark) => '.Q.. / ...Q / Q... / ..Q.'.replaceAll('Q', mark);
  const read = (text, problem) => readAnswer(lines(text), { size: 4, ...problem }, {}).squares;
  for (const text of [
    drawn('*'),
    drawn('X'),
    drawn('o'),
    'xQxx / ...Q / Q..x / ..Q.',
    '2413',
    `${GRID} /  / ${drawn('Q')}`,
  ])
    assert.deepEqual(read(text, { piece: 'queen' }), answer, text);
  for (const mark of ['#', 'Q', '👑', '*'])
    assert.deepEqual(
      read('A#BB / ACC# / #CDD / AC#D'.replaceAll('#', mark), { piece: 'crown', regions }),
      answer,
      mark,
    );
  const rooks = { piece: 'rook', given: squares('1,4 2,2'), walls: [[1, 1]] };
  for (const text of ['2 / #..R / .R.. / R... / ..R.', 'X..R / .R.. / X... / ..X.'])
    assert.deepEqual(read(text, rooks), squares('3,1 4,3'), text);
  assert.throws(() => read('3 / #..R / .R.. / R... / ..R.', rooks), /counts 3, but its diagram adds 2/);
  assert.throws(() => read('x*xx / xxx* / *xxx / xx*x', { piece: 'queen' }), /Write @ for a piece/);
  assert.throws(() => read('.*.. / ...X / .... / ....', { piece: 'rook' }), /hole or a wall/);
});

test("XBetza's further atoms are unsupported, and v or s pairs with a letter on a diagonal", async () => {
  for (const piece of ['FX', 'NY']) await failsWith(() => attacks({ size: 3, piece }, [2, 2]), 'unsupported', /atom/);
  assert.deepEqual((await attacks({ size: 3, piece: 'vlF' }, [2, 2])).squares, squares('1,1 3,1'));
  assert.deepEqual((await attacks({ size: 3, piece: 'sfF' }, [2, 2])).squares, squares('1,1 1,3'));
});
