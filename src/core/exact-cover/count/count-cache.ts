import { CountTable } from './count-table.js';
import { NO_COLOR, type Packed } from './packed.js';
import { wordsFor } from './words.js';
import { zeros } from './zeros.js';

const MOST_BYTES = 32 * 2 ** 20;
/** Where nothing is ever found, the table is used once in this many tries, at each depth. */
const TRIES_A_USE = 256;
/** A try that the table has saved earns as much credit as this many that were made. */
const REWARD = 128;
/** A larger branch counts as this large, which keeps the sums of sizes finite. */
const LARGEST_SIZE = 2 ** 30;

/**
 * The counts of finished branches. What is left to do after some rows depends only on the columns
 * that they cover and the colours that they give. So those are the *key* of a branch, and other rows
 * with the same key have the same count. Knuth's DLX6 and the DXZ of Nishino and others do likewise.
 *
 * Some searches never meet a key twice, and deep branches can be quicker to count than to look up.
 * So each depth pays for using the table, from a *credit* that its branches earn by their size:
 * slowly when they are searched, and quickly when they are found.
 */
export class CountCache {
  private readonly key: Int32Array;
  /** A longer key takes longer to make. */
  private readonly price: number;
  private table: CountTable | undefined;
  /** The tries that the table has saved. The *size* of a branch includes them. */
  private saved = 0;
  private readonly depths: Depth[] = [];

  constructor(
    private readonly packed: Packed,
    private readonly mostBytes = MOST_BYTES,
    triesAUse = TRIES_A_USE,
  ) {
    this.key = zeros(wordsFor(packed.columns + packed.colors));
    this.price = triesAUse * (1 + (packed.columns >> 10));
  }

  /** The count of the branch that begins after `depth` rows of `path`, or -1 if it is not known. */
  enter(path: Int32Array, depth: number, solutions: number, tries: number): number {
    const { depths, table } = this;
    while (depths.length <= depth + 1)
      depths.push({ credit: 0, solutionsBefore: 0, sizeBefore: 0 });
    const here = depths[depth];
    if (table && this.pay(here)) {
      const slot = table.find(this.keyOf(path, depth));
      if (slot >= 0) {
        this.saved += table.sizeAt(slot);
        here.credit += REWARD * table.sizeAt(slot);
        // Where one depth finds its keys, the next is worth a try too.
        depths[depth + 1].credit += REWARD * table.sizeAt(slot);
        return table.countAt(slot);
      }
    }
    here.solutionsBefore = solutions;
    here.sizeBefore = tries + this.saved;
    return -1;
  }

  /** Ends the branch that was last entered at this depth. */
  leave(path: Int32Array, depth: number, solutions: number, tries: number): void {
    const here = this.depths[depth];
    const size = Math.min(tries + this.saved - here.sizeBefore, LARGEST_SIZE);
    here.credit += size;
    if (depth === 0 || !this.pay(here)) return;
    this.table ??= new CountTable(this.key.length, this.mostBytes);
    this.table.add(this.keyOf(path, depth), solutions - here.solutionsBefore, size);
  }

  private pay(depth: Depth): boolean {
    if (depth.credit < this.price) return false;
    depth.credit -= this.price;
    return true;
  }

  private keyOf(path: Int32Array, depth: number): Int32Array {
    const { key } = this;
    const { firstOne, columnOf, colorOf } = this.packed;
    for (let word = 0; word < key.length; word++) key[word] = 0;
    for (let i = 0; i < depth; i++) {
      for (let one = firstOne[path[i]], end = firstOne[path[i] + 1]; one < end; one++) {
        const bit = colorOf[one] === NO_COLOR ? columnOf[one] : colorOf[one];
        key[bit >> 5] |= 1 << bit;
      }
    }
    return key;
  }
}

/** A depth's credit, and how things stood when its present branch began. */
interface Depth {
  credit: number;
  solutionsBefore: number;
  sizeBefore: number;
}
