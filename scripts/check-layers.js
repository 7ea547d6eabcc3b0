// Fails unless each folder uses only those before it, and no two modules use each other.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const TREES = [
  {
    root: 'src',
    order: [
      'include',
      'base',
      'search',
      'search/pack',
      'search/cover',
      'search/score',
      'model',
      'attack',
      'graph',
      'place',
      'best',
      'count',
      'explain',
      'puzzle',
      'list',
      'steps',
      'job',
    ],
    usedBy: (_, text) => [...text.matchAll(/#include "(\w+\/.+)"/g)].map(([, path]) => path),
  },
  {
    root: 'web',
    order: [
      'words',
      'text',
      'solver',
      'embedded.d.ts',
      'stress',
      'picture',
      'narrator',
      'index.ts',
      'attributes.ts',
      'link.ts',
      'founding.ts',
      'cli',
      'board',
      'site',
    ],
    usedBy: (file, text) =>
      [...text.matchAll(/(?:from |import |import\()'(\..+?)'/g)].map(([, path]) => join(dirname(file), path)),
  },
];

const faults = [];
const moduleOf = (file) => file.replace(/\.[ch]$/, '');
const usesOfModule = new Map();

for (const { root, order, usedBy } of TREES) {
  const layerOf = (file) => order.findLastIndex((layer) => `${file}/`.startsWith(`${layer}/`));
  for (const file of readdirSync(root, { recursive: true }).filter((name) => /\.([ch]|ts)$/.test(name))) {
    const used = usedBy(file, readFileSync(join(root, file), 'utf8'));
    if (layerOf(file) < 0) faults.push(`${root}/${file} is in no layer of ${relative('.', process.argv[1])}.`);
    for (const other of used.filter((path) => layerOf(path) > layerOf(file)))
      faults.push(`${root}/${file} uses ${other}, which comes after it.`);
    const module = moduleOf(file);
    usesOfModule.set(module, [
      ...(usesOfModule.get(module) ?? []),
      ...used.map(moduleOf).filter((other) => other !== module),
    ]);
  }
}

const finished = new Set();
function seekCircle(module, path) {
  if (path.includes(module)) faults.push(`These use each other: ${path.slice(path.indexOf(module)).join(', ')}.`);
  if (path.includes(module) || finished.has(module)) return;
  for (const other of new Set(usesOfModule.get(module))) seekCircle(other, [...path, module]);
  finished.add(module);
}
for (const module of usesOfModule.keys()) seekCircle(module, []);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
