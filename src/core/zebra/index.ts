import { puzzle as de } from '../../locales/de/puzzle.js';
import { puzzle as es } from '../../locales/es/puzzle.js';
import { puzzle as pt } from '../../locales/pt/puzzle.js';
import { provideWords } from '../shared/language-registry.js';

export { InputError, type InputProblem } from '../shared/input-error.js';
export type { Difficulty } from '../shared/difficulty.js';
export { deduce } from './deduce/deduce.js';
export type { Deduced, Deduction } from './deduce/deduction.js';
export { toExactCover } from './encodings/pure.js';
export {
  formalize,
  type Ask,
  type ChatMessage,
  type FormalizeOptions,
} from './formalize/formalize.js';
export { formatPuzzle } from './format-puzzle.js';
export { generate, type GenerateOptions, type Topic, type TopicName } from './generate.js';
export { parsePuzzle } from './parse-puzzle.js';
export type {
  Category,
  Clue,
  Fact,
  FactInput,
  FactKind,
  Puzzle,
  PuzzleInput,
  ValueName,
} from './puzzle.js';
export { solve, type Solved, type SolveOptions } from './solve.js';
export type { Language } from './wording/language.js';
export { addLanguage } from './wording/add-language.js';

for (const [lang, puzzle] of Object.entries({ de, es, pt })) provideWords(lang, { puzzle });
