import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { build } from 'esbuild';

const cwd = mkdtempSync(join(tmpdir(), 'nonattack-'));
const run = (command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const tsc = (...flags) =>
  run(
    'node',
    resolve('node_modules/typescript/bin/tsc'),
    ...'--strict --noEmit --target es2022 --module nodenext'.split(' '),
    ...flags,
  );

// A copy without its scripts is packed, since packing the checkout would rebuild dist/ under other tests.
before(() => {
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json'));
  mkdirSync(join(cwd, 'source'));
  cpSync('dist', join(cwd, 'source/dist'), { recursive: true });
  writeFileSync(join(cwd, 'source/package.json'), JSON.stringify(manifest));
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  run('npm', 'install', '--offline', run('npm', 'pack', './source').trim());
});
after(() => rmSync(cwd, { recursive: true }));

const PROGRAM = `import { count, type Placement, type Problem, place, verify } from 'nonattack';
  import type { NonattackBoard } from 'nonattack/element';
  import 'nonattack/element';
  export type Result = NonattackBoard['result'];
  const problem: Problem = { size: 15, piece: 'queen' };
  const ways: bigint = (await count(problem)).ways;
  export const packed = (): Promise<Placement> => place(problem);
  export const verdict = async (): Promise<'illegal' | 'short' | 'maximum' | 'unproved'> => (await verify(problem, [])).verdict;
  export const isDrawn = async () => (await place({ ...problem, goal: 'cover' })).proof?.kind === 'witnesses';
  console.log(String(ways));`;

test('the packed package solves, in a worker, outside the checkout', () => {
  assert.equal(
    run(
      'node',
      '--input-type=module',
      '-e',
      "import 'nonattack/element'; console.log(String((await (await import('nonattack')).count({ size: 15, piece: 'queen' })).ways))",
    ),
    '2279184\n',
  );
  assert.equal(run(join(cwd, 'node_modules/.bin/nonattack'), 'count', '--size', '8', '--piece', 'queen'), '92\n');
});

test('it type-checks, and bundles for a browser into something that needs no DOM or worker', async () => {
  writeFileSync(join(cwd, 'program.ts'), PROGRAM);
  tsc('program.ts');
  await build({ absWorkingDir: cwd, entryPoints: ['program.ts'], bundle: true, format: 'esm', outfile: 'bundled.js' });
  assert.equal(run('node', 'bundled.js'), '2279184\n');
});

test("the types need no DOM, and the element's events have their details", () => {
  writeFileSync(
    join(cwd, 'server.ts'),
    "import { place } from 'nonattack'; export const { added } = await place({ size: 4 });",
  );
  assert.equal(
    tsc('--lib', 'es2022', '--typeRoots', resolve('node_modules/@types'), '--types', 'node', 'server.ts'),
    '',
  );
  const page = `import 'nonattack/element';
    const board = document.createElement('nonattack-board');
    board.addEventListener('change', ({ detail }) => detail.size);
    board.addEventListener('error', ({ detail }) => detail.message);
    board.addEventListener('result', ({ detail }) => 'added' in detail && detail.added);
    board.addEventListener('click', ({ clientX }) => clientX);
    board.addEventListener('change', (event: Event) => (event as CustomEvent).detail);
    // @ts-expect-error
    board.addEventListener('change', ({ detail }) => detail.added);`;
  writeFileSync(join(cwd, 'page.ts'), page);
  assert.equal(tsc('page.ts'), '');
});

test('a bundle keeps a language that is imported, and only that one', async () => {
  const page = `import 'nonattack/lang/es';
    import { addLanguage } from 'nonattack/element';
    addLanguage('es', { undo: 'Volver' });`;
  writeFileSync(join(cwd, 'spanish.ts'), page);
  assert.equal(tsc('spanish.ts'), '');
  await build({ absWorkingDir: cwd, entryPoints: ['spanish.ts'], bundle: true, outfile: 'spanish.js' });
  const bundled = readFileSync(join(cwd, 'spanish.js'), 'utf8');
  assert.deepEqual([/caballo/.test(bundled), /u9a6c|马/i.test(bundled)], [true, false]);
});

test('the tag has its type in TSX', () => {
  const app = `import 'nonattack/element';
    export const good = <nonattack-board size={4} piece="rook" proof onresult={({ detail }) => console.log(detail)} />;
    // @ts-expect-error
    export const bad = <nonattack-board mode="plcae" />;`;
  mkdirSync(join(cwd, 'node_modules/@types'));
  symlinkSync(resolve('node_modules/@types/react'), join(cwd, 'node_modules/@types/react'));
  writeFileSync(join(cwd, 'app.tsx'), app);
  assert.equal(tsc('--jsx', 'react-jsx', 'app.tsx'), '');
});

test('the script is ASCII', () => {
  assert.ok(readFileSync('dist/nonattack.js').every((byte) => byte < 128));
});
