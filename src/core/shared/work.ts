/**
 * Long work that can be put down and taken up again. It yields every millisecond or so of
 * counted work, with the share done (0 to 1) where it knows that, and returns its result.
 */
export type Work<Result> = Generator<number | undefined, Result, void>;

/** Runs work to its end without a pause. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}
