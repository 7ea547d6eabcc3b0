import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { test } from 'node:test';
import { arrangements, attacks, compare, count, format, NonattackError, parse, place } from 'nonattack';
import { collect, failsWith, HARD, squares } from '../support/cases.js';

const ENDLESS = { size: 24, piece: 'queen' };
const MEDIUM = { size: 15, piece: 'queen' };

/** Runs a module in a new process, which must end by itself, and gives what it printed. */
const inNewProcess = (code, ...flags) =>
  JSON.parse(
    execFileSync(
      process.execPath,
      [...flags, '--input-type=module', '-e', `import * as api from 'nonattack';${code}`],
      { timeout: 120_000 },
    ),
  );

test('bad input is refused with its cause', async () => {
  const rooks = { size: 8, piece: 'rook' };
  const cases = [
    [null, 'invalid', /object, not null/],
    [{ piece: 'rook' }, 'invalid', /no size/],
    [{ ...rooks, size: '8' }, 'invalid', /"8"/],
    [{ ...rooks, size: [8, 0] }, 'invalid', /\[8, 0\]/],
    [{ ...rooks, size: 2 ** 32 + 8 }, 'limit', /4294967304/],
    [{ size: 8 }, 'invalid', /no piece/],
    [{ ...rooks, hole: [] }, 'invalid', /"hole"/],
    [{ ...rooks, given: [[2 ** 32 + 1, 1]] }, 'invalid', /4294967297, 1\) is off/],
    [{ ...rooks, given: [[1, Number.NaN]] }, 'invalid', /NaN/],
    [{ ...rooks, given: [1, 2] }, 'invalid', /1 is not a square/],
    [{ ...rooks, holes: [[1, 2, 'rook']] }, 'invalid', /holes/],
    [{ ...rooks, walls: Array(1e6 + 1) }, 'limit', /walls/],
    [{ ...rooks, given: [[2, 3]], holes: [[2, 3]] }, 'invalid', /\(2, 3\).*hole/],
    [
      {
        ...rooks,
        given: [
          [1, 1, 'knight'],
          [2, 3],
        ],
      },
      'conflict',
      /\(1, 1\) attacks.*\(2, 3\)/,
    ],
    [{ size: 1001, piece: 'zebra' }, 'limit', /1001 by 1001/],
  ];
  for (const [problem, code, message] of cases) {
    await failsWith(() => place(problem), code, message);
    await failsWith(() => collect(arrangements(problem)), code, message);
  }
  await failsWith(() => place(rooks, { proofs: true }), 'invalid', /"proofs"/);
  await failsWith(() => place(rooks, { limit: -1 }), 'invalid', /limit.*-1/);
  await failsWith(() => place(rooks, { limit: 1e6 + 1 }), 'limit', /offset/);
  await failsWith(() => count(rooks, { part: [3, 2] }), 'invalid', /\[3, 2\]/);
  await failsWith(() => attacks({ ...rooks, holes: [[1, 1]] }, [1, 1]), 'invalid', /hole/);
  await failsWith(() => compare(rooks, [1, 1], []), 'invalid', /one or more/);
  await assert.rejects(place({}), NonattackError);
});

test('an error lists the squares that its message names', async () => {
  const rooks = { size: 8, piece: 'rook' };
  for (const [call, named] of [
    [() => place({ ...rooks, given: squares('1,1 1,5') }), squares('1,1 1,5')],
    [() => place({ ...rooks, given: [[2, 3]], walls: [[2, 3]] }), [[2, 3]]],
    [() => place({ ...rooks, holes: [[0, 9]] }), [[0, 9]]],
    [() => place({ size: 8, given: [[4, 4]] }), [[4, 4]]],
    [() => attacks({ ...rooks, holes: [[1, 2]] }, [1, 2]), [[1, 2]]],
    [() => parse('(0, 0) (3, 8)', { size: 8, base: 0 }), [[4, 9]]],
    [() => parse('a1 a9'), [[0, 1]]],
    [() => format({ ...rooks, given: [[5, 6, 'camel']] }, 'fen'), [[5, 6]]],
    [() => place({ size: 8, piece: '(1, 2)' }), []],
    // So many pieces that the conflict is found in a worker.
    [
      () =>
        count({ size: 4e5, piece: 'knight', given: [...Array.from({ length: 4e5 }, (_, i) => [1, i + 1]), [2, 1]] }),
      squares('1,3 2,1'),
    ],
  ])
    await assert.rejects(async () => call(), { name: 'NonattackError', squares: named }, String(call));
});

