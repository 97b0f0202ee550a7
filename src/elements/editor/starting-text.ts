import type { Work } from '../../core/shared/work.js';
import { writingOut } from '../../authoring/editor/puzzle-to-text.js';
import { checkPuzzle } from '../../language/zebra/clue-texts.js';
import { readText, type AttributeValue } from '../../play/shared/attributes.js';
import type { Source } from '../shared/source-controller.js';
import { EXAMPLE } from '../../authoring/editor/example.js';
import { dedented, fromHtml, isJson } from '../../authoring/editor/plain-text.js';

/** The text that an editor starts with, where it has no draft. */
export function* startingText(source: Source): Work<string> {
  if (source.kind === 'text') {
    const { text, markup } = source;
    return markup && !isJson(text) ? fromHtml(markup) : dedented(text);
  }
  if (source.kind !== 'data') return EXAMPLE;
  return yield* writingOut(checkPuzzle(source.data));
}

/** An address in full, since it is for use on other pages. */
export function addressOf(value: AttributeValue, fallback: string): string {
  const address = readText(value) ?? fallback;
  return URL.canParse(address, document.baseURI)
    ? new URL(address, document.baseURI).href
    : address;
}
