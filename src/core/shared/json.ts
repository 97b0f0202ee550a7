import { atLine, InputError } from './input-error.js';
import { excerpt, plainSpacing } from './text.js';

const FENCE = /^ *```\w* *$/gm;

/** Reads JSON, also with curled quotes or in a Markdown fence. A fault is named by its line. */
export function readJson(source: string): unknown {
  const text = plainSpacing(source).replace(FENCE, '');
  for (const attempt of [text, straightened(text)]) {
    try {
      return JSON.parse(attempt);
    } catch {
      // The fault is located below: each browser words its own message, and some give no place.
    }
  }
  throw faultIn(straightened(text));
}

/** A curly quote becomes a straight one only where it stands at the edge of a string. */
function straightened(text: string): string {
  return text.replace(/([{[,:]\s*)[“”„″]/g, '$1"').replace(/[“”″](?=\s*[:,\]}])/g, '"');
}

const TOKEN = /\s*(?:(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)|(\S))/y;
/** An escape, or a character that cannot stand inside a string as it is. */
const STRING_STOP = /\\["\\/bfnrt]|\\u[\da-fA-F]{4}|["\\]|[^ -\uffff]/g;

/**
 * Where the string that opens before `start` ends, or `undefined` if it is faulty. One pattern for
 * a whole string would overflow the stack on a long one.
 */
function endOfString(text: string, start: number): number | undefined {
  STRING_STOP.lastIndex = start;
  let stop = STRING_STOP.exec(text);
  while (stop && stop[0].length > 1) stop = STRING_STOP.exec(text);
  return stop?.[0] === '"' ? STRING_STOP.lastIndex : undefined;
}

type Expected = 'a value' | 'a name in double quotes' | 'a colon' | 'a comma' | 'the end';

function faultIn(text: string): InputError {
  const closers: string[] = [];
  let expected: Expected = 'a value';
  let mayClose = false;
  const fault = (offset: number, found: string): InputError => {
    const wanted = mayClose ? `${expected} or ${closers.at(-1)}` : expected;
    const line = text.slice(0, offset).split('\n').length;
    return new InputError(atLine(line, `This is not JSON: expected ${wanted}, found ${found}.`));
  };

  TOKEN.lastIndex = 0;
  for (let token; (token = TOKEN.exec(text));) {
    const [, literal, sign] = token;
    const string = sign === '"' && endOfString(text, TOKEN.lastIndex);
    if (string) TOKEN.lastIndex = string;
    const closes: boolean = mayClose && sign === closers.at(-1);
    if (closes || (expected === 'a value' && (string || literal))) {
      if (closes) closers.pop();
      expected = closers.length > 0 ? 'a comma' : 'the end';
    } else if (expected === 'a value' && (sign === '{' || sign === '[')) {
      closers.push(sign === '{' ? '}' : ']');
      if (sign === '{') expected = 'a name in double quotes';
    } else if (expected === 'a name in double quotes' && string) {
      expected = 'a colon';
    } else if (expected === 'a colon' && sign === ':') {
      expected = 'a value';
    } else if (expected === 'a comma' && sign === ',') {
      expected = closers.at(-1) === '}' ? 'a name in double quotes' : 'a value';
    } else {
      const found = text.slice(token.index, TOKEN.lastIndex).trim();
      return fault(TOKEN.lastIndex, found === '"' ? 'an unfinished string' : excerpt(found));
    }
    mayClose = expected === 'a comma' || sign === '{' || sign === '[';
  }
  return fault(text.trimEnd().length, 'the end of the text');
}
