export * from './exact-cover-editor.js';
export * from './exact-cover-view.js';
export * from './vitral-puzzle.js';
export * from './zebra-clues.js';
export * from './zebra-controls.js';
export * from './zebra-editor.js';
export * from './zebra-grid.js';
export * from './zebra-puzzle.js';
export * from './zebra-street.js';
export * from './zebra-worksheet.js';

export type { Problem } from '../core/exact-cover/problem.js';
export type { Step } from '../core/exact-cover/step.js';
export type { Difficulty } from '../core/shared/difficulty.js';
export type { InputProblem } from '../core/shared/input-error.js';
export type { Level } from '../core/vitral/level.js';
export type { Puzzle } from '../core/zebra/puzzle.js';
export type { Topic } from '../language/topics/topic.js';
export type {
  MovedDie,
  PuzzleCheckDetail,
  PuzzleErrorDetail,
  PuzzleHintDetail,
  PuzzleMoveDetail,
  PuzzleSaveErrorDetail,
  PuzzleSolvedDetail,
} from '../elements/shared/events.js';
export type { GameProgress } from '../play/shared/state.js';
export type { MarkedPair, ZebraGame, ZebraHint, ZebraMark } from '../play/zebra/public-game.js';
export type { PuzzleStorage } from '../play/shared/saved-record.js';
