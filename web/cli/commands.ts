/** Each command is one call of the package, and a way to print its result. */

import { existsSync } from 'node:fs';
import type { Attributes, Settings } from '../attributes.ts';
import { ATTRIBUTES, LAYOUT, parseOptionsOf, readCheckedSize, readProblem, readSettings } from '../attributes.ts';
import {
  arrangements,
  attackMap,
  attacks,
  best,
  check,
  compare,
  count,
  coverage,
  explain,
  format,
  generate,
  type ListOptions,
  type PuzzleRequest,
  place,
  verify,
} from '../index.ts';
import type { Outline } from '../narrator/outline.ts';
import { needsPlusExplained, outlineOf } from '../narrator/outline.ts';
import { groupsAlone } from '../picture/argument.ts';
import { chartOf, sharedRegion } from '../picture/regions.ts';
import { type Scene, wholeView } from '../picture/scene.ts';
import { standaloneSVG } from '../picture/svg.ts';
import { type Conflict, conflictsAmong } from '../solver/attacks.ts';
import type { Argument } from '../solver/explain.ts';
import { type AnyPlacement, coverersOf } from '../solver/place.ts';
import { notesOnMarks } from '../text/annotations.ts';
import { readAnswer } from '../text/answer.ts';
import { misuse, shown } from '../text/error.ts';
import { aimOf } from '../text/goal.ts';
import { topicOf } from '../text/naming.ts';
import { pieceNamed } from '../text/piece-names.ts';
import { departureOf, dimensionsOf, type Problem, type Square, tidied } from '../text/problem.ts';
import { writeSquares } from '../text/squares.ts';
import { builtInEnglish } from '../words/language.ts';
import { say } from '../words/phrase.ts';
import { english, plainVoice, Voice } from '../words/voice.ts';
import { type Command, EXIT, type Outcome, SOLVING } from './command.ts';
import { type Flag, type Flags, partFlag, wholeFlag } from './flags.ts';
import { judgeCommand, stressCommand, verifyByJudge } from './judging.ts';
import { copySite, serveSite } from './site.ts';
import { isInputRedirected, readText, warn } from './terminal.ts';

const VERDICT_EXITS: Record<string, number> = { maximum: EXIT.answer, minimum: EXIT.answer, unproved: EXIT.unproved };

const BOARD: Flag[] = [...SOLVING, ...LAYOUT, 'piece', 'base', 'legend'];

type Setup = Settings & { problem: Problem };

const hasSize = ({ size, regions, groups, values }: Flags): boolean =>
  (size ?? regions ?? groups ?? values) !== undefined;

/** Flags are read exactly as the element reads its attributes. */
async function setupOf(file: string | undefined, flags: Flags, isInputFree = true): Promise<Setup> {
  const needsText = file !== undefined || !hasSize(flags);
  const text = needsText || (isInputFree && isInputRedirected()) ? await readText(file) : '';
  if (needsText && !text.trim()) misuse('There is no board in the input. Give a file, standard input or --size.');
  const attributes: Attributes = Object.fromEntries(
    ATTRIBUTES.map((name) => [name, flags[(name === 'attempt' ? 'squares' : name) as Flag]?.toString()]),
  );
  const { problem, notes } = readProblem(attributes, text);
  for (const note of notes) warn(english(note));
  const settings = readSettings(attributes, problem.size);
  for (const note of notesOnMarks(settings.marks)) warn(note);
  return { ...settings, problem: tidied(problem) };
}

const pair =
  ({ base }: Setup, separator = ' ') =>
  ([row, col]: Square): string =>
    `${row - 1 + base}${separator}${col - 1 + base}`;
const sliceOf = (flags: Flags) => ({ offset: wholeFlag(flags, 'offset'), limit: wholeFlag(flags, 'limit') });
const conflictLine =
  (setup: Setup) =>
  (conflict: Conflict): string => {
    const verb =
      sharedRegion(chartOf(setup.problem.regions), conflict) === undefined ? 'attacks' : 'shares a region with';
    return conflict.map((square) => `(${pair(setup, ', ')(square)})`).join(` ${verb} `);
  };

