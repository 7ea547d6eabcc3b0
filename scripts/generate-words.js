// The solver's messages as Fluent, and the arguments of every message as TypeScript.
import { parse, Visitor } from '@fluent/syntax';

/** Every message may use these, so no caller need give them. See `Topic` in web/words/voice.ts. */
export const SHARED_ARGUMENTS = ['piece', 'hasGiven', 'hasRegions', 'goal', 'coordinates', 'form'];

const keyOf = (text) => text.toLowerCase().replace(/[^a-z]/g, '-');

/** A template of src/base/message.h. Each variant is a whole sentence, as translators need. */
function patternOf(template, indent) {
  const found = /\{(\w+)([?|])(.+?)\}/.exec(template);
  if (!found) return ` ${template.replace(/\{(\w+)(:\w+)?\}/g, (_, name) => `{ $${name} }`)}`;
  const [whole, name, kind, parts] = found;
  const variants = parts.split('|').map((part, i, { length }) => {
    const [key, text] = kind === '?' ? [keyOf(part), part] : [i ? 'other' : 'one', `{${name}} ${part}`];
    return `\n${indent}   ${i === length - 1 ? '*' : ' '}[${key}]${patternOf(template.replace(whole, text), `${indent}        `)}`;
  });
  return `\n${indent}{ $${name} ->${variants.join('')}\n${indent}}`;
}

export const solverMessages = (table) =>
  [...table.matchAll(/MESSAGE\(\s*(\w+),((?:\s*"(?:[^"\\]|\\.)*")+)\)/g)].map(([, name, strings]) => {
    const template = JSON.parse(`[${strings.replace(/"\s*\n\s*"/g, '","')}]`).join('');
    return `solver-${keyOf(name)} =${patternOf(template, '    ')}`;
  });

class Uses extends Visitor {
  /** For each argument, the keys that are chosen by it. */
  keys = new Map();
  messages = [];

  visitVariableReference({ id }) {
    if (!this.keys.has(id.name)) this.keys.set(id.name, []);
  }

  visitMessageReference({ id }) {
    this.messages.push(id.name);
  }

  visitSelectExpression(node) {
    this.genericVisit(node);
    this.keys.get(node.selector.id?.name)?.push(...node.variants.map(({ key }) => key.name ?? key.value));
  }
}

/** For each message of a Fluent text, a map from its arguments to their keys, with those of the messages that it
 * refers to. Throws if the text is malformed. */
export function argumentsIn(text) {
  const uses = new Map();
  for (const entry of parse(text).body) {
    if (entry.type === 'Junk' || uses.has(entry.id?.name))
      throw new Error(`A faulty message: ${entry.content ?? entry.id.name}`);
    if (entry.type !== 'Message') continue;
    uses.set(entry.id.name, new Uses());
    uses.get(entry.id.name).visit(entry.value);
  }
  const argumentsOf = (id) => {
    const all = new Map();
    for (const [name, keys] of [
      ...uses.get(id).keys,
      ...uses.get(id).messages.flatMap((other) => [...argumentsOf(other)]),
    ])
      all.set(name, [...(all.get(name) ?? []), ...keys]);
    return all;
  };
  return new Map([...uses.keys()].map((id) => [id, argumentsOf(id)]));
}

function typeFor(name, keys) {
  if (keys.includes('yes')) return 'boolean';
  if (name === 'count' || keys.some((key) => /^(\d+|one)$/.test(key))) return 'number | bigint';
  return keys.length ? [...new Set(keys)].map((key) => `'${key}'`).join(' | ') : 'Value';
}

export function argumentTypes(text) {
  const lines = [...argumentsIn(text)].map(([id, all]) => {
    const own = [...all].filter(([name]) => name === 'piece' || !SHARED_ARGUMENTS.includes(name));
    const fields = own.map(([name, keys]) => `${name}${name === 'piece' ? '?' : ''}: ${typeFor(name, keys)}`);
    return `  '${id}': ${fields.length ? `{ ${fields.join('; ')} }` : 'object'};`;
  });
  return ['export interface Arguments<Value> {', ...lines, '}'];
}
