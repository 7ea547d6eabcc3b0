// Runs one contestant in a process of its own, so that its peak memory is its own.
import { execFileSync, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

/** A contestant reads its tasks as JSON, and writes { results, megabytes }. */
export function contest(command, script, tasks, ...args) {
  const options = { input: JSON.stringify(tasks), maxBuffer: 2 ** 30, stdio: ['pipe', 'pipe', 'inherit'] };
  return JSON.parse(
    execFileSync(command, [pathOf(`contestants/${script}`), ...args], options)
      .toString()
      .trim()
      .split('\n')
      .at(-1),
  );
}

/** The `dist` folder of another build, to be timed beside this one, and in place of HiGHS and CP-SAT. */
export const BASELINE = process.env.BASELINE && resolve(process.env.BASELINE);

/** For each task so far: the results of this build and of the baseline. */
export const paired = [];

/** Each task is { call, args, runs }. Its time is the median of the runs, after a warm-up if there are several. */
export function nonattack(tasks) {
  const ours = contest(process.execPath, 'nonattack.js', tasks);
  if (BASELINE) {
    const { results } = contest(process.execPath, 'nonattack.js', tasks, BASELINE);
    paired.push(...results.map((baseline, i) => ({ ours: ours.results[i], baseline })));
  }
  return ours;
}

export const works = (command, ...args) => spawnSync(command, args).status === 0;
export const sum = (values) => values.reduce((a, b) => a + b, 0);
export const geometricMean = (values) => Math.exp(sum(values.map(Math.log)) / values.length);
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
export const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en');

export function table(rows) {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => String(row[i]).length)));
  const line = (row) => `| ${row.map((cell, i) => String(cell).padEnd(widths[i])).join(' | ')} |`;
  console.log([rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)].map(line).join('\n'), '\n');
}

export function verdict(text, isMet) {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${text}`);
}

export function mustAgree(name, isSame) {
  if (!isSame) throw new Error(`The answers disagree on ${name}.`);
}
