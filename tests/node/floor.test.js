// Holds the oldest browsers that the docs name against MDN's compatibility data.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import ts from 'typescript';
import { importSource } from '../support/source.js';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const source = await importSource('web/solver/floor.ts', 'web/words/voice.ts');
const FLOOR = source.english(source.FLOOR);
const OLDEST = [...FLOOR.matchAll(/(\w+) ([\d.]+)/g)].map(([, name, version]) => [name.toLowerCase(), version]);
const SOURCES = readdirSync('web', { recursive: true })
  .filter((path) => !/^cli|platform-node/.test(path))
  .map((path) => `web/${path}`);

/** A browser that lacks these only looks a little different. */
const OPTIONAL = [
  '-webkit-locale',
  '-webkit-tap-highlight-color',
  'accent-color',
  'forced-color-adjust',
  'print-color-adjust',
  'page',
];

const featureAt = (path) => path.split('.').reduce((parent, name) => parent?.[name], data)?.__compat;
const isAtMost = (version, oldest) => version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

/** The features, of those that the data knows, that some browser at the floor lacks. */
function tooNew(paths, prefixed = new Set()) {
  return [...new Set(paths)].filter(featureAt).flatMap((path) => {
    const works = ({ version_added: added, version_removed, flags, prefix, alternative_name }, oldest) =>
      added &&
      isAtMost(added, oldest) &&
      !version_removed &&
      !flags &&
      !alternative_name &&
      (!prefix || prefixed.has(prefix + path.split('.').at(-1)));
    const lacking = OLDEST.filter(
      ([name, oldest]) => ![featureAt(path).support[name]].flat().some((one) => works(one, oldest)),
    );
    return lacking.map(([name]) => `${path} in ${name}`);
  });
}

/** Every global and member of the standard libraries that the source uses, as the type checker sees them. */
function scriptFeatures() {
  const { options } = ts.convertCompilerOptionsFromJson(JSON.parse(readFileSync('tsconfig.json')).compilerOptions, '.');
  const program = ts.createProgram(
    SOURCES.filter((path) => path.endsWith('.ts')),
    options,
  );
  const checker = program.getTypeChecker();
  const found = [];
  const visit = (node) => {
    if (ts.isTypeNode(node)) return;
    const declarations = (ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations) || [];
    const declaration = declarations.find((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));
    if (declaration && ts.isPropertyAccessExpression(node.parent) && node.parent.name === node) {
      const receiver = checker.getTypeAtLocation(node.parent.expression).getNonNullableType().symbol?.name;
      for (const owner of [receiver, declaration.parent.name?.text, node.parent.expression.getText()]) {
        const name = owner?.replace(/^Readonly|Constructor$/g, '');
        found.push(
          `api.${name}.${node.text}`,
          `api.${name}.${node.text}_static`,
          `javascript.builtins.${name}.${node.text}`,
        );
      }
    } else if (declaration)
      found.push(`api.${node.text}`, `api.Window.${node.text}`, `javascript.builtins.${node.text}`);
    ts.forEachChild(node, visit);
  };
  for (const path of program.getRootFileNames()) visit(program.getSourceFile(path));
  return found;
}

test('the docs name the floor that the script does', () => {
  assert.equal(OLDEST.length, 3);
  assert.ok(readFileSync('docs/reference/element.md', 'utf8').replace(/\s+/g, ' ').includes(FLOOR));
});

test('every standard call that the scripts make is there at the floor', () => {
  const features = [...scriptFeatures(), 'webassembly.fixed-width-SIMD', 'webassembly.bulk-memory-operations'];
  for (const sample of [
    'api.AbortSignal.throwIfAborted',
    'api.ShadowRoot.adoptedStyleSheets',
    'api.MessageChannel',
    'javascript.builtins.Array.findLast',
  ])
    assert.ok(features.includes(sample) && featureAt(sample), sample);
  assert.deepEqual(tooNew(features), []);
  assert.equal(tooNew(['javascript.builtins.Object.groupBy']).length, 3);
});

test('every property, function, selector and query in the styles is there at the floor', () => {
  const styles = SOURCES.filter((path) => /\.css$|styles\.ts$/.test(path))
    .map((path) => readFileSync(path, 'utf8'))
    .join('');
  const all = (pattern) => [...styles.matchAll(pattern)].map((match) => match.slice(1));
  const declarations = all(/^\s+([a-z-]+): ([a-z-]*)/gm).filter(([name]) => !OPTIONAL.includes(name));
  const features = [
    ...declarations.flatMap(([name, value]) => [`css.properties.${name}`, `css.properties.${name}.${value}`]),
    ...all(/([a-z-]+)\(/g).flatMap(([name]) => [`css.types.${name}`, `css.types.color.${name}`]),
    ...all(/:([a-z-]+)/g).map(([name]) => `css.selectors.${name}`),
    ...all(/@([a-z-]+)/g).flatMap(([name]) => (OPTIONAL.includes(name) ? [] : `css.at-rules.${name}`)),
    ...all(/\(([a-z-]+):/g).map(([name]) => `css.at-rules.media.${name}`),
  ];
  assert.ok(features.includes('css.types.color.color-mix') && featureAt('css.types.color.color-mix'));
  assert.deepEqual(tooNew(features, new Set(declarations.map(([name]) => name))), []);
});