function warnIfCut(flags: Flags, total: number, listed: number): void {
  const rest = total - (wholeFlag(flags, 'offset') ?? 0) - listed;
  if (flags.limit === undefined && rest > 0) warn(`${rest} more squares are not listed. Use --offset for them.`);
}

function proofLines(proof: AnyPlacement['proof'], setup: Setup): string[] {
  if (!proof) return [];
  if (proof.kind === 'witnesses')
    return ['', 'No piece can cover two of these squares:', writeSquares(proof.squares, setup.base)];
  if (proof.kind !== 'groups')
    return ['', proof.kind === 'formula' ? proof.text : `Proved by a complete search of ${proof.nodes} positions.`];
  return [
    '',
    'Each of these groups holds at most one piece, and they cover every free square:',
    ...proof.groups.map((group) => writeSquares(group, setup.base)),
  ];
}

function argumentLines(argument: Argument, setup: Setup): string[] {
  const voice = plainVoice(topicOf(setup));
  const need = argument.most + 1;
  const claim = {
    premise: say('suppose-fit', { count: need }),
    conclusion: say('most-proved', { need, most: argument.most, isMore: Boolean(setup.problem.given) }),
  };
  const outline = outlineOf(claim, argument, need, { ...setup, medium: 'terminal' });
  const linesOf = ({ words, parts }: Outline): string[] => [
    voice.text(words),
    ...parts.flatMap(linesOf).map((line) => `  ${line}`),
  ];
  return [...linesOf(outline), ...(needsPlusExplained(outline) ? [voice.text(say('outline-plus'))] : [])];
}

const asGrid = (result: (number | null)[][]): Outcome => ({
  result,
  lines: () => result.map((row) => row.map((one) => one ?? '-').join(' ')),
});

async function answerIn(file: string | undefined, { problem }: Setup, flags: Flags): Promise<Square[]> {
  const { squares, notes } = readAnswer(await readText(file), problem, parseOptionsOf(flags as Attributes));
  for (const note of notes) warn(english(note));
  return squares;
}

