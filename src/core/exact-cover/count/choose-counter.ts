import { CrowdedCounter, wordsPerRemoval } from './crowded-counter.js';
import type { Packed } from './packed.js';
import { isShort, ShortCounter } from './short-counter.js';
import { SparseCounter } from './sparse-counter.js';
import type { Counter, Tally } from './tally.js';

/** Roughly where the counters draw level, in words per removal. */
const SHORT_WINS_ABOVE = 2;
const SPARSE_WINS_ABOVE = 16;
/** Rows that agree in a colour stay, so such a matrix is less crowded than it looks. */
const SPARSE_WINS_ABOVE_WITH_COLORS = 3;

/** The quickest of the three counters for a matrix of this shape. */
export function counterFor(packed: Packed, tally: Tally): Counter {
  const words = wordsPerRemoval(packed);
  if (words > SHORT_WINS_ABOVE && isShort(packed)) return new ShortCounter(packed, tally);
  const most = packed.colors > 0 ? SPARSE_WINS_ABOVE_WITH_COLORS : SPARSE_WINS_ABOVE;
  if (words <= most) return new CrowdedCounter(packed, tally);
  return new SparseCounter(packed, tally);
}
