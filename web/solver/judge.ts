/** The three founding problems, from a judge's input text to its output text. */
import { misuse, pastLimit, shown } from '../text/error.ts';
import { readAttackInput, readPookInput, readRooksInput } from '../text/judge-input.ts';
import { MAX_LIST } from '../text/problem.ts';
import { say } from '../words/phrase.ts';
import { compare } from './attacks.ts';
import { requestFor } from './codec.ts';
import type { List } from './cursor.ts';
import { type Controls, checkOptions } from './options.ts';
import { theRecord } from './output.ts';
import { run } from './run.ts';

async function lines<T>(items: List<T>, lineOf: (item: T) => string): Promise<string> {
  let text = '';
  await items.visit((item) => {
    text += `${lineOf(item)}\n`;
  });
  return text;
}

const JUDGES = {
  async rooks(text: string, controls: Controls): Promise<string> {
    const output = await run(requestFor('place', readRooksInput(text)), controls);
    const { added } = output;
    if (added > MAX_LIST) pastLimit(say('answer-too-long', { count: added, limit: MAX_LIST }));
    return `${added}\n${await lines(theRecord(output, 'arrangement').squares, (square) => square.join(' '))}`;
  },

  async 'rook-or-bishop'(text: string, controls: Controls): Promise<string> {
    const { problem, at } = readAttackInput(text);
    const { count, winners } = await compare(problem, at, ['Rook', 'Bishop'], controls);
    return `${winners.length > 1 ? 'Both' : winners[0]}, ${count}\n`;
  },

  async pook(text: string, controls: Controls): Promise<string> {
    const list = Int32Array.from(readPookInput(text));
    const output = await run({ ...requestFor('most', { size: 1, piece: 'pook' }), list }, controls);
    return lines(theRecord(output, 'totals').totals, String);
  },
};

export type JudgeName = keyof typeof JUDGES;

export async function judge(name: JudgeName, text: string, options: Controls = {}): Promise<string> {
  checkOptions(options);
  if (!Object.hasOwn(JUDGES, name))
    misuse(`Unknown problem ${shown(name)}. The problems are ${Object.keys(JUDGES).join(', ')}.`);
  return JUDGES[name](text, options);
}
