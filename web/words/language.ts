/** One language's messages, in Fluent (projectfluent.org), with the functions that they may call. */
import { FluentBundle, type FluentFunction, FluentNumber, FluentResource, FluentType } from '@fluent/bundle';
import own from './en.ftl';
import solvers from './solver.ftl';

/** An argument that is words itself, and so may have a case, a number or an article. */
export class Inflected extends FluentType<(form: string) => string> {
  override toString(): string {
    return this.value('one');
  }
}

/** Fluent's own numbers cannot hold a bigint. The last digits of one decide its plural. */
export class Numeral extends FluentNumber {
  constructor(
    private readonly exact: number | bigint,
    private readonly format: Intl.NumberFormat,
  ) {
    super(
      Number(exact > Number.MAX_SAFE_INTEGER && typeof exact === 'bigint' ? (exact % 10n ** 9n) + 10n ** 9n : exact),
    );
  }

  override toString(): string {
    return this.format.format(this.exact);
  }
}

/** Not `K`, `FEN` or `WN`. */
const OPENING_WORD = /^(A|\p{Lu}\p{Ll}+)(?=[ ,])/u;

function functionsFor(locale: string): Record<string, FluentFunction> {
  const plurals = new Intl.PluralRules(locale);
  const nameOf = (part: unknown): unknown => (part instanceof FluentNumber ? plurals.select(part.value) : part);
  return {
    FORM: ([words = '', ...parts]) => (words instanceof Inflected ? words.value(parts.map(nameOf).join('-')) : words),
    CAPITAL: ([words]) => String(words).replace(/^./u, (first) => first.toLocaleUpperCase(locale)),
    LOWER: ([words]) => String(words).replace(OPENING_WORD, (word) => word.toLocaleLowerCase(locale)),
  };
}

let parsed: FluentResource | undefined;

function englishMessages(): FluentResource {
  parsed ??= new FluentResource(own + solvers);
  return parsed;
}

interface Translation {
  /** Later ones reword earlier ones. */
  resources: FluentResource[];
  /** The messages to use. The rest are missing, or malformed. */
  ids: Set<string>;
  /** A message has failed in use. */
  report(id: string, fault: Error): void;
}

/** English has no comma before "and", in any country. */
const ENGLISH_LOCALE = 'en-GB';

export class Language {
  readonly direction: 'ltr' | 'rtl';
  readonly bundle: FluentBundle;
  readonly numbers: Intl.NumberFormat;
  readonly lists: Record<'and' | 'or' | 'commas', Intl.ListFormat>;

  /** English lies under the translation, for the parts that its messages refer to. */
  constructor(
    readonly tag: string,
    readonly translation?: Translation,
    numbers?: Intl.NumberFormatOptions,
  ) {
    const locale = /^en\b/.test(tag) ? ENGLISH_LOCALE : tag;
    const resources = [englishMessages(), ...(translation?.resources ?? [])];
    const stated = resources.flatMap(({ body }) => body).findLast(({ id }) => id === 'direction');
    this.direction = stated?.value === 'rtl' ? 'rtl' : 'ltr';
    // The marks that keep a left-to-right argument in its place would only get into copied text elsewhere.
    this.bundle = new FluentBundle(locale, { functions: functionsFor(locale), useIsolating: this.direction === 'rtl' });
    for (const resource of resources) this.bundle.addResource(resource, { allowOverrides: true });
    this.numbers = new Intl.NumberFormat(locale, numbers);
    this.lists = {
      and: new Intl.ListFormat(locale),
      or: new Intl.ListFormat(locale, { type: 'disjunction' }),
      commas: new Intl.ListFormat(locale, { style: 'narrow' }),
    };
  }

  /** A message with no words of its own, such as `{ CAPITAL($name) }`, serves every language. */
  has(id: string): boolean {
    if (!this.translation || this.translation.ids.has(id)) return true;
    const pattern = builtInEnglish().bundle.getMessage(id)?.value ?? '';
    const isWordless = [...pattern].every((part) =>
      typeof part === 'string' ? !/\p{L}/u.test(part) : part.type !== 'select',
    );
    return isWordless && this.bundle.getMessage(id)?.value === pattern;
  }
}

let builtIn: Language | undefined;

/** As it ships, whatever a page has reworded. */
export function builtInEnglish(): Language {
  builtIn ??= new Language('en');
  return builtIn;
}
