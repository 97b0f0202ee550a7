import { Endgame } from './endgame.js';
import { NO_COLOR, type Packed } from './packed.js';
import type { Tally } from './tally.js';
import { bitCount, highestBit, lowBits, wordsFor } from './words.js';
import { zeros } from './zeros.js';

/** The search recurses once for each row of a solution, so this bounds its depth. */
const MOST_PRIMARIES = 1000;
const MOST_WORDS = 1 << 22;

/**
 * How many words a first try has to count, for each 1 that it would otherwise remove. The fewer,
 * the more crowded the matrix. It is infinite for one that is too large for this counter.
 */
export function wordsPerRemoval({ primaries, columns, rows, columnOf, colors }: Packed): number {
  const words = wordsFor(rows);
  if (primaries > MOST_PRIMARIES || (columns + colors) * words > MOST_WORDS) return Infinity;
  const rowLength = columnOf.length / rows;
  const rowsRemoved = Math.min(rows, (rowLength * columnOf.length) / columns);
  return (primaries * words) / (rowsRemoved * rowLength);
}

/** Some of the rows, numbered from 0 so that a set of them is a few words of bits. */
interface Numbering {
  words: number;
  /** The row that each bit stands for. */
  readonly rowOf: Int32Array;
  /** The set of rows of each column, and then of each column colour, one after the other. */
  readonly sets: Int32Array;
  /** Room for the next numbering, half the size, which is used again and again. */
  smaller: Numbering | undefined;
}

/**
 * Counts the solutions of a crowded matrix, where each try removes a large share of the rows.
 *
 * The live rows are a set of bits, and so is each column. A try clears 32 rows at once, into
 * a new set, so there is nothing to undo. As rows are removed the sets thin out, and the live rows are
 * numbered afresh: deep in the tree, where the time goes, a set is only a word or two.
 */
export class CrowdedCounter {
  /** Two stacks, with a stretch for each level: its live rows, and its open columns. */
  private readonly live: Int32Array;
  private readonly open: Int32Array;
  private readonly endgame: Endgame;

  constructor(
    private readonly packed: Packed,
    private readonly tally: Tally,
  ) {
    const { primaries, rows } = packed;
    // All the renumberings of one path take less room than two more levels.
    const levels = primaries + 3;
    this.live = zeros(levels * wordsFor(rows));
    this.open = zeros(levels * primaries);
    this.endgame = new Endgame(packed, tally);
  }

  count(): void {
    const { primaries, rows, sizes } = this.packed;
    if (this.tally.isFull) return;
    if (primaries === 0) return this.tally.addSolution();
    const all = this.emptyNumbering(wordsFor(rows));
    for (let row = 0; row < rows; row++) all.rowOf[row] = row;
    this.fill(all, rows, 0);
    let best = 0;
    for (let column = 0; column < primaries; column++) {
      this.open[column] = column;
      if (sizes[column] < sizes[best]) best = column;
    }
    this.branch(all, 0, 0, primaries, best);
  }

