import type { Example } from '../../../core/exact-cover/boards/board.js';
import { likelyFormat, parseExample } from '../../../core/exact-cover/parse-problem.js';
import type { ProblemFormat } from '../../../core/exact-cover/problem.js';
import type { InputProblem } from '../../../core/shared/input-error.js';
import { asInputError } from '../../shared/error-controller.js';

/** What was made of a text. An empty one has neither an example nor faults. */
export interface Reading {
  readonly text: string;
  readonly format?: ProblemFormat;
  /** The form of the text was in doubt, and `format` is the likeliest. */
  readonly isGuess?: boolean;
  readonly example?: Example;
  readonly faults: readonly InputProblem[];
}

export function readingOf(text: string, chosen?: ProblemFormat): Reading {
  if (!text.trim()) return { text, faults: [] };
  let format = chosen;
  try {
    format ??= likelyFormat(text);
    return {
      text,
      format,
      isGuess: format !== chosen,
      example: parseExample(text, format),
      faults: [],
    };
  } catch (error) {
    return { text, format, isGuess: format !== chosen, faults: asInputError(error).problems };
  }
}
