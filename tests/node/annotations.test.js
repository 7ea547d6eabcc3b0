// Ranges, and what an author draws over a board.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toSVG } from 'nonattack';
import { failsWith, squares } from '../support/cases.js';
import { importSource } from '../support/source.js';

const { readSquares, readLabels, readArrows, within } = await importSource(
  'web/text/error.ts',
  'web/text/squares.ts',
  'web/text/annotations.ts',
);

test('an arrow may be typed with a shaft', () => {
  assert.deepEqual(readArrows('2,2->2,5 red:a1 -> b2', 5), readArrows('2,2>2,5 red:a1>b2', 5));
});

test('heavy lines stand exactly around each region', () => {
  const svg = toSVG({ size: [2, 3], regions: [squares('1,1 1,2 2,1'), squares('1,3 2,2 2,3')] });
  const [, path] = /<path d="([^"]+)"[^>]*stroke-width="2.5"/.exec(svg);
  const edges = [...path.matchAll(/M(\d+) (\d+)(?:m(\d+) (\d+))?([hv])/g)].map(
    ([, x, y, across = 0, down = 0, way]) => `${way}${(+x + +across) / 40}${(+y + +down) / 40}`,
  );
  assert.equal([...new Set(edges)].sort().join(' '), 'h00 h02 h10 h11 h12 h20 h22 v00 v01 v11 v20 v30 v31');
});

test('a range is a row, a column or a rectangle, in either direction', async () => {
  const ranges = {
    '3,*': '3,1 3,2 3,3 3,4',
    '*,2': '1,2 2,2 3,2',
    '2,2-3,3': '2,2 2,3 3,2 3,3',
    '(3, 3) - (2, 2)': '2,2 2,3 3,2 3,3',
    'a1-b2': '2,1 2,2 3,1 3,2',
    '1,1 *,4': '1,1 1,4 2,4 3,4',
  };
  for (const [text, expected] of Object.entries(ranges))
    assert.deepEqual(readSquares(text, [3, 4]), squares(expected), text);
  assert.deepEqual(readSquares('red:0,*', 2, 0), [
    [1, 1, 'red'],
    [1, 2, 'red'],
  ]);
  await failsWith(() => readSquares('1,1-4,4', 3), 'invalid', /4,4 is off the 3 by 3/);
  await failsWith(() => readSquares('1,*', 1e9), 'limit', /1000000/);
  await failsWith(() => readSquares('1,1-', 3), 'invalid', /not a square/);
});

test('labels and arrows are read, or refused by their cause', async () => {
  assert.deepEqual(readLabels('2,1=R; a3 = x=1;', 3, 1), [
    [2, 1, 'R'],
    [1, 1, 'x=1'],
  ]);
  assert.deepEqual(readLabels('1,1=a b 2,2=c; 3,1 3,2=d', 3, 1).map(String), ['1,1,a b', '2,2,c', '3,1,d', '3,2,d']);
  assert.deepEqual(readLabels('a1=R b2=K; 1,1=so c3=x', 3, 1).map(String), ['3,1,R', '2,2,K', '1,1,so c3=x']);
  await failsWith(() => readArrows('pink:1,1>2,2', 3, 1), 'invalid', /not an arrow/);
  assert.deepEqual(readArrows('Red: 1,1>2,2', 3, 1), [[[1, 1], [2, 2], 'red']]);
  assert.deepEqual(readArrows('2, 1 > 3,3; a1>b2', 3, 1), [squares('2,1 3,3'), squares('3,1 2,2')]);
  await failsWith(() => readLabels('2,1', 3, 1), 'invalid', /not a label/);
  await failsWith(() => readArrows('1,1>2,*', 3, 1), 'invalid', /not an arrow/);
});

test('toSVG draws them, with the text as text, and each colour with a sign of its own', async () => {
  const board = { size: 3 };
  const svg = toSVG(board, { labels: [[1, 1, '<script>']], arrows: [squares('1,1 3,3')], caption: 'a & b' });
  assert.match(svg, /&#60;script&#62;.*a &#38; b/);
  assert.doesNotMatch(svg, /<script|NaN/);
  const inGrey = (colour) => toSVG(board, { marks: [[1, 1, colour]] }).replace(/#\w{6}/g, '');
  assert.equal(new Set(['yellow', 'red', 'blue', 'green', 'purple', 'orange'].map(inGrey)).size, 6);
  await failsWith(() => toSVG(board, { marks: [[1, 1, 'puce']] }), 'invalid', /puce.*red/);
  await failsWith(() => toSVG(board, { labels: [[1, 1]] }), 'invalid', /text/);
  await failsWith(() => toSVG(board, { arrows: [[1, 1]] }), 'invalid', /arrows/);
});

test("toSVG draws a grid of groups as a colouring with the author's own marks", async () => {
  assert.match(toSVG({ size: 3 }, { groups: 'WBW BWB WBW' }), /x="3.5" y="7.5"[^>]*>W</);
  await failsWith(() => toSVG({ size: 4 }, { groups: 'AB BA' }), 'invalid', /groups.*2 by 2/);
});

test('a long label at an edge is kept on the board', () => {
  const [, x, size] = toSVG({ size: 4 }, { labels: [[4, 1, '100000']] }).match(
    /x="([\d.]+)"[^>]*font-size="(\d+)">100000/,
  );
  assert.ok(x >= (6 * 0.7 * size) / 2, x);
});

const textsOf = (svg) => [...svg.matchAll(/<text x="([\d.]+)"[^>]*>([^<]*)</g)].map(([, x, text]) => [+x, text]);
const widthOf = (svg) => Number(svg.match(/viewBox="0 0 ([\d.]+)/)[1]);

test('a long caption is wrapped under its board, and loses no word', () => {
  const caption = 'Each block holds one king at most, so sixteen is the most. '.repeat(4).trim();
  const [bare, svg] = [{}, { caption }].map((more) => toSVG({ size: 8 }, { coordinates: 'none', ...more }));
  const lines = textsOf(svg).map(([, text]) => text);
  assert.equal(lines.join(' '), caption);
  assert.ok(lines.length > 3);
  assert.equal(widthOf(svg), widthOf(bare));
  const word = 'w'.repeat(100);
  assert.equal(textsOf(toSVG({ size: 2 }, { caption: `a ${word} b` })).at(-2)[1], word);
});

test('no column label runs off the picture', () => {
  for (let size = 1; size <= 200; size++) {
    const svg = toSVG({ size });
    const fontSize = Number(svg.match(/font-size="([\d.]+)"/)[1]);
    for (const [x, text] of textsOf(svg)) assert.ok(x + 0.3 * fontSize * text.length <= widthOf(svg), `${size}`);
  }
});

test("a fault's place is joined to its message without changing the user's text", async () => {
  await failsWith(() => within('given', () => readSquares('Qb9', 3)), 'invalid', /^In given, Qb9 is off/);
  await failsWith(() => within('given', () => readSquares('1,*', 1e9)), 'limit', /^In given, [a-z]/);
});
