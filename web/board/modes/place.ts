/** The most that can be added, or the fewest that cover, and, when asked, why. */

import type { Control } from '../../attributes.ts';
import { tellAnswer, tellProof } from '../../narrator/answer.ts';
import { type AnyPlacement, coverersOf, place } from '../../solver/place.ts';
import type { Aim } from '../../text/goal.ts';
import { aimOf } from '../../text/goal.ts';
import type { Phrase } from '../../words/phrase.ts';
import { say, sentences } from '../../words/phrase.ts';
import type { Setup } from '../state/state.ts';
import { button, type Markup, row, stepper, when } from '../view/widgets.ts';
import type { Display, Host, Mode, Run } from './mode.ts';
import { canDraw, PAGE, Pager, squaresToLoad } from './pager.ts';
import { tellWalk, type Walk, walkFor } from './proof.ts';
import { Search } from './search.ts';

function progressOf(best: AnyPlacement | undefined, kind: Aim['kind']): Phrase {
  if (!best) return say('solving');
  return best.optimal ? say(`${kind}-finishing`) : say(`${kind}-searching`, { bound: best.bound });
}

class PlaceRun implements Run {
  private search: Search | undefined;
  private pager: Pager | undefined;
  private walking: Promise<Walk | undefined> | undefined;
  private walk: Walk | undefined;
  private isArguing = false;

  constructor(private readonly host: Host) {}

  async answer(setup: Setup, signal: AbortSignal): Promise<AnyPlacement> {
    const { problem, lexicographic, proof } = setup;
    this.search ??= new Search(this.host, problem, { lexicographic, proof, limit: squaresToLoad(problem) });
    const result = await this.search.outcome();
    const load = async (offset: number) =>
      (await place(problem, { lexicographic, signal, offset, limit: PAGE })).squares;
    if (!canDraw(problem, result.added))
      this.pager = new Pager(this.host, (range) => say('page-of-pieces', range), result.added, result.squares, load);
    if (proof && result.optimal && aimOf(problem).isReasoned) {
      this.isArguing = !this.walking || this.isArguing;
      this.walking ??= walkFor(problem, result, this.host.signal);
      this.walk = await this.walking;
      this.isArguing = false;
    }
    // A search that is taken further and finds nothing new still has news for the page.
    return { ...result };
  }

  show(setup: Setup, has: (control: Control) => boolean): Display {
    const { search, pager } = this;
    const { best, isRunning = true } = search ?? {};
    const { proof, problem } = setup;
    const { kind } = aimOf(problem);
    const toggle = (): void => this.host.choose((now) => ({ proof: !now.proof, position: 1 }));
    // After a failure there is nothing to explain, but a proof that is on can still be turned off.
    const hasReason = best ? best.optimal : isRunning || proof;
    const controls = row(when(has('proof') && hasReason, () => button(say(`${kind}-why`), toggle, { pressed: proof })));
    const working = isRunning || this.isArguing ? { text: progressOf(best, kind) } : undefined;
    if (!best) return { figures: [{}], working, detailLines: proof ? 4 : 0, controls };
    if (this.walk) return this.showProof(this.walk, best, setup, controls);
    const witnesses = best.proof?.kind === 'witnesses' ? best.proof.squares : undefined;
    const coverers = witnesses && witnesses.length > 1 ? coverersOf.get(witnesses) : undefined;
    const groups = best.proof?.kind === 'groups' && !working ? best.proof.groups : coverers;
    return {
      figures: pager ? [] : [{ squares: best.squares, groups, marks: witnesses }],
      lists: pager && [pager.render(setup)],
      sentence: tellAnswer(best, problem),
      detail: working ? undefined : sentences(tellProof(best, problem), coverers?.length && say('witnesses-key')),
      detailLines: proof ? 4 : 0,
      working,
      actions: search?.action(),
      controls,
    };
  }

  private showProof(walk: Walk, best: AnyPlacement, setup: Setup, controls: Markup): Display {
    const reached = walk.stages.length;
    const position = Math.min(setup.position, reached);
    const { figure, supposition, reason } = tellWalk(walk, position, best.squares, setup);
    const answer = tellAnswer(best, setup.problem);
    if (reached === 1) return { figures: [figure], sentence: answer, detail: reason, controls };
    const go = (to: (now: number) => number): void =>
      this.host.choose((now) => ({ position: Math.min(reached, to(Math.min(now.position, reached))) }));
    const suppose = walk.stages[0]?.argument.cases.length && say('argument-suppose', { need: best.added + 1 });
    return {
      figures: [figure],
      sentence: supposition ?? sentences(answer, suppose),
      detail: reason,
      isNarration: true,
      controls,
      steady: when(!setup.readonly, () => stepper(position, { reached }, go)),
    };
  }
}

export const placeMode: Mode = {
  controls: () => ['proof', 'reset'],
  question: ({ problem, lexicographic, proof }) => [problem, lexicographic, proof],
  open: (host) => new PlaceRun(host),
};
