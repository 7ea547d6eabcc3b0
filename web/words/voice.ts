/** Turns phrases into text, in one language and about one board. */
import type { FluentVariable } from '@fluent/bundle';
import { builtInEnglish, Inflected, Language, Numeral } from './language.ts';
import { type List, listOf, type Phrase, type Place, say, token, type Value } from './phrase.ts';

/** What a voice knows of the board that it speaks about. */
export interface Topic {
  /** Every message may use these. */
  args: Record<string, Value>;
  nameOf(place: { row?: number; col?: number }): Value;
}

/** For a text about no board in particular. Rows and columns count from `base`. */
export const plainTopic = (base = 1): Topic => ({
  args: { piece: say('piece-any'), hasGiven: false, hasRegions: false, goal: 'pack', coordinates: 'numbers' },
  nameOf({ row, col }) {
    const labelOf = (line: number): string => String(line - 1 + base);
    if (row !== undefined && col !== undefined) return token(`(${labelOf(row)}, ${labelOf(col)})`);
    return row === undefined ? namedLines('column', [labelOf(col as number)]) : namedLines('row', [labelOf(row)]);
  },
});

/** "row 2", or "regions A and C". */
export const namedLines = (kind: 'row' | 'column' | 'region', labels: string[]): Phrase =>
  say(`named-${kind}`, {
    noun: say(`noun-${kind}`),
    count: labels.length,
    labels: listOf(labels.map(token)),
  });

/** Stands at both ends of a token. Unicode keeps it free for such use. */
const EDGE = '\ufdd0';

export class Voice {
  /** The topic's arguments, as Fluent takes them. */
  private readonly shared: Record<string, FluentVariable>;

  constructor(
    readonly language: Language,
    private readonly topic = plainTopic(),
  ) {
    this.shared = this.variablesOf(topic.args);
  }

  text(value: Value): string {
    return this.written(value).replaceAll(EDGE, '');
  }

  /** The same text in pieces, of which every second one is a token. */
  runs(value: Value): string[] {
    return this.written(value).split(EDGE);
  }

  private written(value: Value, form = 'one'): string {
    if (typeof value === 'number' || typeof value === 'bigint') return this.language.numbers.format(value);
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (typeof value === 'string') return value;
    if ('id' in value) return this.message(value, form);
    if ('items' in value) return this.list(value, form);
    if ('token' in value) return EDGE + value.token + EDGE;
    return this.written(this.topic.nameOf(partsOf(value)), form);
  }

  private list({ items, joint }: List, form: string): string {
    const texts = items.map((item) => this.written(item, form));
    if (texts.length < 2) return texts.join('');
    if (typeof joint === 'object') return texts.join(joint.marks);
    if (joint !== 'sentences' && joint !== 'clauses') return this.language.lists[joint].format(texts);
    return texts.reduce((first, second) => this.written(say(joint, { first, second })));
  }

  /** One that the language lacks is said wholly in English, since a mixed sentence would suit neither grammar. */
  private message(phrase: Phrase, form: string): string {
    const { id, args = {} } = phrase;
    const { bundle, translation } = this.language;
    if (this.language.has(id)) {
      try {
        return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, {
          ...this.shared,
          ...this.variablesOf(args),
          form,
        });
      } catch (fault) {
        if (!translation) throw fault;
        translation.report(id, fault as Error);
      }
    }
    return new Voice(builtInEnglish(), this.topic).message(phrase, form);
  }

  private variablesOf(args: Record<string, Value | undefined>): Record<string, FluentVariable> {
    const variables: Record<string, FluentVariable> = {};
    for (const [name, value] of Object.entries(args)) {
      if (typeof value === 'number' || typeof value === 'bigint')
        variables[name] = new Numeral(value, this.language.numbers);
      else if (typeof value === 'object') variables[name] = new Inflected((form) => this.written(value, form));
      else if (value !== undefined) variables[name] = this.written(value);
    }
    return variables;
  }
}

const partsOf = (place: Place): { row?: number; col?: number } =>
  'length' in place ? { row: place[0], col: place[1] } : place;

let forPrograms: Language | undefined;

/** For the API, the command and the console. A number has no separators there, so that it can be typed back. */
export function plainVoice(topic?: Topic): Voice {
  forPrograms ??= new Language('en', undefined, { useGrouping: false });
  return new Voice(forPrograms, topic);
}

export const english = (value: Value): string => plainVoice().text(value);
