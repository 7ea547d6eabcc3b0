import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { SEED } from '../support/cases.js';
import { importSource } from '../support/source.js';

const { readLink, writeLink } = await importSource('web/site/link.ts');
const { attributesOf } = await importSource('web/board/state/attributes.ts');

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
