/** A set of indices within one category: bit i stands for its value number i. */
export type Bits = number;

export function isSingle(bits: Bits): boolean {
  return bits !== 0 && (bits & (bits - 1)) === 0;
}

export function highest(bits: Bits): number {
  return 31 - Math.clz32(bits);
}

export function countOf(bits: Bits): number {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1) count++;
  return count;
}

/** The members in ascending order, each plus `offset`. */
export function membersOf(bits: Bits, offset = 0): number[] {
  const members: number[] = [];
  for (let rest = bits; rest; rest &= rest - 1) members.push(offset + highest(rest & -rest));
  return members;
}
