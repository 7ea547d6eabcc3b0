/** The most that can be added and, when asked, why. */
import type { Progress } from '../../solver/options.ts';
import { type Placement, place } from '../../solver/place.ts';
import { ofPlace } from '../sentences.ts';
import type { Control } from '../state/attributes.ts';
import type { Setup } from '../state/state.ts';
import { button, row, when } from '../view/widgets.ts';
import type { Display, Host, Mode, Run } from './mode.ts';
import { canDraw, PAGE, Pager, squaresToLoad } from './pager.ts';

class PlaceRun implements Run {
  private progress: Progress = {};
  private result: Placement | undefined;
  private pager: Pager | undefined;

  constructor(private readonly host: Host) {}

  async answer(setup: Setup, signal: AbortSignal): Promise<Placement> {
    const { problem, lexicographic, proof } = setup;
    const onProgress = (progress: Progress): void => {
      this.progress = progress;
      this.host.refresh();
    };
    const result = await place(problem, { lexicographic, proof, signal, onProgress, limit: squaresToLoad(problem) });
    const load = async (offset: number) =>
      (await place(problem, { lexicographic, signal, offset, limit: PAGE })).squares;
    if (!canDraw(problem, result.added))
      this.pager = new Pager(this.host, ofPlace.list(setup), result.added, result.squares, load);
    this.result = result;
    return result;
  }

  show(setup: Setup, has: (control: Control) => boolean): Display {
    const { result, pager } = this;
    const { proof } = setup;
    const toggle = (): void => this.host.choose((now) => ({ proof: !now.proof }));
    const controls = row(
      when(has('proof') && result?.optimal !== false, () =>
        button('Why is this the most?', toggle, { pressed: proof }),
      ),
    );
    if (!result)
      return { figures: [{}], working: { text: ofPlace.working(this.progress) }, detailLines: proof ? 3 : 0, controls };
    const groups = result.proof?.kind === 'groups' ? result.proof.groups : undefined;
    return {
      figures: pager ? [] : [{ squares: result.squares, groups }],
      lists: pager && [pager.render(setup)],
      sentence: ofPlace.answer(result, setup),
      detail: ofPlace.reason(result, setup),
      controls,
    };
  }
}

export const placeMode: Mode = {
  controls: () => ['proof', 'reset'],
  question: ({ problem, lexicographic, proof }) => [problem, lexicographic, proof],
  open: (host) => new PlaceRun(host),
};
