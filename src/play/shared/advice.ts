import type { Beat, Hint } from '../../language/hint.js';

/** What the game is telling the player, a beat at a time. It stands until their next move. */
export interface Advice<Move, Lights> {
  readonly tone: 'hint' | 'good' | 'bad';
  /** A few words above the sentence, such as a technique's name. */
  readonly title?: string;
  readonly beats: readonly Beat<Lights>[];
  /** The index of the beat that is shown. */
  readonly at: number;
  /** What "Do it" does, and what is said then. */
  readonly offer?: {
    readonly actions: readonly { readonly type: 'move'; readonly move: Move }[];
    readonly result: Beat<Lights>;
  };
}

/** Advice of one beat that offers nothing. */
export function remark<Lights>(
  tone: Advice<never, Lights>['tone'],
  text: string,
  lights: Lights,
): Advice<never, Lights> {
  return { tone, beats: [{ text, lights }], at: 0 };
}

export function adviceFrom<Move, Lights>(hint: Hint<Move, Lights>): Advice<Move, Lights> {
  const { technique: title, beats, move, moreMoves = [], result } = hint;
  const actions = [move, ...moreMoves].map((one) => ({ type: 'move', move: one }) as const);
  return { tone: 'hint', title, beats, at: 0, offer: { actions, result } };
}

export function shownBeat<Lights>(advice?: Advice<unknown, Lights>): Beat<Lights> | undefined {
  return advice?.beats[advice.at];
}

/** What the hint button does next, which is also its name. */
export function nextPress(advice?: Advice<unknown, unknown>): 'hint' | 'why' | 'nextStep' | 'doIt' {
  if (!advice?.offer) return 'hint';
  if (advice.at === advice.beats.length - 1) return 'doIt';
  return advice.at === 0 ? 'why' : 'nextStep';
}
