/** Finds the records in a job's output. */
import type { Square } from '../text/problem.ts';
import { Cursor } from './cursor.ts';
import type { Output } from './protocol.ts';
import { READERS, type Records } from './records.ts';
import { ITEMS_A_TURN, inTurn } from './turns.ts';

const KINDS = Object.keys(READERS);
const HEAD_WORDS = 2;

type Source = Pick<Output, 'records'>;

/** Those of these kinds, in order. */
export function* recordsIn<Kind extends keyof Records>(
  { records }: Source,
  ...kinds: Kind[]
): Generator<Records[Kind]> {
  for (let at = 0; at < records.length; ) {
    const kind = KINDS[records[at] as number] as Kind;
    const end = 4 * at + (records[at + 1] as number);
    if (kinds.includes(kind)) yield READERS[kind](new Cursor(records, at + HEAD_WORDS, end));
    at = Math.ceil(end / 4);
  }
}

export const findRecord = <Kind extends keyof Records>(output: Source, kind: Kind): Records[Kind] | undefined =>
  recordsIn(output, kind).next().value;

/** For a record that the task always gives. */
export const theRecord = <Kind extends keyof Records>(output: Source, kind: Kind): Records[Kind] =>
  findRecord(output, kind) as Records[Kind];

export const arrangementOf = (output: Source): Promise<Square[]> => theRecord(output, 'arrangement').squares.all();

/** A proof may have half a million, so this takes breaks for the event loop. */
export async function groupsOf(output: Source): Promise<Square[][]> {
  const groups: Square[][] = [];
  let sinceBreak = 0;
  for (const { squares } of recordsIn(output, 'group')) {
    groups.push(squares.length > ITEMS_A_TURN ? await squares.all() : squares.toArray());
    sinceBreak += squares.length;
    if (sinceBreak < ITEMS_A_TURN) continue;
    sinceBreak = 0;
    await inTurn(() => {});
  }
  return groups;
}
