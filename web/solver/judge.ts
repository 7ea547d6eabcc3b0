/** The three founding problems, and two that take any piece, from a judge's input text to its output text. */
import { misuse, pastLimit, shown } from '../text/error.ts';
import { readAttackInput, readGridInput, readPookInput, readRooksInput } from '../text/judge-input.ts';
import { MAX_LIST, type Problem } from '../text/problem.ts';
import { say } from '../words/phrase.ts';
import { compare } from './attacks.ts';
import { requestFor } from './codec.ts';
import { count } from './count.ts';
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

/** These take a grid, and their piece apart from it. */
const GRID_JUDGES = {
  async most(problem: Problem, controls: Controls): Promise<number> {
    const { added, bound } = await run(requestFor('place', problem, { limit: 0 }), controls);
    return added === bound ? added : misuse(`The most is not proved: ${added} fit, and ${bound} might.`, 'limit');
  },

  ways: async (problem: Problem, controls: Controls): Promise<bigint> => (await count(problem, controls)).ways,
};

export type JudgeName = keyof typeof JUDGES;
export type GridJudgeName = keyof typeof GRID_JUDGES;

export interface JudgeOptions extends Controls {
  /** For `most` and `ways`: the piece to place. */
  piece?: string;
}

export const isGridJudge = (name: string): name is GridJudgeName => Object.hasOwn(GRID_JUDGES, name);

/** Throws unless there is such a problem, and it has a piece just if it takes one. */
export function checkJudge(name: string, piece: string | undefined): asserts name is JudgeName | GridJudgeName {
  const names = Object.keys({ ...JUDGES, ...GRID_JUDGES });
  if (!names.includes(name)) misuse(`Unknown problem ${shown(name)}. The problems are ${names.join(', ')}.`);
  if (isGridJudge(name) && piece === undefined) misuse(`The problem ${name} needs a piece, such as queen.`);
  if (!isGridJudge(name) && piece !== undefined) misuse(`The problem ${name} takes no piece. Only most and ways do.`);
}

export async function judge(
  name: JudgeName | GridJudgeName,
  text: string,
  options: JudgeOptions = {},
): Promise<string> {
  checkOptions(options, 'piece');
  const { piece, ...controls } = options;
  checkJudge(name, piece);
  if (!isGridJudge(name)) return JUDGES[name](text, controls);
  return `${await GRID_JUDGES[name]({ ...readGridInput(text), piece }, controls)}\n`;
}
