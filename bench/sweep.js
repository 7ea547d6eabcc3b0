// Hunts for stalls: every call on small boards of every common kind. Each question grows until it takes too long.
// SWEEP=pattern keeps the questions whose names match, and SLOW_MS changes what is too long.
import * as nonattack from 'nonattack';
import { randomBoard, randomValues } from '../tests/support/boards.js';
import { table } from './contest.js';

const SLOW_MS = Number(process.env.SLOW_MS ?? 1000);
const SIDES = [6, 7, 8, 9, 10, 11, 12];
const PIECES = ['rook', 'bishop', 'queen', 'king', 'knight', 'pawn', 'pook'];
const GOALS = ['pack', 'cover', 'cover-independent', 'cover-total'];
const SURFACES = ['flat', 'cylinder', 'torus'];
const MARKS = { empty: {}, given: { given: 2 }, holes: { holes: 0.06 } };

const { arrangements, best, count, explain, generate, place, steps, verify } = nonattack;

async function firstOf(stream, wanted) {
  for await (const _ of stream) if (!--wanted) return;
}

async function lastArrangement(problem, controls) {
  const { ways } = await count(problem, controls);
  await firstOf(arrangements(problem, { ...controls, offset: ways && ways - 1n }), 1);
}

const valuesFor = ({ size }) => randomValues(1, size, [1, 99]);

const FOR_EVERY_GOAL = {
  place: (problem, controls) => place(problem, { ...controls, proof: true }),
  'place first': (problem, controls) => place(problem, { ...controls, lexicographic: true }),
  verify: (problem, controls) => verify(problem, [], controls),
  count: (problem, controls) => count(problem, controls),
  'count distinct': (problem, controls) => count(problem, { ...controls, distinct: true }),
  'count 4': (problem, controls) => count(problem, { ...controls, add: 4 }),
  'count any': (problem, controls) => count(problem, { ...controls, add: 'any' }),
  'count any distinct': (problem, controls) => count(problem, { ...controls, add: 'any', distinct: true }),
  'list 20': (problem, controls) => firstOf(arrangements(problem, controls), 20),
  'list last': lastArrangement,
};

const FOR_PACKING = {
  'count set': (problem, controls) => count(problem, { ...controls, add: { [problem.piece]: 3, wazir: 1 } }),
  explain,
  steps: (problem, controls) => firstOf(steps(problem, controls), 1000),
  best: (problem, controls) => best(problem, { ...controls, values: valuesFor(problem) }),
  'best 3 attack': (problem, controls) =>
    best(problem, { ...controls, values: valuesFor(problem), score: 'attacked', add: 3 }),
};

const FOR_BARE_BOARDS = Object.fromEntries(
  ['regions', 'holes', 'given'].map((clues) => [
    `generate ${clues}`,
    ({ size, piece }, controls) => generate({ size, piece, clues, seed: 1 }, controls),
  ]),
);

function callsFor({ goal, surface, marks }) {
  if (goal !== 'pack') return FOR_EVERY_GOAL;
  return { ...FOR_EVERY_GOAL, ...FOR_PACKING, ...(surface === 'flat' && marks === 'empty' && FOR_BARE_BOARDS) };
}

/** A question that has no answer is not slow. */
async function isSlow(call, problem) {
  const started = performance.now();
  await call(problem, { timeLimit: SLOW_MS, workers: 0 }).catch((error) => {
    if (!['timeout', 'limit', 'impossible', 'unsupported'].includes(error.code)) throw error;
  });
  return performance.now() - started >= SLOW_MS;
}

async function firstSlowSide(call, { piece, goal, surface, marks }, seed) {
  for (const size of SIDES)
    if (await isSlow(call, randomBoard(seed, { size, piece, goal, surface, ...MARKS[marks] }))) return size;
}

/** A row for each call, with the first slow side for each surface and marks. */
async function sweepOf(piece, goal, seed) {
  const rows = new Map();
  for (const surface of SURFACES)
    for (const marks of Object.keys(MARKS)) {
      const kind = { piece, goal, surface, marks };
      for (const [name, call] of Object.entries(callsFor(kind))) {
        if (!new RegExp(process.env.SWEEP ?? '').test(`${piece} ${goal} ${surface} ${marks} ${name}`)) continue;
        rows.set(name, { ...rows.get(name), [`${surface} ${marks}`]: await firstSlowSide(call, kind, seed) });
      }
    }
  return [...rows].map(([name, sides]) => ({ name: `${piece} ${goal}: ${name}`, sides }));
}

export async function sweep([seed]) {
  const rows = [];
  for (const goal of GOALS) for (const piece of PIECES) rows.push(...(await sweepOf(piece, goal, seed)));
  const columns = SURFACES.flatMap((surface) => Object.keys(MARKS).map((marks) => `${surface} ${marks}`));
  const slowRows = rows.filter(({ sides }) => Object.values(sides).some(Boolean));
  table([
    ['First slow side', ...columns],
    ...slowRows.map(({ name, sides }) => [name, ...columns.map((column) => sides[column] ?? '')]),
  ]);
  const all = rows.flatMap(({ sides }) => Object.values(sides));
  const slowBy = (side) => all.filter((first) => first <= side).length;
  console.log(`Of ${all.length} questions, ${slowBy(8)} are slow by a side of 8, and ${slowBy(12)} by 12.`);
}
