import { InputError } from './input-error.js';

/** Undoes what editors and blog engines do to spacing, and keeps every line on its number. */
export function plainSpacing(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\r\n?|[\u2028\u2029\u0085]/g, '\n')
    .replace(/[\u200b\u2060\ufeff\u00ad]/g, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ');
}

/** The start of somebody's text, short enough for a message. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

/** Refuses anything but text of at most `limit` bytes of UTF-8. `what` names it: "A level". */
export function checkTextSize(text: unknown, limit: number, what: string): asserts text is string {
  const place = 'the text';
  if (typeof text !== 'string') {
    throw new InputError({ place, cause: `${what} must be given as a string.` });
  }
  if (text.length > limit || new TextEncoder().encode(text).length > limit) {
    const size = sizeInWords(limit);
    throw new InputError({ place, cause: `${what} can be ${size} at most, and this is longer.` });
  }
}

export function sizeInWords(bytes: number): string {
  return bytes >= 1e6 ? `${bytes / 1e6} MB` : `${bytes / 1e3} kB`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
