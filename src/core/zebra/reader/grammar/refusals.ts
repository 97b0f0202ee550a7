import type { Doubt } from '../text/doubtful-words.js';
import { anyOf, ARTICLE, isContent, PERSON, PLACE } from '../text/english.js';
import { editsBetween } from '../text/spelling.js';
import { mentionsIn, Refusal, wordsIn, type Shelf } from '../values/sentence.js';
import type { Scope } from './statement.js';

const COMMON_WORD = anyOf('lives? owns? likes? drinks? keeps? sits? stands? street row');

/** Every refusal ends with a wording that would work, in the puzzle's own values where it can. */
export function wordingFor(doubt: Doubt | 'plain', { sentence, setting }: Scope): string {
  const typed = sentence.mentions
    .filter(({ options }) => options.length > 0)
    .map((mention) => mention.typed);
  const [first, second = first] = setting.lists.filter((_, list) => list !== setting.street);
  const [a = first.values[0], b = second.values[1]] = typed;
  const ordered = setting.lists.find(({ scale }, list) => scale && list !== setting.street);
  const sides = `"${a} is somewhere left of ${b}"`;
  switch (doubt) {
    case 'negative':
    case 'dislike':
      return `Write "${a} is not with ${b}", or "${a} is with ${b}".`;
    case 'comparison':
      return ordered
        ? `Write "${a} comes before ${b} in order of ${ordered.name}", or "after".`
        : `Write ${sides}, or add a list of amounts to compare.`;
    case 'position':
      return `Write ${sides}, "directly left of", "next to", "between … and …" or "at one of the ends".`;
    case 'link':
      return `Write one statement a sentence, such as "${a} is with ${b}" or "${a} is either … or …".`;
    case 'pronoun':
      return 'Repeat the name in its place.';
    default:
      return `Write a plain statement, such as "${a} is with ${b}".`;
  }
}

export function unreadWord(word: string, doubt: Doubt, scope: Scope): Refusal {
  const typed = scope.sentence.capitals.get(word) ?? word;
  return new Refusal(
    `"${typed}" could change the meaning, and cannot be read here. ${wordingFor(doubt, scope)}`,
  );
}

export function unclear(what: string, doubt: Doubt | 'plain', scope: Scope): Refusal {
  return new Refusal(`${what} ${wordingFor(doubt, scope)}`);
}

export function unknownName(word: string, { sentence, setting }: Scope): Refusal {
  const typed = sentence.capitals.get(word) ?? word;
  return new Refusal(
    `"${typed}" is not in any list. Did you mean "${nearestValue(word, setting).value}"?`,
  );
}

/** A part of the sentence should name a value, and does not. */
export function missingValue(text: string, scope: Scope): Refusal {
  const { sentence, setting } = scope;
  const all = wordsIn(text);
  const words = all.filter(
    (word) => isContent(word) && ![PERSON, PLACE, COMMON_WORD].some((kind) => kind.test(word)),
  );
  const pairs = words
    .slice(1)
    .map((word, index) => `${words[index]} ${word}`)
    .filter((pair) => text.includes(pair));
  const [closest] = [...words, ...pairs]
    .map((word) => ({ word, ...nearestValue(word, setting) }))
    .sort((a, b) => a.share - b.share);
  if (closest?.share <= 0.4) return unknownName(closest.word, scope);

  const found = mentionsIn(sentence.text).map((mention) => `"${sentence.mentions[mention].typed}"`);
  if (found.length === 0) return unclear('This names no value from the lists.', 'plain', scope);
  const likeliest =
    words.find((word) => sentence.capitals.has(word)) ??
    all.findLast((word, at) => words.includes(word) && ARTICLE.test(all[at - 1])) ??
    words.at(-1);
  return likeliest
    ? unknownName(likeliest, scope)
    : unclear(
        `This needs another value from the lists besides ${found.join(' and ')}.`,
        'plain',
        scope,
      );
}

const MOST_LETTERS = 40;

/** `share` is the part of the letters that would have to change. */
export function nearestValue(word: string, { lists }: Shelf): { value: string; share: number } {
  const typed = word.slice(0, MOST_LETTERS);
  let nearest = { value: '', share: Infinity };
  for (const value of lists.flatMap(({ values }) => values)) {
    const other = value.slice(0, MOST_LETTERS).toLowerCase();
    const share = editsBetween(typed, other) / Math.max(typed.length, other.length);
    if (share < nearest.share) nearest = { value, share };
  }
  return nearest;
}
