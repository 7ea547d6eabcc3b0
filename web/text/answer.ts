/** Someone's answer to a known problem, in any form that `parse` reads. */
import { invalid } from './error.ts';
import { type ReadText, readBoard } from './parse.ts';
import { type Given, keyOf, nameOf, type Problem, type Square, samePiece, squareOfGiven, tidied } from './problem.ts';
import type { ParseOptions } from './source.ts';

/** `squares` are the added pieces alone, though a diagram of a solved board shows the given ones too. */
export function readAnswer(text: string, problem: Problem, options: ParseOptions): ReadText & { squares: Square[] } {
  const answer = readBoard(text, { ...options, size: problem.size, piece: problem.piece, notes: [], isAnswer: true });
  // Programs that solve crown puzzles print them as queens.
  const isOwn = (one: Given): boolean => samePiece('crown', problem.piece) && one[2] === 'queen';
  const listed = tidied(answer.problem).given?.map((one) => (isOwn(one) ? squareOfGiven(one) : one)) ?? [];
  const keys = new Set(listed.map(keyOf));
  const given = new Set((problem.given ?? []).map(keyOf));
  const added = [...given].every((key) => keys.has(key)) ? listed.filter((one) => !given.delete(keyOf(one))) : listed;
  const other = added.find((one) => one[2]);
  if (other)
    invalid(
      `The answer has a ${other[2]} at ${nameOf(other)}, but the piece to add is the ${problem.piece}.`,
      squareOfGiven(other),
    );
  return { ...answer, squares: added as Square[] };
}
