import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { format, judge, NonattackError, parse, toSVG } from 'nonattack';
import { failsWith, SEED, squares } from '../support/cases.js';
import { inOrder, sidesOf } from '../support/rules.js';

const QUEENS = {
  size: 4,
  piece: 'queen',
  given: [
    [1, 2],
    [2, 4],
    [3, 1],
    [4, 3],
  ],
};
const ROWS = ['.Q..', '...Q', 'Q...', '..Q.'];
const drawn = (piece, empty, between, around = (row) => row, rowEnd = '\n') =>
  ROWS.map((row, i) => around([...row].map((mark) => (mark === 'Q' ? piece : empty)).join(between), i)).join(rowEnd);
const ruled = (rule, row) => `${rule}\n${drawn('Q', ' ', ' | ', row, `\n${rule}\n`)}\n${rule}`;

const FORMS = {
  plain: [ROWS.join('\n')],
  'lower case and underscores': [drawn('q', '_', ' ')],
  dashes: [drawn('Q', '-', '')],
  stars: [drawn('Q', '*', ' ')],
  crosses: [drawn('Q', 'x', ' ')],
  'glyphs with labels': [`  a b c d\n${drawn('♕\ufe0e', '·', ' ', (row, i) => `${4 - i} ${row} ${4 - i}`)}\n  a b c d`],
  'numbered from 0': [`  0 1 2 3\n${drawn('Q', '.', ' ', (row, i) => `${i} ${row}`)}`],
  'a ruled grid': [ruled('+---+---+---+---+', (row) => `| ${row} |`)],
  'a ruled grid with labels': [`${ruled('  +---+---+---+---+', (row, i) => `${4 - i} | ${row} |`)}\n    a   b   c   d`],
  'a box': [`┌─────────┐\n${drawn('Q', '.', ' ', (row) => `│ ${row} │`)}\n└─────────┘`],
  'a Markdown table': [
    `|   | a | b | c | d |\n|---|---|---|---|---|\n${drawn('Q', ' ', ' | ', (row, i) => `| ${4 - i} | ${row} |`)}`,
  ],
  'a title, a size and a caption': [`Solution 1:\n4 4\n${ROWS.join('\n')}\nTotal solutions: 2`],
  'N in a title': [`Board for N = 4\n${ROWS.join('\n')}`],
  'a fence': [`Here it is.\n\`\`\`text\n${ROWS.join('\n')}\n\`\`\`\nThanks`],
  'a list of strings': [JSON.stringify(ROWS)],
  'one of a list of solutions': [JSON.stringify([ROWS], null, 1)],
  'Python lists': [`board = [${drawn("'Q'", "'.'", ', ', (row) => `[${row}]`, ',\n')}]`],
  'Java arrays': [drawn('Q', '.', ', ', (row) => `[${row}]`)],
  'a matrix': [drawn(1, 0, ' '), { piece: 'queen' }],
  'a packed matrix with its size': [`4\n${drawn(1, 0, '')}`, { piece: 'queen' }],
  'a C matrix': [`{${drawn(1, 0, ', ', (row) => `{ ${row} }`, ',\n')}};`, { piece: 'queen' }],
  NumPy: [`[${drawn('1.', '0.', ' ', (row) => `[${row}]`, '\n ')}]`, { piece: 'queen' }],
  booleans: [`[${drawn('True', 'False', ', ', (row) => `[${row}]`, ', ')}]`, { piece: 'queen' }],
  'tabbed cells': [drawn('Q', '', '\t')],
  'CSV cells': [drawn('"Q"', '', ',')],
  'CSV cells of ones': [drawn('1', '', ';'), { piece: 'queen' }],
  'CSV cells with headings': [`,A,B,C,D\n${drawn('Q', '', ',', (row, i) => `${i + 1},${row}`)}`],
  'cells in brackets': [drawn('[Q]', '[ ]', '')],
  'a separator after every cell': [drawn('Q', '-', '\t', (row) => `${row}\t`)],
  'ranks on the right': [`${ruled('+---+---+---+---+', (row, i) => `| ${row} | ${4 - i}`)}\n  a   b   c   d`],
  'dark squares': ['_Q_#\n#_#Q\nQ#_#\n#_Q_'],
  'a declaration': [`N = 4\nint board[4][4] = {${drawn(1, 0, ',', (row) => `{${row}}`, ',')}};`, { piece: 'queen' }],
  'numbered columns': [`0,1,2,3\n${drawn(1, 0, ',')}`, { piece: 'queen' }],
  "a judge's closing 0": [`4\n${ROWS.join('\n')}\n0`],
  settings: ['Piece: queen\n4x4\nb4 d3 a2 c1'],
  FEN: ['1Q2/3q/Q3/2Q1 w - - 0 1'],
  algebraic: ['Qb4, qD3; ♛a2 Qc1', { size: 4 }],
  'N, K and pairs': ['4 4\n1 2\n2 4\n3 1\n4 3', { piece: 'queen' }],
  'N, K and pairs on a line': ['4 4 1 2 2 4 3 1 4 3', { piece: 'queen' }],
  'a count and pairs': ['4\n1 2\n2 4\n3 1\n4 3', { piece: 'queen', size: 4 }],
  'pairs with commas': ['1,2 2,4 3,1 4,3', { piece: 'queen', size: 4 }],
  'tuples from 0': ['[(0, 1), (1, 3), (2, 0), (3, 2)]', { piece: 'queen', size: 4, base: 0 }],
  'CSV with columns swapped': [
    'sep=;\nMy board;;\n"Piece";"Column";"Row"\nqueen;2;1\n;;\nQ;4;2\nq;1.0;3E+00\nqueen; 3 ;4',
    { size: 4 },
  ],
  'a statement': ['Input: N = 4, K = 4, pos[][] = {{1, 2}, {2, 4},\n{3, 1}, {4, 3}}\nOutput: 0', { piece: 'queen' }],
  JSON: [JSON.stringify(QUEENS, null, 2)],
  'JSON under comments': [`// board 3\n# saved\n${JSON.stringify({ ...QUEENS, piece: ' queen ' })}`],
  'the result of place': [
    JSON.stringify({ added: 4, squares: QUEENS.given, optimal: true }),
    { size: 4, piece: 'queen', base: 0 },
  ],
  'a column for each row': ['[2, 4, 1, 3]', { piece: 'queen' }],
  'columns from 0, unannounced': ['Solution 1: (1, 3, 0, 2)', { piece: 'queen', size: 4 }],
  'columns after their number': ['4\n2 4 1 3', { piece: 'queen' }],
  'a column a line': ['2\n4\n1\n3', { piece: 'queen', size: 4 }],
  'columns ruled off': ['q = [2, 4, 1, 3];\n----------\n==========', { piece: 'queen' }],
  facts: ['Answer: 1\nqueen(1,2) queen(2,4) queen(3,1) queen(4,3)\nSATISFIABLE', { size: 4 }],
  'facts, a line each': [QUEENS.given.map(([row, col]) => `Queen(${row}, ${col}).`).join('\n'), { size: 4 }],
  "a terminal's colours": [drawn('\x1b[1;31mQ\x1b[0m', '．', ' ')],
  'a legend over blank cells': [`"Legend: W=queen",,,\n${drawn('W', '', ',')}`],
  'ones among dots': [drawn(1, '.', ''), { piece: 'queen' }],
  ellipses: [ROWS.join('\n').replaceAll('...', '…')],
  'crowns on a chequerboard': ['⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜', { piece: 'queen' }],
  'crowns on black': [drawn('👑', '⬛\ufe0f', ''), { piece: 'queen' }],
  "an editor's path": ['https://example.org/editor/1Q2/3Q/Q3/2Q1_w_-_-_0_1?color=white'],
  "an editor's query": ['https://example.org/analysis?tab=1&fen=1Q2%2F3Q%2FQ3%2F2Q1+w+-+-+0+1'],
  'a legend of letters': [
    `  a b c d\n${drawn('W', 'e', ' ', (row, i) => `${4 - i} ${row}`)}`,
    { legend: { W: 'queen', e: 'empty' } },
  ],
  'a legend of packed letters': [`Title\n${drawn('W', 'E', '')}`, { legend: { W: 'Queen', E: 'empty' } }],
  'a legend of digits': [`Legend: 2=queen, 1 = empty\n${drawn(2, 1, ' ')}`],
  'a legend of digits, after a size': [`4 4\n${drawn(0, 7, ' ')}\nLegend: 0=piece 7=empty`, { piece: 'queen' }],
  'a legend of emoji': [drawn('🔴', '🟦', ''), { legend: { '🔴': 'queen', '🟦': 'empty' } }],
  'a legend of rules': [`Legend: +=empty #=queen\n${drawn('#', '+', '')}`],
  'a legend for a FEN': ['1W2/3W/W3/2W1', { legend: { W: 'queen' } }],
};

