/** "Why is this the fewest?": why fewer will not do, and then what each piece covers. */

import { tellAnswer, tellProof } from '../../narrator/answer.ts';
import { tellShortfall, witnessFigure } from '../../narrator/cover.ts';
import type { Slide } from '../../narrator/slides.ts';
import { canShade, without } from '../../narrator/squares.ts';
import { attacksByRay, freeSquares } from '../../solver/attacks.ts';
import { reasonOfCover } from '../../solver/cover-hint.ts';
import { type AnyPlacement, coverersOf } from '../../solver/place.ts';
import { aimOf } from '../../text/goal.ts';
import { type Problem, withPieces } from '../../text/problem.ts';
import { say, sentences } from '../../words/phrase.ts';
import { ARGUING_MS, type Proof, withoutArgument } from './proof.ts';
import { linesOf } from './rays.ts';

/** With more pieces than this, none gets a slide of its own. */
const MOST_SHOWN = 100;

async function whyNoFewer(problem: Problem, best: AnyPlacement, signal: AbortSignal): Promise<Slide> {
  const { added, proof, squares } = best;
  const text = tellProof(best, problem);
  if (proof?.kind === 'witnesses') {
    const coverers = added > 1 ? coverersOf.get(proof.squares) : undefined;
    return { text, figure: { ...witnessFigure(proof.squares, coverers, 'marks'), squares } };
  }
  const found = await reasonOfCover(problem, { left: added - 1 }, { signal, timeLimit: ARGUING_MS }).catch(
    withoutArgument,
  );
  if (!found?.shortfall || found.shortfall.reason === 'search') return { text, figure: { squares, legend: {} } };
  const told = tellShortfall(found.shortfall, added - 1, problem);
  return {
    ...told,
    text: sentences(say('suppose-cover', { count: added - 1 }), told.text),
  };
}

async function eachPiece(problem: Problem, { squares }: AnyPlacement, signal: AbortSignal): Promise<Slide[]> {
  const slides: Slide[] = [];
  let bare = await freeSquares(problem, { signal });
  for (const [i, square] of squares.entries()) {
    const soFar = squares.slice(0, i + 1);
    const { squares: attacked, rays } = await attacksByRay(
      withPieces(problem, soFar),
      square,
      problem.piece as string,
      { signal },
    );
    const rides = rays.filter(({ steps }) => steps > 1);
    const left = without(bare, attacked, aimOf(problem).coversOwn ? [square] : []);
    slides.push({
      heading: say('cover-piece', { index: i + 1, count: squares.length, square }),
      text: say('cover-piece-covers', { gain: bare.length - left.length, left: left.length }),
      figure: {
        squares: soFar,
        marks: [square],
        attacked,
        rays: linesOf(square, rides, problem, false),
        bare: left,
        legend: {
          marks: say('sign-this-piece'),
          attacked: say('sign-attacked-from', { square }),
          bare: say('sign-bare'),
        },
      },
    });
    bare = left;
  }
  return slides;
}

/** Undefined if there is nothing to draw. */
export async function proofOfFewest(
  problem: Problem,
  best: AnyPlacement,
  signal: AbortSignal,
): Promise<Proof | undefined> {
  if (!best.added || best.squares.length < best.added) return undefined;
  const why = await whyNoFewer(problem, best, signal);
  const pieces = canShade(problem) && best.added <= MOST_SHOWN ? await eachPiece(problem, best, signal) : [];
  const first = {
    heading: tellAnswer(best, problem),
    text: sentences(why.text, say('fewest-proved', { count: best.added }), pieces.length && say('cover-step-on')),
    figure: pieces.length ? why.figure : { ...why.figure, squares: best.squares },
  };
  return () => [first, ...pieces];
}
