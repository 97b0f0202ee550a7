import { atLine, InputError } from './input-error.js';
import { plainSpacing } from './text.js';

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

const TOKEN =
  /\s*(?:("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")|(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)|(\S))/uy;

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
    const [, string, literal, sign] = token;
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
      return fault(TOKEN.lastIndex, sign === '"' ? 'an unfinished string' : token[0].trim());
    }
    mayClose = expected === 'a comma' || sign === '{' || sign === '[';
  }
  return fault(text.trimEnd().length, 'the end of the text');
}