for (const [name, [text, options]] of Object.entries(FORMS)) {
  test(`parse reads ${name}, however it was saved`, () => {
    const windows = `\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`;
    const utf16 = Buffer.from(windows, 'utf16le');
    for (const saved of [
      text,
      windows,
      text.replaceAll('\n', '\r'),
      `\n${text.replaceAll(' ', '\u00a0').replaceAll('\n', ' \n')}`,
      Buffer.from(windows),
      utf16,
      Buffer.from(utf16).swap16(),
    ]) {
      assert.deepEqual(parse(saved, options).problem, QUEENS);
    }
  });
}

test('doubtful marks are read by rule, and each reading is noted', () => {
  const cases = [
    ['.*\nX.', {}, { size: 2, holes: [[1, 2]], walls: [[2, 1]] }, [/\* was read as a hole/, /X was read as a wall/]],
    ['*P\n**', { piece: 'pook' }, { size: 2, piece: 'pook', given: [[1, 2]] }, [/\* was read as an empty/]],
    [
      'PN\nO#',
      {},
      {
        size: 2,
        given: [
          [1, 1, 'pawn'],
          [1, 2, 'knight'],
        ],
        holes: [[2, 1]],
        walls: [[2, 2]],
      },
      [/O was read as a hole/],
    ],
    [
      '3 1\n1 2',
      { size: 3, piece: 'king' },
      { size: 3, piece: 'king', given: [[1, 2]] },
      [/Line 1 was read as the size/],
    ],
    ['3 1\n1 2', {}, { size: 3, piece: 'rook', given: [[1, 2]] }, [/as rooks/]],
    ['R . X\n. . .', {}, { size: [2, 3], piece: 'rook', given: [[1, 1]], walls: [[1, 3]] }, [/X was read/]],
    ['Q,,\n,0,', {}, { size: [2, 3], piece: 'queen', given: [[1, 1]] }, [/so the board is 2 by 3/]],
    ['10 11 0', { piece: 'king' }, { size: [10, 11], piece: 'king' }, []],
    [
      'm = 2, n = 3, K = 1, pos = [[1, 3]]\n---',
      {},
      { size: [2, 3], piece: 'rook', given: [[1, 3]] },
      [/2 rows by 3/, /as rooks/],
    ],
    ['p1/2', {}, { size: 2, piece: 'pawn', given: [[1, 1]] }, [/black pawn attacks toward row 1/]],
    ['4 1 2 3', {}, { size: 4, piece: 'rook', given: [[2, 3]] }, [/put them in brackets/, /as rooks/]],
    [
      '4 1 2 3',
      { piece: 'queen' },
      { size: 4, piece: 'queen', given: squares('1,4 2,1 3,2 4,3') },
      [/column for each row/],
    ],
    ['#*\n..', { legend: { '#': 'hole', '*': 'wall' } }, { size: 2, holes: [[1, 1]], walls: [[1, 2]] }, []],
    ['Legend: #=hole\n#.', { legend: { '#': 'RN' } }, { size: [1, 2], piece: 'RN', given: [[1, 1]] }, []],
    ['wall(1,1) hole(1,2)', { size: 2 }, { size: 2, holes: [[1, 2]], walls: [[1, 1]] }, []],
    [
      'Legend: R = rook, X = blocked\nR.X',
      {},
      { size: [1, 3], piece: 'rook', given: [[1, 1]], walls: [[1, 3]] },
      [/legend was left out/, /X was/],
    ],
    ['ab\n..', { legend: { a: 'wall', b: 'hole' } }, { size: 2, holes: [[1, 2]], walls: [[1, 1]] }, []],
    ['Na1', {}, { size: 8, piece: 'knight', given: [[8, 1]] }, [/8 by 8/]],
  ];
  for (const [text, options, problem, notes] of cases) {
    const parsed = parse(text, options);
    assert.deepEqual([parsed.problem, parsed.notes.length], [problem, notes.length]);
    for (const [i, note] of notes.entries()) assert.match(parsed.notes[i], note);
  }
});

