import { conflictsAmong } from '../../solver/attacks.ts';
import { Mode } from './mode.ts';

/** A plain figure. The solver is asked only so that an unknown piece, or two on a square, is reported. */
export class ShowMode extends Mode {
  async start(): Promise<void> {
    this.host.redraw();
    await conflictsAmong(this.setup.problem, { limit: 0, signal: this.signal });
  }
}
