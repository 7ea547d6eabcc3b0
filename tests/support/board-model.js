// The rules for a board that the page and the reader both change, as plainly as they can be said.
// The element keeps the reader's work as a layer over the page's; this keeps whole copies, and writes
// the page's changes into every one of them.
import fc from 'fast-check';

const LISTS = ['given', 'holes', 'walls'];
const PIECES = ['rook', 'king', 'queen'];
const { constant, constantFrom, integer, oneof, subarray, tuple } = fc;

/** A layout is a side and a list of things, such as `holes 2,2`, or `given 1,1 king` for a typed piece. */
const thingsOf = (list, squares) => squares.map((square) => `${list} ${square}`);
const squareOf = (thing) => thing.split(' ')[1];
const fits = (square, side) => square.split(',').every((part) => part <= side);
const sized = ({ things }, side) => ({ side, things: things.filter((thing) => fits(squareOf(thing), side)) });
const listOn = ({ things }, square) => things.find((thing) => squareOf(thing) === square)?.split(' ')[0];
const isBlocked = (layout, square) => ['holes', 'walls'].includes(listOn(layout, square));
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** With its lists sorted, as `problem` is to be compared. */
function problemOf({ side, things }, piece) {
  const problem = { size: side, piece };
  for (const thing of [...things].sort()) {
    const [list, square, type] = thing.split(' ');
    problem[list] = [
      ...(problem[list] ?? []),
      [...square.split(',').map(Number), ...(type && type !== piece ? [type] : [])],
    ];
  }
  return problem;
}

function attackerOf({ at, layout }) {
  if (!at) return null;
  const [row, col] = at.split(',').map((part) => Math.min(part, layout.side));
  const all = Array.from({ length: layout.side ** 2 }, (_, i) => [
    Math.floor(i / layout.side) + 1,
    (i % layout.side) + 1,
  ]);
  const distance = ([r, c]) => Math.abs(r - row) + Math.abs(c - col);
  return (
    all
      .filter((one) => !isBlocked(layout, String(one)))
      .sort((a, b) => distance(a) - distance(b))[0]
      ?.join() ?? null
  );
}

const attemptOf = ({ attempt, layout }) => attempt.filter((one) => fits(one, layout.side) && !listOn(layout, one));

/** Two copies look alike if this is equal. Within a list, order counts. */
const looksOf = (copy) => [
  copy.layout.side,
  LISTS.map((list) => copy.layout.things.filter((thing) => thing.startsWith(list))),
  copy.piece,
  attackerOf(copy),
  attemptOf(copy),
];

export const FIRST_ATTRIBUTES = { size: '5', piece: 'rook', at: '1,2', controls: 'size piece tools undo reset' };

class Model {
  tag = { size: 5, piece: 'rook', given: [], holes: [], walls: [] };
  /** The `problem` property, and the attributes that were set after it. */
  assigned = undefined;
  later = new Set();
  lastSet = undefined;
  mode = 'place';
  marks = null;
  brush = ['given', ''];

  /** What Reset goes back to, what is on show, and the history. */
  start = { layout: { side: 5, things: [] }, piece: 'rook', at: '1,2', attempt: [] };
  now = { ...this.start };
  past = [];
  future = [];
  get problem() {
    return problemOf(this.now.layout, this.now.piece);
  }

  authoredLayout() {
    const { tag, assigned, later } = this;
    if (!assigned) return { side: tag.size, things: LISTS.flatMap((list) => thingsOf(list, tag[list])) };
    const { side, things } = sized(assigned.layout, later.has('size') ? tag.size : assigned.layout.side);
    const lists = LISTS.filter((list) => later.has(list));
    const added = lists.flatMap((list) => thingsOf(list, tag[list]));
    const stays = (thing) => !lists.includes(thing.split(' ')[0]) && !added.map(squareOf).includes(squareOf(thing));
    return { side, things: [...things.filter(stays), ...added] };
  }

  /** The page's change wins, now and after any Undo or Reset. */
  impose(change) {
    const before = this.problem;
    const everyCopy = [this.start, ...this.past, this.now, ...this.future];
    for (const copy of everyCopy) Object.assign(copy, change);
    if (change.layout) [this.past, this.future] = [[], []];
    if (!same(before, this.problem)) {
      for (const copy of everyCopy) copy.attempt = [];
      this.brush = ['given', ''];
    }
    const distinct = (stack) => stack.filter((copy, i) => !same(looksOf(copy), looksOf(stack[i + 1] ?? this.now)));
    [this.past, this.future] = [distinct(this.past), distinct(this.future)];
  }

