/** Reads the languages that a page has added, and finds the one for a tag. */
import { FluentResource } from '@fluent/bundle';
import { builtInEnglish, Language } from './language.ts';
import { type Addition, registry } from './registry.ts';

interface Read extends Addition {
  resources: FluentResource[];
  /** For each message that it states, whether that is well formed. */
  soundness: Map<string, boolean>;
}

const read: Read[] = [];
const languages = new Map<string, Language>();

function report({ tag, reported }: Addition, id: string, fault: string): void {
  if (!reported.has(id)) console.warn('%s', `nonattack: In the language ${tag}, the message ${id} ${fault}`);
  reported.add(id);
}

/** Each message's id and text. Fluent's parser passes over a malformed one in silence, so each is parsed alone. */
function entriesOf({ messages }: Addition): [id: string, entry: string][] {
  if (typeof messages === 'string')
    return messages
      .replace(/^\ufeff/, '')
      .split(/^(?=[^\s}*[])/m)
      .filter((entry) => /^[^\s#]/.test(entry))
      .map((entry) => [entry.split(/[\s=]/, 1).join(), entry]);
  return Object.entries(messages).map(([id, text]) => [
    id,
    typeof text === 'string' ? `${id} = ${text.replaceAll('\n', '\n ')}` : '',
  ]);
}

function readOne(addition: Addition): Read {
  const found: Read = { ...addition, resources: [], soundness: new Map() };
  for (const [id, entry] of entriesOf(addition)) {
    const resource = new FluentResource(entry);
    const isSound = resource.body[0]?.id === id && resource.body[0].value !== null;
    found.soundness.set(id, isSound);
    if (isSound) found.resources.push(resource);
    if (!isSound) report(addition, id, 'is malformed, so English is used.');
    else if (!id.startsWith('-') && !builtInEnglish().bundle.hasMessage(id))
      report(addition, id, 'is not one that a board uses.');
  }
  return found;
}

/** Reads what has been added since the last time, and reports its faults. */
function catchUp(): void {
  const added = registry().additions.slice(read.length);
  read.push(...added.map(readOne));
  if (added.length) languages.clear();
}

/** As soon as they are added, even if no board speaks their language. */
export function reportFaultyMessages(): void {
  catchUp();
  registry().listeners.add(catchUp);
}

/** `es-mx` has its own messages, and under them those of `es`. */
function languageOf(tag: string): Language {
  const own = read.filter((one) => `${tag}-`.startsWith(`${one.tag}-`)).sort((a, b) => a.tag.length - b.tag.length);
  const last = own.at(-1);
  if (!last) return tag === 'en' ? builtInEnglish() : languageOf('en');
  const soundness = new Map(own.flatMap((one) => [...one.soundness]));
  const ids = new Set([...soundness.keys()].filter((id) => soundness.get(id)));
  return new Language(last.tag, {
    resources: own.flatMap(({ resources }) => resources),
    ids,
    report: (id, { message }) => report(last, id, `failed, so English is used. ${message}.`),
  });
}

/** For the value of a `lang` attribute. English stands in for a language that has not been added. */
export function languageFor(lang: string): Language {
  catchUp();
  const tag = lang.trim().toLowerCase().replaceAll('_', '-');
  if (!languages.has(tag)) languages.set(tag, languageOf(tag));
  return languages.get(tag) as Language;
}
