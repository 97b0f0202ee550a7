// All that a game loads of the reader.
import { InputError, type InputProblem } from '../../core/shared/input-error.js';
import { checkTextSize, plainSpacing } from '../../core/shared/text.js';
import { finish } from '../../core/shared/work.js';
import { isJsonText } from '../../core/zebra/json-text.js';
import { checkUnworded, readPuzzleJson } from '../../core/zebra/puzzle-json.js';
import { LIMITS, type Puzzle } from '../../core/zebra/puzzle.js';
import { readEnglish } from './read-english.js';
import { hasBlocks, withoutHtml } from './text/markup.js';

const JOINED_LINES = {
  place: 'the text',
  cause: 'Its lines have been joined, as an HTML minifier does. Put it in a <pre>.',
};

/** The puzzle with its guesses, for `checking`. It throws only for the lists, the answer or a limit. */
export function readForPlay(text: string): Puzzle {
  const { source, json } = sourceOf(text);
  if (json !== undefined) return checkUnworded(readPuzzleJson(json));
  const { read, problems } = finish(readEnglish(source));
  if (hasJoinedLists(source, read?.puzzle)) throw new InputError(JOINED_LINES);
  if (!read || problems.length > 0) throw new InputError(problems.map(withoutTopic));
  return read.puzzle;
}

/** Two lists stand on the text's only line, and the reader has not told them apart. */
function hasJoinedLists(text: string, puzzle?: Puzzle): boolean {
  if (text.trim().includes('\n') || hasBlocks(text)) return false;
  const lists = text
    .split(': ')
    .slice(1)
    .filter((part) => part.includes(','));
  const values = puzzle?.categories.flatMap(({ values }) => values);
  return lists.length > 1 && (values?.some((value) => value.includes(': ')) ?? true);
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
