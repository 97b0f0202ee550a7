/** What one press of the hint button shows: one idea, and what to light for it. */
export interface Beat<Lights> {
  readonly text: string;
  readonly lights: Lights;
  /** What a screen reader hears after the text, in place of the lights. */
  readonly spoken?: string;
}

/** A hint in words, ready to be shown. Each game has its own moves and lights. */
export interface Hint<Move, Lights> {
  /** The technique's name, in a child's words. */
  readonly technique?: string;
  /** The first says where to look, and the rest say why. */
  readonly beats: readonly Beat<Lights>[];
  readonly move: Move;
  /** Further moves that the same reasons settle. They are made with the first. */
  readonly moreMoves?: readonly Move[];
  /** Shown once the move is made. */
  readonly result: Beat<Lights>;
}
