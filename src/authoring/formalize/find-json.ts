import { InputError } from '../../core/shared/input-error.js';
import { readJson } from '../../core/shared/json.js';

const PUZZLE_START = /\{\s*["“](?:\$schema|title|story|question|street|categories|clues)["”]\s*:/g;
const STRING_OR_BRACE = /"(?:[^"\\\n]|\\.)*"?|[{}]/g;

/** The last puzzle in a reply: a model that thinks aloud puts its drafts first. */
export function puzzleDataIn(reply: string): unknown {
  const objects: string[] = [];
  const starts = new RegExp(PUZZLE_START);
  for (let start; (start = starts.exec(reply));) {
    starts.lastIndex = endOfObject(reply, start.index);
    objects.push(reply.slice(start.index, starts.lastIndex));
  }
  const json = objects.findLast((object) => /["“]categories["”]/.test(object)) ?? objects.at(-1);
  if (json === undefined) {
    const cause = 'It holds no JSON object with "categories" and "clues".';
    throw new InputError({ place: 'the reply', cause });
  }
  return readJson(json);
}

/** An object that is never closed runs to the end of the text. */
function endOfObject(text: string, start: number): number {
  const tokens = new RegExp(STRING_OR_BRACE);
  tokens.lastIndex = start;
  let depth = 0;
  for (let token; (token = tokens.exec(text));) {
    if (token[0] === '{') depth++;
    if (token[0] === '}' && --depth === 0) return tokens.lastIndex;
  }
  return text.length;
}