test('what stays unclear is refused, with the line and the cause', async () => {
  const cases = [
    ['...\n\n..\n...', {}, /Line 3: this row has 2 squares/],
    ['..\n.?', {}, /Line 2: unknown mark "\?" in column 2/],
    ['.Q\n..\n\n..\nQ.', {}, /Line 4: a second board/],
    ['[[[0,1],[0,0]],[[0,0],[1,0]]]', {}, /second board/],
    [' Q  \n   Q\nQ   ', {}, /Line 2: spaces/],
    ['0 -1 0\n-1 0 0\n0 0 -1', {}, /"-1" is not one mark/],
    ['N = 4, obstacles = {{1, 1}}', {}, /unclear what "obstacles" lists/],
    ['N = 3\n..\n..', {}, /size given is 3 by 3/],
    ['a1 b3\nhorse c5', {}, /Line 2: "horse"/],
    ['Piece: rook\n..', { piece: 'queen' }, /piece given is "queen"/],
    ['XO\nOX', {}, /only X and O/],
    ['3\n..\n..', {}, /Line 1: the size is 3 by 3/],
    ['..\n..', { size: 3 }, /size given is 3 by 3/],
    ['(1,0) (3,1)', { size: 4 }, /set base to 0/],
    ['(1,2) (3,1)', {}, /Give the size/],
    ['[1, 1, 2, 2]', { size: 4 }, /here are 4 numbers/],
    ['[2, 4, 1, 3]', { size: 5 }, /here are 4 numbers/],
    ['[2, 4, 0, 3]', { size: 4 }, /\(1, 4\) is off/],
    ['[[2, 4, 1, 3], [3, 1, 4, 2]]', {}, /2 arrangements/],
    ['4 3\n1 4\n2 2', {}, /Line 1: K, the number of pieces, is 3, but the list after it has 2/],
    ['queen(1,2) quen(2,4)', { size: 4 }, /"quen\(2,4\)" is not a piece/],
    ['{"added":2,"squares":[[1,1]]}', { size: 4 }, /adds 2 pieces, but lists 1/],
    ['queen(1,2)\nqueen(2,4', { size: 4 }, /Line 2: /],
    ['Answer: 1\nqueen(1,2)\nAnswer: 2\nqueen(1,3)', { size: 4 }, /Line 4: a second answer/],
    ['https://example.org/a/b', {}, /no board in it/],
    ['<svg xmlns="x"></svg>', {}, /a picture/],
    [Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR)', 'latin1'), {}, /not text/],
    ['#.', { legend: { '#': 'blocked' } }, /"#" is "blocked"/],
    ['#.', { legend: { '##': 'hole' } }, /not one mark/],
    ['#.', { legend: 'hole' }, /legend must be an object/],
    ['Legend: #=hole #=wall\n#.', {}, /Line 1: .*twice/],
    ['row,col\n1,2.5', { size: 4 }, /Line 2: "2.5"/],
    ['2/3', {}, /row 2 of the FEN has 3/],
    [JSON.stringify([ROWS, ROWS]), {}, /2 boards/],
    ['[[1, 2], [3, 4]', { size: 4 }, /never closed/],
    ['{"size": 4,}', {}, /JSON/],
    [' \n', {}, /no board/],
  ];
  for (const [text, options, message] of cases) await failsWith(() => parse(text, options), 'invalid', message);
  await failsWith(() => parse('.'.repeat(2 ** 25 + 1)), 'limit', /32 MB/);
});

