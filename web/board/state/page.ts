/** The page's changes to the state. They follow the rules in docs/reference/element.md, numbered here as there. */

import type { Attributes, Name, Setting, Settings } from '../../attributes.ts';
import {
  baseOf,
  isUsedIn,
  LAYOUT,
  readCheckedSize,
  readGoal,
  readList,
  readProblem,
  readRegionsFor,
  readSetting,
  readSurface,
  SETTINGS,
  sizeOfDrawing,
} from '../../attributes.ts';
import { notesOnLabels } from '../../picture/labels.ts';
import { notesOnMarks } from '../../text/annotations.ts';
import { invalid } from '../../text/error.ts';
import { topicOf } from '../../text/naming.ts';
import type { Noted } from '../../text/parse.ts';
import { compact, LISTS, type Problem } from '../../text/problem.ts';
import { sizeOfValues } from '../../text/values.ts';
import { say, token } from '../../words/phrase.ts';
import { english, plainVoice } from '../../words/voice.ts';
import { isEqual } from './equal.ts';
import { emptyAmong, isSameProblem, listAt, resized, withList } from './layout.ts';
import { isAlike, OF_SEQUENCE } from './reader.ts';
import {
  BLANK,
  boardUnder,
  type Moves,
  type OwnCode,
  type Part,
  type Setup,
  type Source,
  type State,
  setupOf,
  spell,
} from './state.ts';

export type PageChange =
  | { kind: 'attribute'; name: Name; value: string | undefined }
  | { kind: 'text'; text: string }
  | { kind: 'own'; own: Partial<OwnCode> }
  /** Checked and copied already. Undefined goes back to the attributes. */
  | { kind: 'problem'; problem: Problem | undefined }
  /** The property was given something that is no problem. */
  | { kind: 'refusal'; error: Error };

const OF_PROBLEM: Part[] = [...LAYOUT, 'piece'];
const OF_LAYOUT: Part[] = [...LAYOUT, 'base', 'legend', 'text', 'problem'];
/** These speak of one problem, and mean nothing for another. */
const OF_EXERCISE: Setting[] = ['attempt', 'crossed', 'graded', 'revealed', 'hints', 'position'];

/** Changes that came together, summed up. */
interface Batch {
  source: Source;
  changed: Set<Part>;
  /** Attributes that were set to the values that they had. */
  repeated: Attributes;
  refusal: Error | undefined;
}

const hasAny = ({ changed }: Batch, parts: Part[]): boolean => parts.some((part) => changed.has(part));

/** Rule 2: sorts what is news from what is not. */
function gather(state: State, changes: PageChange[]): Batch {
  const setup = setupOf(state);
  const present = spell(state);
  const source = { ...state.source, attributes: { ...state.source.attributes } };
  const batch: Batch = { source, changed: new Set(state.unread), repeated: {}, refusal: state.refusal };
  const isInForce = (name: Name): boolean =>
    !(source.problem && OF_PROBLEM.includes(name) && !source.overrides.includes(name)) &&
    !(
      (name === 'size' || name === 'surface' || name === 'goal') &&
      !isEqual(setup?.board[name], state.authored?.board[name])
    );

  for (const change of changes) {
    if (change.kind === 'attribute') {
      const { name, value } = change;
      if (value === present[name] && isInForce(name)) {
        batch.repeated[name] = value;
        continue;
      }
      source.attributes[name] = present[name] = value;
      source.overrides = [
        ...source.overrides.filter((other) => other !== name),
        ...(value === undefined ? [] : [name]),
      ];
      batch.changed.add(name);
      if (OF_PROBLEM.includes(name)) batch.refusal = undefined;
    } else if (change.kind === 'text') {
      if (change.text.trim() === source.text.trim()) continue;
      source.text = change.text;
      if (change.text.trim()) source.problem = batch.refusal = undefined;
      batch.changed.add('text');
    } else if (change.kind === 'own') Object.assign(source, change.own);
    else if (change.kind === 'problem') {
      const { problem } = change;
      const isOnShow = !hasAny(batch, [...OF_LAYOUT, 'piece']) && problem && isSameProblem(problem, setup?.problem);
      if (!isOnShow && !isSameProblem(problem, source.lastSet)) {
        Object.assign(source, { problem, overrides: [] });
        batch.changed.add('problem');
      }
      source.lastSet = problem;
      batch.refusal = undefined;
    } else if (change.error.message !== batch.refusal?.message) batch.refusal = change.error;
  }
  return batch;
}

