// scripts/generate.js makes this from src/include/nonattack_records.h. Do not edit it.
import type { Square } from '../text/square.ts';
import type { Cursor, List } from './cursor.ts';

export interface Records {
  arrangement: { kind: 'arrangement'; squares: List<Square> };
  mixedArrangement: { kind: 'mixedArrangement'; pieces: List<{ square: Square; piece: number }> };
  squares: { kind: 'squares'; squares: List<Square> };
  group: { kind: 'group'; squares: List<Square> };
  witnesses: { kind: 'witnesses'; squares: List<Square> };
  totals: { kind: 'totals'; totals: List<bigint> };
  ray: { kind: 'ray'; rowStep: number; colStep: number; steps: number; attacked: number };
  cellCounts: { kind: 'cellCounts'; counts: List<number> };
  conflicts: { kind: 'conflicts'; conflicts: List<{ attacker: Square; target: Square }> };
  attacked: { kind: 'attacked'; attacked: bigint; unattacked: bigint };
  ways: { kind: 'ways'; ways: bigint };
  named: { kind: 'named'; places: List<Square> };
  step: { kind: 'step'; move: 'start' | 'skip' | 'place' | 'remove' | 'done' | 'found' | 'line'; label: 'start' | 'skip' | 'place' | 'remove' | 'done' | 'found' | 'given' | 'row' | 'column' | 'call' | 'fail' | 'next' | 'try' | 'path' | 'flip'; square: Square; by: Square; text: string };
  argument: { kind: 'argument'; role: 'root' | 'patch' | 'case'; most: number; groups: number; patches: number; cases: number; square: Square; squares: List<Square> };
  hint: { kind: 'hint'; reason: 'single' | 'blocking' | 'confined' | 'excluded' | 'forced' | 'open'; about: number; targets: List<Square> };
  phrase: { kind: 'phrase'; json: string };
  variable: { kind: 'variable'; name: 'row' | 'col' | 'seen' | 'checks' | 'rows' | 'cols' | 'queen' | 'count' | 'g' | 'need' | 'u' | 'v' | 'mate' | 'stuck'; shape: 'single' | 'list' | 'byRow' | 'byCol'; unit: 'count' | 'index'; values: List<bigint> };
  sketch: { kind: 'sketch'; role: 'path' | 'trail' | 'marks' | 'group'; squares: List<Square> };
  coverHint: { kind: 'coverHint'; bare: Square; best: Square; basis: 'rivals' | 'widest' | 'search'; coverers: List<Square> };
  shortfall: { kind: 'shortfall'; reason: 'stranded' | 'witnesses' | 'reach' | 'search'; taken: Square; widest: Square; squares: List<Square> };
}

/** In the order of NaRecordKind. */
export const READERS: { [Kind in keyof Records]: (cursor: Cursor) => Records[Kind] } = {
  arrangement: (cursor) => ({ kind: 'arrangement', squares: cursor.list(2, (cursor) => cursor.square()) }),
  mixedArrangement: (cursor) => ({ kind: 'mixedArrangement', pieces: cursor.list(3, (cursor) => ({ square: cursor.square(), piece: cursor.int() })) }),
  squares: (cursor) => ({ kind: 'squares', squares: cursor.list(2, (cursor) => cursor.square()) }),
  group: (cursor) => ({ kind: 'group', squares: cursor.list(2, (cursor) => cursor.square()) }),
  witnesses: (cursor) => ({ kind: 'witnesses', squares: cursor.list(2, (cursor) => cursor.square()) }),
  totals: (cursor) => ({ kind: 'totals', totals: cursor.list(2, (cursor) => cursor.wide()) }),
  ray: (cursor) => ({ kind: 'ray', rowStep: cursor.int(), colStep: cursor.int(), steps: cursor.int(), attacked: cursor.int() }),
  cellCounts: (cursor) => ({ kind: 'cellCounts', counts: cursor.list(1, (cursor) => cursor.int()) }),
  conflicts: (cursor) => ({ kind: 'conflicts', conflicts: cursor.list(4, (cursor) => ({ attacker: cursor.square(), target: cursor.square() })) }),
  attacked: (cursor) => ({ kind: 'attacked', attacked: cursor.wide(), unattacked: cursor.wide() }),
  ways: (cursor) => ({ kind: 'ways', ways: cursor.natural() }),
  named: (cursor) => ({ kind: 'named', places: cursor.list(2, (cursor) => cursor.square()) }),
  step: (cursor) => ({ kind: 'step', move: cursor.member(['start', 'skip', 'place', 'remove', 'done', 'found', 'line']), label: cursor.member(['start', 'skip', 'place', 'remove', 'done', 'found', 'given', 'row', 'column', 'call', 'fail', 'next', 'try', 'path', 'flip']), square: cursor.square(), by: cursor.square(), text: cursor.text() }),
  argument: (cursor) => ({ kind: 'argument', role: cursor.member(['root', 'patch', 'case']), most: cursor.int(), groups: cursor.int(), patches: cursor.int(), cases: cursor.int(), square: cursor.square(), squares: cursor.list(2, (cursor) => cursor.square()) }),
  hint: (cursor) => ({ kind: 'hint', reason: cursor.member(['single', 'blocking', 'confined', 'excluded', 'forced', 'open']), about: cursor.int(), targets: cursor.list(2, (cursor) => cursor.square()) }),
  phrase: (cursor) => ({ kind: 'phrase', json: cursor.text() }),
  variable: (cursor) => ({ kind: 'variable', name: cursor.member(['row', 'col', 'seen', 'checks', 'rows', 'cols', 'queen', 'count', 'g', 'need', 'u', 'v', 'mate', 'stuck']), shape: cursor.member(['single', 'list', 'byRow', 'byCol']), unit: cursor.member(['count', 'index']), values: cursor.list(2, (cursor) => cursor.wide()) }),
  sketch: (cursor) => ({ kind: 'sketch', role: cursor.member(['path', 'trail', 'marks', 'group']), squares: cursor.list(2, (cursor) => cursor.square()) }),
  coverHint: (cursor) => ({ kind: 'coverHint', bare: cursor.square(), best: cursor.square(), basis: cursor.member(['rivals', 'widest', 'search']), coverers: cursor.list(2, (cursor) => cursor.square()) }),
  shortfall: (cursor) => ({ kind: 'shortfall', reason: cursor.member(['stranded', 'witnesses', 'reach', 'search']), taken: cursor.square(), widest: cursor.square(), squares: cursor.list(2, (cursor) => cursor.square()) }),
};
