/** The public API. */

export { type PictureOptions, toSVG } from './picture/svg.ts';
export {
  type Attacks,
  attackMap,
  attacks,
  type Check,
  type Comparison,
  type Conflict,
  check,
  compare,
  coverage,
} from './solver/attacks.ts';
export { type Best, best } from './solver/best.ts';
export { arrangements, type Count, count } from './solver/count.ts';
export { type Argument, explain } from './solver/explain.ts';
export { type Clues, generate, type Level, type Puzzle, type PuzzleRequest } from './solver/generate.ts';
export { type GridJudgeName, type JudgeName, type JudgeOptions, judge } from './solver/judge.ts';
export type {
  ArrangementOptions,
  BestOptions,
  CheckOptions,
  Controls,
  CountOptions,
  ListOptions,
  PieceSet,
  PlaceOptions,
  Progress,
  SliceOptions,
  StepMethod,
  StepOptions,
  VerifyOptions,
} from './solver/options.ts';
export {
  type CoverProof,
  type CoverVerdict,
  type Placement,
  type Proof,
  place,
  type Verification,
  verify,
} from './solver/place.ts';
export { type Step, steps } from './solver/steps.ts';
export { type Failure, type StressOptions, type StressResult, stress } from './stress/stress.ts';
export type { Arrow, Label, Mark } from './text/annotations.ts';
export { type ErrorCode, NonattackError } from './text/error.ts';
export { format, type Style } from './text/format.ts';
export type { Goal } from './text/goal.ts';
export type { Legend } from './text/legend.ts';
export { type Parsed, parse } from './text/parse.ts';
export type { Given, Problem, Size, Square, Surface } from './text/problem.ts';
export type { ParseOptions } from './text/source.ts';
export type { Score, Values } from './text/values.ts';
