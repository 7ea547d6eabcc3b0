// npm run bench -- [section...]    SEEDS=1,2,3 chooses the boards.
import { cpus } from 'node:os';
import { blocked } from './blocked.js';
import { browser } from './browser.js';
import { exercises } from './exercises.js';
import { limits } from './limits.js';
import { covers, hard, placement } from './placement.js';
import { puzzles } from './puzzles.js';
import { queens } from './queens.js';
import { regions } from './regions.js';
import { scaling } from './scaling.js';

const SECTIONS = { placement, hard, covers, blocked, regions, puzzles, queens, exercises, scaling, browser, limits };
const seeds = (process.env.SEEDS ?? '1,2,3').split(',').map(Number);
const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no section ${unknown}. The sections are ${Object.keys(SECTIONS).join(', ')}.`);

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, seeds ${seeds.join(', ')}`);
for (const name of named.length ? named : Object.keys(SECTIONS)) {
  console.log(`\n## ${name}\n`);
  await SECTIONS[name](seeds);
}
