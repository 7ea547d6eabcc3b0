// Runs every example in the README and the docs. `sh` blocks are the project's own commands.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { PAGES, picturesIn } from '../../scripts/manual.js';
import { keepWarnings, settled, useBrowser } from '../support/browser.js';

describe('the docs', () => {
  const { open, folder } = useBrowser();
  copyFileSync('dist/nonattack.js', join(folder, 'nonattack.js'));
  cpSync('dist/lang', join(folder, 'lang'), { recursive: true });
  mkdirSync(join(folder, 'IPython'));
  writeFileSync(join(folder, 'IPython/__init__.py'), '');
  writeFileSync(join(folder, 'IPython/display.py'), 'HTML = str\ndisplay = print\n');
  writeFileSync(
    join(folder, 'nonattack'),
    `#!/bin/sh\nexec "${process.execPath}" "${resolve('dist/node/cli.js')}" "$@"\n`,
    { mode: 0o755 },
  );

  /** Every board must be drawn without fault or warning, and every output must be filled. Gives the first board's problem. */
  async function show(markup) {
    writeFileSync(join(folder, 'example.html'), `<!doctype html>${markup}`);
    const { page } = await open(pathToFileURL(join(folder, 'example.html')).href, keepWarnings);
    await page.waitForSelector('nonattack-board');
    await settled(page);
    await page.waitForFunction(() => [...document.querySelectorAll('output')].every(({ value }) => value));
    assert.deepEqual(await page.evaluate(() => window.warnings), []);
    return page.$eval('nonattack-board', ({ problem }) => JSON.stringify(problem));
  }

  const RUNNERS = {
    /** A line `expression; // → value` is an assertion. */
    js(code) {
      const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, 'assert.deepEqual($1, $2);');
      assert.notEqual(checked, code);
      execFileSync(process.execPath, [
        '--input-type=module',
        '-e',
        `import assert from 'node:assert/strict';${checked}`,
      ]);
    },
    console(code) {
      const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
      for (const [, command, output] of code.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm)) {
        const { status, stdout } = spawnSync('sh', ['-c', command], { cwd: folder, env, encoding: 'utf8' });
        assert.deepEqual([stdout, status], [output, /^(Wrong answer|not-first)/.test(output) ? 1 : 0]);
      }
    },
    c(code) {
      const program = join(folder, 'example');
      const flags = ['-Wall', '-Werror', '-fsanitize=address,undefined', '-Isrc/include', '-o', program];
      execFileSync('clang', [...flags, '-x', 'c', '-', '-Lbuild/native', '-lnonattack'], { input: code });
      assert.match(execFileSync(program, { encoding: 'utf8' }), /^([1-8] [1-8]\n){8}$/);
    },
    html: show,
    /** One that starts with its file's name is for a later command to run. */
    python(code) {
      const file = /^# (\w+\.py)\n/.exec(code)?.[1];
      if (file) return writeFileSync(join(folder, file), code);
      return show(execFileSync('python3', ['-c', code], { cwd: folder, encoding: 'utf8' }));
    },
    async jsx(code) {
      const contents = `${code};import { createRoot } from 'react-dom/client';createRoot(document.querySelector('div')).render(<Puzzle />);`;
      await build({
        stdin: { contents, loader: 'jsx', resolveDir: '.' },
        jsx: 'automatic',
        bundle: true,
        outfile: join(folder, 'app.js'),
      });
      const alone = await show('<div></div><script src="app.js"></script>');
      const bundle = (rest, options) =>
        build({
          stdin: { contents: `${code};${rest}`, loader: 'jsx', resolveDir: '.' },
          jsx: 'automatic',
          bundle: true,
          ...options,
        });
      const server = join(folder, 'server.cjs');
      await bundle("import { renderToString } from 'react-dom/server';console.log(renderToString(<Puzzle />));", {
        platform: 'node',
        alias: { 'nonattack/element': resolve('dist/web/element.js') },
        outfile: server,
      });
      await bundle(
        "import { hydrateRoot } from 'react-dom/client';hydrateRoot(document.querySelector('div'), <Puzzle />);",
        {
          outfile: join(folder, 'app.js'),
        },
      );
      const markup = execFileSync(process.execPath, [server], { encoding: 'utf8' }).trim();
      assert.equal(await show(`<div>${markup}</div><script src="app.js"></script>`), alone);
    },
    sh(code) {
      const { scripts } = JSON.parse(readFileSync('package.json'));
      for (const line of code.trim().split('\n')) assert.ok(/npm (?:run )?(\w+)/.exec(line)[1] in scripts, line);
    },
  };

  for (const path of ['README.md', ...PAGES]) {
    const text = readFileSync(path, 'utf8');
    for (const [i, [, language, code]] of [...text.matchAll(/^```(\w+)\n([\s\S]*?)^```/gm)].entries()) {
      test(`${path}: example ${i + 1}`, () => RUNNERS[language](code));
    }
    for (const { path: picture, html } of picturesIn(text))
      if (!text.includes(html)) test(`${path}: the figure for ${picture}`, () => show(html));
    test(`${path}: links lead somewhere`, () => {
      for (const [, target] of text.matchAll(/\]\(([\w./-]+)(?:#[\w-]+)?\)/g))
        assert.ok(existsSync(join(dirname(path), target)), target);
    });
  }
});
