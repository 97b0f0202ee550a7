/** A group has 2⁴ members. */
const GROUP_BITS = 4;
const STALE = -1;

/**
 * Finds the column with the fewest rows without looking at every column.
 *
 * Columns stand in groups of 16, those in groups of 16 again, and so on up to one group of all.
 * Each group remembers its smallest column, and is searched again only after a change inside it.
 */
export class SmallestColumn {
  /** For each level, from the lowest up, the smallest column of each group. */
  readonly #levels: Int32Array[] = [];

  constructor(
    private readonly columns: number,
    private readonly sizeOf: (column: number) => number,
  ) {
    let groups = columns;
    do {
      groups = Math.ceil(groups / (1 << GROUP_BITS));
      this.#levels.push(new Int32Array(groups).fill(STALE));
    } while (groups > 1);
  }

  /** Call this whenever the size of a column changes. */
  changed(column: number): void {
    const levels = this.#levels;
    for (let level = 0, group = column >> GROUP_BITS; level < levels.length; level++) {
      if (levels[level][group] === STALE) return;
      levels[level][group] = STALE;
      group >>= GROUP_BITS;
    }
  }

  /** The smallest column, and the leftmost of them on a tie. There must be at least one column. */
  find(): number {
    return this.#smallestIn(this.#levels.length - 1, 0);
  }

  #smallestIn(level: number, group: number): number {
    const known = this.#levels[level];
    if (known[group] !== STALE) return known[group];
    const first = group << GROUP_BITS;
    const members = level > 0 ? this.#levels[level - 1].length : this.columns;
    const end = Math.min(first + (1 << GROUP_BITS), members);
    for (let member = first, least = 0; member < end; member++) {
      const column = level > 0 ? this.#smallestIn(level - 1, member) : member;
      const size = this.sizeOf(column);
      if (member === first || size < least) {
        least = size;
        known[group] = column;
      }
    }
    return known[group];
  }
}
