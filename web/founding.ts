/** The three founding problems: how each is recognised on a board, and how its input sets one up. */

import type { Attributes } from './attributes.ts';
import { attributesOf } from './attributes.ts';
import type { JudgeName } from './solver/judge.ts';
import { readAttackInput, readPookInput, readRooksInput } from './text/judge-input.ts';
import { type Problem, samePiece } from './text/problem.ts';
import { readSquares } from './text/squares.ts';
import type { Phrase } from './words/phrase.ts';
import { say } from './words/phrase.ts';

/** The board that is on show. */
export interface OnShow {
  problem: Problem;
  attributes: Attributes;
}

interface Founding {
  title: Phrase;
  /** A few words that go with the title. */
  gloss: Phrase;
  /** The problem in the terms of its input. */
  statement: Phrase;
  sample: string;
  /** Throws if the text is not this problem's input. */
  boardFor(input: string): Attributes;
  /** The input that asks what this square board does, if it is this problem. It has nothing but pieces. */
  inputFor(onShow: OnShow): string | undefined;
}

const isPlacing = ({ problem, attributes }: OnShow, piece: string): boolean =>
  (attributes.mode ?? 'place') === 'place' && samePiece(piece, problem.piece);

export const FOUNDING: Record<JudgeName, Founding> = {
  rooks: {
    title: say('founding-rooks'),
    gloss: say('gloss-rooks'),
    statement: say('statement-rooks'),
    sample: '4 2\n1 4\n2 2',
    boardFor: (input) => attributesOf(readRooksInput(input)),
    inputFor(onShow) {
      const { size, given = [] } = onShow.problem;
      if (!isPlacing(onShow, 'rook') || given.some((one) => one[2])) return undefined;
      return [`${size} ${given.length}`, ...given.map((one) => one.join(' '))].join('\n');
    },
  },

  'rook-or-bishop': {
    title: say('founding-rook-or-bishop'),
    gloss: say('gloss-rook-or-bishop'),
    statement: say('statement-rook-or-bishop'),
    sample: '3 2 1',
    boardFor(input) {
      const { problem, at } = readAttackInput(input);
      return { ...attributesOf(problem), piece: 'rook bishop', mode: 'attacks', at: at.join() };
    },
    inputFor({ problem: { size, given }, attributes: { mode, at, base = '1', piece = 'rook bishop' } }) {
      if (mode !== 'attacks' || !at || given || !/^(rook bishop|bishop rook)$/i.test(piece)) return undefined;
      return [size, ...readSquares(at, size, Number(base)).flat()].join(' ');
    },
  },

  pook: {
    title: say('founding-pook'),
    gloss: say('gloss-pook'),
    statement: say('statement-pook'),
    sample: '1\n6',
    /** Of several sizes, the last is drawn. */
    boardFor: (input) => ({ size: String(readPookInput(input).at(-1) ?? 1), piece: 'pook' }),
    inputFor: (onShow) =>
      isPlacing(onShow, 'pook') && !onShow.problem.given ? `1\n${onShow.problem.size}` : undefined,
  },
};

export const JUDGES = Object.keys(FOUNDING) as JudgeName[];

export interface Case {
  judge: JudgeName;
  input: string;
}

export function caseOn(onShow: OnShow): Case | undefined {
  const { size, piece: _, given: __, ...rest } = onShow.problem;
  if (Array.isArray(size) || Object.keys(rest).length) return undefined;
  const cases = JUDGES.map((judge) => ({ judge, input: FOUNDING[judge].inputFor(onShow) }));
  return cases.find((one): one is Case => one.input !== undefined);
}
