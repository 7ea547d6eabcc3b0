// Counting N queens against the classic bit recursion, compiled natively.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { arrangements, count } from 'nonattack';
import { figure, mustAgree, nonattack, pathOf, table, verdict } from './contest.js';

const TARGETS = { 16: 15, 17: 8 };
const TWO_WORKER_TARGET = 1.7;

async function lastOfFourteen() {
  const problem = { size: 14, piece: 'queen' };
  const start = performance.now();
  const { ways } = await count(problem, { workers: 1 });
  const counted = performance.now();
  for await (const _ of arrangements(problem, { offset: ways - 1n }));
  const ms = performance.now() - counted;
  verdict(
    `the last of 14 queens in ${figure(ms)} ms, ${figure(ms / (counted - start))} times their count (target 1,000 ms)`,
    ms < 1000,
  );
}

export async function queens() {
  const classic = pathOf('../build/classic_queens');
  mkdirSync(pathOf('../build'), { recursive: true });
  execFileSync(process.env.CC ?? 'cc', ['-O3', '-march=native', '-o', classic, pathOf('contestants/classic_queens.c')]);
  const runs = Object.keys(TARGETS).map((side) => {
    const [ways, ms] = execFileSync(classic, [side], { encoding: 'utf8' }).split(' ');
    const { results, megabytes } = nonattack(
      [1, 2].map((workers) => ({
        call: 'count',
        args: [{ size: Number(side), piece: 'queen' }, { workers }],
        runs: 5,
      })),
    );
    mustAgree(
      `${side} queens`,
      results.every((result) => result.ways === ways),
    );
    return { side, peer: Number(ms), one: results[0].ms, two: results[1].ms, megabytes };
  });
  table([
    ['N', 'Classic, ms', 'One worker, ms', 'Two workers, ms', 'Peak, MB'],
    ...runs.map(({ side, ...figures }) => [side, ...Object.values(figures).map(figure)]),
  ]);
  for (const { side, peer, one, two } of runs) {
    verdict(
      `${side} queens: ${figure(peer / one)} times faster on one worker (target ${TARGETS[side]})`,
      peer / one >= TARGETS[side],
    );
    verdict(
      `${side} queens: ${figure(one / two)} times faster again on two (target ${TWO_WORKER_TARGET})`,
      one / two >= TWO_WORKER_TARGET,
    );
  }
  await lastOfFourteen();
}
