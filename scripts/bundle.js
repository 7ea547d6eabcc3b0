// What every bundle shares: the options, and the modules that web/embedded.d.ts declares.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { zlibAsync } from '@gfx/zopfli';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { build } from 'esbuild';
import { minify } from 'terser';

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

let packing;

/** Deflated, because gzip does poorly on plain base 64. Zopfli makes that 5% smaller than zlib does. */
function packedSolver() {
  packing ??= zlibAsync(readFileSync('dist/nonattack.wasm'), { numiterations: 5 });
  return packing.then((bytes) => Buffer.from(bytes).toString('base64'));
}

function embedded(platform) {
  const texts = {
    'embedded:wasm': packedSolver,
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

/** A second pass, for the one script whose size has a budget. */
export const squeezed = async (code) => (await minify(code, { ecma: 2020, compress: { passes: 2 } })).code;