test('repeated holes and walls are fine, and a wall on a hole is a wall', async () => {
  assert.equal(
    (
      await place({
        size: [1, 3],
        piece: 'rook',
        holes: [
          [1, 2],
          [1, 2],
        ],
        walls: [
          [1, 2],
          [1, 2],
        ],
      })
    ).added,
    2,
  );
});

test('a call neither changes the problem nor sees later changes', async () => {
  const given = Object.freeze([Object.freeze([2, 2]), Object.freeze([1, 4])]);
  const problem = { size: 4, piece: 'rook', given };
  const [placing, listing] = [place(problem), arrangements(problem)];
  problem.size = 5;
  assert.equal((await placing).added, 2);
  assert.equal((await collect(listing)).length, 2);
});

test("an abort rejects with the signal's reason, wherever the job is", async () => {
  const reason = new Error('enough');
  await assert.rejects(place({ size: 4, piece: 'rook' }, { signal: AbortSignal.abort(reason) }), reason);
  for (const workers of [0, 1, 2]) {
    const controller = new AbortController();
    await assert.rejects(
      count(
        { size: 20, piece: 'queen' },
        { workers, signal: controller.signal, onProgress: () => controller.abort(reason) },
      ),
      reason,
    );
  }
  const controller = new AbortController();
  const listing = arrangements(MEDIUM, { signal: controller.signal });
  await listing.next();
  controller.abort(reason);
  await assert.rejects(listing.next(), reason);
});

test('time limits, and a progress callback that throws, fail the call', async () => {
  await failsWith(() => count(ENDLESS, { timeLimit: 200 }), 'timeout', /200 ms/);
  await failsWith(() => collect(arrangements(ENDLESS, { timeLimit: 50 })), 'timeout', /50 ms/);
  await assert.rejects(place(HARD, { onProgress: () => assert.fail('mine') }), /mine/);
});

test('quick calls finish while long ones fill every worker', () => {
  const code = `const cores = (await import('node:os')).availableParallelism();
    const controller = new AbortController();
    const busy = new Set();
    const allAreBusy = new Promise((resolve) => process.on('worker', (worker) =>
      worker.on('message', ({ kind }) => kind === 'figures' && busy.add(worker).size === cores && resolve())));
    const long = Array.from({ length: 2 * cores }, () =>
      api.count({ size: 24, piece: 'queen' }, { signal: controller.signal, workers: 1 }).catch((error) => error.name));
    await allAreBusy;
    const sizes = Array.from({ length: 300 }, (_, i) => i + 4);
    const right = await Promise.all(sizes.map(async (size) => (await api.place({ size, piece: 'queen' })).added === size));
    const { ways } = await api.count({ size: 15, piece: 'queen' });
    controller.abort();
    console.log(JSON.stringify([right.every(Boolean), String(ways), [...new Set(await Promise.all(long))]]));`;
  assert.deepEqual(inNewProcess(code), [true, '2279184', ['AbortError']]);
});

test('streams that are left unread give way, and carry on from their place if they are read again', async () => {
  const left = [arrangements({ size: 9, piece: 'rook' }), arrangements({ size: 9, piece: 'rook' })];
  const expected = (await collect(left[0], 30_000)).slice(5000);
  for (let i = 0; i < 5000; i++) await left[1].next();
  for (let i = 0; i < 40; i++)
    assert.equal((await arrangements({ size: 1000, piece: 'rook' }).next()).value.length, 1000);
  assert.deepEqual(await collect(left[1], 25_000), expected);
});

test('small jobs start no worker, and idle workers do not keep Node alive', () => {
  const code = `let workers = 0; process.on('worker', () => workers++);
    await Promise.all(Array.from({ length: 20 }, () => api.place({ size: 8, piece: 'queen', given: [[1, 1]] }, { proof: true })));
    const early = workers;
    await api.count({ size: 16, piece: 'queen' }, { workers: 1 });
    await api.arrangements({ size: 24, piece: 'queen' }).next();
    console.log(JSON.stringify([early, workers]));`;
  assert.deepEqual(inNewProcess(code), [0, 1]);
});

