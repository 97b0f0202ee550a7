import type { HintWords } from './vitral/hints/words.js';
import type { EditorWords } from './en/editor.js';
import type { GameWords } from './en/game.js';
import type { VitralWords } from './en/vitral.js';
import type { ClassroomWords } from './en/view-classroom.js';
import type { PanelWords } from './en/view-panels.js';
import type { ViewWords } from './en/view.js';
import type { ZebraWords } from './en/zebra.js';

/** The words of the elements, as a page gives them to `addLanguage`. Any may be left out. */
export interface ElementWords {
  /** Those of both games, and of the zebra game's buttons and messages. */
  readonly game?: Partial<GameWords & ZebraWords>;
  readonly vitral?: Partial<VitralWords & { readonly hints: HintWords }>;
  readonly view?: Partial<ViewWords & PanelWords & ClassroomWords>;
  readonly editor?: Partial<EditorWords>;
}