  move(change) {
    const next = { ...this.now, ...change };
    if (same(looksOf(next), looksOf(this.now))) return;
    [this.past, this.now, this.future] = [[...this.past, this.now], next, []];
  }

  edit(layout) {
    const attempt = attemptOf({ ...this.now, layout });
    this.move({ layout, ...(attempt.length < attemptOf(this.now).length && { attempt }) });
  }

  afterReset() {
    return this.mode === 'play' ? { ...this.now, attempt: [] } : { ...this.start, isChosen: false };
  }

  // Each of the rest makes one change, and gives the actions that make it on a board.

  setLayout(name, value) {
    const isHidden = this.assigned && !this.later.has(name);
    const isResized = name === 'size' && this.now.layout.side !== this.start.layout.side;
    const isAbsent = name !== 'size' && !this.tag.has?.[name];
    if (isHidden || isResized || isAbsent || !same(this.tag[name], value)) {
      this.tag = { ...this.tag, [name]: value, has: { ...this.tag.has, [name]: true } };
      this.later.add(name);
      this.impose({ layout: this.authoredLayout() });
    }
    return [['set', name, name === 'size' ? String(value) : value.join(' ')]];
  }

  setPiece(piece) {
    if (piece !== this.now.piece || (this.assigned && !this.later.has('piece'))) {
      this.tag.piece = piece;
      this.later.add('piece');
      this.impose({ piece, isChosen: false });
    }
    return [['set', 'piece', piece]];
  }

  assign(side, piece, given, holes) {
    const layout = { side, things: [...thingsOf('given', given), ...thingsOf('holes', holes)] };
    const problem = problemOf(layout, piece);
    if (!same(problem, this.lastSet) && !same(problem, this.problem)) {
      [this.assigned, this.later] = [{ layout }, new Set()];
      this.impose({ layout, piece, isChosen: false });
    }
    this.lastSet = problem;
    return [['assign', { holes: [], ...problem }]];
  }

  /** As a framework does at each render, with a literal or with the state that `change` gave it. */
  assignAgain(isEcho) {
    if (isEcho) this.lastSet = this.problem;
    return this.lastSet ? [['assign', this.lastSet]] : [];
  }

  unassign() {
    if (this.lastSet) {
      this.assigned = this.lastSet = undefined;
      this.start.piece = this.tag.piece;
      const before = this.problem;
      if (!this.now.isChosen) this.now.piece = this.tag.piece;
      this.now.layout = this.authoredLayout();
      this.impose({ layout: this.now.layout, attempt: [] });
      if (!same(before, this.problem)) this.brush = ['given', ''];
    }
    return [['assign', null]];
  }

  setMode(mode) {
    if (mode !== this.mode || !this.hasMode) this.brush = ['given', ''];
    [this.mode, this.hasMode] = [mode, true];
    return [['set', 'mode', mode]];
  }

  setAt(at) {
    if (isBlocked(this.now.layout, at)) return [];
    if (at !== attackerOf(this.now)) this.impose({ at });
    return [['set', 'at', at]];
  }

  setAttempt(squares) {
    const attempt = squares.filter((square) => !listOn(this.now.layout, square));
    if (!attempt.length) return [];
    if (!same(attempt, attemptOf(this.now))) this.impose({ attempt });
    return [['set', 'attempt', attempt.join(' ')]];
  }

  setMarks(squares) {
    this.marks = squares.join(' ');
    return [['set', 'marks', this.marks]];
  }

  /** Bad input, from either side, changes nothing. */
  slip(action) {
    return action[0] === 'set' ? [action, ['set', action[1], 'numbers']] : [action];
  }

