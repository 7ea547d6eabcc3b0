/** The most that can be added, or the fewest that cover, and, when asked, why. */

import type { Control } from '../../attributes.ts';
import { tellAnswer, tellProof } from '../../narrator/answer.ts';
import { type AnyPlacement, place, placeInStages } from '../../solver/place.ts';
import type { Aim } from '../../text/goal.ts';
import { aimOf } from '../../text/goal.ts';
import type { Phrase } from '../../words/phrase.ts';
import { say } from '../../words/phrase.ts';
import type { Setup } from '../state/state.ts';
import { button, row, when } from '../view/widgets.ts';
import { proofOfFewest } from './cover-proof.ts';
import type { Display, Host, Mode, Run } from './mode.ts';
import { canDraw, PAGE, Pager, squaresToLoad } from './pager.ts';
import { type Proof, proofOfMost } from './proof.ts';
import { Search } from './search.ts';
import { showSlide, type Turn } from './slideshow.ts';

const PROOFS = { pack: proofOfMost, cover: proofOfFewest };

function progressOf(best: AnyPlacement | undefined, kind: Aim['kind']): Phrase {
  if (!best) return say('solving');
  return best.optimal ? say(`${kind}-finishing`) : say(`${kind}-searching`, { bound: best.bound });
}

class PlaceRun implements Run {
  private search: Search<AnyPlacement> | undefined;
  private pager: Pager | undefined;
  private arguing: Promise<Proof | undefined> | undefined;
  private slides: Proof | undefined;
  private isArguing = false;

  constructor(private readonly host: Host) {}

  async answer(setup: Setup, signal: AbortSignal): Promise<AnyPlacement> {
    const { problem, lexicographic, proof } = setup;
    const options = { lexicographic, proof, limit: squaresToLoad(problem), signal: this.host.signal };
    this.search ??= new Search(this.host, placeInStages(problem, options));
    const result = await this.search.outcome();
    const load = async (offset: number) =>
      (await place(problem, { lexicographic, signal, offset, limit: PAGE })).squares;
    if (!canDraw(problem, result.added))
      this.pager = new Pager(this.host, (range) => say('page-of-pieces', range), result.added, result.squares, load);
    if (proof && result.optimal && !this.pager) {
      this.isArguing = !this.arguing || this.isArguing;
      this.arguing ??= PROOFS[aimOf(problem).kind](problem, result, this.host.signal);
      this.slides = await this.arguing;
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
    const turn: Turn = (to) => this.host.choose((now) => ({ position: to(now.position) }));
    if (this.slides)
      return { ...showSlide(this.slides(setup), setup.position, setup.readonly ? undefined : turn), controls };
    const groups = best.proof?.kind === 'groups' && !working ? best.proof.groups : undefined;
    return {
      figures: pager ? [] : [{ squares: best.squares, groups }],
      lists: pager && [pager.render(setup)],
      sentence: tellAnswer(best, problem),
      detail: working ? undefined : tellProof(best, problem),
      detailLines: proof ? 4 : 0,
      working,
      actions: search?.action(),
      controls,
    };
  }
}

export const placeMode: Mode = {
  controls: () => ['proof', 'reset'],
  question: ({ problem, lexicographic, proof }) => [problem, lexicographic, proof],
  open: (host) => new PlaceRun(host),
};
