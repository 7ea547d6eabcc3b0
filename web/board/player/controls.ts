/** The player's buttons, and the choices of what to play. */
import { mdiPause, mdiPlay } from '@mdi/js';
import { type Control, readCodeLanguage } from '../../attributes.ts';
import type { StepMethod } from '../../solver/options.ts';
import type { Step } from '../../solver/steps.ts';
import { readWhole } from '../../text/squares.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { html } from '../lit.ts';
import type { Host } from '../modes/mode.ts';
import type { Choices, Setup, Speed } from '../state/state.ts';
import { button, field, type Markup, menu, row, stepper, when } from '../view/widgets.ts';
import { isSolution } from './frames.ts';

/** How long each step is shown. */
export const STEP_MS: Record<Speed, number> = { slow: 1400, normal: 550, fast: 140, fastest: 20 };

export type Goal = (step: Step) => boolean;

/** What the buttons work. */
export interface Player {
  isPlaying: boolean;
  /** How far the steps have been read, and how many there are, once that is known. */
  reached: number;
  length: number | undefined;
  playOrPause(): void;
  go(to: (now: number) => number): void;
  /** To the next step that is such, or else to the last. */
  jump(goal: Goal): void;
}

export function playerButtons(player: Player, { position, speed = 'normal' }: Setup, host: Host): Markup {
  const { isPlaying, reached, length } = player;
  const isLast = !reached || position === length;
  const play = button(say(isPlaying ? 'pause' : 'play'), () => player.playOrPause(), {
    icon: isPlaying ? mdiPause : mdiPlay,
    disabled: !reached,
  });
  const speeds = (Object.keys(STEP_MS) as Speed[]).map((one): [string, Phrase] => [one, say(`speed-${one}`)]);
  return html`
    ${stepper(position, { reached: reached || 1, isLast }, (to) => player.go(to), play)}
    <div class="row jumps">
      ${button(say('next-placement'), () => player.jump(({ kind }) => kind === 'place'), { disabled: isLast })}
      ${button(say('next-solution'), () => player.jump(isSolution), { disabled: isLast })}
      ${menu(say('speed'), speed, speeds, (one) => host.choose(() => ({ speed: one as Speed })))}
    </div>
  `;
}

/** `method` is the one in force, and `methods` those that apply. An author's own steps have neither. */
export function playerChoices(
  method: StepMethod | undefined,
  methods: StepMethod[],
  setup: Setup,
  has: (control: Control) => boolean,
  host: Host,
): Markup {
  const choose = (choices: Choices): void => host.choose(() => choices);
  const named = methods.map((one): [string, Phrase] => [one, say(`method-${one}`)]);
  const chooseMethod = (one: string): void =>
    choose({ method: one as StepMethod, ...(one !== 'backtracking' && { add: 'max', all: false }) });
  const chooseAdd = (text: string): void => host.guard(() => choose({ add: text.trim() ? readWhole(text) : 'max' }));
  const add = typeof setup.add === 'number' ? String(setup.add) : '';
  const hasAdd = has('add') && method === 'backtracking';
  const code = setup.code ? undefined : (setup.authored.code ?? readCodeLanguage());
  return html`
    ${row(
      when(has('method') && methods.length > 1, () => menu(say('method'), method as string, named, chooseMethod)),
      when(hasAdd, () => field(say('look-for'), add, chooseAdd, say('look-for-most'))),
    )}
    ${row(
      when(hasAdd, () => button(say('find-all'), () => choose({ all: !setup.all }), { pressed: setup.all })),
      when(has('code') && method, () => button(say('show-code'), () => choose({ code }), { pressed: !code })),
      when(has('tree'), () => button(say('search-tree'), () => choose({ tree: !setup.tree }), { pressed: setup.tree })),
    )}
  `;
}
