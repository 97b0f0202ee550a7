import { FORMATS, type ProblemFormat } from '../../core/exact-cover/problem.js';
import type { RecordFormat } from '../shared/saved-record.js';

/** What the editor's view does with the problem. */
export const MODES = ['watch', 'compare', 'build', 'exercise', 'exercise-all'] as const;
export type EditorMode = (typeof MODES)[number];

/** `exercise` ends at the first solution, and `exercise-all` at the end of the search. */
export function isExercise(mode?: EditorMode): mode is 'exercise' | 'exercise-all' {
  return mode === 'exercise' || mode === 'exercise-all';
}

/** All that somebody has typed and chosen in `<exact-cover-editor>`. */
export interface ProblemDraft {
  readonly version: 1;
  readonly text: string;
  readonly format?: ProblemFormat;
  readonly mode?: EditorMode;
  /** How many solutions the problem should have. */
  readonly expected?: number;
}

export const draftFormat: RecordFormat<ProblemDraft> = {
  parse(data) {
    const { version, text, format, mode, expected } = Object(data) as Record<string, unknown>;
    const isDraft =
      version === 1 &&
      typeof text === 'string' &&
      [undefined, ...FORMATS].some((known) => known === format) &&
      [undefined, ...MODES].some((known) => known === mode) &&
      (expected === undefined || (Number.isSafeInteger(expected) && Number(expected) >= 0));
    return isDraft ? (data as ProblemDraft) : undefined;
  },
  merge: (mine, theirs) => ({
    kept: mine,
    displaced: mine.text === theirs.text ? undefined : theirs,
  }),
};
