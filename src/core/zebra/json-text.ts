import { readJson } from '../shared/json.js';
import { checkTextSize, plainSpacing } from '../shared/text.js';
import { LIMITS } from './puzzle.js';

/** Whether a text is meant as JSON, bare or in a Markdown fence. */
export function isJsonText(text: string): boolean {
  return /^\s*(```\w*\s+)?(\{|\[\s*[{"\d\]])/.test(plainSpacing(text));
}

/** The data in a puzzle's JSON, still unchecked. */
export function readPuzzleJson(text: string): unknown {
  checkTextSize(text, LIMITS.bytes, 'A puzzle');
  return readJson(text);
}
