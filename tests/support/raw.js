// Drives dist/nonattack.wasm directly, by the names in the C header, to reach what the package hides:
// the size of a step, and the switches that turn shortcuts off.
import { readFileSync } from 'node:fs';
import { sidesOf } from './rules.js';

const header = readFileSync(new URL('../../src/include/nonattack.h', import.meta.url), 'utf8').replace(
  /\/\*[\s\S]*?\*\//g,
  '',
);
const namesOf = (prefix) =>
  [...header.matchAll(new RegExp(`NA_${prefix}_(\\w+)`, 'g'))]
    .map(([, name]) => name.toLowerCase())
    .filter((name) => name !== 'end');
const [TASKS, OPTIONS, STATUSES, FIGURES] = ['TASK', 'OPTION', 'STATUS', 'FIGURE'].map(namesOf);

export const OUTPUTS = namesOf('OUTPUT');
export const PROOFS = namesOf('PROOF');
export const SHORTCUTS = Object.fromEntries(namesOf('SHORTCUT').map((name, bit) => [name, 1 << bit]));

export const module = new WebAssembly.Module(readFileSync(new URL('../../dist/nonattack.wasm', import.meta.url)));
const c = new WebAssembly.Instance(module, { env: { emscripten_notify_memory_growth() {} } }).exports;
c._initialize();

const ints = (list = []) => Buffer.from(Int32Array.from(list.flat()).buffer);

/** A job's task number, all its options in order, and its inputs. */
export function encode(task, problem, options = {}) {
  const { piece, given = [], holes = [], walls = [] } = problem;
  const pieces = [...new Set([piece, ...given.map((one) => one[2] ?? piece)])];
  const marks = [
    ...given.map(([row, col, type = piece]) => [row, col, pieces.indexOf(type)]),
    ...holes.map((hole) => [...hole, -1]),
    ...walls.map((wall) => [...wall, -2]),
  ];
  const regions = problem.regions
    ?.filter((region) => region.length)
    .flatMap((region, i) => region.map((square) => [...square, i]));
  const [rows, cols] = sidesOf(problem);
  const values = {
    rows,
    cols,
    surface: namesOf('SURFACE').indexOf(problem.surface ?? 'flat'),
    goal: namesOf('GOAL').indexOf((problem.goal ?? 'pack').replace('-', '_')),
    limit: 1e6,
    parts: 1,
    lanes: 1,
    ...options,
    add: { max: -1, any: -2, each: -3 }[options.add ?? 'max'] ?? options.add,
  };
  return {
    task: TASKS.indexOf(task),
    options: OPTIONS.map((name) => Number(values[name] ?? 0)),
    inputs: [Buffer.from(`${pieces.join('\0')}\0`), ints(marks), ints(options.list), ints(regions)],
  };
}

const pairsOf = (ints) => Array.from({ length: ints.length / 2 }, (_, i) => [ints[2 * i], ints[2 * i + 1]]);

export function runRaw(task, problem, options, budget = 1e6) {
  const encoded = encode(task, problem, options);
  const job = c.na_create(encoded.task);
  for (const [option, value] of encoded.options.entries()) c.na_set(job, option, value);
  for (const [input, bytes] of encoded.inputs.entries()) {
    const at = c.na_input(job, input, bytes.length);
    new Uint8Array(c.memory.buffer).set(bytes, at);
  }
  const chunks = OUTPUTS.map(() => []);
  let status;
  do {
    status = c.na_step(job, budget);
    for (let i = 0; status && i < OUTPUTS.length; i++)
      chunks[i].push(new Uint8Array(c.memory.buffer, c.na_output(job, i), c.na_output_bytes(job, i)).slice());
  } while (status <= STATUSES.indexOf('batch'));
  const figures = Object.fromEntries(FIGURES.map((name, i) => [name, c.na_figure(job, i)]));
  c.na_destroy(job);
  const outputs = chunks.map((list) => new Uint8Array(Buffer.concat(list)));
  const output = (name) => outputs[OUTPUTS.indexOf(name)];
  const groups = [[]];
  for (const square of pairsOf(new Int32Array(output('groups').buffer)))
    square[0] ? groups.at(-1).push(square) : groups.push([]);
  return {
    ...figures,
    status,
    outputs,
    method: Buffer.from(output('method')).toString(),
    error: Buffer.from(output('error')).toString(),
    formula: Buffer.from(output('formula')).toString(),
    phrase: Buffer.from(output('phrase')).toString(),
    squares: pairsOf(new Int32Array(output('squares').buffer)),
    batches: chunks[OUTPUTS.indexOf('squares')].map(({ buffer }) => pairsOf(new Int32Array(buffer))),
    groups: groups.slice(0, -1),
    ways: new Uint32Array(output('numbers').buffer).reduceRight((sum, word) => (sum << 32n) + BigInt(word), 0n),
  };
}
