import { bundle } from '../../scripts/bundle.js';

/** Modules that the package does not export, bundled together so that they share their imports. */
export async function importSource(...paths) {
  const contents = paths.map((path) => `export * from './${path}';`).join('');
  const { outputFiles } = await bundle('node', {
    stdin: { contents, resolveDir: '.' },
    format: 'esm',
    platform: 'node',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
