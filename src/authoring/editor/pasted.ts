// Takes a published puzzle back: from embed code, a saved file, a link or an iframe, of any release.
import type { Work } from '../../core/shared/work.js';
import { answerOf } from '../../core/zebra/answer.js';
import { isCheckedText, judgedBy, readChecked } from '../../core/zebra/checked-puzzle.js';
import { readLink } from '../../core/zebra/link.js';
import { solving } from '../../core/zebra/solve.js';
import { generating, type GenerateOptions } from '../../language/zebra/generate.js';
import { formatPuzzle } from '../format-puzzle.js';
import { readingPuzzle, withoutHtml } from '../reader/index.js';
import { doubtfulClues } from './doubts.js';
import { answered } from './entered-answer.js';
import { fromHtml } from './plain-text.js';
import { writingOut } from './puzzle-to-text.js';
import type { GameOptions } from './snippets.js';

export interface Pasted {
  /** Throws an `InputError` for damaged code. */
  readonly text: Work<string>;
  readonly options: GameOptions;
}

const TAG = /<zebra-puzzle\b([^<>]*)(?:>([^]*?)<\/zebra-puzzle>)?/i;
const LINK = /(\?[^\s"#<>]*)?(#zebra=[\w&=#;%+*.-]*)/;
/** A minifier takes an attribute's quotes away, and a blog curls them. */
const ATTRIBUTE = /([\w-]+)\s*=\s*(?:"([^"]*)|'([^']*)|[“”„″]([^“”″]*)|([^\s"]+))/g;

/** Gives nothing for any other text. */
export function unpublish(pasted: string): Pasted | undefined {
  const tag = TAG.exec(pasted);
  const [, opening = '', content = ''] = tag ?? [];
  const attributes = Object.fromEntries(
    [...opening.matchAll(ATTRIBUTE)].map(([, name, ...value]) => [name, value.join('')]),
  );
  if (attributes.puzzle || content.trim()) {
    // A saved file has its colours on the page, and embed code on the tag.
    const scheme = /color-scheme: ?(light|dark)(?! dark)/.exec(
      pasted.slice(0, tag?.index) + opening,
    )?.[1];
    const text = readingText(
      attributes.puzzle ? withoutHtml(attributes.puzzle) : fromHtml(content),
    );
    return { text, options: optionsIn({ ...attributes, scheme }) };
  }

  // Text of several lines that holds a link is more likely a puzzle of its own.
  if (!/<iframe/i.test(pasted) && pasted.trim().includes('\n')) return undefined;
  const [, query, fragment] = LINK.exec(withoutEntities(pasted)) ?? [];
  if (!fragment) return undefined;
  const options = optionsIn(Object.fromEntries(new URLSearchParams(query)));
  return { text: readingLink(fragment), options };
}

export function* generatingText(options: GenerateOptions): Work<string> {
  const puzzle = yield* generating(options);
  yield;
  return formatPuzzle(puzzle);
}

function withoutEntities(address: string): string {
  return address.replace(/&(?:amp|#0*38);/g, '&');
}

function optionsIn({
  hints,
  check,
  solver,
  lang,
  scheme,
}: Record<string, string | undefined>): GameOptions {
  const off = (value = ''): 'off' | undefined => (value === 'off' ? value : undefined);
  return {
    hints: off(hints),
    check: off(check),
    solver: off(solver),
    lang,
    scheme: scheme === 'light' || scheme === 'dark' ? scheme : undefined,
  };
}

function* readingLink(fragment: string): Work<string> {
  const position = new URLSearchParams(fragment.slice(1)).get('at') ?? undefined;
  const linked = readLink(fragment, position);
  if (!linked) return '';
  // The generator checks its options.
  return yield* 'text' in linked
    ? readingText(linked.text)
    : generatingText(linked.options as GenerateOptions);
}

function* readingText(text: string): Work<string> {
  if (!isCheckedText(text)) return text;
  const checked = readChecked(text);
  const { puzzle, solution, source } = checked;
  if (source === undefined) {
    const isNeeded = solution && judgedBy(checked) === 'answer';
    return yield* writingOut({
      ...puzzle,
      ...(isNeeded && { answer: answerOf(puzzle.categories, solution) }),
    });
  }

  // A link leaves out the answer that confirmed its guesses, since its clues lead there.
  const reading = yield* readingPuzzle(source);
  if (
    judgedBy(checked) !== 'clues' ||
    reading.puzzle?.answer ||
    doubtfulClues(reading).length === 0
  )
    return source;
  const { status, placements } = yield* solving(puzzle);
  return status === 'unique'
    ? answered(source, answerOf(puzzle.categories, placements[0]))
    : source;
}
