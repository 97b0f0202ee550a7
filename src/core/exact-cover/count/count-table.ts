const FIRST_SLOTS = 64;
/** A key can only be in one *bucket* of this many neighbouring slots. */
const BUCKET = 4;

/**
 * A hash table from a branch's key to its count and size. It grows up to a bound, and after that a
 * new branch replaces the smallest one of its bucket. Whole keys are compared, so a count that is
 * found is always right.
 */
export class CountTable {
  /** For each slot, the size of its branch and then its key. An empty slot has the size 0. */
  private entries = new Int32Array(0);
  private counts = new Float64Array(0);
  private readonly stride: number;
  private readonly mostSlots: number;
  private used = 0;

  constructor(keyWords: number, mostBytes: number) {
    this.stride = keyWords + 1;
    const slotBytes = this.stride * Int32Array.BYTES_PER_ELEMENT + Float64Array.BYTES_PER_ELEMENT;
    this.mostSlots = Math.max(BUCKET, 2 ** Math.floor(Math.log2(mostBytes / slotBytes)));
    this.resize(Math.min(FIRST_SLOTS, this.mostSlots));
  }

  /** The slot of a key, or -1. */
  find(key: Int32Array): number {
    const first = this.bucketOf(key);
    for (let slot = first; slot < first + BUCKET; slot++) if (this.holds(slot, key)) return slot;
    return -1;
  }

  countAt(slot: number): number {
    return this.counts[slot];
  }

  sizeAt(slot: number): number {
    return this.entries[slot * this.stride];
  }

  add(key: Int32Array, count: number, size: number): void {
    const slots = this.counts.length;
    if (2 * this.used > slots && slots < this.mostSlots) this.resize(2 * slots);
    const first = this.bucketOf(key);
    let smallest = first;
    for (let slot = first; slot < first + BUCKET; slot++) {
      if (this.holds(slot, key)) return;
      if (this.sizeAt(slot) < this.sizeAt(smallest)) smallest = slot;
    }
    if (this.sizeAt(smallest) === 0) this.used++;
    const at = smallest * this.stride;
    this.entries[at] = size;
    for (let word = 0; word < key.length; word++) this.entries[at + 1 + word] = key[word];
    this.counts[smallest] = count;
  }

  private holds(slot: number, key: Int32Array): boolean {
    const at = slot * this.stride;
    for (let word = 0; word < key.length; word++) {
      if (this.entries[at + 1 + word] !== key[word]) return false;
    }
    return this.entries[at] > 0;
  }

  /** The first slot of a key's bucket. The multiplier is 2³² divided by the golden ratio. */
  private bucketOf(key: Int32Array): number {
    let hash = 0;
    for (let word = 0; word < key.length; word++) {
      hash = Math.imul(hash ^ key[word], 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
      hash ^= hash >>> 16;
    }
    return hash & (this.counts.length - BUCKET);
  }

  private resize(slots: number): void {
    const { entries, counts, stride } = this;
    this.entries = new Int32Array(slots * stride);
    this.counts = new Float64Array(slots);
    this.used = 0;
    for (let slot = 0, at = 0; slot < counts.length; slot++, at += stride) {
      if (entries[at] > 0)
        this.add(entries.subarray(at + 1, at + stride), counts[slot], entries[at]);
    }
  }
}
