// Times whole public calls, of this build or of the `dist` folder that is its argument.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { median } from '../contest.js';

const LONG_MS = 2000;
const CALLS = await import(process.argv[2] ? pathToFileURL(`${process.argv[2]}/node/index.js`) : 'nonattack');

const stepsOf = ({ patches, cases }) =>
  [...patches, ...cases].reduce((sum, { argument }) => sum + stepsOf(argument), 1);

async function time({ call, args }) {
  const start = performance.now();
  const result = await CALLS[call](...args);
  const ms = performance.now() - start;
  // To the contests, a score is what the number added is to a placement.
  const { bound, optimal, ways, level } = result;
  const added = result.score ?? result.added;
  return { ms, added, bound, optimal, level, ways: ways?.toString(), steps: result.cases && stepsOf(result) };
}

const tasks = JSON.parse(readFileSync(0));
const before = process.memoryUsage.rss();
// A task that takes long needs no warm-up, and no second run.
const firsts = [];
for (const task of tasks) firsts.push(task.runs > 1 ? await time(task) : undefined);
const results = [];
for (const [i, task] of tasks.entries()) {
  const runs = firsts[i]?.ms > LONG_MS ? [firsts[i]] : [];
  while (runs.length < task.runs && !(runs[0]?.ms > LONG_MS)) runs.push(await time(task));
  results.push({ ...runs[0], ms: median(runs.map(({ ms }) => ms)) });
}
const peak = process.resourceUsage().maxRSS * 1024;
console.log(JSON.stringify({ results, megabytes: peak / 2 ** 20, grownMegabytes: (peak - before) / 2 ** 20 }));
