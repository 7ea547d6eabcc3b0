// What every bundle shares: the options, and the modules that web/embedded.d.ts declares.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { build } from 'esbuild';
import { minify } from 'terser';
import { pack } from './pack.js';

/** Older than the browsers that can run the board, so that those too get as far as saying so. */
const TARGET = ['es2022', 'chrome91', 'firefox90', 'safari15'];

/** Templates are written as indented HTML. */
const minifiedTemplates = {
  name: 'minified templates',
  setup(hooks) {
    const minifier = minifyTemplates({ failOnError: true });
    const context = { error: assert.fail };
    hooks.onLoad({ filter: /web.board..*\.ts$/ }, async ({ path }) => {
      const source = readFileSync(path, 'utf8');
      const minified = source.includes('html`') && (await minifier.transform.call(context, source, path));
      return { contents: minified?.code ?? source, loader: 'ts' };
    });
  },
};

/** Lit makes its trusted-types policy as it loads. Where a page refuses that, the error would stop the
 * whole bundle, so Lit is made to go on without one, as it does in a browser that has none. */
const optionalPolicy = {
  name: 'optional policy',
  setup(hooks) {
    hooks.onLoad({ filter: /lit-html\.js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      const contents = source.replace(
        /\w+\.createPolicy\("lit-html",\{.*?\}\)/,
        '(() => { try { return $&; } catch {} })()',
      );
      if (contents === source) throw new Error(`${path} no longer makes its policy as expected.`);
      return { contents };
    });
  },
};

function embedded(platform) {
  const texts = {
    'embedded:wasm': () => readFileSync('dist/nonattack.wasm', 'base64'),
    'embedded:packed-wasm': () => pack(readFileSync('dist/nonattack.wasm')).toString('base64'),
    'embedded:unpacker': () => readFileSync('build/wasm/unpack.wasm', 'base64'),
    'embedded:worker': () => bundleToText('web/solver/worker.ts'),
    'embedded:board.css': () => bundleToText('web/board/view/board.css'),
  };
  return {
    name: 'embedded',
    setup(hooks) {
      hooks.onResolve({ filter: /^embedded:/ }, ({ path }) =>
        texts[path] ? { path, namespace: 'text' } : { path: resolve(`web/solver/platform-${platform}.ts`) },
      );
      hooks.onLoad({ filter: /./, namespace: 'text' }, async ({ path }) => ({
        contents: await texts[path](),
        loader: 'text',
      }));
    },
  };
}

/** `platform` is 'node' or 'web'. */
export const bundle = (platform, options) =>
  build({
    bundle: true,
    target: TARGET,
    logLevel: 'warning',
    external: ['node:*'],
    plugins: [embedded(platform), minifiedTemplates, optionalPolicy],
    ...options,
  });

/** One classic script, minified. */
export async function bundleToText(entry, options) {
  const { outputFiles } = await bundle('web', {
    entryPoints: [entry],
    format: 'iife',
    minify: true,
    write: false,
    legalComments: 'none',
    ...options,
  });
  return outputFiles[0].text;
}

/** A second pass, for the script that pages load. The solver moves to the end, because gzip
 * loses about 1 kB wherever it passes between code and base 64. */
export async function squeezed(script) {
  const { code } = await minify(script, { ecma: 2020, compress: { passes: 2, lhs_constants: false } });
  const [solver] = code.match(/"[\w+/=]{50000,}"/);
  return `((packedSolver)=>{${code.replace(solver, 'packedSolver')}})(${solver});`;
}
