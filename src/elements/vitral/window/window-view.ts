import type { VitralWords } from '../../../language/en/vitral.js';
import { shownBeat } from '../../../play/shared/advice.js';
import { movesFor, positionAfter, type Position } from '../../../core/vitral/game.js';
import type { HintLights } from '../../../language/vitral/hints/lights.js';
import type { Holder } from '../../../play/vitral/holder.js';
import type { Level } from '../../../core/vitral/level.js';
import { placementsOf } from '../../../core/vitral/placements.js';
import type { VitralState } from '../../../play/vitral/store.js';
import { vitralWords } from '../../../language/vitral/wording.js';

/** All that the window, the tray and their sentences are made from. */
export interface WindowView {
  readonly level: Level;
  /** The player's dice, or the solver's while it is shown. */
  readonly position: Position;
  readonly words: VitralWords;
  readonly lights: HintLights;
  /** What draws the lights. It comes with the first hint. */
  readonly hintMarks?: typeof import('./hint-marks.js');
  readonly chosen?: Holder;
  readonly over?: Holder;
  /** The rule whose glyph was tapped, or that the solver is working on. */
  readonly askedRule?: number;
}

export function viewOf(state: VitralState, lang: string): WindowView {
  const { level, board, chosen, over, advice, panel, search } = state;
  const placed = (rows: readonly number[] = []): Position => {
    const placements = placementsOf(level);
    return positionAfter(
      level,
      movesFor(
        level,
        rows.map((row) => placements[row]),
      ),
    );
  };
  // The side condition after the last rule is the tray.
  const atWork = search.condition === level.rules.length ? undefined : search.condition;
  return {
    level,
    position: panel === 'solver' ? placed(search.rows) : board,
    words: vitralWords(lang),
    lights: shownBeat(advice)?.lights ?? {},
    chosen,
    over,
    askedRule: state.askedRule ?? atWork,
  };
}
