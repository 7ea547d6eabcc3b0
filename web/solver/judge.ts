/** The three founding problems, from a judge's input text to its output text. */
import { invalid, pastLimit, shown } from '../text/error.ts';
import { readAttackInput, readPookInput, readRooksInput } from '../text/judge-input.ts';
import { MAX_LIST } from '../text/problem.ts';
import { compare } from './attacks.ts';
import { inSlices, requestFor, squareAt, wideAt } from './codec.ts';
import { type Controls, checkOptions } from './options.ts';
import { run } from './run.ts';

async function lines(count: number, lineAt: (index: number) => string | number): Promise<string> {
  let text = '';
  await inSlices(count, (index) => {
    text += `${lineAt(index)}\n`;
  });
  return text;
}

const JUDGES = {
  async rooks(text: string, controls: Controls): Promise<string> {
    const { added, squares } = await run(requestFor('place', readRooksInput(text)), controls);
    if (added > MAX_LIST) pastLimit(`The answer lists ${added} squares, past the limit of ${MAX_LIST}.`);
    return `${added}\n${await lines(added, (index) => squareAt(squares, index).join(' '))}`;
  },

  async 'rook-or-bishop'(text: string, controls: Controls): Promise<string> {
    const { problem, at } = readAttackInput(text);
    const { count, winners } = await compare(problem, at, ['Rook', 'Bishop'], controls);
    return `${winners.length > 1 ? 'Both' : winners[0]}, ${count}\n`;
  },

  async pook(text: string, controls: Controls): Promise<string> {
    const list = Int32Array.from(readPookInput(text));
    const { numbers } = await run({ ...requestFor('most', { size: 1, piece: 'pook' }), list }, controls);
    return lines(list.length, (index) => wideAt(numbers, index));
  },
};

export type JudgeName = keyof typeof JUDGES;

export async function judge(name: JudgeName, text: string, options: Controls = {}): Promise<string> {
  checkOptions(options);
  if (!Object.hasOwn(JUDGES, name))
    invalid(`Unknown problem ${shown(name)}. The problems are ${Object.keys(JUDGES).join(', ')}.`);
  return JUDGES[name](text, options);
}
