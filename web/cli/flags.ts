/** The command's flags, and the problem and options that they spell. */
import { parseArgs } from 'node:util';
import { messageOf, misuse, shown } from '../text/error.ts';

const TEXT = { type: 'string' } as const;
const SWITCH = { type: 'boolean' } as const;

const FLAGS = {
  size: TEXT,
  piece: TEXT,
  given: TEXT,
  holes: TEXT,
  walls: TEXT,
  regions: TEXT,
  surface: TEXT,
  goal: TEXT,
  base: TEXT,
  legend: TEXT,
  at: TEXT,
  add: TEXT,
  values: TEXT,
  score: TEXT,
  peaceful: TEXT,
  part: TEXT,
  offset: TEXT,
  limit: TEXT,
  squares: TEXT,
  marks: TEXT,
  groups: TEXT,
  labels: TEXT,
  arrows: TEXT,
  caption: TEXT,
  coordinates: TEXT,
  clues: TEXT,
  level: TEXT,
  seed: TEXT,
  tests: TEXT,
  judge: TEXT,
  port: TEXT,
  'time-limit': TEXT,
  workers: TEXT,
  lexicographic: SWITCH,
  proof: SWITCH,
  distinct: SWITCH,
  place: SWITCH,
  'with-holes': SWITCH,
  'with-walls': SWITCH,
  json: SWITCH,
  version: SWITCH,
  help: { type: 'boolean', short: 'h' },
} as const;

export type Flag = keyof typeof FLAGS;
export type Flags = { [Name in Flag]?: (typeof FLAGS)[Name]['type'] extends 'string' ? string : boolean };

/** Takes the option's own name for `--time-limit`, and keeps values that start with a minus from being read as a flag. */
const mended = (args: string[]): string[] =>
  args.flatMap((arg, i) => {
    const isNegative = (at: number): boolean => args[at - 1] === '--values' && /^-\d/.test(args[at] ?? '');
    if (isNegative(i + 1)) return [];
    return isNegative(i) ? `--values=${arg}` : arg.replace(/^--timeLimit\b/, '--time-limit');
  });

export function readFlags(argv: string[]): { flags: Flags; words: string[] } {
  try {
    const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
    const args = [...mended(argv.slice(0, end)), ...argv.slice(end)];
    const { values, positionals, tokens } = parseArgs({ args, options: FLAGS, allowPositionals: true, tokens: true });
    const names = tokens.flatMap((token) => (token.kind === 'option' ? token.name : []));
    const repeated = names.find((name, i) => names.indexOf(name) < i);
    if (repeated) misuse(`--${repeated} is given twice`);
    return { flags: values, words: positionals };
  } catch (error) {
    return misuse(`${messageOf(error).split(/\.\s/)[0]}. See nonattack --help.`);
  }
}

export function wholeFlag(
  flags: Flags,
  name: 'offset' | 'limit' | 'time-limit' | 'workers' | 'port' | 'seed' | 'tests' | 'size' | 'add',
): number | undefined {
  const text = flags[name];
  if (text !== undefined && !/^\d+$/.test(text)) misuse(`--${name} must be a whole number, not ${shown(text)}.`);
  return text === undefined ? undefined : Number(text);
}

export function partFlag({ part }: Flags): [number, number] | undefined {
  if (part === undefined) return undefined;
  const [, index, count] =
    /^(\d+)\/(\d+)$/.exec(part) ?? misuse(`--part must be i/n, such as 3/8, not ${shown(part)}.`);
  return [Number(index), Number(count)];
}

export const HELP = `Usage: nonattack COMMAND [FILE] [flags]

Commands
  place     Add the most pieces, or with --goal the fewest that cover. Prints how many, then their squares.
              --lexicographic  --proof  --offset N  --limit N
  best      Add pieces for the best score. Prints the score, how many were added, then their squares.
              --values "3 1 4; 1 5 9"|FILE  --add N  --score occupied|attacked|unattacked  --peaceful false
  explain   Why no more fit: an argument by groups, patches and cases.
  generate  Make a puzzle with one solution: generate --size 8 --piece crown --clues regions
              --clues regions|holes|given  --level easy|medium|hard  --seed N
  attacks   What a piece attacks: how many squares, then which.
              --at SQUARE  --offset N  --limit N   (without --at, the count on every square)
  compare   Which piece attacks more.   --at SQUARE  --piece "rook bishop"
  check     Which given pieces attack each other, and how many squares they attack.   --limit N
  coverage  How many given pieces attack each square.
  verify    Grade an answer: verify PROBLEM [ANSWER], or verify --size 8 ... [ANSWER].
              The answer is a count and pairs, a column for each row, a diagram,
              the output of place --json, or --squares LIST.   --lexicographic
              By a judge's rule, token by token: verify --judge NAME INPUT [ANSWER]
  count     Count the arrangements.   --add N|max|any|each|"king:2 rook:1"  --distinct  --part I/N
  list      Print the arrangements in order, one a line.   --add  --distinct  --offset N  --limit N
  svg       Draw the board.   --place  --proof  --lexicographic  --squares LIST  --marks "red:1,1 blue:3,*"
              --groups "AABB AABB"  --labels "2,1=R; 3,3=7"  --arrows "2,1>5,4"  --caption TEXT
              --coordinates numbers|algebraic|none
  judge     Answer a problem's input: judge NAME [FILE]
              NAME is rooks, rook-or-bishop or pook; or most or ways, with --piece.
  stress    Find the smallest input on which a program fails: stress NAME [flags] -- COMMAND...
              --tests N  --seed N  --size LONGEST_SIDE  --time-limit MS (for each input)
              --workers N (programs at once)   For most and ways: --piece  --with-holes  --with-walls
  serve     Serve the site on this machine.   --port N
  site      Copy the static site into a folder: site DIR

The board comes from FILE, from flags, or from both. Without FILE it is read from standard
input; with --size, --regions or --values, only if that is a shell's pipe or a file, or FILE is -.
  --size 8|6x9   --piece NAME|BETZA   --given "1,4 b2 knight:3,3"   --holes LIST   --walls LIST
  --regions "AABB ACCB ACDD ACDD"   --surface flat|cylinder|torus
  --goal pack|cover|cover-independent|cover-total
  --base 0|1     what pairs count from, in and out; JSON always counts from 1
  --legend "#=hole 1=empty W=queen"   what a diagram's marks mean

  --json   --time-limit MS   --workers N   --help   --version

Exit codes: 0 an answer, 1 verify, check or stress found fault, 2 bad input, 3 unproved or out of time.
`;