const piece = fc.constantFrom('rook', 'queen', 'bishop', 'king', 'knight', 'pawn', 'pook', 'camel', 'fsN', '(1,4)');
const problems = fc
  .tuple(
    fc.integer({ min: 1, max: 12 }),
    fc.integer({ min: 1, max: 12 }),
    piece,
    fc.array(fc.oneof(piece, fc.constantFrom('holes', 'walls')), { maxLength: 2 }),
  )
  .chain(([rows, cols, chosen, others]) =>
    fc
      .uniqueArray(
        fc.tuple(
          fc.integer({ min: 1, max: rows }),
          fc.integer({ min: 1, max: cols }),
          fc.constantFrom(chosen, ...others),
        ),
        { selector: ([row, col]) => `${row},${col}` },
      )
      .map((marks) => ({
        size: [rows, cols],
        piece: chosen,
        given: marks.filter(([, , kind]) => !/holes|walls/.test(kind)),
        ...Object.fromEntries(
          ['holes', 'walls'].map((list) => [
            list,
            marks.filter(([, , kind]) => kind === list).map((mark) => mark.slice(0, 2)),
          ]),
        ),
      })),
  );

const meaningOf = (problem) => ({
  size: sidesOf(problem),
  piece: problem.piece,
  given: (problem.given ?? []).map(([row, col, type = problem.piece]) => [row, col, type]).sort(inOrder),
  holes: [...(problem.holes ?? [])].sort(inOrder),
  walls: [...(problem.walls ?? [])].sort(inOrder),
});

