// Random covers, played by hints alone. Each reason is checked as it is told, against the naive rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pickWith, seeded } from '../support/boards.js';
import { boards, boardsWithRules, SEED, squares } from '../support/cases.js';
import { COVERS, isCover, needsOf } from '../support/covers.js';
import { hintAt, listOf, phrasesIn, source } from '../support/hints.js';
import { Rules } from '../support/rules.js';

const SIZES = squares('1,7 2,5 3,3 3,5 4,4 4,4 5,4 5,5');
const keys = (list) => list.map(String).sort();
const has = (list, square) => keys(list).includes(String(square));

/** What is bare once these pieces stand, and where one more may. */
function positionOf(problem, pieces, crossed) {
  const { open, bare, needs } = needsOf({ ...problem, given: [...(problem.given ?? []), ...pieces] });
  const lists = needs.map((sets) => sets.map((i) => open[i]).filter((square) => !has(crossed, square)));
  const coverersOf = (square) => lists[bare.findIndex((one) => String(one) === String(square))];
  const coveredFrom = (square) => bare.filter((_, i) => has(lists[i], square));
  return { bare, lists, coverersOf, coveredFrom, after: (square) => positionOf(problem, [...pieces, square], crossed) };
}

function canFinish({ lists, after }, left) {
  if (!lists.length || left <= 0) return !lists.length && left >= 0;
  const fewest = lists.reduce((one, other) => (other.length < one.length ? other : one));
  return fewest.some((square) => canFinish(after(square), left - 1));
}

/** For each message that gives a reason: that it is true of the position, and that the picture shows it. */
const CHECKS = {
  'cover-look'({ square, count }, { patches }, { coverersOf }) {
    assert.deepEqual([keys(patches[0]), count], [keys(coverersOf(square)), patches[0].length]);
  },
  'cover-only': ({ square, bare }, _, { coverersOf }) => assert.deepEqual(coverersOf(bare), [square]),
  'cover-last'({ square, count }, _, { bare, after }) {
    assert.deepEqual([bare.length, after(square).bare], [count, []]);
  },
  'cover-only-left'({ square, bare }, _, { coverersOf }, { refuted }) {
    assert.deepEqual(keys(coverersOf(bare)), keys([square, ...refuted]));
  },
  'cover-outdone'({ square, bare }, _, { coverersOf, coveredFrom }, { refuted }) {
    for (const rival of coverersOf(bare).filter((one) => !has(refuted, one)))
      assert.ok(coveredFrom(rival).every((one) => has(coveredFrom(square), one)));
  },
  'cover-by-search'({ gain }, { supposed: [square] }, { coveredFrom, after }, { left }) {
    assert.ok(coveredFrom(square).length === gain && canFinish(after(square), left - 1));
  },
  'cover-by-widest'({ gain }, { supposed: [square], patches: [outlined] }, { coveredFrom }) {
    assert.deepEqual(
      [coveredFrom(square).length, Math.max(...outlined.map((one) => coveredFrom(one).length))],
      [gain, gain],
    );
  },
  'shortfall-stranded': ({ square }, _, { coverersOf }) => assert.deepEqual(coverersOf(square), []),
  'shortfall-witnesses'({ count, left }, { marks, groups }, { coverersOf }, state) {
    assert.deepEqual([marks.length, left, groups.map(keys)], [count, state.left, marks.map(coverersOf).map(keys)]);
    assert.ok(count > left && new Set(keys(groups.flat())).size === groups.flat().length);
  },
  'shortfall-reach'({ count, most, left, total }, figure, { bare, lists, coveredFrom }, state) {
    const widest = Math.max(...lists.flat().map((square) => coveredFrom(square).length));
    assert.deepEqual([keys(figure.bare), count, left], [keys(bare), bare.length, state.left]);
    assert.deepEqual([most, figure.marks.length, total], [widest, widest, left * widest]);
    assert.ok(total < count);
  },
  'shortfall-search': (_, __, position, { left }) => assert.ok(!canFinish(position, left)),
};

function checkReasons(told, position, left, seen) {
  const refuted = [];
  for (const { heading, text, figure } of [...(told.look ? [told.look] : []), ...listOf(told.slides)]) {
    const supposed = heading?.id === 'cover-case' && heading.args.square;
    for (const { id, args } of phrasesIn(text).filter((one) => one.id in CHECKS)) {
      CHECKS[id](args, figure, supposed ? position.after(supposed) : position, {
        left: supposed ? left - 1 : left,
        refuted,
      });
      if (supposed) refuted.push(supposed);
      seen.add(id);
    }
  }
}

/** The reader starts with some pieces and crosses at random, and from then on obeys. */
async function playByHints(problem, most, pick, seen) {
  const empty = new Rules(problem).squares('empty');
  const chosen = empty.filter(() => pick([0, 0, 0, 0, 1]));
  const placed = pick([0, 0, 1, 2]);
  let moves = { attempt: chosen.slice(0, placed), crossed: pick([[], chosen.slice(placed)]) };
  for (let turn = 0; turn < 3 * empty.length + 1; turn++) {
    const { hint, told } = (await hintAt(problem, most, moves)) ?? {};
    if (!hint) return moves.attempt;
    const left = most.added - moves.attempt.length;
    const position = () => positionOf(problem, moves.attempt, hint.kind === 'dead end' ? [] : moves.crossed);
    assert.notEqual(hint.kind, 'next');
    if (hint.kind !== 'conflict') checkReasons(told, position(), left, seen);
    if (hint.kind === 'cover')
      assert.ok(!has(moves.crossed, hint.best) && canFinish(position().after(hint.best), left - 1));
    if (hint.kind === 'dead end' || hint.kind === 'wrong cross') assert.ok(!canFinish(position(), left));
    moves = { ...moves, ...told.moves };
  }
  return assert.fail('the hints go round in circles');
}

test('hints alone solve a cover, and each reason that they give is true', async () => {
  const pick = pickWith(seeded(SEED));
  const seen = new Set();
  let played = 0;
  for (const board of [...boards(330, SIZES), ...boardsWithRules(66, SIZES, { regions: 0 })]) {
    const problem = { ...board, goal: pick(COVERS) };
    const most = await source.place(problem).catch(() => undefined);
    if (!most) continue;
    const attempt = await playByHints(problem, most, pick, seen).catch((error) => {
      error.message += ` on ${JSON.stringify(problem)}`;
      throw error;
    });
    assert.ok(isCover(problem, attempt) && attempt.length === most.added);
    played++;
  }
  assert.ok(played > 200);
  // A way whose every piece has a wider rival is too rare to count on.
  for (const id of Object.keys(CHECKS)) assert.ok(seen.has(id) || id === 'cover-by-search', id);
});
