// HiGHS in WebAssembly. Its only entry point reads the model too, so the time that takes, measured
// with a time limit of 0, is subtracted.
import { readFileSync } from 'node:fs';
import load from 'highs';

// Its bound is only in its log.
const log = [];
const highs = await load({ print: (line) => log.push(line) });

function solve({ free, cliques, needs }, seconds) {
  const names = free.map((_, i) => `x${i}`);
  const sumOf = (list) => list.map((i) => names[i]).join(' + ');
  const rows = [
    ...cliques.map((clique) => `${sumOf(clique)} <= 1`),
    ...(needs ?? []).map((need) => `${sumOf(need)} >= 1`),
  ];
  const aim = needs ? 'Minimize' : 'Maximize';
  const text = [aim, names.join(' + '), 'Subject To', ...rows, 'Binary', ...names, 'End'].join('\n');
  log.length = 0;
  const start = performance.now();
  const { Status, ObjectiveValue } = highs.solve(text, { time_limit: seconds, mip_rel_gap: 0 });
  const ms = performance.now() - start;
  const bound = Number(/Dual bound\s+(\S+)/.exec(log.join('\n'))?.[1]);
  return { ms, optimal: Status === 'Optimal', added: Math.round(ObjectiveValue), bound };
}

const { models, seconds } = JSON.parse(readFileSync(0));
for (const model of models.filter(({ free }) => free.length < 300).slice(0, 12)) solve(model, 1);
const results = models.map((model) => {
  const reading = solve(model, 0).ms;
  const result = solve(model, seconds);
  return { ...result, ms: Math.max(result.ms - reading, 0.1) };
});
console.log(JSON.stringify({ results, megabytes: process.resourceUsage().maxRSS / 1024 }));
