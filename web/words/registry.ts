/** The languages that a page has added. They are kept on the global object, since a language's script, the board's
 * and the site's are bundled apart, and may load in any order. */

/** The text of a Fluent file, or for each message's id what would follow its `=` there. */
export type Messages = string | Record<string, string>;

export interface Addition {
  /** In small letters. */
  tag: string;
  messages: Messages;
  /** The ids that the console has been told are at fault. */
  reported: Set<string>;
}

interface Registry {
  additions: Addition[];
  listeners: Set<() => void>;
}

const KEY = Symbol.for('nonattack.languages');

export function registry(): Registry {
  const shared = globalThis as { [KEY]?: Registry };
  shared[KEY] ??= { additions: [], listeners: new Set() };
  return shared[KEY];
}

/** Adds a language, or rewords some messages of one. Boards whose nearest `lang` is that tag speak it at once. */
export function addLanguage(tag: string, messages: Messages): void {
  if (typeof tag !== 'string' || !messages || !['string', 'object'].includes(typeof messages))
    throw new TypeError('addLanguage takes a tag such as "fr", and a Fluent text or an object of messages.');
  const { additions, listeners } = registry();
  additions.push({
    tag: new Intl.Locale(tag).baseName.toLowerCase(),
    messages: typeof messages === 'string' ? messages : { ...messages },
    reported: new Set(),
  });
  for (const listener of [...listeners]) listener();
}
