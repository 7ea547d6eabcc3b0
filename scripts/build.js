// Builds everything in dist/. `npm run build` installs what this needs first.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { bundle, bundleToText, portableScript } from './bundle.js';
import { generate } from './generate.js';
import { inEnglish, languageFiles, languageNames, TRANSLATIONS } from './languages.js';
import { manualFiles } from './manual.js';

const read = (path) => readFileSync(path, 'utf8');
const { version } = JSON.parse(read('package.json'));

const NOTICE = `/*! nonattack ${version}, MIT licence. Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause; pure-rand, Copyright 2018 Nicolas Dubien, MIT; Fluent, by Mozilla, Apache-2.0; and shapes from Material Design Icons by Pictogrammers, Apache-2.0. */`;

const licences = () =>
  Object.entries({
    nonattack: 'LICENSE',
    Lit: 'node_modules/lit/LICENSE',
    'pure-rand': 'node_modules/pure-rand/LICENSE',
    'Material Design Icons': 'node_modules/@mdi/js/LICENSE',
    'Apache License 2.0, for Fluent (Copyright Mozilla Foundation and others) and Material Design Icons':
      'node_modules/typescript/LICENSE.txt',
  })
    .map(([name, path]) => `${name}\n${'='.repeat(name.length)}\n\n${read(path).trim()}\n`)
    .join('\n\n');

function writeAll(folder, files) {
  mkdirSync(`${folder}/lang`, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
}

async function buildModules() {
  const entryPoints = { index: 'web/index.ts', element: 'web/board/element.ts' };
  // Lit's build for Node is the one that loads without a DOM, and it works with one too.
  const options = { format: 'esm', splitting: true, platform: 'neutral', mainFields: ['module'], conditions: ['node'] };
  await bundle('web', { ...options, entryPoints, outdir: 'dist/web' });
  await bundle('node', { ...options, entryPoints: { ...entryPoints, cli: 'web/cli/main.ts' }, outdir: 'dist/node' });
}

function buildTypes() {
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', 'dist/types'];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: 'inherit' });
  for (const folder of ['cli', 'site']) rmSync(`dist/types/${folder}`, { recursive: true });
}

/** The explorer with its scripts, languages, style and icon inside. */
function asOneFile(files) {
  const inlined = (name) => (name === 'offline.js' ? '' : `<script>${files[name]}</script>`);
  return files['index.html']
    .replace(
      '</footer>',
      ['</footer>', ...TRANSLATIONS.map((tag) => `<script src="lang/${tag}.js"></script>`)].join('\n'),
    )
    .replace('<body>', '<body class="single">')
    .replace('href="icon.svg"', () => `href="data:image/svg+xml,${encodeURIComponent(files['icon.svg'].trim())}"`)
    .replace('<link rel="stylesheet" href="site.css">', () => `<style>${files['site.css']}</style>`)
    .replace(/<script src="(.+?)"><\/script>/g, (_, name) => inlined(name));
}

async function buildSite(script, languages) {
  const files = { 'nonattack.js': script, 'licences.txt': licences(), ...languages, ...manualFiles() };
  for (const name of readdirSync('web/site'))
    if (/\.(html|css|svg)$/.test(name)) files[name] = read(`web/site/${name}`);
  for (const name of ['index.html', 'worksheet.html']) files[name] = inEnglish(files[name]);
  files['manual.css'] = read('web/site/manual/manual.css');
  const LANGUAGES = JSON.stringify(languageNames());
  for (const name of ['explorer', 'worksheet', 'lessons', 'offline', 'manual/manual', 'manual/example'])
    files[`${basename(name)}.js`] = await portableScript(`web/site/${name}.ts`, { define: { LANGUAGES } });
  files['nonattack-explorer.html'] = asOneFile(files);
  const release = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 16);
  const define = { FILES: JSON.stringify(Object.keys(files)), RELEASE: JSON.stringify(release) };
  files['service-worker.js'] = await bundleToText('web/site/service-worker.ts', { define });
  writeAll('dist/site', files);
}

rmSync('dist', { recursive: true, force: true });
generate();
execFileSync('bash', ['build-wasm.sh'], { stdio: 'inherit' });
const script = `${NOTICE}\n${await portableScript('web/board/script.ts')}\n`;
const languages = await languageFiles();
writeAll('dist', { 'nonattack.js': script, ...languages });
await Promise.all([buildModules(), buildSite(script, languages)]);
buildTypes();
