// What every bundle shares: the options, and the modules that web/embedded.d.ts declares.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { deflateSync } from 'node:zlib';
import { build } from 'esbuild';

const TARGET = ['es2022', 'chrome97', 'firefox113', 'safari16.4'];

function embedded(platform) {
  const texts = {
    // Deflated, because gzip does poorly on plain base 64.
    'embedded:wasm': async () => deflateSync(readFileSync('dist/nonattack.wasm'), { level: 9 }).toString('base64'),
    'embedded:worker': () => bundleToText('web/solver/worker.ts'),
    'embedded:board.css': () => bundleToText('web/board/board.css'),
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
    plugins: [embedded(platform)],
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
