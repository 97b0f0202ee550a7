/** A set of small numbers is kept as bits, 32 to a *word*. */
export function wordsFor(bits: number): number {
  return (bits + 31) >> 5;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The number of 1 bits, added up in pairs, then in fours, then in bytes. */
export function bitCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The word with its lowest `count` bits set, or all of them. */
export function lowBits(count: number): number {
  return count < 32 ? ~(-1 << count) : -1;
}
