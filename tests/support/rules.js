// The rules once more, as slowly and plainly as they can be said, to judge the solver by.
// A piece is a test on an offset, not a list of moves, so that the two share no method.
const { abs, max, min, sign } = Math;
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/** Each gives the number of equal steps that reach an offset, or 0. */
const rider =
  (a, b, range = Infinity) =>
  (down, across) => {
    const steps = gcd(abs(down), abs(across)) / gcd(a, b);
    const fits = min(abs(down), abs(across)) === a * steps && max(abs(down), abs(across)) === b * steps;
    return fits && Number.isInteger(steps) && steps <= range ? steps : 0;
  };
const leaper = (a, b) => rider(a, b, 1);
const only = (allowed, move) => (down, across) => (allowed(sign(down), sign(across)) ? move(down, across) : 0);

const LONGEST_STEP = 4;
const NEAR = Array.from({ length: 2 * LONGEST_STEP + 1 }, (_, i) => i - LONGEST_STEP);
const STEPS = NEAR.flatMap((down) => NEAR.map((across) => [down, across])).filter(([down, across]) => down || across);

const [R, B, W, F, N] = [rider(0, 1), rider(1, 1), leaper(0, 1), leaper(1, 1), leaper(1, 2)];
const pawn = only((down) => down < 0, F);

export const PIECES = {
  rook: [R],
  bishop: [B],
  queen: [R, B],
  king: [W, F],
  knight: [N],
  pawn: [pawn],
  pook: [R, pawn],
  amazon: [R, B, N],
  chancellor: [R, N],
  archbishop: [B, N],
  nightrider: [rider(1, 2)],
  centaur: [W, F, N],
  wazir: [W],
  ferz: [F],
  alfil: [leaper(2, 2)],
  dabbaba: [leaper(0, 2)],
  camel: [leaper(1, 3)],
  zebra: [leaper(2, 3)],
  giraffe: [leaper(1, 4)],
  crown: [R, F],
  R2: [rider(0, 1, 2)],
  Q3: [rider(0, 1, 3), rider(1, 1, 3)],
  RDD: [R, rider(0, 2)],
  DDHH: [rider(0, 2), rider(0, 3)],
  RD: [R, leaper(0, 2)],
  QC: [R, B, leaper(1, 3)],
  QfN: [
    R,
    B,
    only(
      (down) => down < 0,
      (down, across) => (abs(down) === 2 ? N(down, across) : 0),
    ),
  ],
  fR: [only((down) => down < 0, R)],
  frR: [only((down, across) => down < 0 || across > 0, R)],
  sRsDD: [only((down) => !down, R), only((down) => !down, rider(0, 2))],
  RfrB: [R, only((down, across) => down < 0 && across > 0, B)],
  AA: [rider(2, 2)],
  mW: [],
};

export const sidesOf = ({ size }) => (Array.isArray(size) ? size : [size, size]);
export const inOrder = (a, b) => a[0] - b[0] || a[1] - b[1];

export class Rules {
  constructor(problem) {
    this.problem = problem;
    [this.rows, this.cols] = sidesOf(problem);
    this.given = (problem.given ?? []).map(([row, col, piece = problem.piece]) => [row, col, piece]);
    this.content = new Map();
    for (const hole of problem.holes ?? []) this.content.set(this.key(hole), 'hole');
    for (const wall of problem.walls ?? []) this.content.set(this.key(wall), 'wall');
    for (const one of this.given) this.content.set(this.key(one), 'piece');
    this.region = new Map(problem.regions?.flatMap((region, i) => region.map((square) => [this.key(square), i])));
    this.isFlat = (problem.surface ?? 'flat') === 'flat';
    this.unrolled = new Map();
  }

  key([row, col]) {
    return (row - 1) * this.cols + col - 1;
  }

  at(square) {
    return this.content.get(this.key(square)) ?? 'empty';
  }

  squares(...contents) {
    const all = Array.from({ length: this.rows * this.cols }, (_, i) => [
      Math.floor(i / this.cols) + 1,
      (i % this.cols) + 1,
    ]);
    return all.filter((square) => contents.includes(this.at(square)));
  }