test('the second worker of a long search is asked to favour finding', { skip: availableParallelism() < 2 }, () => {
  const code = `import { Worker } from 'node:worker_threads';
    const controller = new AbortController();
    const asked = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      if (order.kind === 'open' && asked.push(order.request.options.favourFinding ?? 0) === 2) controller.abort();
      postMessage.call(this, order);
    };
    await api.place(${JSON.stringify(HARD)}, { timeLimit: 1e5, signal: controller.signal }).catch(() => {});
    console.log(JSON.stringify(asked.sort()));`;
  assert.deepEqual(inNewProcess(code), [0, 1]);
});

test('a worker that dies fails its own call alone', () => {
  const code = `const workers = []; process.on('worker', (worker) => workers.push(worker));
    const outcome = (call) => call.then(({ ways }) => String(ways), (error) => error.code);
    const queens = (size, options) => outcome(api.count({ size, piece: 'queen' }, { workers: 1, ...options }));
    const alone = await queens(20, { onProgress: () => workers[0].terminate() });
    let done = false;
    const crowd = (await import('node:os')).availableParallelism() + 1;
    const killOnce = () => { if (!done) workers[1].terminate(); done = true; };
    const shared = await Promise.all(Array.from({ length: crowd }, (_, i) => queens(16, i === crowd - 1 ? { onProgress: killOnce } : {})));
    console.log(JSON.stringify([alone, [...new Set(shared)], await queens(15)]));`;
  assert.deepEqual(inNewProcess(code), ['internal', ['14772512'], '2279184']);
});

test('the time that the solver takes to load is not counted against a limit', () => {
  const code = `const { compile } = WebAssembly; const now = performance.now.bind(performance);
    WebAssembly.compile = (bytes) => { performance.now = () => now() + 7_200_000; return compile(bytes); };
    const { ways } = await api.count({ size: 15, piece: 'queen' }, { timeLimit: 3_600_000 });
    console.log(JSON.stringify(String(ways)));`;
  assert.equal(inNewProcess(code), '2279184');
});

test('a trap fails its own call alone', () => {
  const code = `const { instantiate } = WebAssembly; let trap = false;
    WebAssembly.instantiate = async (...args) => {
      const { exports } = await instantiate(...args);
      const na_step = (...values) => { if (trap) { trap = false; throw new WebAssembly.RuntimeError('unreachable'); } return exports.na_step(...values); };
      return { exports: { ...exports, na_step } };
    };
    const listing = api.arrangements({ size: 8, piece: 'queen' });
    await listing.next();
    trap = true;
    const failure = await api.place({ size: 4, piece: 'rook' }).catch((error) => error.code);
    let rest = 0; for await (const _ of listing) rest++;
    console.log(JSON.stringify([failure, rest, (await api.place({ size: 4, piece: 'rook' })).added]));`;
  assert.deepEqual(inNewProcess(code), ['internal', 91, 4]);
});

test('100,000 calls, with errors and dropped loops among them, reuse one instance that never grows', () => {
  const code = `const { instantiate } = WebAssembly; const memories = [];
    WebAssembly.instantiate = async (...args) => { const instance = await instantiate(...args); memories.push(instance.exports.memory); return instance; };
    const calls = [
      () => api.place({ size: 5, piece: 'knight', holes: [[1, 1]] }, { proof: true }),
      () => api.count({ size: 4, piece: 'king' }),
      () => api.place({ size: 4, piece: 'quen' }).catch(() => {}),
      async () => { for await (const _ of api.arrangements({ size: 4, piece: 'rook' })) break; },
      () => api.compare({ size: 9 }, [2, 3]),
    ];
    const sizes = [];
    for (let i = 0; i < 100000; i++) { await calls[i % 5](); if (i === 99 || i === 99999) sizes.push(memories[0].buffer.byteLength); }
    console.log(JSON.stringify([memories.length, sizes[1] - sizes[0]]));`;
  assert.deepEqual(inNewProcess(code), [1, 0]);
});
