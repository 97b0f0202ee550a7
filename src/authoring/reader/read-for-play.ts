// All that a game loads of the reader.
import { InputError, type InputProblem } from '../../core/shared/input-error.js';
import { checkTextSize, plainSpacing } from '../../core/shared/text.js';
import { finish } from '../../core/shared/work.js';
import { isJsonText } from '../../core/zebra/json-text.js';
import { checkUnworded, readPuzzleJson } from '../../core/zebra/puzzle-json.js';
import { LIMITS, type Puzzle } from '../../core/zebra/puzzle.js';
import { readEnglish } from './read-english.js';
import { withoutHtml } from './text/markup.js';

/** The puzzle with its guesses, for `checking`. It throws only for the lists, the answer or a limit. */
export function readForPlay(text: string): Puzzle {
  const { source, json } = sourceOf(text);
  if (json !== undefined) return checkUnworded(readPuzzleJson(json));
  const { read, problems } = finish(readEnglish(source));
  if (!read || problems.length > 0) throw new InputError(problems.map(withoutTopic));
  return read.puzzle;
}

/** JSON may come bare, or in the paragraphs that a blog puts around everything. */
export function sourceOf(text: string): { source: string; json?: string } {
  checkTextSize(text, LIMITS.bytes, 'A puzzle');
  const source = plainSpacing(text);
  if (isJsonText(source)) return { source, json: source };
  return {
    source,
    json: /^\s*(<[^<>]*>\s*){1,9}\{/.test(source) ? withoutHtml(source) : undefined,
  };
}

export function withoutTopic({ place, cause, line }: InputProblem): InputProblem {
  return { place, cause, ...(line && { line }) };
}
