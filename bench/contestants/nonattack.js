// Times whole public calls.
import { readFileSync } from 'node:fs';
import { attacks, check, compare, count, judge, place } from 'nonattack';
import { median } from '../contest.js';

async function time({ call, args }) {
  const start = performance.now();
  const result = await { attacks, check, compare, count, judge, place }[call](...args);
  const { added, bound, optimal, ways } = result;
  return { ms: performance.now() - start, added, bound, optimal, ways: ways?.toString() };
}

const tasks = JSON.parse(readFileSync(0));
const before = process.memoryUsage.rss();
for (const task of tasks) if (task.runs > 1) await time(task);
const results = [];
for (const task of tasks) {
  const runs = [];
  while (runs.length < task.runs) runs.push(await time(task));
  results.push({ ...runs[0], ms: median(runs.map(({ ms }) => ms)) });
}
const peak = process.resourceUsage().maxRSS * 1024;
console.log(JSON.stringify({ results, megabytes: peak / 2 ** 20, grownMegabytes: (peak - before) / 2 ** 20 }));
