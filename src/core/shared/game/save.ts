import * as v from 'valibot';
import { playedMoves } from '../history.js';
import type { RecordFormat } from '../saved-record.js';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** The one envelope of both games. Only a game knows what its moves and its puzzle look like. */
const SaveSchema = v.object({
  version: v.literal(1),
  game: v.string(),
  moves: v.array(v.unknown()),
  played: Count,
  time: Count,
  hints: Count,
  /** Present where the key does not name the puzzle. */
  puzzle: v.optional(v.unknown()),
});

export type Save = v.InferOutput<typeof SaveSchema>;

export const SAVE_FORMAT: RecordFormat<Save> = {
  parse: (data) => (v.is(SaveSchema, data) && data.played <= data.moves.length ? data : undefined),

  /** The moves made here go on top of those made elsewhere. Of two puzzles, the further one stays. */
  merge(mine, theirs, base) {
    if (!isSame(mine.puzzle, theirs.puzzle)) {
      const [kept, other] = mine.played > theirs.played ? [mine, theirs] : [theirs, mine];
      return { kept, displaced: other.moves.length > 0 ? other : undefined };
    }
    const known = base && isSame(base.puzzle, mine.puzzle) ? sharedStart(mine, base) : 0;
    const added = playedMoves(mine).slice(Math.max(known, sharedStart(mine, theirs)));
    const moves = [...playedMoves(theirs), ...added];
    const history = added.length > 0 ? { moves, played: moves.length } : {};
    const [time, hints] = [Math.max(mine.time, theirs.time), Math.max(mine.hints, theirs.hints)];
    return { kept: { ...theirs, ...history, time, hints } };
  },
};

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** How many moves in force two games begin with alike. */
function sharedStart(one: Save, other: Save): number {
  const most = Math.min(one.played, other.played);
  let count = 0;
  while (count < most && isSame(one.moves[count], other.moves[count])) count++;
  return count;
}
