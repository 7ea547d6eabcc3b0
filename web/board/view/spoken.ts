/** Words in markup. They become text as the markup is put on the screen, in the voice of the host that puts it there. */

import type { Naming } from '../../text/naming.ts';
import { topicOf } from '../../text/naming.ts';
import { langOf } from '../../words/lang.ts';
import { languageFor } from '../../words/languages.ts';
import type { Value } from '../../words/phrase.ts';
import { Voice } from '../../words/voice.ts';
import { Directive, directive, html, type Part } from '../lit.ts';

export interface Speaker {
  voice: Voice;
}

/** For a board in this element's language. */
export const voiceFor = (element: Element, naming?: Naming): Voice =>
  new Voice(languageFor(langOf(element)), naming && topicOf(naming));

class Spoken extends Directive {
  private voice!: Voice;

  override update(part: Part, [value, isProse]: [Value, boolean?]): unknown {
    this.voice = (part.options as { host: Speaker }).host.voice;
    return this.render(value, isProse);
  }

  render(value: Value, isProse = false): unknown {
    if (!isProse) return this.voice.text(value);
    return this.voice.runs(value).map((run, i) => (i % 2 ? html`<span class="token">${run}</span>` : run));
  }
}

export const spoken = directive(Spoken);

/** The same for a paragraph, in which a square such as (5, 4) must not break across lines. */
export const prose = (value: Value): unknown => spoken(value, true);
