import { puzzle as de } from '../language/de/puzzle.js';
import { puzzle as es } from '../language/es/puzzle.js';
import { puzzle as pt } from '../language/pt/puzzle.js';
import { provideWords } from '../language/registry.js';

export { InputError, type InputProblem } from '../core/shared/input-error.js';
export type { Difficulty } from '../core/shared/difficulty.js';
export { deduce } from '../core/zebra/deduce/deduce.js';
export type { Deduced, Deduction } from '../core/zebra/deduce/deduction.js';
export { toExactCover } from '../language/zebra/encodings.js';
export {
  formalize,
  type Ask,
  type ChatMessage,
  type FormalizeOptions,
} from '../authoring/formalize/formalize.js';
export { explain, type ExplainOptions } from '../authoring/explain.js';
export { compose } from '../authoring/compose/compose.js';
export type { ComposeOptions } from '../authoring/compose/options.js';
export type { PuzzleDraft } from '../authoring/compose/read-draft.js';
export type { ClueKind } from '../core/zebra/composer/clue-forms.js';
export { formatPuzzle } from '../authoring/format-puzzle.js';
export {
  generate,
  type GenerateOptions,
  type Topic,
  type TopicName,
} from '../language/zebra/generate.js';
export { parsePuzzle } from '../authoring/parse-puzzle.js';
export { toHtml, type HtmlOptions } from '../authoring/to-html.js';
export type {
  Category,
  Clue,
  Fact,
  FactInput,
  FactKind,
  Puzzle,
  PuzzleInput,
  ValueName,
} from '../core/zebra/puzzle.js';
export { createGame, type GameOptions } from '../play/zebra/create-game.js';
export type { MarkedPair, ZebraGame, ZebraHint, ZebraMark } from '../play/zebra/public-game.js';
export type { GameProgress } from '../play/shared/state.js';
export { solve, type Solved, type SolveOptions } from '../core/zebra/solve.js';
export type { Language } from '../language/zebra/language.js';
export { addLanguage } from '../language/zebra/add-language.js';

for (const [lang, puzzle] of Object.entries({ de, es, pt })) provideWords(lang, { puzzle });
