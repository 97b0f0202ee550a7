import { lowestBit, wordsFor } from './words.js';
import { zeros } from './zeros.js';

/** The columns that have fallen to one row, as bits, to be taken from the left. */
export class ForcedColumns {
  private readonly words: Int32Array;
  /** No bit is set outside these words. */
  private first = 0;
  private last = -1;

  constructor(columns: number) {
    this.words = zeros(wordsFor(columns));
  }

  add(column: number): void {
    const word = column >> 5;
    this.words[word] |= 1 << column;
    if (word < this.first) this.first = word;
    if (word > this.last) this.last = word;
  }

  /** Removes and returns the leftmost, or -1 if there is none. */
  take(): number {
    const { words, last } = this;
    for (let word = this.first; word <= last; word++) {
      const bits = words[word];
      if (bits === 0) continue;
      words[word] = bits & (bits - 1);
      this.first = word;
      return 32 * word + lowestBit(bits);
    }
    this.first = words.length;
    this.last = -1;
    return -1;
  }

  clear(): void {
    for (let word = this.first; word <= this.last; word++) this.words[word] = 0;
    this.first = this.words.length;
    this.last = -1;
  }
}
