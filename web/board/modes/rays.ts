/** The solver's rays as lines to draw. */
import type { Leg, RayLine } from '../../picture/scene.ts';
import { legsOf, wrapped } from '../../picture/surface.ts';
import { attacksByRay, type Conflict, type Ray } from '../../solver/attacks.ts';
import { isSame, keyOf, type Problem, type Square, typeOf } from '../../text/problem.ts';

const MOST_CONFLICTS_TRACED = 12;

const after = (problem: Problem, from: Square, { step }: Ray, steps: number): Square =>
  wrapped(problem, [from[0] + steps * step[0], from[1] + steps * step[1]]);

const isRing = (problem: Problem, from: Square, ray: Ray): boolean =>
  isSame(after(problem, from, ray, ray.steps + 1), from);

/** Two opposite rays that go right round are one ring, so only the one that goes right, or down, is kept. */
export const withoutRetracing = (rays: Ray[], from: Square, problem: Problem): Ray[] =>
  rays.filter((ray) => {
    const [down, across] = ray.step;
    const isRetraced = ({ step, steps }: Ray): boolean => isSame(step, [-down, -across]) && steps === ray.steps;
    return (across || down) > 0 || !isRing(problem, from, ray) || !rays.some(isRetraced);
  });

/** Each ray, as far as the last square that it attacks. Leaps need no line and no number, unless they cross an edge. */
export function linesOf(from: Square, rays: Ray[], problem: Problem, areNumbered: boolean): RayLine[] {
  const areLeaps =
    rays.every(({ steps }) => steps <= 1) && rays.some(({ step }) => Math.max(...step.map(Math.abs)) > 1);
  const passedOver = new Set(problem.holes?.map(keyOf));
  const lines = rays
    .filter(({ count }) => count)
    .map((ray) => {
      let { steps } = ray;
      while (passedOver.has(keyOf(after(problem, from, ray, steps)))) steps--;
      const legs = legsOf(problem, from, ray.step, steps);
      return { legs, to: after(problem, from, ray, steps), label: areNumbered && !areLeaps ? String(ray.count) : '' };
    });
  return areLeaps ? lines.filter(({ legs }) => legs.length > 1) : lines;
}

/** On a board with joined edges: the shortest ray by which each of the first few attackers reaches its target. */
export async function legsOfConflicts(conflicts: Conflict[], problem: Problem, signal: AbortSignal): Promise<Leg[]> {
  const legs: Leg[] = [];
  const traced = new Set<string>();
  for (const [from, to] of problem.surface ? conflicts.slice(0, MOST_CONFLICTS_TRACED) : []) {
    const attacker = problem.given?.find((one) => isSame(one, from));
    if (!attacker || traced.has(String([to, from]))) continue;
    const { rays } = await attacksByRay(problem, from, typeOf(problem, attacker), { limit: 0, signal });
    const [ray] = rays
      .filter((one) => one.steps && isSame(after(problem, from, one, one.steps), to))
      .sort((a, b) => a.steps - b.steps);
    if (!ray) continue;
    traced.add(String([from, to]));
    legs.push(...legsOf(problem, from, ray.step, ray.steps));
  }
  return legs;
}
