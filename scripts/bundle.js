// What every bundle shares: the options, and the modules that web/embedded.d.ts declares.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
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

/** Comments are for translators. */
const catalogues = {
  name: 'catalogues',
  setup(hooks) {
    hooks.onLoad({ filter: /\.ftl$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/^#.*\n/gm, ''),
      loader: 'text',
    }));
  },
};

function solverFor(platform) {
  const bytes = readFileSync('dist/nonattack.wasm');
  return platform === 'web' ? gzipSync(bytes, { level: 9 }) : bytes;
}

function embedded(platform) {
  const texts = {
    'embedded:wasm': () => solverFor(platform).toString('base64'),
    'embedded:worker': () => bundleToText('web/solver/worker.ts'),
    'embedded:board.css': () => bundleToText('web/board/view/board.css'),
    'embedded:player.css': () => bundleToText('web/board/view/player.css'),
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
    plugins: [embedded(platform), minifiedTemplates, catalogues],
    ...options,
  });

/** One classic script, or a style sheet, minified. */
export async function bundleToText(entry, options) {
  const { outputFiles } = await bundle('web', {
    entryPoints: entry && [entry],
    format: 'iife',
    minify: true,
    write: false,
    legalComments: 'none',
    ...options,
  });
  return outputFiles[0].text;
}

/** A script that loads under any encoding, and can stand inside a page. */
export async function portableScript(entry, options) {
  // Neither tool escapes the text of a tagged template, so those become calls.
  const script = await bundleToText(entry, { ...options, supported: { 'template-literal': false } });
  const { code } = await minify(script, { compress: false, format: { ascii_only: true, inline_script: true } });
  return code;
}
