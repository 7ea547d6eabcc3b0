// What the slides of an argument say is true of their pictures, by the naive rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { randomBoard } from '../support/boards.js';
import { boardsOfEveryKind, SEED, SMALL, squares } from '../support/cases.js';
import { listOf, NAMING, phrasesIn, signal, source } from '../support/hints.js';
import { Rules } from '../support/rules.js';

const keys = (list) => list.map((one) => String(one.slice(0, 2))).sort();
const less = (list, ...others) => list.filter((square) => !keys(others.flat()).includes(String(square)));
const within = (list, other) => less(list, less(list, other));

async function slidesFor(problem) {
  const best = await source.place(problem, { proof: true });
  const proof = await source.proofOfMost(problem, best, signal);
  return proof ? listOf(proof({ ...NAMING, problem })) : [];
}

const freeAfter = (problem, pieces, crossed) =>
  less(new Rules({ ...problem, given: [...(problem.given ?? []), ...pieces] }).free(), crossed);

/** The side of a named row or column, and its number. */
const lineIn = ({ id, args }) => [
  ['named-row', 'named-column'].indexOf(id),
  Number(args.labels?.items[0].token ?? args.labels?.items[0]),
];

function checkSlide(problem, { heading, text, figure }, seen) {
  const said = Object.fromEntries(phrasesIn(text).map(({ id, args }) => [id, args ?? {}]));
  const moves = phrasesIn(text).filter(({ id }) => id === 'line-forced' || id === 'line-then');
  const { supposed, shaded, striped, crossed, patches, labels = [], groups = [] } = figure;
  const standing = supposed.slice(0, supposed.length - moves.length);
  const open = less(new Rules(problem).squares('empty'), shaded, striped, standing);
  for (const id of Object.keys(said)) seen.add(id);
  if (!phrasesIn(heading).some(({ id }) => id === 'patch-question'))
    assert.deepEqual(keys(open), keys(freeAfter(problem, standing, crossed)));
  if (said['line-starved']) assert.deepEqual(within(open, patches[0]), []);
  if (said['line-cases'])
    assert.deepEqual([keys(within(open, patches[0])), labels.length], [keys(labels), said['line-cases'].count]);
  if (said['groups-hold'] && groups.length) assert.equal(groups.length, said['groups-hold'].count);
  for (const [i, { args }] of moves.entries()) {
    const [side, line] = lineIn(args.line);
    const free = within(freeAfter(problem, supposed.slice(0, standing.length + i), crossed), open);
    if (side >= 0)
      assert.deepEqual(
        free.filter((square) => square[side] === line),
        [args.square],
      );
  }
  for (const { id, args } of phrasesIn(said['lines-needy']?.lines)) {
    const side = id === 'counted' ? ['noun-row', 'noun-column'].indexOf(args.noun.id) : -1;
    if (side >= 0) assert.equal(new Set(open.map((square) => square[side])).size, said['lines-needy'].count);
  }
}

test('each slide shows what is free, counts what it shows, and the last says what is proved', async () => {
  const queens = Array.from({ length: 60 }, (_, i) =>
    randomBoard(100 * SEED + i, { size: 7, piece: 'queen', given: i % 3, holes: [0.5, 0, 0][i % 3] }),
  );
  const seen = new Set();
  for (const problem of [...queens, ...boardsOfEveryKind(165, [...SMALL, [6, 6]])]) {
    const slides = await slidesFor(problem);
    for (const slide of slides.length > 1 ? slides.slice(0, -1) : slides) checkSlide(problem, slide, seen);
    const { heading, text } = slides.at(-1) ?? {};
    const ids = [...phrasesIn(heading), ...phrasesIn(text)].map(({ id }) => id);
    assert.ok(!slides.length || ids.includes('most-proved') || ids.includes('pack-nothing'));
  }
  for (const id of ['line-starved', 'line-cases', 'line-forced', 'line-then', 'groups-hold'])
    assert.ok(seen.has(id), id);
});

test('every slide of an argument by cases says what is supposed, and its numbers open their cases', async () => {
  const slides = await slidesFor({ size: 8, piece: 'queen', given: squares('1,1 2,3') });
  for (const { heading, figure, links } of slides.slice(0, -1)) {
    assert.match(source.english(heading), /Suppose that 6/);
    for (const [row, col, number] of figure.labels ?? []) {
      const [, index] = links.find(([square]) => String(square) === `${row},${col}`);
      assert.match(source.english(slides[index].heading), new RegExp(`${number} of \\d.*\\(${row}, ${col}\\)\\.$`));
    }
  }
  assert.equal(source.english(slides.at(-1).heading), 'So 6 more cannot fit, and 5 is the most.');
});

test('groups of mixed kinds are counted together, and never listed like an address', async () => {
  const textOf = async (problem) => source.english((await slidesFor(problem))[0].text);
  assert.match(await textOf({ size: 4, piece: 'king' }), /in the 4 blocks drawn/);
  assert.match(await textOf({ size: 5, piece: 'king' }), /in the 9 groups drawn/);
  assert.match(await textOf({ size: 3, piece: 'rook', holes: squares('2,2 2,3 3,2 3,3') }), /in the 2 lines drawn/);
});

test("a piece's moves are told from the solver's own rays", async () => {
  const WAYS = {
    queen: 'any distance along its row, column and diagonals',
    crown: 'any distance along its row and column, and one square diagonally',
    pook: 'any distance along its row and column, and one square diagonally upward',
    nightrider: 'by a leap of 2 squares one way and 1 to the side, repeated in a line',
    R3: 'up to 3 squares along its row and column',
    alfil: 'by a leap of 2 squares diagonally',
    fW: 'by a step of 1 up',
  };
  for (const [piece, ways] of Object.entries(WAYS))
    assert.equal(source.english(source.tellMoves(await source.movesOf(piece, {}))), `A piece attacks ${ways}.`);
});
