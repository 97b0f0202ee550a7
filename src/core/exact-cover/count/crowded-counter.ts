import { Endgame } from './endgame.js';
import { NO_COLOR, type Packed } from './packed.js';
import type { Counter, Tally } from './tally.js';
import { bitCount, lowBits, lowestBit, wordsFor } from './words.js';
import { zeros } from './zeros.js';

/** Each level has its own list of open columns, so this bounds their room. */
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

/** The state after some rows, and the column whose rows are being tried in it. */
interface Level {
  numbering: Numbering;
  /** Where the level stands in the counter's two stacks. */
  liveAt: number;
  openAt: number;
  openEnd: number;
  column: number;
  /** The column has more than one row. */
  isBranch: boolean;
  /** The rows left to try are `untried`, in this word of the column's set, and those of later words. */
  word: number;
  untried: number;
  /** The column that the level's last dead end left empty, or -1. */
  emptied: number;
}

/**
 * Counts the solutions of a crowded matrix, where each try removes a large share of the rows.
 *
 * The live rows are a set of bits, and so is each column. A try clears 32 rows at once, into
 * a new set, so there is nothing to undo. As rows are removed the sets thin out, and the live rows are
 * numbered afresh: deep in the tree, where the time goes, a set is only a word or two.
 */
export class CrowdedCounter implements Counter {
  /** Two stacks, with a stretch for each level: its live rows, and its open columns. */
  private readonly live: Int32Array;
  private readonly open: Int32Array;
  private readonly endgame: Endgame;
  /** The first `height` of these are the present path. */
  private readonly levels: Level[] = [];
  private height = 0;
  private hasStarted = false;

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

  next(): boolean {
    const { levels, endgame, tally } = this;
    if (!this.hasStarted && this.start()) return true;
    while (!endgame.next()) {
      if (this.height === 0) return false;
      const level = levels[this.height - 1];
      tally.depth = this.height - 1;
      if (level.untried !== 0 || this.nextWord(level)) {
        if (this.tryRow(level)) return true;
      } else {
        if (level.isBranch) tally.remember();
        this.height--;
      }
    }
    return true;
  }

  /** Like `tryRow`, it returns whether it has a solution or a recalled branch. */
  private start(): boolean {
    const { primaries, rows, sizes } = this.packed;
    this.hasStarted = true;
    if (primaries === 0) return this.tally.addSolution();
    const all = this.emptyNumbering(wordsFor(rows));
    for (let row = 0; row < rows; row++) all.rowOf[row] = row;
    this.fill(all, rows, 0);
    let best = 0;
    for (let column = 0; column < primaries; column++) {
      this.open[column] = column;
      if (sizes[column] < sizes[best]) best = column;
    }
    this.addLevel(all, 0, 0, primaries, best, false);
    return false;
  }

  /** Begins a level. One that branches on few rows is first numbered afresh, or is an endgame. */
  private addLevel(
    numbering: Numbering,
    liveAt: number,
    openAt: number,
    openEnd: number,
    column: number,
    isBranch: boolean,
  ): void {
    const level = {
      numbering,
      liveAt,
      openAt,
      openEnd,
      column,
      isBranch,
      word: -1,
      untried: 0,
      emptied: -1,
    };
    this.levels[this.height++] = level;
    if (!isBranch) return;
    const { words } = numbering;
    let rows = 0;
    for (let w = 0; w < words; w++) rows += bitCount(this.live[liveAt + w]);
    if (rows <= 32 && openEnd - openAt <= 32) {
      this.listLive(level, this.endgame.rowAt);
      this.endgame.begin(rows, this.open, openAt, openEnd, column);
      level.word = words;
    } else if (2 * wordsFor(rows) <= words) {
      const smaller = (numbering.smaller ??= this.emptyNumbering(
        wordsFor(numbering.rowOf.length) >> 1,
      ));
      this.listLive(level, smaller.rowOf);
      level.numbering = smaller;
      level.liveAt += words;
      this.fill(smaller, rows, level.liveAt);
    }
  }

  /** Moves on to the next word in which the level's column has live rows, if there is one. */
  private nextWord(level: Level): boolean {
    const { words, sets } = level.numbering;
    while (level.untried === 0 && ++level.word < words) {
      level.untried =
        this.live[level.liveAt + level.word] & sets[level.column * words + level.word];
    }
    return level.untried !== 0;
  }

  /** Tries the level's next row, and returns whether that gave a solution or a recalled branch. */
  private tryRow(level: Level): boolean {
    const { live, open, tally } = this;
    const { numbering, liveAt, openAt, openEnd, word, untried } = level;
    const { words, sets, rowOf } = numbering;
    const bit = untried & -untried;
    level.untried = untried ^ bit;
    const row = rowOf[32 * word + lowestBit(bit)];
    tally.addTry(row);
    this.keepCompatible(numbering, liveAt, row);

    const next = liveAt + words;
    if (this.isEmptiedAgain(level, bit)) return false;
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
      if (size === 0) {
        level.emptied = open[i];
        return false;
      }
      open[nextEnd++] = open[i];
      if (size < least) {
        least = size;
        best = open[i];
      }
    }

    if (best < 0) return tally.addSolution();
    const isBranch = least > 1;
    if (isBranch && tally.recall()) return true;
    this.addLevel(numbering, next, openEnd, nextEnd, best, isBranch);
    return false;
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

  /** The rows of a column often fail in the same place, so that place is looked at first. */
  private isEmptiedAgain({ numbering, liveAt, emptied, word }: Level, bit: number): boolean {
    const { words, sets } = numbering;
    const at = emptied * words;
    if (emptied < 0 || sets[at + word] & bit) return false;
    for (let w = 0; w < words; w++) if (this.live[liveAt + words + w] & sets[at + w]) return false;
    return true;
  }

  /** Writes a level's live rows into `list`, in order. */
  private listLive({ numbering: { words, rowOf }, liveAt }: Level, list: Int32Array): void {
    for (let word = 0, rows = 0; word < words; word++) {
      for (let bits = this.live[liveAt + word]; bits !== 0; bits &= bits - 1) {
        list[rows++] = rowOf[32 * word + lowestBit(bits)];
      }
    }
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
        if (colors > 0 && colorOf[one] !== NO_COLOR) sets[colorOf[one] * words + word] |= 1 << i;
      }
    }
  }

  private emptyNumbering(words: number): Numbering {
    const setWords = (this.packed.columns + this.packed.colors) * words;
    return { words, rowOf: zeros(32 * words), sets: zeros(setWords), smaller: undefined };
  }
}
