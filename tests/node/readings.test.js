// What the explorer makes of a pasted text. tests/browser/paste.test.js checks what it then does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { arrangements, check } from 'nonattack';
import { collect, SEED } from '../support/cases.js';
import { importSource } from '../support/source.js';

const { readProblem, english, ...site } = await importSource(
  'web/site/verdict.ts',
  'web/attributes.ts',
  'web/words/voice.ts',
);
const verdictOn = (text, context) => site.verdictOn(text, context, check);

function on(query, most, judged) {
  const attributes = Object.fromEntries(new URLSearchParams(query));
  return { attributes, problem: readProblem(attributes).problem, most, judged };
}

const ROOKS = on('size=4&piece=rook&given=1,4+2,2', 2, { judge: 'rooks', output: '2\n3 1\n4 3\n' });
const KINGS = on('size=8&piece=king&proof=', 16);
const QUEENS = on('size=4&piece=queen', 4);
const PLAY = on('size=4&piece=queen&mode=play&hints=1', 4);
const DUEL = on('size=3&piece=rook+bishop&mode=attacks&at=2,1', undefined, {
  judge: 'rook-or-bishop',
  output: 'Rook, 4\n',
});
const POOKS = on('size=4&piece=pook', 4, { judge: 'pook', output: '1\n2\n4\n' });

const spelt = ({ kind, attributes }) => `${kind} ${decodeURIComponent(new URLSearchParams(attributes))}`.trim();
const lines = (text) => text.replaceAll(' / ', '\n');

test('a text with one likely reading is read so', async () => {
  const duel = 'input size=3&piece=rook+bishop&mode=attacks&at=2,1';
  for (const [contexts, text, expected] of [
    [[ROOKS, QUEENS, DUEL], '4 2 / 1 4 / 2 2', 'input size=4&piece=rook&given=1,4+2,2'],
    [[KINGS], 'Input: N = 4, K = 1, pos[][] = {{1, 4}}', 'input size=4&piece=rook&given=1,4&proof='],
    [[ROOKS, QUEENS], '1000000 0', 'input size=1000000&piece=rook'],
    [[ROOKS, KINGS, DUEL], 'N = 3, R = 2, C = 1', duel],
    [[ROOKS, KINGS, DUEL], '3 2 1', duel],
    [[ROOKS, DUEL, POOKS], '3 / 2 / 3 / 4', 'input size=4&piece=pook'],
    [[ROOKS], '4 / 1 2 3 9', 'input size=9&piece=pook'],
    [[ROOKS, POOKS], '.Q / ..', 'board size=2&piece=queen&given=queen:1,2'],
    [[KINGS], '.# / ..', 'board proof=&size=2&piece=king&walls=1,2'],
    [[POOKS], 'P. / ..', 'board size=2&piece=pook&given=pook:1,1'],
    [[KINGS], '[2, 3, 1]', 'board proof=&size=3&piece=king&given=1,2+2,3+3,1'],
    [[ROOKS], '[4, 2, 1, 3]', 'answer size=4&piece=rook&given=1,4+2,2&mode=play&attempt=3,1+4,3&lexicographic='],
    [[QUEENS], 'Walls: (1, 2)', 'given size=4&piece=queen&walls=1,2'],
    [[ROOKS], 'Size: 5 / Walls: (1, 2)', 'board size=5&piece=rook&walls=1,2'],
    [[ROOKS], 'Try https://example.org/#v=1&size=5&piece=king.', 'link size=5&piece=king'],
    [[ROOKS], '(see https://example.org/#v=1&size=2&regions=AB+A.).', 'link size=2&regions=AB+A.'],
    [[QUEENS], '(1, 2) (2, 4)', 'given size=4&piece=queen&given=1,2+2,4'],
    [[QUEENS], '0,1 1,3', 'given size=4&piece=queen&given=1,2+2,4'],
    [[QUEENS], 'b4 d3', 'given size=4&piece=queen&given=1,2+2,4'],
    [[ROOKS], '2 / 3 1 / 4 3', 'answer size=4&piece=rook&given=1,4+2,2&mode=play&attempt=3,1+4,3&lexicographic='],
    [
      [ROOKS],
      '{"added":1,"squares":[[3,1]]}',
      'answer size=4&piece=rook&given=1,4+2,2&mode=play&attempt=3,1&lexicographic=',
    ],
    [[QUEENS], '[1, 3, 0, 2]', 'answer size=4&piece=queen&mode=play&attempt=1,2+2,4+3,1+4,3'],
    [[QUEENS], '4 / 1 2 / 2 4 / 3 1 / 4 3', 'answer size=4&piece=queen&mode=play&attempt=1,2+2,4+3,1+4,3'],
    [
      [on('size=4&piece=rook&given=0,3+1,1&base=0', 2, ROOKS.judged)],
      '2 / 3 1 / 4 3',
      'answer size=4&piece=rook&given=0,3+1,1&base=0&mode=play&attempt=2,0+3,2&lexicographic=',
    ],
    [
      [on('size=2&piece=knight', 4)],
      '4 / 1 1 / 1 2 / 2 1 / 2 2',
      'answer size=2&piece=knight&mode=play&attempt=1,1+1,2+2,1+2,2',
    ],
    [[ROOKS], '#v=1&size=12&piece=K&given=2,1 / 1&walls=3,3 / Thanks', 'link size=12&piece=K&given=2,11&walls=3,3'],
    [[PLAY], 'b4 d3', 'answer size=4&piece=queen&mode=play&hints=1&attempt=1,2+2,4'],
    [[ROOKS, DUEL], 'See https://example.org/#v=1&size=5&piece=king&embed=1', 'link size=5&piece=king'],
  ]) {
    for (const context of contexts) {
      const { chosen, ...rest } = await verdictOn(lines(text), context);
      assert.equal(chosen && spelt(chosen), expected, `${text}: ${JSON.stringify(rest)}`);
    }
  }
});

