// HiGHS in WebAssembly. Its only entry point reads the model too, so the time that takes, measured
// with a time limit of 0, is subtracted.
import { readFileSync } from 'node:fs';
import load from 'highs';

// Its bound is only in its log.
const log = [];
const highs = await load({ print: (line) => log.push(line) });

const termOf = (factor, name) => `${factor < 0 ? '-' : '+'} ${Math.abs(factor)} ${name}`;

/** A reward is earned only if one of its sets is taken, and a loss is due if any is. */
const rowsOfReward = ({ sets, reward }, j) =>
  reward > 0 ? [`y${j} ${sets.map((i) => `- x${i}`).join(' ')} <= 0`] : sets.map((i) => `y${j} - x${i} >= 0`);

function solve({ free, cliques, needs, add, weights, rewards = [], base = 0 }, seconds) {
  const names = free.map((_, i) => `x${i}`);
  const sumOf = (list) => list.map((i) => names[i]).join(' + ');
  const rows = [
    ...cliques.map((clique) => `${sumOf(clique)} <= 1`),
    ...(needs ?? []).map((need) => `${sumOf(need)} >= 1`),
    ...(add ? [`${names.join(' + ')} = ${add}`] : []),
    ...rewards.flatMap(rowsOfReward),
  ];
  const aim = needs ? 'Minimize' : 'Maximize';
  const met = rewards.map((_, j) => `y${j}`);
  const terms = [
    ...names.map((name, i) => termOf(weights?.[i] ?? 1, name)),
    ...met.map((name, j) => termOf(rewards[j].reward, name)),
  ];
  const text = [aim, terms.join(' '), 'Subject To', ...rows, 'Binary', ...names, ...met, 'End'].join('\n');
  log.length = 0;
  const start = performance.now();
  const { Status, ObjectiveValue } = highs.solve(text, { time_limit: seconds, mip_rel_gap: 0 });
  const ms = performance.now() - start;
  const bound = Number(/Dual bound\s+(\S+)/.exec(log.join('\n'))?.[1]);
  return { ms, optimal: Status === 'Optimal', added: base + Math.round(ObjectiveValue), bound: base + bound };
}

const { models, seconds } = JSON.parse(readFileSync(0));
for (const model of models.filter(({ free }) => free.length < 300).slice(0, 12)) solve(model, 1);
const results = models.map((model) => {
  const reading = solve(model, 0).ms;
  const result = solve(model, seconds);
  return { ...result, ms: Math.max(result.ms - reading, 0.1) };
});
console.log(JSON.stringify({ results, megabytes: process.resourceUsage().maxRSS / 1024 }));
