// npm run bench -- [section...]    SEEDS=1,2,3 chooses the boards, and BASELINE=path/dist another build.
import { cpus } from 'node:os';
import { blocked } from './blocked.js';
import { browser } from './browser.js';
import { figure, geometricMean, mustAgree, paired, verdict } from './contest.js';
import { exercises } from './exercises.js';
import { limits } from './limits.js';
import { covers, hard, placement, scores } from './placement.js';
import { puzzles } from './puzzles.js';
import { queens } from './queens.js';
import { regions } from './regions.js';
import { scaling } from './scaling.js';
import { stress } from './stress.js';
import { sweep } from './sweep.js';

const SECTIONS = {
  placement,
  hard,
  covers,
  scores,
  blocked,
  regions,
  puzzles,
  queens,
  exercises,
  scaling,
  stress,
  browser,
  limits,
  sweep,
};
const seeds = (process.env.SEEDS ?? '1,2,3').split(',').map(Number);
const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no section ${unknown}. The sections are ${Object.keys(SECTIONS).join(', ')}.`);

function compareWithBaseline(pairs) {
  for (const { ours, baseline } of pairs)
    mustAgree(
      'a task',
      ours.ways === baseline.ways && (!ours.optimal || !baseline.optimal || ours.added === baseline.added),
    );
  const ratio = geometricMean(pairs.map(({ ours, baseline }) => baseline.ms / ours.ms));
  const unproved = (side) => pairs.filter((pair) => pair[side].optimal === false).length;
  verdict(
    `${figure(ratio)} times the baseline's speed on ${pairs.length} tasks; ${unproved('ours')} unproved, to its ${unproved('baseline')}`,
    ratio >= 1,
  );
}

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, seeds ${seeds.join(', ')}`);
for (const name of named.length ? named : Object.keys(SECTIONS)) {
  console.log(`\n## ${name}\n`);
  await SECTIONS[name](seeds);
  if (paired.length) compareWithBaseline(paired.splice(0));
}