for (const style of ['json', 'diagram', 'fen', 'pairs']) {
  test(`parse(format(p, '${style}')) is p, unless the style refuses`, () => {
    let spelt = 0;
    const roundTrip = (problem) => {
      let text;
      try {
        text = format(problem, style);
      } catch (error) {
        return assert.match(error.message, /cannot spell/);
      }
      spelt++;
      assert.deepEqual(meaningOf(parse(text).problem), meaningOf(problem), text);
    };
    fc.assert(fc.property(problems, roundTrip), { seed: SEED, numRuns: 3000 });
    assert.ok(spelt > 1000);
  });
}

test('format writes what people expect', () => {
  assert.equal(format(QUEENS, 'diagram'), drawn('Q', '.', ' '));
  assert.equal(format(QUEENS, 'fen'), '1Q2/3Q/Q3/2Q1');
  assert.equal(format({ size: 4, piece: 'rook', given: [[1, 4]] }, 'pairs'), '4 1\n1 4');
});

test('any text, and any damage to a good one, gives a sound problem or a clean error', async () => {
  const scraps = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(
      ...'\n\t ,;|[](){}"01.#Q/=-',
      '99999999999',
      'N=',
      'row,col',
      '```',
      'Piece: ',
      'Legend: ',
      '…',
      '👑',
    ),
  );
  const damaged = fc
    .tuple(fc.constantFrom(...Object.values(FORMS)), fc.nat(), fc.nat(4), fc.array(scraps, { maxLength: 4 }))
    .map(([[text, options], at, cut, added]) => [
      text.slice(0, at % text.length) + added.join('') + text.slice((at % text.length) + cut),
      options,
    ]);
  const texts = fc.oneof(
    damaged,
    fc.array(scraps).map((parts) => [parts.join('')]),
  );
  const isClean = (error) => assert.ok(error instanceof NonattackError && error.code !== 'internal', error);
  const survives = async ([text, options], name) => {
    await judge(name, text).catch(isClean);
    let parsed;
    try {
      parsed = parse(text, options);
    } catch (error) {
      return isClean(error);
    }
    assert.deepEqual(parse(format(parsed.problem)).problem, parsed.problem);
  };
  await fc.assert(fc.asyncProperty(texts, fc.constantFrom('rooks', 'rook-or-bishop', 'pook'), survives), {
    seed: SEED,
    numRuns: 10_000,
  });
});

test('judge answers the three founding problems', async () => {
  assert.equal(await judge('rooks', '4 2\r\n1 4 2 2'), '2\n3 1\n4 3\n');
  assert.equal(await judge('rooks', 'N = 2, K = 0, pos[][] = {}'), '2\n1 1\n2 2\n');
  assert.equal(await judge('rook-or-bishop', 'N = 3, R = 2, C = 1'), 'Rook, 4\n');
  assert.equal(await judge('rook-or-bishop', '1 1 1'), 'Both, 0\n');
  assert.equal(await judge('pook', '5\n1\n2\n3\n4\n1000000000'), '1\n1\n2\n4\n1000000000\n');
  assert.ok((await judge('rooks', '1000000 0')).endsWith('\n1000000 1000000\n'));
  await failsWith(() => judge('rooks', '1000001 0'), 'limit', /1000001 squares/);
  await failsWith(() => judge('rooks', '4 2\n1 4\n5 2'), 'invalid', /Line 3: \(5, 2\) is off/);
  await failsWith(() => judge('rooks', '4 2\n1 4\n1 2'), 'conflict', /\(1, 2\)/);
  await failsWith(() => judge('pook', '2\n4\n0'), 'invalid', /Line 3/);
  await failsWith(() => judge('constructor', ''), 'invalid', /Unknown problem/);
});

test("toSVG draws without a DOM, and keeps a user's text as text", async () => {
  const svg = toSVG({ size: 2, piece: '<script>"&', given: [[1, 1]] }, { squares: [[2, 2]], coordinates: 'algebraic' });
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*>b<\/text>.*<\/svg>$/);
  assert.doesNotMatch(svg, /<s(?!vg)|&(?!#)/);
  assert.ok(toSVG({ size: 1e9, piece: 'rook', given: [[5, 5]] }).length < 5000);
  await failsWith(() => toSVG({ size: 2 }, { marks: [[3, 1]] }), 'invalid', /marks/);
});
