// HiGHS in WebAssembly. Its only entry point reads the model too, so the time that takes, measured
// with a time limit of 0, is subtracted.
import { readFileSync } from 'node:fs';
import load from 'highs';

const highs = await load();

function solve({ free, cliques }, seconds) {
  const names = free.map((_, i) => `x${i}`);
  const rows = cliques.map((clique) => `${clique.map((i) => names[i]).join(' + ')} <= 1`);
  const text = ['Maximize', names.join(' + '), 'Subject To', ...rows, 'Binary', ...names, 'End'].join('\n');
  const start = performance.now();
  const { Status, ObjectiveValue } = highs.solve(text, { time_limit: seconds, mip_rel_gap: 0, output_flag: false });
  return { ms: performance.now() - start, optimal: Status === 'Optimal', added: Math.round(ObjectiveValue) };
}

const { models, seconds } = JSON.parse(readFileSync(0));
for (const model of models.filter(({ free }) => free.length < 300).slice(0, 12)) solve(model, 1);
const results = models.map((model) => {
  const reading = solve(model, 0).ms;
  const result = solve(model, seconds);
  return { ...result, ms: Math.max(result.ms - reading, 0.1) };
});
console.log(JSON.stringify({ results, megabytes: process.resourceUsage().maxRSS / 1024 }));