  /** The square that a place on the unrolled board is a copy of; undefined past an edge that is not joined. */
  rolledUp([row, col]) {
    const round = (line, side) => ((((line - 1) % side) + side) % side) + 1;
    const square = [this.problem.surface === 'torus' ? round(row, this.rows) : row, round(col, this.cols)];
    return square[0] >= 1 && square[0] <= this.rows ? square : undefined;
  }

  /** The keys of all that a piece reaches on the board unrolled without end. */
  reachedRound([row, col, piece]) {
    const reached = new Set();
    for (const move of PIECES[piece])
      for (const [down, across] of STEPS)
        for (let k = 1; move(k * down, k * across) === k; k++) {
          const square = this.rolledUp([row + k * down, col + k * across]);
          if (!square || !inOrder(square, [row, col]) || this.at(square) === 'wall') break;
          reached.add(this.key(square));
          if (this.at(square) === 'piece') break;
        }
    return reached;
  }

  reaches([row, col, piece = this.problem.piece], to) {
    if (!this.isFlat) {
      const name = `${row} ${col} ${piece}`;
      if (!this.unrolled.has(name)) this.unrolled.set(name, this.reachedRound([row, col, piece]));
      return this.unrolled.get(name).has(this.key(to));
    }
    const [down, across] = [to[0] - row, to[1] - col];
    return PIECES[piece].some((move) => {
      const steps = down || across ? move(down, across) : 0;
      for (let k = 1; k < steps; k++) {
        if (['wall', 'piece'].includes(this.at([row + (k * down) / steps, col + (k * across) / steps]))) return false;
      }
      return steps > 0;
    });
  }

  shareRegion(a, b) {
    const [one, other] = [this.key(a), this.key(b)];
    return one !== other && this.region.has(one) && this.region.get(one) === this.region.get(other);
  }

  clash(a, b) {
    return this.reaches(a, b) || this.reaches(b, a) || this.shareRegion(a, b);
  }

  attacked(from) {
    return this.squares('empty', 'piece').filter((square) => this.reaches(from, square));
  }

  conflicts() {
    const given = [...this.given].sort(inOrder);
    return given.flatMap((a) =>
      given.filter((b) => this.reaches(a, b) || this.shareRegion(a, b)).map((b) => [a.slice(0, 2), b.slice(0, 2)]),
    );
  }

  isFree(square) {
    const [row, col] = square;
    const inside = row >= 1 && row <= this.rows && col >= 1 && col <= this.cols;
    return inside && this.at(square) === 'empty' && !this.given.some((one) => this.clash(one, square));
  }

  free() {
    return this.squares('empty').filter((square) => this.isFree(square));
  }

  isLegal(squares) {
    return squares.every(
      (a, i) => this.isFree(a) && squares.every((b, j) => j >= i || (inOrder(a, b) && !this.clash(a, b))),
    );
  }

  isProof(groups) {
    const covered = new Set(groups.flat().map((square) => this.key(square)));
    const isClique = (group) => group.every((a, i) => group.every((b, j) => j >= i || this.clash(a, b)));
    return groups.every(isClique) && this.free().every((square) => covered.has(this.key(square)));
  }

  /** Whether the free squares can be dealt into this many groups, each all in conflict. */
  splitsIntoGroups(count, rest = this.free(), groups = []) {
    if (!rest.length) return true;
    const homesOf = (square) => groups.filter((group) => group.every((other) => this.clash(square, other)));
    const next = rest.reduce((best, square) => (homesOf(square).length < homesOf(best).length ? square : best));
    const others = rest.filter((square) => square !== next);
    return [...homesOf(next), ...(groups.length < count ? [[]] : [])].some((home) =>
      this.splitsIntoGroups(count, others, [...groups.filter((group) => group !== home), [...home, next]]),
    );
  }

  /** Every arrangement of any size, in lexicographic order. */
  *arrangements(free = this.free(), chosen = []) {
    yield chosen;
    for (const [i, square] of free.entries()) {
      yield* this.arrangements(
        free.slice(i + 1).filter((other) => !this.clash(square, other)),
        [...chosen, square],
      );
    }
  }
}