function readBoardOf({ attributes, text, problem, overrides }: Source): Noted {
  if (!problem) return readProblem(attributes, text, true);
  const [named] = readSetting('piece', attributes, { size: 1, base: 1 });
  let board = compact({ ...problem, piece: overrides.includes('piece') ? named : (problem.piece ?? named) });
  if (overrides.includes('size')) board = resized(board, readCheckedSize(attributes.size ?? ''));
  for (const list of LISTS)
    if (overrides.includes(list)) board = withList(board, list, readList(list, attributes, board.size));
  if (overrides.includes('regions')) board = { ...board, regions: readRegionsFor(board.size, attributes) };
  if (overrides.includes('surface')) board = { ...board, surface: readSurface(attributes) };
  if (overrides.includes('goal')) board = { ...board, goal: readGoal(attributes) };
  return { problem: compact(board), notes: [] };
}

/** Rule 1: drops what the reader did to these parts, from the history too, so that no Undo brings it back. */
function forgetting(state: State, parts: string[]): State {
  const without = <T extends object>(work: T): T =>
    Object.fromEntries(Object.entries(work).filter(([part]) => !parts.includes(part))) as T;
  const { moves, past, future, choices, records } = state;
  return {
    ...state,
    moves: without(moves),
    past: past.map(without),
    future: future.map(without),
    choices: without(choices),
    records: records.map(without),
  };
}

/** Without the steps of the history that the page's change has left with nothing to do. */
function pruned(state: State): State {
  const distinct = (stack: Moves[]): Moves[] => {
    const states = [...stack.map((moves) => ({ ...state, moves })), state];
    return stack.filter((_, i) => !isAlike(states[i] as State, states[i + 1] as State));
  };
  return { ...state, past: distinct(state.past), future: distinct(state.future) };
}

/** Rule 4. A board that named no piece posed no problem, so what was restored onto it is for the next. */
function endedBy(batch: Batch, setup: Setup | undefined, after: Problem): Setting[] {
  const before = setup?.problem;
  const isNew = before?.piece !== undefined && (batch.changed.has('problem') || !isSameProblem(before, after));
  const ended = new Set(isNew ? OF_EXERCISE : []);
  // Code adds steps for its lines, the same in every language.
  const togglesCode = batch.changed.has('code') && !setup?.code !== (batch.source.attributes.code === undefined);
  if (togglesCode || hasAny(batch, OF_SEQUENCE)) ended.add('position');
  if (hasAny(batch, ['attempt'])) ended.add('graded');
  return [...ended].filter((name) => !batch.changed.has(name));
}

/** Rule 5: a square that is set now must fit, but one that was set earlier may have ceased to. */
function readSettingsOf({ source, changed }: Batch, names: Setting[], board: Problem, old?: Settings): Settings {
  const base = baseOf(source.attributes);
  const read = names.map((name) => {
    const mayBeOffBoard = name === 'attempt' || name === 'crossed' || !changed.has(name);
    return [name, readSetting(name, source.attributes, { size: board.size, base, mayBeOffBoard })];
  });
  const settings: Settings = { ...old, ...Object.fromEntries(read) };
  const { at, mode } = settings;
  if (at && changed.has('at') && isUsedIn(mode, 'at') && listAt({ ...board, given: [] }, at))
    invalid(
      say('attacker-blocked', { square: token(plainVoice(topicOf({ ...settings, problem: board })).text(at)) }),
      at,
    );
  return settings;
}

/** Rules 1 and 3. */
function overruled(state: State, batch: Batch): State {
  const parts: string[] = [...batch.changed];
  if (batch.changed.has('problem') && batch.source.problem?.piece) parts.push('piece');
  if (!hasAny(batch, OF_LAYOUT)) return forgetting(state, parts);
  return forgetting({ ...state, past: [], future: [], earlier: [], later: [], records: [] }, [
    ...parts,
    'layout',
    'game',
  ]);
}

const idleAttributes = ({ changed, source }: Batch, { mode }: Settings): string[] =>
  SETTINGS.filter((name) => changed.has(name) && source.attributes[name] !== undefined && !isUsedIn(mode, name)).map(
    (name) => `${name} has no effect in the mode ${mode}.`,
  );