test("a judge's output is compared with the one on show", async () => {
  for (const [context, text, note] of [
    [DUEL, 'rook, 4', /right/],
    [DUEL, 'Both, 4', /wrong: the judge prints Rook, 4/],
    [POOKS, '1 / 2 / 4', /right/],
    [POOKS, '1 / 3 / 4', /wrong: the judge prints 2 on line 2/],
  ]) {
    const { chosen } = await verdictOn(lines(text), context);
    assert.deepEqual([chosen.kind, chosen.attributes], ['output', undefined]);
    assert.match(english(chosen.notes[0]), note);
  }
  await assert.rejects(verdictOn('Rook, 4', ROOKS), /Give its input first/);
});

test('where two readings are likely, both are offered and neither is chosen', async () => {
  for (const [context, text, kinds] of [
    [KINGS, '2 1 2', ['input', 'input']],
    [ROOKS, '4 1 / 3 3', ['input', 'answer']],
    [ROOKS, '(3, 1) (4, 3)', ['given', 'answer']],
    [KINGS, '4 / 1 1 / 1 3 / 3 1 / 3 3', ['board', 'answer']],
    [PLAY, '.Q.. / ...Q / .... / ....', ['board', 'answer']],
  ]) {
    const { chosen, others, fault } = await verdictOn(lines(text), context);
    assert.deepEqual([chosen, fault, others.map(({ kind }) => kind)], [undefined, undefined, kinds], text);
  }
});

test('a damaged text is reported as what it set out to be, whatever is on show', async () => {
  for (const [text, message] of [
    ['4 3 / 1 4 / 2 2', /K is 3, so 6 numbers should follow/],
    ['4 2 / 1 4 / 2', /K is 2/],
    ['4 1 / 1 4 / 2 2', /K is 1/],
    ['4 2 / 1 4 / 5 2', /Line 3: \(5, 2\) is off/],
    ['N = 4, K = 2, pos[][] = {{1, 4}}', /K is 2/],
    ['4 2 / 1 4 / 2 x', /Line 3: "x"/],
    ['5 3 0', /\(3, 0\) is off/],
    ['3 4 1', /\(4, 1\) is off the 3 by 3/],
    ['N = 3, R = 2', /row and a column/],
    ['def solve(n): /     return [[0] * n] /  / print(solve(4))', /a program/],
    ['9 / 5 / 6 / 7 / 8', /T is 9, but 4 sizes/],
    ['... / .. / ...', /Line 2: this row has 2/],
  ]) {
    for (const context of [ROOKS, KINGS, PLAY, DUEL]) {
      const { chosen, fault } = await verdictOn(lines(text), context);
      assert.equal(chosen, undefined, text);
      assert.match(fault?.message ?? '', message, text);
    }
  }
});

