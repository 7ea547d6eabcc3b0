import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { LinkifyIt } from 'linkify-it';
import { SEED } from '../support/cases.js';
import { importSource } from '../support/source.js';

const { readLink, writeLink } = await importSource('web/link.ts');
const { markOf, readSheet, writeSheet } = await importSource('web/site/sheet/link.ts');
const { attributesOf } = await importSource('web/attributes.ts');

// Links of a released version must open for ever, so this text may never be edited.
const VERSION_1 =
  '#v=1&size=6x9&piece=%281,4%29&given=1,4+knight:3,3&holes=2,2&walls=5,5+6,1&mode=play&attempt=6,9&coordinates=algebraic';

test('a version 1 link is read and written as it always was', () => {
  const problem = {
    size: [6, 9],
    piece: '(1,4)',
    given: [
      [1, 4],
      [3, 3, 'knight'],
    ],
    holes: [[2, 2]],
    walls: [
      [5, 5],
      [6, 1],
    ],
  };
  const state = { ...attributesOf(problem), mode: 'play', attempt: '6,9', coordinates: 'algebraic' };
  assert.equal(writeLink(state), VERSION_1);
  assert.deepEqual(readLink(VERSION_1), state);
  assert.throws(() => readLink('#v=2&size=4'), /version 2/);
});

test('a damaged link gives a state that survives a round trip, or a clean error', () => {
  const survives = (at, cut, added) => {
    let state;
    try {
      state = readLink(VERSION_1.slice(0, at) + added + VERSION_1.slice(at + cut));
    } catch (error) {
      return assert.equal(error.name, 'NonattackError');
    }
    assert.deepEqual(readLink(writeLink(state)), state);
  };
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom('%', '&', '=', '&__proto__=1', '&onclick=1', '9999999999'),
  );
  fc.assert(fc.property(fc.nat(VERSION_1.length), fc.nat(30), scrap, survives), { seed: SEED, numRuns: 5000 });
});

/** The fragment that is left once the link has been sent in a sentence, and found there again. */
const sent = (fragment) =>
  new URL(new LinkifyIt().match(`Try https://example.org/${fragment}. It is good.`)[0].url).hash;

test("an explorer's link survives being sent, and opens with a full stop after it", () => {
  for (const state of [
    { size: '6', regions: 'AB.... BA.... ...... ...... ...... ......' },
    { size: '3', mode: 'show', caption: 'Is *this* the_most? Yes...' },
    { size: '3', labels: '1,1=a,' },
    { size: '4', piece: '(1,4)' },
  ]) {
    assert.deepEqual(readLink(sent(writeLink(state))), state);
    assert.doesNotMatch(writeLink(state), /[.*_]/);
  }
  assert.deepEqual(readLink('#v=1&size=4&piece=king.'), { size: '4', piece: 'king' });
  for (const state of [{ size: '2', regions: 'AB ..' }, { regions: 'AB ..' }, { piece: '(1,4)' }, { caption: 'So.' }]) {
    const raw = Object.entries(state).map((entry) => entry.join('='));
    assert.deepEqual(readLink(`#v=1&${raw.join('&').replaceAll(' ', '+')}`), state);
  }
});

test("a worksheet's version 1 link opens whole, and its new one survives being sent", () => {
  const old = readSheet('#v=1&kind=kings&size=4&level=hard&boards=x....x.........._...........x....');
  const board = (...holes) => ({ size: 4, piece: 'king', holes });
  const boards = [board([1, 1], [2, 2]), board([3, 4])];
  assert.deepEqual(old, { kind: 'kings', size: 4, level: 'hard', boards, isKeyBrief: false });
  const link = '#v=2&kind=kings&size=4&level=hard&boards=xooooxoooooooooo-oooooooooooxoooo';
  assert.equal(writeSheet(old), link);
  for (const fragment of [sent(link), `${link}.`]) assert.deepEqual(readSheet(fragment), old);
  assert.notEqual(markOf(old), markOf({ ...old, boards: boards.slice(1) }));
});
