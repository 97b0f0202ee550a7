import { plainSpacing } from '../shared/text.js';

/** Whether a text is meant as JSON, bare, in a Markdown fence or under a comment. */
export function isJsonText(text: string): boolean {
  return /^\s*(```\w*\s+)?(\/\/.*\n\s*){0,9}(\{|\[\s*[{"\d\]])/.test(plainSpacing(text));
}