test('a damaged answer is reported as an answer', async () => {
  for (const [text, message] of [
    ['2 / 3 1', /count is 2, but the list after it has 1/],
    ['3 / 3 1 / 4 3', /count is 3/],
    ['2 / 3 1 / 4', /Line 3: a square is a row and a column/],
  ]) {
    const { chosen, fault } = await verdictOn(lines(text), ROOKS);
    assert.equal(chosen, undefined, text);
    assert.match(fault.message, message);
  }
});

test('every solution for 4 to 8 queens is read as one, however it is listed', async () => {
  for (let size = 4; size <= 8; size++)
    for (const squares of await collect(arrangements({ size, piece: 'queen' })))
      for (const base of [0, 1]) {
        const cols = squares.map(([, col]) => col - 1 + base);
        for (const text of [cols.join(' '), `[${cols.join(', ')}]`, `${size}\n${cols.join(' ')}`, cols.join('')])
          for (const context of [ROOKS, QUEENS, DUEL]) {
            const { chosen } = await verdictOn(text, context);
            assert.deepEqual(
              chosen?.attributes,
              { size: `${size}`, piece: 'queen', mode: 'play', attempt: squares.join(' ') },
              text,
            );
          }
      }
});

test('a reading that fails takes no other with it, and the less likely are offered', async () => {
  for (const [context, text, chosenKind, kinds, cause] of [
    [ROOKS, '5 3 1 6 4 2', 'queens', ['input']],
    [ROOKS, '5 3 1 6 2 4', undefined, ['input', 'queens']],
    [ROOKS, '[3,2,4,1]', undefined, ['board', 'queens']],
    [ROOKS, '15863724', 'queens', ['board']],
    [ROOKS, 'Qb4, Qd5', undefined, ['board'], /Qd5 is off/],
    [ROOKS, '3 / 2 / 3', undefined, ['input'], /T is 3/],
  ]) {
    const { chosen, others, fault } = await verdictOn(lines(text), context);
    assert.deepEqual([chosen?.kind, others.map(({ kind }) => kind)], [chosenKind, kinds], text);
    assert.match(fault?.message ?? '', cause ?? /^$/, text);
  }
});

test('a paste keeps the question and the surface on show, or says that it does not', async () => {
  const covers = on('size=5&piece=king&goal=cover&surface=torus&mode=count&add=4');
  for (const [context, text, expected, note] of [
    [covers, '.# / ..', 'board mode=count&add=4&size=2&piece=king&walls=1,2&surface=torus&goal=cover'],
    [
      covers,
      'Surface: flat / .# / ..',
      'board mode=count&add=4&size=2&piece=king&walls=1,2&goal=cover',
      /no longer a torus/,
    ],
    [covers, '4 0', 'input size=4&piece=rook', /now “The most that fit”. It is no longer a torus/],
    [{ ...PLAY, chosenMode: 'place' }, '.# / ..', 'board size=2&piece=queen&walls=1,2', /now “The most that fit”/],
    [
      on('size=5&piece=king&goal=cover'),
      'AAB / ACB / CCB',
      'board mode=play&size=3&piece=crown&regions=AAB+ACB+CCB',
      /now “Play it yourself”/,
    ],
    [PLAY, '.# / ..', 'board mode=play&size=2&piece=queen&walls=1,2'],
    [KINGS, 'AAB / ACB / CCB', 'board mode=play&size=3&piece=crown&regions=AAB+ACB+CCB', /now “Play it yourself”/],
  ]) {
    const { chosen } = await verdictOn(lines(text), context);
    assert.equal(spelt(chosen), expected);
    (note ? assert.match : assert.doesNotMatch)(chosen.notes.map(english).join(' '), note ?? /now|no longer/);
  }
});

test('any text gives sound boards or a clean error', async () => {
  const text = fc
    .array(fc.constantFrom(...'001122334459\n\n\n   ,.#Q()[]', 'N=', 'K=', 'b2', '#v=1&size='))
    .map((parts) => parts.join(''));
  const survives = async (pasted, context) => {
    let verdict;
    try {
      verdict = await verdictOn(pasted, context);
    } catch (error) {
      return assert.equal(error.name, 'NonattackError', error.stack);
    }
    const { chosen, others, fault } = verdict;
    assert.ok(chosen ? !fault : fault?.name === 'NonattackError' || others.length > 1);
    for (const { attributes = {} } of [chosen ?? {}, ...others]) readProblem(attributes);
  };
  await fc.assert(fc.asyncProperty(text, fc.constantFrom(ROOKS, KINGS, PLAY, DUEL, POOKS), survives), {
    seed: SEED,
    numRuns: 5000,
  });
});
