import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attackMap, attacks, check, compare } from 'nonattack';
import { randomBoard, scatteredQueens } from '../support/boards.js';
import { boardsOfEveryKind, failsWith, SMALL } from '../support/cases.js';
import { Rules } from '../support/rules.js';

const SIZES = [...SMALL, [9, 9], [8, 13], [14, 7]];

test('attacks, its slices and attackMap agree with the naive rules', async () => {
  for (const problem of boardsOfEveryKind(400, SIZES, { unruly: true })) {
    const rules = new Rules(problem);
    const about = JSON.stringify(problem);
    const map = await attackMap(problem);
    for (const square of rules.squares('hole', 'wall')) assert.equal(map[square[0] - 1][square[1] - 1], null);
    for (const [i, at] of rules.squares('empty', 'piece').entries()) {
      assert.equal(map[at[0] - 1][at[1] - 1], rules.attacked(at).length, about);
      if (i % 9) continue;
      const squares = rules.attacked(rules.given.find(([row, col]) => row === at[0] && col === at[1]) ?? at);
      assert.deepEqual(await attacks(problem, at), { count: squares.length, squares }, about);
      assert.deepEqual(
        (await attacks(problem, at, { offset: i % 7, limit: 3 })).squares,
        squares.slice(i % 7, (i % 7) + 3),
        about,
      );
    }
  }
});

test('check agrees with the naive rules, whether it walks, solves or sweeps', async () => {
  const crowded = [
    ...boardsOfEveryKind(400, SIZES, { unruly: true, given: 6 }),
    ...boardsOfEveryKind(66, [[40, 50]], { unruly: true, given: 90, holes: 0.02 }),
  ];
  for (const problem of crowded) {
    const rules = new Rules(problem);
    const empty = rules.squares('empty');
    const attacked = empty.filter((square) => rules.given.some((one) => rules.reaches(one, square))).length;
    assert.deepEqual(
      await check(problem),
      { conflicts: rules.conflicts(), attacked: BigInt(attacked), unattacked: BigInt(empty.length - attacked) },
      JSON.stringify(problem),
    );
  }
});

test('the rook never loses to the bishop, and ties only at an odd centre', async () => {
  for (let size = 1; size <= 7; size++) {
    for (const at of new Rules({ size }).squares('empty')) {
      const isCentre = at.every((line) => 2 * line === size + 1);
      const { count, winners } = await compare({ size }, at);
      assert.deepEqual({ count, winners }, { count: 2 * size - 2, winners: isCentre ? ['rook', 'bishop'] : ['rook'] });
    }
  }
});

test('sides of 10^9 are worked from the lists', async () => {
  const size = 1e9;
  const queen = await attacks({ size, piece: 'queen', walls: [[1, 11]] }, [1, 1], { offset: 2 * size + 5 });
  assert.deepEqual(queen, {
    count: 2 * size + 7,
    squares: [
      [size, 1],
      [size, size],
    ],
  });
  const given = scatteredQueens(1, size, 20_000);
  assert.equal((await check({ size, piece: 'rook', given })).unattacked, BigInt(size - 20_000) ** 2n);
  const inside = given.filter((square) => square.every((line) => line > 2 && line < size - 1));
  assert.equal((await check({ size, piece: 'knight', given: inside })).attacked, 8n * BigInt(inside.length));
});

test('check lists no more conflicts than asked', async () => {
  const problem = randomBoard(1, { size: 5, piece: 'queen', given: 9, unruly: true });
  assert.deepEqual((await check(problem, { limit: 2 })).conflicts, new Rules(problem).conflicts().slice(0, 2));
});

const movesOf = async (piece) =>
  (await attacks({ size: 9, piece }, [5, 5])).squares.map(([row, col]) => `${row - 5},${col - 5}`).join(' ');

test('every name is its Betza string, in any letter case', async () => {
  const same = {
    Rook: 'WW',
    BISHOP: 'F0',
    queen: 'KK',
    king: 'WF',
    pawn: 'mfWcfF',
    pook: 'RfF',
    crown: 'RF',
    superqueen: 'RBN',
    empress: 'RN',
    princess: 'NB',
    nightrider: '(2,1)(2,1)',
    centaur: 'KN',
    giraffe: '(4,1)',
    G: '(3,3)',
    H: '(0,3)',
    R2: 'WW2',
    mcN: 'N',
    vsW: 'W',
    fsbsN: 'sN',
  };
  for (const [name, betza] of Object.entries(same)) assert.equal(await movesOf(name), await movesOf(betza), name);
});

test('directions follow XBetza', async () => {
  const moves = {
    frW: '-1,0 0,1',
    fF: '-1,-1 -1,1',
    lF: '-1,-1 1,-1',
    frF: '-1,1',
    rfblF: '-1,1 1,-1',
    fN: '-2,-1 -2,1',
    ffN: '-2,-1 -2,1',
    fsN: '-1,-2 -1,2',
    bhN: '1,-2 1,2 2,-1 2,1',
    vN: '-2,-1 -2,1 2,-1 2,1',
    rN: '-1,2 1,2',
    lvN: '-2,-1 2,-1',
    // The eight single leaps, as Fairy-Stockfish has them.
    lfN: '-2,-1',
    rfN: '-2,1',
    flN: '-1,-2',
    frN: '-1,2',
    blN: '1,-2',
    brN: '1,2',
    lbN: '2,-1',
    rbN: '2,1',
    flrbC: '-1,-3 3,1',
    fK: '-1,-1 -1,0 -1,1',
    frK: '-1,0 -1,1 0,1',
  };
  for (const [piece, expected] of Object.entries(moves)) assert.equal(await movesOf(piece), expected, piece);
});

test('bad and unimplemented notation is refused by name', async () => {
  for (const piece of ['quen', 'Quen', 'R N', 'Nf', '(0,0)', '(1,2', '(1,-2)', '4', 'R!'])
    await failsWith(() => movesOf(piece), 'invalid', /piece/);
  const refused = {
    pR: /hopper/,
    gQ: /hopper/,
    nN: /lame/,
    jN: /lame/,
    iW: /"i"/,
    L: /C for the camel/,
    J: /Z for the zebra/,
    vlN: /"vl"/,
    fhW: /"fh"/,
  };
  for (const [piece, message] of Object.entries(refused)) await failsWith(() => movesOf(piece), 'unsupported', message);
  await failsWith(() => movesOf('(1,1000000001)'), 'limit', /leaps/);
});
