import { range } from '../../shared/range.js';
import type { Claim } from './colored-matrix.js';

/** A row of a total: the subtotal that it reads, the term that it adds, and what it writes. */
export type Addition = readonly [before: Claim | undefined, term: Claim | undefined, after: Claim];

/** A column with more additions than this gets the coarse waiting rows, which are fewer. */
const MOST_FOR_EXACT = 6;
/** The claims that other rows may have fixed. Fixing both of the first two leaves only one row. */
const FIXED = [[], [0], [1], [2], [0, 2], [1, 2]];
/** No row that writes a subtotal or a verdict has this colour. */
const UNKNOWN = '…';

/**
 * The claims of each *waiting row* of one column of a total, in a puzzle of `houses` houses.
 *
 * Such a column has few rows, so the fewest-rows rule would take it first, and guess at the truth
 * of every part of every clue before it placed a value. Waiting rows make it as large as any value's
 * column for as long as taking it would be a guess. They give the colour "…" to something that the
 * column reads, so they leave when that is known. None is in a solution, since it would leave no
 * row for the column that has to write there.
 *
 * @param isSum The terms are places of values, which the search is welcome to choose between.
 */
export function waitingRows(
  additions: readonly Addition[],
  houses: number,
  isSum: boolean,
): Claim[][] {
  const isExact = !isSum && additions.length <= MOST_FOR_EXACT;
  const kinds = isExact ? exactKinds(additions) : coarseKinds(additions, isSum);
  // An exact kind always has two additions beside it.
  return kinds.flatMap((claims) => range(isExact ? houses - 2 : houses).map(() => claims));
}

/** One kind of row waits for the subtotal, and one for the part. */
function coarseKinds(additions: readonly Addition[], isSum: boolean): Claim[][] {
  return (isSum ? [0] : [0, 1]).flatMap((at) => {
    const claim = additions.at(0)?.[at];
    return claim && !agreeIn(additions, at) ? [[unknown(claim)]] : [];
  });
}

/**
 * A kind of row for each group of additions that can be left together. It claims what they all do,
 * and "…" where they differ, so it is live only while the whole group is. A column with one addition
 * left is then still forced: if one of two parts must be true and the first is not, the second is.
 */
function exactKinds(additions: readonly Addition[]): Claim[][] {
  const kinds = new Map<string, Claim[]>();
  for (const fixed of FIXED) {
    for (const member of additions) {
      const group = additions.filter((other) => fixed.every((at) => agreeIn([member, other], at)));
      if (group.length < 2) continue;
      const claims = member.flatMap((claim, at) => {
        if (!claim) return [];
        return agreeIn(group, at) ? claim : unknown(claim);
      });
      kinds.set(claims.map(({ colors }) => colors[0]).join(), claims);
    }
  }
  return [...kinds.values()];
}

function agreeIn(group: readonly Addition[], at: number): boolean {
  return group.every((addition) => addition[at]?.colors[0] === group[0][at]?.colors[0]);
}

/** The name of a subtotal or a verdict ends in its colour. */
function unknown({ name, columns }: Claim): Claim {
  return { name: name?.replace(/\S+$/, UNKNOWN), columns, colors: [UNKNOWN] };
}
