import { readJson } from '../shared/json.js';
import { checkTextSize, plainSpacing } from '../shared/text.js';
import { checkPuzzle } from './puzzle-json.js';
import { LIMITS, type Puzzle } from './puzzle.js';

/** Whether a text is meant as JSON, bare or in a Markdown fence. */
export function isJsonText(text: string): boolean {
  return /^\s*(```\w*\s+)?(\{|\[\s*[{"\d\]])/.test(plainSpacing(text));
}

/** Reads a puzzle in JSON, without the English reader. */
export function parseJsonPuzzle(text: string, lang?: string): Puzzle {
  checkTextSize(text, LIMITS.bytes, 'A puzzle');
  return checkPuzzle(readJson(text), lang);
}
