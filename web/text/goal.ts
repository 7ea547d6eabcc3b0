/** All that differs between goals, so that no other code asks which one a problem has. */

export const GOALS = ['pack', 'cover', 'cover-independent', 'cover-total'] as const;
export type Goal = (typeof GOALS)[number];

export interface Aim {
  /** The ids of its own messages start with this. */
  kind: 'pack' | 'cover';
  /** 1 if more pieces are better, and -1 if fewer are. */
  sign: 1 | -1;
  /** It is a fault for one piece to attack another. */
  wantsPeace: boolean;
  /** A piece covers the square that it stands on. */
  coversOwn: boolean;
  /** The squares that the solver's task `free` lists: where a piece could stand, or what is still to be covered. */
  openSquares: 'free' | 'bare';
  /** The cheapest task that finds an answer's faults. `check` takes any size, but not the squares that pieces stand on. */
  faultsBy: 'conflicts' | 'check' | 'free';
  /** The verdicts on a sound answer that is not the best, and on one that is proved to be. */
  behind: 'short' | 'excess';
  optimum: 'maximum' | 'minimum';
  /** What `add` calls the best number. */
  best: 'max' | 'fewest';
  /** The best number and its bound, before anything is known. */
  unknown: { added: number; bound: number };
  /** The solver can make new puzzles for it. */
  hasPuzzles: boolean;
  /** Whether so many pieces, with no fault, do what an exercise asks. */
  meets(placed: number, target: number): boolean;
}

const PACK: Aim = {
  kind: 'pack',
  sign: 1,
  wantsPeace: true,
  coversOwn: false,
  openSquares: 'free',
  faultsBy: 'conflicts',
  behind: 'short',
  optimum: 'maximum',
  best: 'max',
  unknown: { added: 0, bound: Infinity },
  hasPuzzles: true,
  meets: (placed, target) => placed === target,
};

const COVER: Aim = {
  kind: 'cover',
  sign: -1,
  wantsPeace: false,
  coversOwn: true,
  openSquares: 'bare',
  faultsBy: 'check',
  behind: 'excess',
  optimum: 'minimum',
  best: 'fewest',
  unknown: { added: Infinity, bound: 0 },
  hasPuzzles: false,
  meets: (placed, target) => placed <= target,
};

const AIMS: Record<Goal, Aim> = {
  pack: PACK,
  cover: COVER,
  'cover-independent': { ...COVER, wantsPeace: true },
  'cover-total': { ...COVER, coversOwn: false, faultsBy: 'free' },
};

export const aimOf = ({ goal = 'pack' }: { goal?: Goal }): Aim => AIMS[goal];
