/** All that the editor uses of the reader. */
export {
  spanOfClue,
  withAnswer,
  withMeaning,
  withOrder,
  withoutAnswer,
  withoutNotes,
} from './edits.js';
export { findLists } from './lists/list-lines.js';
export { isList } from './lists/typed-list.js';
export { plainSentences } from './plain-sentences.js';
export { readPuzzle, readingPuzzle } from './read-puzzle.js';
export type { ClueReading, Guess, Reading, ReadingProblem } from './reading.js';
export { isContent } from './text/english.js';
export { withoutHtml } from './text/markup.js';
export { linesOf, meaningsOf } from './text/passages.js';
export { singular } from './values/word-forms.js';
