/** Reads the fields of a record from its 32-bit words. records.ts says which fields each has. */
import type { Square } from '../text/problem.ts';
import { inSlices } from './turns.ts';

const decoder = new TextDecoder();

export class Cursor {
  /** `at` counts words, and `end` bytes. */
  constructor(
    private readonly words: Int32Array,
    private at: number,
    private readonly end = 0,
  ) {}

  int(): number {
    return this.words[this.at++] as number;
  }

  member<const Name>(names: Name[]): Name {
    return names[this.int()] as Name;
  }

  square(): Square {
    return [this.int(), this.int()];
  }

  wide(): bigint {
    return BigInt(this.int() >>> 0) + (BigInt(this.int() >>> 0) << 32n);
  }

  /** These three take the rest of the record. */
  text(): string {
    return decoder.decode(new Uint8Array(this.words.buffer, 4 * this.at, this.end - 4 * this.at));
  }

  natural(): bigint {
    const digits = Array.from(this.words.subarray(this.at, this.end / 4), (word) =>
      (word >>> 0).toString(16).padStart(8, '0'),
    );
    return BigInt(`0x0${digits.reverse().join('')}`);
  }

  list<T>(itemWords: number, read: (cursor: Cursor) => T): List<T> {
    return new List(this.words, this.at, (this.end / 4 - this.at) / itemWords, read);
  }
}

/** A record's list. It may have a million items, so they are made only when asked for. */
export class List<T> {
  constructor(
    private readonly words: Int32Array,
    private readonly start: number,
    readonly length: number,
    private readonly read: (cursor: Cursor) => T,
  ) {}

  /** For a list that is known to be short. */
  toArray(): T[] {
    const cursor = new Cursor(this.words, this.start);
    const items = Array<T>(this.length);
    for (let index = 0; index < this.length; index++) items[index] = this.read(cursor);
    return items;
  }

  /** Visits the items in order, with breaks for the event loop. */
  visit(visitor: (item: T, index: number) => void): Promise<void> {
    const cursor = new Cursor(this.words, this.start);
    return inSlices(this.length, (index) => visitor(this.read(cursor), index));
  }

  async all(): Promise<T[]> {
    const items = Array<T>(this.length);
    await this.visit((item, index) => {
      items[index] = item;
    });
    return items;
  }
}
