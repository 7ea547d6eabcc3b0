/** The reasons of covers, as slides. */
import type { Layers } from '../picture/scene.ts';
import type { CoverStep, Shortfall } from '../solver/cover-hint.ts';
import type { Label } from '../text/annotations.ts';
import { aimOf } from '../text/goal.ts';
import { isAmong, type Problem, type Square } from '../text/problem.ts';
import { listOf, say, sentences, type Words } from '../words/phrase.ts';
import type { Slide } from './slides.ts';
import { without } from './squares.ts';

/** Each witness, with the squares from which it can be covered, if those are known. `sign` is the mark that tells it. */
export const witnessFigure = (
  witnesses: Square[],
  coverers: Square[][] | undefined,
  sign: 'marks' | 'bare',
): Layers => ({
  marks: witnesses,
  [sign]: witnesses,
  groups: coverers,
  hubs: witnesses,
  legend: { [sign]: say(sign === 'bare' ? 'sign-singled-out' : 'sign-witness'), groups: say('sign-coverers-of-each') },
});

/** The piece to put down, with the bare squares that it covers and those that it leaves. */
const reachFigure = (square: Square, covered: Square[], bare: Square[]): Layers => ({
  supposed: [square],
  attacked: without(covered, [square]),
  bare: without(bare, covered, [square]),
  legend: {
    supposed: say('sign-move'),
    attacked: say('sign-covered', { hasOwn: without(covered, [square]).length < covered.length }),
  },
});

/** Without this, a count of squares would read as false. */
const peaceIn = (problem: Problem): Words | false => aimOf(problem).wantsPeace && say('cover-peace');

/** Why `left` pieces cannot finish. */
export function tellShortfall(shortfall: Shortfall, left: number, problem: Problem): Pick<Slide, 'text' | 'figure'> {
  const { reason, squares, bare, coverers, widest, taken } = shortfall;
  const peace = peaceIn(problem);
  const supposing = (figure: Layers): Layers => ({
    ...figure,
    supposed: taken && [taken],
    legend: { supposed: say('sign-supposed'), ...figure.legend },
  });
  switch (reason) {
    case 'stranded':
      return {
        text: sentences(peace, say('shortfall-stranded', { square: squares[0] as Square })),
        figure: supposing({ marks: squares, bare, legend: { marks: listOf(squares), bare: say('sign-bare') } }),
      };
    case 'witnesses':
      return {
        text: sentences(peace, say('shortfall-witnesses', { count: squares.length, left })),
        figure: supposing(witnessFigure(squares, coverers, 'bare')),
      };
    case 'reach': {
      const reach = { count: bare.length, most: squares.length, left, total: left * squares.length };
      const legend = {
        bare: say('sign-bare'),
        patches: say('sign-widest', { square: widest }),
        marks: say('sign-widest-covers'),
      };
      return {
        text: sentences(peace, say('shortfall-reach', reach)),
        figure: supposing({ bare, marks: squares, patches: [[widest]], legend }),
      };
    }
    default:
      return { text: say('shortfall-search'), figure: {} };
  }
}

function choiceFigure({ bare, coverers }: CoverStep): Layers {
  const legend = { marks: listOf([bare]), patches: say('sign-coverers', { square: bare }) };
  return { marks: [bare], patches: [coverers], legend };
}

/** Why the best square will do, once the rivals that fail are out of the way. */
function verdictOn(step: CoverStep, bare: Square[]): Words {
  const { best: square, coverers, covered, refuted } = step;
  const outdoes = coverers.length > refuted.length + 1;
  if (step.basis !== 'rivals') return say(`cover-by-${step.basis}`, { count: coverers.length, gain: covered.length });
  if (covered.length === bare.length) return say('cover-last', { square, count: bare.length });
  if (outdoes) return say('cover-outdone', { square, bare: step.bare, isRest: refuted.length > 0 });
  return say(refuted.length ? 'cover-only-left' : 'cover-only', { square, bare: step.bare });
}

/** Where to look, and then the move with its reason. `bare` is all that is bare, and `left` pieces are to cover it. */
export function tellCoverStep(
  step: CoverStep,
  bare: Square[],
  left: number,
  { problem, crossed }: { problem: Problem; crossed: Square[] },
): { look: Slide; slides: Slide[] } {
  const { best: square, coverers, covered, refuted } = step;
  const hasCrosses = crossed.length > 0;
  const choice = choiceFigure(step);
  const rivals = refuted.map(({ taken }) => taken as Square);
  const links = rivals.map((rival, i): [Square, number] => [rival, i + 1]);
  const hasOwn = isAmong(step.bare, coverers);
  const count = coverers.length;
  const look = {
    text: sentences(peaceIn(problem), say('cover-look', { square: step.bare, count, hasCrosses, hasOwn })),
    figure: choice,
  };
  // Where nothing else is left, what it covers is no part of the reason.
  const reach = reachFigure(square, count > rivals.length + 1 || count === 1 ? covered : [], bare);
  const verdict: Slide = {
    heading: say('cover-move', { square }),
    text: verdictOn(step, bare),
    figure: {
      ...choice,
      ...reach,
      shaded: rivals,
      legend: { ...choice.legend, ...reach.legend, shaded: say('sign-tried') },
    },
    links,
  };
  if (!rivals.length) return { look, slides: [verdict] };
  const labels = rivals.map((rival, i): Label => [...rival, String(i + 1)]);
  const overview: Slide = {
    heading: verdict.heading,
    text: say('cover-rivals', { bare: step.bare, choices: coverers.length, count: rivals.length }),
    figure: {
      ...choice,
      labels,
      supposed: [square],
      bare: without(bare, [square]),
      legend: { ...choice.legend, labels: say('sign-case'), supposed: say('sign-move') },
    },
    links,
  };
  const cases = refuted.map((shortfall, i): Slide => {
    const { text, figure } = tellShortfall(shortfall, left - 1, problem);
    const place = { bare: step.bare, square: rivals[i] as Square, index: i + 1, count: rivals.length };
    return { heading: say('cover-case', place), text: sentences(text, say('case-fails', { number: i + 1 })), figure };
  });
  return { look, slides: [overview, ...cases, verdict] };
}
