// An author's picture of a value: an emoji, or the address of an image.
import type { Puzzle } from './puzzle.js';

/** Only a picture with a dot or a slash is ever fetched. */
export function isImage(picture: string): boolean {
  return /[./]/.test(picture);
}

/** An address must be relative, or of the web, or hold the image itself. */
export function isPicture(text: string): boolean {
  return isImage(text)
    ? /^(https?:\/\/|data:image\/|[^:]*([/?#]|$))/i.test(text)
    : /^[\p{Emoji}\p{Emoji_Component}\p{So}]{1,12}$/u.test(text) && /\P{ASCII}/u.test(text);
}

/** The puzzle with its emoji alone, for where its author is not to be trusted with a request. */
export function withoutImages(puzzle: Puzzle): Puzzle {
  const categories = puzzle.categories.map(({ pictures, ...category }) => {
    const kept = pictures?.map((picture) => (isImage(picture) ? '' : picture));
    return kept?.some(Boolean) ? { ...category, pictures: kept } : category;
  });
  return { ...puzzle, categories };
}