  click(row, col) {
    const { layout } = this.now;
    const square = [row, col].map((part) => (part % layout.side) + 1).join();
    const [[list, type], present] = [this.brush, listOn(layout, square)];
    const others = layout.things.filter((thing) => squareOf(thing) !== square);
    const attempt = attemptOf(this.now);
    if (list === 'given' && !type && this.mode === 'attacks') {
      if (!isBlocked(layout, square)) this.move({ at: square });
    } else if (list === 'given' && !type && this.mode === 'play') {
      if (!present)
        this.move({
          attempt: attempt.includes(square) ? attempt.filter((one) => one !== square) : [...attempt, square],
        });
    } else if (present === list) this.edit({ ...layout, things: others });
    else if (list !== 'given' || !present)
      this.edit({ ...layout, things: [...others, `${list} ${square}${list === 'given' && type ? ` ${type}` : ''}`] });
    return [['click', square]];
  }

  pick(list, type) {
    this.brush = [list, type];
    return [['pick', list, type]];
  }

  resize(side) {
    this.edit(sized(this.now.layout, side));
    return [['resize', String(side)]];
  }

  choosePiece(piece) {
    if (piece === this.now.piece) return [];
    this.move({ piece, attempt: [], isChosen: true });
    return [['piece', piece]];
  }

  undo() {
    if (this.past.length) [this.future, this.now] = [[...this.future, this.now], this.past.pop()];
    return [['press', 'Undo']];
  }

  redo() {
    if (this.future.length) [this.past, this.now] = [[...this.past, this.now], this.future.pop()];
    return [['press', 'Redo']];
  }

  /** What the mode does not show is no reason to offer it. */
  get canReset() {
    const hidden = { ...(this.mode !== 'attacks' && { at: null }), ...(this.mode !== 'play' && { attempt: [] }) };
    return !same(looksOf({ ...this.now, ...hidden }), looksOf({ ...this.afterReset(), ...hidden }));
  }

  reset() {
    if (this.canReset) this.move(this.afterReset());
    return [['press', 'Reset']];
  }

  expected() {
    const { now, mode, marks, problem } = this;
    const can = {
      Undo: this.past.length,
      Redo: this.future.length,
      Reset: this.canReset,
    };
    const attributes = { piece: now.piece, at: attackerOf(now), attempt: attemptOf(now).join(' ') || null, marks };
    return { mode, problem, attributes, enabled: Object.keys(can).filter((name) => can[name]) };
  }
}

const command = (name, ...values) => tuple(constant(name), ...values);
const side = integer({ min: 3, max: 6 });
const piece = constantFrom(...PIECES);
const click = command('click', fc.nat(5), fc.nat(5));

/** The page's squares are on every board, and its lists never meet. */
const COMMAND = oneof(
  command('setLayout', constant('size'), side),
  oneof(
    command('setLayout', constant('given'), subarray(['1,1', '3,2'])),
    command('setLayout', constant('holes'), subarray(['2,2', '1,3'])),
    command('setLayout', constant('walls'), subarray(['3,1'])),
  ),
  command('setPiece', piece),
  command('assign', side, piece, subarray(['2,2']), subarray(['1,1', '3,3'])),
  oneof(command('assignAgain', fc.boolean()), command('unassign')),
  command('setMode', constantFrom('place', 'play', 'attacks')),
  oneof(
    command('setAt', constantFrom('1,2', '2,2', '3,3')),
    command('setAttempt', subarray(['1,2', '2,3', '3,1'])),
    command('setMarks', subarray(['1,1', '3,3'])),
  ),
  command('slip', constantFrom(['resize', 'x'], ['set', 'coordinates', 'x'], ['assign', { size: 0 }])),
  { arbitrary: click, weight: 6 },
  command('pick', constantFrom(...LISTS, 'given'), constantFrom('', '', 'king')),
  command('resize', side),
  command('choosePiece', piece),
  { arbitrary: command('undo'), weight: 2 },
  command('redo'),
  command('reset'),
);

export const RUNS = fc.array(COMMAND, { maxLength: 40, size: 'max' });

/** For each command, the actions that carry it out and what the board should then be. */
export function scriptFor(commands) {
  const model = new Model();
  return commands.map(([name, ...values]) => ({ actions: model[name](...values), expected: model.expected() }));
}

/** A board's problem in the model's form. */
export function inModelForm({ size, piece, ...lists }) {
  const things = LISTS.flatMap((list) =>
    (lists[list] ?? []).map(([row, col, type]) => `${list} ${row},${col}${type ? ` ${type}` : ''}`),
  );
  return problemOf({ side: size, things }, piece);
}
