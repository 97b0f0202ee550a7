import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { hash } from './hash.js';
import type { Seed } from './seed.js';

/** The generator's first numbers show the seed through, so they are thrown away. */
const WARM_UP = 8;

/** Seeded random choices, in integer arithmetic only, so that every browser makes the same ones. */
export class Random {
  readonly #source: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: Seed) {
    this.#source = xoroshiro128plus(hash(String(seed)) | 0);
    for (let i = 0; i < WARM_UP; i++) this.#source.next();
  }

  /** A whole number from 0 up to, and without, `bound`. */
  below(bound: number): number {
    return uniformInt(this.#source, 0, bound - 1);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