  /** Tries each live row of `column`. The level is told by where it stands in the two stacks. */
  private branch(
    numbering: Numbering,
    liveAt: number,
    openAt: number,
    openEnd: number,
    column: number,
  ): void {
    const { live, open, tally, endgame } = this;
    const { words, sets, rowOf } = numbering;
    if (words === 1 && openEnd - openAt <= 32) {
      const rows = live[liveAt];
      endgame.setRows(rows, rowOf, sets);
      for (let i = openAt; i < openEnd; i++) endgame.setColumn(i - openAt, sets[open[i]] & rows);
      return endgame.branch(rows, lowBits(openEnd - openAt), sets[column] & rows);
    }

    const next = liveAt + words;
    for (let word = 0; word < words; word++) {
      let untried = live[liveAt + word] & sets[column * words + word];
      tries: while (untried !== 0 && !tally.isFull) {
        const bit = untried & -untried;
        untried ^= bit;
        tally.addTry();
        this.keepCompatible(numbering, liveAt, rowOf[32 * word + highestBit(bit)]);

        let best = -1;
        let least = 32 * words;
        let nextEnd = openEnd;
        for (let i = openAt; i < openEnd; i++) {
          const at = open[i] * words;
          if (sets[at + word] & bit) continue;
          // A column that cannot be the smallest need not be counted to its end.
          let size = 0;
          for (let w = 0; w < words && size < least; w++) {
            size += bitCount(live[next + w] & sets[at + w]);
          }
          if (size === 0) continue tries;
          open[nextEnd++] = open[i];
          if (size < least) {
            least = size;
            best = open[i];
          }
        }

        if (best < 0) tally.addSolution();
        else if (least > 1 && this.isHollow(next, words)) {
          this.branch(this.renumber(numbering, next), next + words, openEnd, nextEnd, best);
        } else this.branch(numbering, next, openEnd, nextEnd, best);
      }
    }
  }

  /** Writes the next level's live rows: those of this level that do not clash with `row`. */
  private keepCompatible({ words, sets }: Numbering, liveAt: number, row: number): void {
    const { live } = this;
    const { firstOne, columnOf, colorOf } = this.packed;
    const next = liveAt + words;
    for (let one = firstOne[row], end = firstOne[row + 1], from = liveAt; one < end; one++) {
      const clashing = columnOf[one] * words;
      if (colorOf[one] === NO_COLOR) {
        for (let w = 0; w < words; w++) live[next + w] = live[from + w] & ~sets[clashing + w];
      } else {
        const agreeing = colorOf[one] * words;
        for (let w = 0; w < words; w++) {
          live[next + w] = live[from + w] & (~sets[clashing + w] | sets[agreeing + w]);
        }
      }
      from = next;
    }
  }

  /** Whether the live rows would fit in half the words. */
  private isHollow(liveAt: number, words: number): boolean {
    let rows = 0;
    for (let w = 0; w < words; w++) rows += bitCount(this.live[liveAt + w]);
    return 2 * wordsFor(rows) <= words;
  }

  /** Numbers the live rows afresh, and puts their new set on the stack after the old one. */
  private renumber(numbering: Numbering, liveAt: number): Numbering {
    const { words, rowOf } = numbering;
    const smaller = (numbering.smaller ??= this.emptyNumbering(wordsFor(rowOf.length) >> 1));
    let rows = 0;
    for (let word = 0; word < words; word++) {
      for (let bits = this.live[liveAt + word]; bits !== 0; bits ^= bits & -bits) {
        smaller.rowOf[rows++] = rowOf[32 * word + highestBit(bits & -bits)];
      }
    }
    this.fill(smaller, rows, liveAt + words);
    return smaller;
  }

  /** Makes the sets of a numbering that has `rows` rows, all of them live. */
  private fill(numbering: Numbering, rows: number, liveAt: number): void {
    const { firstOne, columnOf, colorOf, columns, colors } = this.packed;
    const { rowOf, sets } = numbering;
    const words = (numbering.words = wordsFor(rows));
    sets.fill(0, 0, (columns + colors) * words);
    for (let w = 0, left = rows; w < words; w++, left -= 32) {
      this.live[liveAt + w] = lowBits(left);
    }
    for (let i = 0; i < rows; i++) {
      const word = i >> 5;
      for (let one = firstOne[rowOf[i]], end = firstOne[rowOf[i] + 1]; one < end; one++) {
        sets[columnOf[one] * words + word] |= 1 << i;
        if (colorOf[one] !== NO_COLOR) sets[colorOf[one] * words + word] |= 1 << i;
      }
    }
  }

  private emptyNumbering(words: number): Numbering {
    const setWords = (this.packed.columns + this.packed.colors) * words;
    return { words, rowOf: zeros(32 * words), sets: zeros(setWords), smaller: undefined };
  }
}
