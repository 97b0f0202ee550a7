import { allocate, type Packed } from './packed.js';
import type { Tally } from './tally.js';

/** The search recurses once for each row of a solution, so this bounds its depth. */
const MOST_PRIMARIES = 1000;
const MOST_WORDS = 1 << 22;
/** How many words can be counted in the time that it takes to remove one 1 from a list. */
const WORDS_A_ONE = 3;
/** Rows are numbered afresh once they would fit in this share of the words. */
const SHRINK = 2;

/** Whether counting every column's bits is likely to cost less than removing rows one by one. */
export function suitsBits({ primaries, columns, rows, columnOf, shades }: Packed): boolean {
  const words = wordsFor(rows);
  const rowLength = columnOf.length / rows;
  const rowsRemoved = Math.min(rows, (rowLength * columnOf.length) / columns);
  return (
    primaries <= MOST_PRIMARIES &&
    (columns + shades) * words <= MOST_WORDS &&
    primaries * words <= WORDS_A_ONE * rowsRemoved * rowLength
  );
}

/** Some of the rows, numbered from 0 so that a set of them is a few words of bits. */
interface Numbering {
  words: number;
  /** The row that each bit stands for. */
  readonly rowOf: Int32Array;
  /** The set of rows of each column, and then of each shade, one after the other. */
  readonly sets: Int32Array;
  /** Room for the next numbering, which is used again and again. */
  smaller?: Numbering;
}

/**
 * Counts the solutions of a crowded matrix, where each try removes a large share of the rows.
 *
 * The live rows are a set of bits, and so is each column. A try clears 32 rows at a stroke, into
 * a new set, so there is nothing to undo. As rows die the sets grow hollow, and the survivors are
 * numbered afresh: deep in the tree, where the time goes, a set is only a word or two.
 */
export class BitCounter {
  /** Two stacks, with a stretch for each level: its live rows, and its open columns. */
  private readonly live: Int32Array;
  private readonly open: Int32Array;

  constructor(
    private readonly packed: Packed,
    private readonly tally: Tally,
  ) {
    const { primaries, rows } = packed;
    const levels = primaries + 2;
    [this.live, this.open] = allocate([2 * levels * wordsFor(rows), levels * primaries]);
  }

  count(): void {
    const { primaries, rows } = this.packed;
    if (this.tally.isFull) return;
    if (primaries === 0) return this.tally.addSolution();
    const all = this.emptyNumbering(wordsFor(rows));
    for (let row = 0; row < rows; row++) all.rowOf[row] = row;
    this.fill(all, rows, 0);
    let best = 0;
    for (let column = 0; column < primaries; column++) {
      this.open[column] = column;
      if (this.size(all, 0, column) < this.size(all, 0, best)) best = column;
    }
    this.branch(all, 0, 0, primaries, best);
  }

  private branch(
    numbering: Numbering,
    liveAt: number,
    openAt: number,
    openEnd: number,
    column: number,
  ): void {
    const { live, open, tally } = this;
    const { firstOne, columnOf, shadeOf, columns } = this.packed;
    const { words, sets, rowOf } = numbering;
    const next = liveAt + words;
    for (let word = 0; word < words; word++) {
      let untried = live[liveAt + word] & sets[column * words + word];
      tries: while (untried !== 0 && !tally.isFull) {
        const bit = untried & -untried;
        untried ^= bit;
        const row = rowOf[32 * word + 31 - Math.clz32(bit)];
        tally.addTry();

        for (let w = 0; w < words; w++) live[next + w] = live[liveAt + w];
        for (let one = firstOne[row], end = firstOne[row + 1]; one < end; one++) {
          const at = columnOf[one] * words;
          if (shadeOf[one] === 0) {
            for (let w = 0; w < words; w++) live[next + w] &= ~sets[at + w];
          } else {
            const agreeing = (columns + shadeOf[one] - 1) * words;
            for (let w = 0; w < words; w++) live[next + w] &= ~sets[at + w] | sets[agreeing + w];
          }
        }

        let best = -1;
        let least = 1 << 29;
        let end = openEnd;
        for (let i = openAt; i < openEnd; i++) {
          const other = open[i];
          const at = other * words;
          if (sets[at + word] & bit) continue;
          let size = 0;
          for (let w = 0; w < words; w++) size += bitCount(live[next + w] & sets[at + w]);
          if (size === 0) continue tries;
          open[end++] = other;
          if (size < least) {
            least = size;
            best = other;
          }
        }
        if (best < 0) tally.addSolution();
        else if (least > 1 && this.isHollow(words, next)) {
          this.branch(this.renumber(numbering, next), next + words, openEnd, end, best);
        } else this.branch(numbering, next, openEnd, end, best);
      }
    }
  }

  private size({ words, sets }: Numbering, liveAt: number, column: number): number {
    let size = 0;
    for (let w = 0; w < words; w++)
      size += bitCount(this.live[liveAt + w] & sets[column * words + w]);
    return size;
  }

  private isHollow(words: number, liveAt: number): boolean {
    let rows = 0;
    for (let w = 0; w < words; w++) rows += bitCount(this.live[liveAt + w]);
    return wordsFor(rows) * SHRINK <= words;
  }

  private renumber(numbering: Numbering, liveAt: number): Numbering {
    const { words, rowOf } = numbering;
    const smaller = (numbering.smaller ??= this.emptyNumbering(rowOf.length >> 6));
    let rows = 0;
    for (let word = 0; word < words; word++) {
      for (let bits = this.live[liveAt + word]; bits !== 0; bits &= bits - 1) {
        smaller.rowOf[rows++] = rowOf[32 * word + 31 - Math.clz32(bits & -bits)];
      }
    }
    this.fill(smaller, rows, liveAt + words);
    return smaller;
  }

  /** Makes the sets of a numbering's first `rows` rows, and makes them all live. */
  private fill(numbering: Numbering, rows: number, liveAt: number): void {
    const { firstOne, columnOf, shadeOf, columns, shades } = this.packed;
    const { rowOf, sets } = numbering;
    const words = (numbering.words = wordsFor(rows));
    sets.fill(0, 0, (columns + shades) * words);
    for (let w = 0; w < words; w++) this.live[liveAt + w] = 0;
    for (let i = 0; i < rows; i++) {
      const word = i >> 5;
      const bit = 1 << i;
      this.live[liveAt + word] |= bit;
      for (let one = firstOne[rowOf[i]], end = firstOne[rowOf[i] + 1]; one < end; one++) {
        sets[columnOf[one] * words + word] |= bit;
        if (shadeOf[one] !== 0) sets[(columns + shadeOf[one] - 1) * words + word] |= bit;
      }
    }
  }

  private emptyNumbering(words: number): Numbering {
    const { columns, shades } = this.packed;
    const [rowOf, sets] = allocate([32 * words, (columns + shades) * words]);
    return { words, rowOf, sets, smaller: undefined };
  }
}

function wordsFor(rows: number): number {
  return (rows + 31) >> 5;
}

/** The number of 1 bits, added up in pairs, then in fours, then in bytes. */
function bitCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
