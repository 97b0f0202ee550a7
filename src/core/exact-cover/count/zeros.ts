const BYTES = Int32Array.BYTES_PER_ELEMENT;
const SLAB_BYTES = 1 << 16;

let slab: ArrayBuffer | undefined;
let used = 0;

/**
 * A new array of zeros. Short ones are cut from a shared slab, no part of which is given out
 * twice: a dozen buffers of their own would cost as much as a small search.
 */
export function zeros(length: number): Int32Array {
  const bytes = length * BYTES;
  if (bytes > SLAB_BYTES / 4) return new Int32Array(length);
  if (!slab || used + bytes > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return new Int32Array(slab, used - bytes, length);
}
