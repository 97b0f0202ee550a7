import { fromBase64, toBase64 } from '../shared/base64.js';
import { hash } from '../shared/hash.js';
import { InputError } from '../shared/input-error.js';
import { isCheckedText } from './checked-puzzle.js';

/** What the generator needs to make a puzzle again. */
export interface SeedOptions {
  readonly seed: string;
  readonly houses?: number;
  readonly categories?: number;
  readonly difficulty?: string;
  readonly topic?: string;
  /** The checked puzzle itself, where a later release may give another for the seed. */
  readonly puzzle?: string;
}

/** A puzzle in the fragment of an address: a written one whole, checked or as text, or a seeded one. */
export type Linked = { readonly text: string } | { readonly options: SeedOptions };

const START = '#zebra=';
const VERSION = '1';
/** A script that knows no checked puzzles refuses this version, and says why. */
const CHECKED_VERSION = '2';
const FIRST = '0';

/** `position` says which puzzle of a page the link is for. */
export function formatLink(linked: Linked, position = FIRST): string {
  const fields = fieldsOf(linked);
  const query = new URLSearchParams({
    zebra: 'puzzle' in fields ? CHECKED_VERSION : VERSION,
    ...(position !== FIRST && { at: position }),
  });
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, String(value));
  // Without this, a link that was cut short would quietly open another puzzle.
  query.set('check', checkOf(query));
  return `#${query}`;
}

export function isLinkFor(fragment: string, position: string): boolean {
  const at = new URLSearchParams(fragment.slice(1)).get('at') ?? FIRST;
  return fragment.startsWith(START) && at === position;
}

/** The puzzle in a fragment, unless the fragment is not ours or is for another position. */
export function readLink(fragment: string, position = FIRST): Linked | undefined {
  const query = new URLSearchParams(fragment.slice(1));
  if (!isLinkFor(fragment, position)) return undefined;
  const check = query.get('check');
  query.delete('check');
  if (check?.replace(/\W+$/, '') !== checkOf(query)) {
    throw badLink('It is damaged, perhaps cut short. Copy the whole link again.');
  }
  const { zebra, puzzle, text, seed, houses, categories, difficulty, topic } =
    Object.fromEntries(query);
  if (zebra !== (puzzle ? CHECKED_VERSION : VERSION))
    throw badLink('It needs a newer version of this script.');
  if (text || (puzzle && !seed)) return { text: puzzle ?? fromBase64(text) };
  const [across, down] = [houses, categories].map((count) => Number(count) || undefined);
  return {
    options: {
      seed,
      houses: across,
      categories: down,
      difficulty,
      topic,
      ...(puzzle && { puzzle }),
    },
  };
}

function fieldsOf(linked: Linked): object {
  if ('options' in linked) return linked.options;
  return isCheckedText(linked.text) ? { puzzle: linked.text } : { text: toBase64(linked.text) };
}

function checkOf(query: URLSearchParams): string {
  return hash(String(query)).toString(36);
}

function badLink(cause: string): InputError {
  return new InputError({ place: 'the link', cause });
}