/** `--values` is the table itself if it starts as one and names no file. */
async function tableIn({ values }: Flags): Promise<string | undefined> {
  if (values === undefined) return undefined;
  const isTable = /^[\s[]*[-+]?\d/.test(values) && !/\.[a-z]+$/i.test(values) && !existsSync(values);
  const table = isTable ? values : await readText(values);
  return /\d/.test(table) ? table : misuse(`There are no values in ${shown(values)}.`);
}

export const COMMANDS: Record<string, Command> = {
  place: {
    flags: [...BOARD, 'lexicographic', 'proof', 'offset', 'limit'],
    words: 1,
    async run([file], flags, controls) {
      const setup = await setupOf(file, flags);
      const result = await place(setup.problem, {
        ...controls,
        ...sliceOf(flags),
        lexicographic: setup.lexicographic,
        proof: setup.proof,
      });
      const { optimum, sign } = aimOf(setup.problem);
      const isShort = !result.optimal || (setup.lexicographic && !result.lexicographic);
      if (isShort)
        warn(
          result.optimal
            ? `This is a ${optimum}, but not known to be the first.`
            : `Unproved: ${result.added} found, and ${sign < 0 ? `it takes at least ${result.bound}` : `at most ${result.bound} fit`}.`,
        );
      warnIfCut(flags, result.added, result.squares.length);
      return {
        result,
        lines: () => [result.added, ...result.squares.map(pair(setup)), ...proofLines(result.proof, setup)],
        exit: isShort ? EXIT.unproved : EXIT.answer,
      };
    },
  },

  best: {
    flags: [...BOARD, 'values', 'score', 'add', 'peaceful'],
    words: 1,
    async run([file], flags, controls) {
      const setup = await setupOf(file, { ...flags, values: await tableIn(flags) }, flags.values !== '-').catch(
        (error) => {
          if (flags.values === undefined && flags.size === undefined)
            warn('The input is read as a board. Give a table of values with --values.');
          throw error;
        },
      );
      const { problem, values, score, peaceful } = setup;
      if (values && flags.size === undefined)
        warn(`The values were read as a table of ${english(say('size', dimensionsOf(problem.size)))}.`);
      const add = setup.add === 'any' ? undefined : wholeFlag(flags, 'add');
      const result = await best(problem, { ...controls, values, score, add, peaceful });
      if (!result.optimal) warn(`Unproved: ${result.score} found, and no score is above ${result.bound}.`);
      return {
        result,
        lines: () => [result.score, result.added, ...result.squares.map(pair(setup))],
        exit: result.optimal ? EXIT.answer : EXIT.unproved,
      };
    },
  },

  explain: {
    flags: BOARD,
    words: 1,
    async run([file], flags, controls) {
      const setup = await setupOf(file, flags);
      const result = await explain(setup.problem, controls);
      return {
        result,
        lines: () => [`At most ${result.most} can be added.`, ...argumentLines(result, setup)],
      };
    },
  },

  generate: {
    flags: [...SOLVING, 'size', 'piece', 'clues', 'level', 'seed'],
    words: 0,
    async run(_, flags, controls) {
      const { size = '8', piece = 'crown', clues = 'regions', level = 'medium' } = flags;
      const request = { size: readCheckedSize(size), piece, clues, level, seed: wholeFlag(flags, 'seed') };
      const result = await generate(request as PuzzleRequest, controls);
      if (result.level !== level) warn(`No ${level} puzzle was found. This one is ${result.level}.`);
      return { result, lines: () => [format(result.problem, 'diagram')] };
    },
  },

  attacks: {
    flags: [...BOARD, 'at', 'offset', 'limit'],
    words: 1,
    async run([file], flags, controls) {
      const setup = await setupOf(file, flags);
      if (!setup.at) {
        const result = await attackMap(setup.problem, controls);
        return asGrid(result);
      }
      const result = await attacks(setup.problem, setup.at, { ...controls, ...sliceOf(flags) });
      warnIfCut(flags, result.count, result.squares.length);
      return { result, lines: () => [result.count, ...result.squares.map(pair(setup))] };
    },
  },

  compare: {
    flags: [...BOARD, 'at'],
    words: 1,
    async run([file], flags, controls) {
      const { problem, at } = await setupOf(file, flags);
      if (!at) misuse('compare needs --at, such as --at 2,1.');
      const result = await compare(problem, at, flags.piece?.trim().split(/\s+/), controls);
      return {
        result,
        lines: () => [
          `${result.winners.join(' and ')}, ${result.count}`,
          ...Object.entries(result.counts).map((entry) => entry.join(' ')),
        ],
      };
    },
  },

  check: {
    flags: [...BOARD, 'limit'],
    words: 1,
    async run([file], flags, controls) {
      const limit = wholeFlag(flags, 'limit');
      const setup = await setupOf(file, flags);
      const found = await check(setup.problem, { ...controls, limit: limit === 0 ? 1 : limit });
      const result = { ...found, conflicts: found.conflicts.slice(0, limit) };
      return {
        result,
        lines: () => [
          ...result.conflicts.map(conflictLine(setup)),
          `${result.attacked} attacked, ${result.unattacked} unattacked`,
        ],
        exit: found.conflicts.length ? EXIT.fault : EXIT.answer,
      };
    },
  },

  coverage: {
    flags: BOARD,
    words: 1,
    run: async ([file], flags, controls) => asGrid(await coverage((await setupOf(file, flags)).problem, controls)),
  },

  verify: {
    flags: [...BOARD, 'squares', 'lexicographic', 'judge'],
    words: 2,
    async run(words, flags, controls) {
      if (flags.judge !== undefined) return verifyByJudge(words, flags, controls);
      const [problemFile, answerFile] =
        hasSize(flags) && words.length < 2 && flags.squares === undefined ? [undefined, ...words] : words;
      if (
        flags.squares === undefined &&
        (answerFile ?? '-') === '-' &&
        (problemFile === '-' || (!problemFile && !hasSize(flags)))
      ) {
        misuse('verify needs a problem and an answer, and only one can come from standard input.');
      }
      const setup = await setupOf(problemFile, flags, false);
      const squares = flags.squares === undefined ? await answerIn(answerFile, setup, flags) : setup.attempt;
      const result = await verify(setup.problem, squares, { ...controls, lexicographic: setup.lexicographic });
      const departure = result.first && departureOf(squares, result.first);
      const exit = VERDICT_EXITS[result.verdict] ?? EXIT.fault;
      return {
        result,
        lines: () => [
          `${result.verdict}: ${squares.length} placed, and the best known is ${result.best}`,
          ...(departure ? [plainVoice(topicOf(setup)).text(say('not-first', departure))] : []),
          ...result.conflicts.map(conflictLine(setup)),
        ],
        exit,
      };
    },
  },

  count: {
    flags: [...BOARD, 'add', 'distinct', 'part'],
    words: 1,
    async run([file], flags, controls) {
      const { problem, add, distinct } = await setupOf(file, flags);
      const result = await count(problem, { ...controls, add, distinct, part: partFlag(flags) });
      if (flags.add === undefined)
        warn(
          `These are the ways to add ${english(say('pieces', { count: result.added ?? 0, piece: pieceNamed(problem.piece) }))}, the ${aimOf(problem).sign < 0 ? 'fewest that cover' : 'most that fit'}. Use --add for another number.`,
        );
      return { result, lines: () => result.bySize?.map((ways, size) => `${size} ${ways}`) ?? [result.ways] };
    },
  },

  list: {
    flags: [...BOARD, 'add', 'distinct', 'offset', 'limit'],
    words: 1,
    async run([file], flags, controls) {
      const setup = await setupOf(file, flags);
      const { offset, limit = Number.POSITIVE_INFINITY } = sliceOf(flags);
      const options = { ...controls, add: setup.add, distinct: setup.distinct, offset };
      async function* stream(): AsyncGenerator<string> {
        let listed = 0;
        for await (const pieces of limit ? arrangements(setup.problem, options as ListOptions) : []) {
          yield flags.json ? JSON.stringify(pieces) : writeSquares(pieces, setup.base);
          if (++listed === limit) return;
        }
        if (!listed && limit)
          warn(offset ? `There are no more than ${offset} arrangements.` : 'There is no arrangement.');
      }
      return { stream: stream() };
    },
  },

  svg: {
    flags: [
      ...BOARD,
      'place',
      'proof',
      'lexicographic',
      'squares',
      'marks',
      'groups',
      'labels',
      'arrows',
      'caption',
      'coordinates',
    ],
    words: 1,
    async run([file], flags, controls) {
      const setup = await setupOf(file, flags);
      const { problem, attempt, marks, labels, arrows, caption, coordinates, base, proof, lexicographic } = setup;
      await conflictsAmong(problem, { limit: 0 }); // reports an unknown piece, or two things on a square
      const found: AnyPlacement | undefined =
        flags.place || proof || lexicographic ? await place(problem, { ...controls, proof, lexicographic }) : undefined;
      const plain = found?.proof?.kind === 'groups' ? found.proof.groups : undefined;
      const witnesses = found?.proof?.kind === 'witnesses' ? found.proof.squares : [];
      const groups = plain
        ? ((await explain(problem, controls).then(groupsAlone, () => undefined)) ?? plain)
        : coverersOf.get(witnesses);
      if (proof && !groups) warn('No groups were found to draw.');
      const squares = flags.squares === undefined ? found?.squares : attempt;
      const scene: Scene = {
        problem,
        squares,
        groups,
        hubs: witnesses,
        marks: [...marks, ...witnesses],
        colouring: setup.groups,
        texts: labels,
        arrows,
        coordinates,
        base,
        view: wholeView(problem.size),
      };
      const result = standaloneSVG([scene], new Voice(builtInEnglish()), caption);
      return { result, lines: () => [result], exit: found?.optimal === false ? EXIT.unproved : EXIT.answer };
    },
  },

  judge: judgeCommand,

  stress: stressCommand,

  serve: {
    flags: ['port', 'json'],
    words: 0,
    async run(_, flags) {
      const url = await serveSite(wholeFlag(flags, 'port'));
      return { result: { url }, lines: () => [`Serving ${url} until Ctrl-C.`] };
    },
  },

  site: {
    flags: ['json'],
    words: 1,
    async run([folder = misuse('site needs a folder to write to.')]) {
      await copySite(folder);
      return { result: { folder }, lines: () => [`Wrote the site to ${folder}. Open index.html there.`] };
    },
  },
};
