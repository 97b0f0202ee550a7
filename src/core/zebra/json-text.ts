import { readJson } from '../shared/json.js';
import { checkTextSize, plainSpacing } from '../shared/text.js';
import { LIMITS } from './puzzle.js';

/** Whether a text is meant as JSON, bare, in a Markdown fence or under a comment. */
export function isJsonText(text: string): boolean {
  return /^\s*(```\w*\s+)?(\/\/.*\n\s*){0,9}(\{|\[\s*[{"\d\]])/.test(plainSpacing(text));
}

/** The data in a puzzle's JSON, still unchecked. */
export function readPuzzleJson(text: string): unknown {
  checkTextSize(text, LIMITS.bytes, 'A puzzle');
  return readJson(text);
}
