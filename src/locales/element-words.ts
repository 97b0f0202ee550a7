import type { EditorWords } from './en/editor.js';
import type { GameWords } from './en/game.js';

/** The words of the elements, as a page gives them to `addLanguage`. Any may be left out. */
export interface ElementWords {
  /** Those of both games, and of the zebra game's buttons and messages. */
  readonly game?: Partial<GameWords>;
  readonly vitral?: object;
  readonly view?: object;
  readonly editor?: Partial<EditorWords>;
}
