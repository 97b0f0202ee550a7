import type { Work } from '../../core/shared/work.js';
import { formatPuzzle } from '../format-puzzle.js';
import { generating, type GenerateOptions } from '../../language/zebra/generate.js';
import { readLink } from '../../core/zebra/link.js';
import { withoutHtml } from '../reader/index.js';
import { fromHtml } from './plain-text.js';

const FRAGMENT = /#zebra=[\w&=#;%+*.-]*/;

/**
 * If the text is embed code, a link or an iframe: the work of getting its puzzle back as text.
 * That throws an `InputError` for a damaged link.
 */
export function unpublishing(pasted: string): Work<string> | undefined {
  const fragment = FRAGMENT.exec(pasted)?.[0];
  // Text of several lines that holds a link is more likely a puzzle of its own.
  if (fragment && (/<iframe/i.test(pasted) || !pasted.trim().includes('\n')))
    return readingLink(withoutHtml(fragment));
  const opening = /<zebra-puzzle\b[^<>]*>/i.exec(pasted);
  const end = pasted.search(/<\/zebra-puzzle>/i);
  if (!opening || end < opening.index) return undefined;
  const content = pasted.slice(opening.index + opening[0].length, end);
  return content.trim() ? readingContent(content) : undefined;
}

export function* generatingText(options: GenerateOptions): Work<string> {
  const puzzle = yield* generating(options);
  yield;
  return formatPuzzle(puzzle);
}

function* readingContent(markup: string): Work<string> {
  yield;
  return fromHtml(markup);
}

function* readingLink(fragment: string): Work<string> {
  const position = new URLSearchParams(fragment.slice(1)).get('at') ?? undefined;
  const linked = readLink(fragment, position);
  if (!linked) return '';
  // The generator checks its options.
  return 'text' in linked ? linked.text : yield* generatingText(linked.options as GenerateOptions);
}