/** Where nothing else gives the size, `groups` or `values` does, so a grid of another size is a new board. */
function isResizedByDrawing(batch: Batch, old: Problem): boolean {
  const { attributes, problem, text } = batch.source;
  if (!hasAny(batch, ['groups', 'values']) || attributes.size !== undefined || attributes.regions) return false;
  return !problem && !text.trim() && !isEqual(sizeOfDrawing(attributes) ?? old.size, old.size);
}

function warningsAbout(batch: Batch, settings: Settings, { size }: Problem): string[] {
  const { secret, controls, marks, labels, values, mode } = settings;
  const warnings = idleAttributes(batch, settings);
  if (batch.changed.has('marks')) warnings.push(...notesOnMarks(marks));
  if (hasAny(batch, ['labels', ...OF_LAYOUT])) warnings.push(...notesOnLabels(labels, size));
  if (hasAny(batch, ['secret', 'controls']) && secret && controls?.includes('puzzle'))
    warnings.push('The control puzzle has no effect with secret.');
  if (hasAny(batch, OF_LAYOUT) && values && !isEqual(sizeOfValues(values), size))
    warnings.push('The values are for a board of another size. They were cut to this one, or filled out with 1.');
  if (hasAny(batch, ['add', 'mode']) && mode === 'best' && settings.add === 'max' && batch.source.attributes.add)
    warnings.push('In the mode best, add must be a number. Any number of pieces will do now.');
  return warnings;
}

/** Throws if the source is at fault. */
function adopt(state: State, batch: Batch): State {
  const { changed, repeated } = batch;
  const old = state.authored;
  if (old && isResizedByDrawing(batch, boardUnder(old.board, state.moves))) changed.add('size');
  const { problem: board, notes } =
    old && !hasAny(batch, [...OF_LAYOUT, 'piece']) ? { problem: old.board, notes: [] } : readBoardOf(batch.source);
  const next = overruled(state, batch);
  const setup = setupOf(state);
  const before = setup?.problem;
  const after = boardUnder(board, next.moves);

  const ended = endedBy(batch, setup, after);
  const attributes = { ...batch.source.attributes, ...Object.fromEntries(ended.map((name) => [name, repeated[name]])) };
  const source = { ...batch.source, attributes };
  const stale = SETTINGS.filter((name) => hasAny(batch, [name, ...OF_LAYOUT]) || ended.includes(name));
  const settings = readSettingsOf({ ...batch, source }, stale, after, old?.settings);
  const warnings = [...notes.map(english), ...warningsAbout(batch, settings, after)];

  // An attempt is a reader's saved work, so one that belongs to another problem is no fault of the page's.
  if (changed.has('attempt') && after.piece && emptyAmong(after, settings.attempt).length < settings.attempt.length) {
    warnings.push('The attempt does not fit this problem, and was left out.');
    settings.attempt = [];
    attributes.attempt = undefined;
  }
  const brush = isSameProblem(before, after) && !hasAny(batch, ['mode', 'controls']) ? state.brush : BLANK.brush;
  return {
    ...forgetting(next, ended),
    source,
    authored: { board, settings },
    fault: undefined,
    unread: [],
    warnings,
    brush,
  };
}

/** Changes that come together are taken together. If they are at fault the board stays as it was,
 * and they wait for the change that mends them. */
export function afterPage(state: State, changes: PageChange[]): State {
  const batch = gather(state, changes);
  const heard = { ...state, source: batch.source, refusal: batch.refusal };
  if (!batch.changed.size) return heard;
  try {
    const next = { ...adopt(state, batch), refusal: batch.refusal };
    return hasAny(batch, ['piece', 'at', 'attempt', 'crossed', 'values']) ? pruned(next) : next;
  } catch (error) {
    const fault = (error as Error).message === state.fault?.message ? state.fault : (error as Error);
    return { ...heard, fault, unread: [...batch.changed] };
  }
}

/** A board that shows these attributes, with no past. */
export const stateOf = (attributes: Attributes): State =>
  afterPage(
    BLANK,
    Object.entries(attributes).map(([name, value]) => ({ kind: 'attribute', name: name as Name, value })),
  );
