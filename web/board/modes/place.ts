/** The most that can be added and, when asked, why. */
import { type Placement, place } from '../../solver/place.ts';
import { ofPlace } from '../sentences.ts';
import type { Control } from '../state/attributes.ts';
import type { Setup } from '../state/state.ts';
import { button, row, when } from '../view/widgets.ts';
import type { Display, Host, Mode, Run } from './mode.ts';
import { canDraw, PAGE, Pager, squaresToLoad } from './pager.ts';
import { Search } from './search.ts';

class PlaceRun implements Run {
  private search: Search | undefined;
  private pager: Pager | undefined;

  constructor(private readonly host: Host) {}

  async answer(setup: Setup, signal: AbortSignal): Promise<Placement> {
    const { problem, lexicographic, proof } = setup;
    this.search ??= new Search(this.host, problem, { lexicographic, proof, limit: squaresToLoad(problem) });
    const result = await this.search.outcome();
    const load = async (offset: number) =>
      (await place(problem, { lexicographic, signal, offset, limit: PAGE })).squares;
    if (!canDraw(problem, result.added))
      this.pager = new Pager(this.host, ofPlace.list(setup), result.added, result.squares, load);
    // A search that is taken further and finds nothing new still has news for the page.
    return { ...result };
  }

  show(setup: Setup, has: (control: Control) => boolean): Display {
    const { search, pager } = this;
    const { best, isRunning = true } = search ?? {};
    const { proof } = setup;
    const toggle = (): void => this.host.choose((now) => ({ proof: !now.proof }));
    const controls = row(
      when(has('proof') && best?.optimal !== false, () => button('Why is this the most?', toggle, { pressed: proof })),
    );
    const working = isRunning ? { text: ofPlace.working(best) } : undefined;
    if (!best) return { figures: [{}], working, detailLines: proof ? 3 : 0, controls };
    const groups = best.proof?.kind === 'groups' ? best.proof.groups : undefined;
    return {
      figures: pager ? [] : [{ squares: best.squares, groups }],
      lists: pager && [pager.render(setup)],
      sentence: ofPlace.answer(best, setup),
      detail: isRunning ? undefined : ofPlace.reason(best, setup),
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
