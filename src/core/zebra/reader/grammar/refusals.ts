import type { Doubt } from '../text/doubtful-words.js';
import { anyOf, either, isContent, PERSON, PLACE, PLACES } from '../text/english.js';
import { editsBetween } from '../text/spelling.js';
import { listWith, mentionsIn, Refusal, wordsIn, type Shelf } from '../values/sentence.js';
import type { Scope } from './statement.js';

const COMMON_WORD = anyOf('lives? owns? likes? drinks? keeps? sits? stands? street row');
const DETERMINER = anyOf("the an? his her their 's");
const TIME_OF_HABIT = anyOf(
  'each every (morning|afternoon|evening|night|day|week|weekend|month|year)s?',
);
const OF_A_ROW = new RegExp(
  `\\b${either(`${PLACES} liv\\w+ sits? sat stands? stood neighbor\\w* left right`)}\\b`,
);
/** Bounds on an amount, and the verb that says the same of the amount's list. */
const BOUNDS = [
  [/^@\d+ is over @/, 'comes after'],
  [/^@\d+ is under @/, 'comes before'],
  [/^@\d+ is at least @/, 'does not come before'],
  [/^@\d+ is at most @/, 'does not come after'],
] as const;

/**
 * Every refusal ends with a wording that would work, in the puzzle's own values where it can.
 * The clue was not understood, so the advice says what its wording means and what it leaves out.
 */
export function wordingFor(doubt: Doubt | 'plain', scope: Scope): string {
  if (doubt === 'pronoun') return 'Repeat the name in its place.';
  const { sentence, setting } = scope;
  const values = sentence.mentions.filter(({ options }) => options.length > 0);
  const used = values.filter((_, at) => at === 0 || at === values.length - 1);
  const [first, second = first] = setting.lists.filter((_, list) => list !== setting.street);
  const [a = first.values[0], b = second.values[1]] = used.map(({ typed }) => typed);
  const rest = sentence.mentions.filter((mention) => !used.includes(mention));
  const omitted = rest.map(({ typed }) => `"${typed}"`).join(', ');
  const amounts = used[1]?.quantity && listWith(setting, used[1].options[0]);
  const advice = adviceOn(doubt, [a, b], amounts?.scale && amounts.name, scope);
  return omitted && doubt !== 'link' ? `${advice} That leaves out ${omitted}.` : advice;
}

/** `amounts` names the list of `b`, if that is an amount. */
function adviceOn(
  doubt: Doubt | 'plain',
  [a, b]: readonly string[],
  amounts: string | undefined,
  { sentence: { text, mentions }, setting }: Scope,
): string {
  const order =
    amounts ?? setting.lists.find(({ scale }, list) => scale && list !== setting.street)?.name;
  const bound = amounts && mentions.length === 2 && BOUNDS.find(([words]) => words.test(text));
  if (bound) return `Write "${a} ${bound[1]} ${b} in order of ${amounts}".`;
  const sides = `Write "${a} is somewhere left of ${b}" if you mean that, or`;
  if (doubt === 'comparison') {
    return order
      ? `Write "${a} comes before ${b} in order of ${order}" for a smaller number or an earlier value, or "after" for the opposite.`
      : `${sides} add a list of amounts to compare.`;
  }
  if (doubt === 'position' && (OF_A_ROW.test(text) || (setting.hasStreet && !amounts)))
    return `${sides} use "right of", "directly left of", "next to", "between … and …" or "at one of the ends".`;
  if (doubt === 'link')
    return `Write one statement a sentence, such as "${a} is with ${b}" or "${a} is either … or …".`;
  return doubt === 'negative' || doubt === 'dislike'
    ? `Write "${a} is not with ${b}" if they do not belong together, or "${a} is with ${b}" if they do.`
    : `Write "${a} is with ${b}" if they belong together, or "${a} is not with ${b}" if they do not.`;
}

export function unreadWord(word: string, doubt: Doubt, scope: Scope): Refusal {
  const typed = scope.sentence.capitals.get(word) ?? word;
  return unclear(`"${typed}" could change the meaning, and cannot be read here.`, doubt, scope);
}

export function unclear(what: string, doubt: Doubt | 'plain', scope: Scope): Refusal {
  return new Refusal(`${what} ${wordingFor(doubt, scope)}`);
}

export function unknownName(word: string, { sentence, setting }: Scope): Refusal {
  const typed = sentence.capitals.get(word) ?? word;
  const { value, share } = nearestValue(word, setting);
  const advice =
    share <= 0.5 || sentence.capitals.has(word)
      ? `Did you mean "${value}"?`
      : 'Use a listed value, or add this word to its list in brackets after the value that it means.';
  return new Refusal(`"${typed}" is not in any list. ${advice}`);
}

/** A part of the sentence should name a value, and does not. */
export function missingValue(text: string, scope: Scope): Refusal {
  const { sentence, setting } = scope;
  const all = wordsIn(text);
  const words = all.filter(
    (word) =>
      isContent(word) &&
      ![PERSON, PLACE, COMMON_WORD, TIME_OF_HABIT].some((kind) => kind.test(word)),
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
    all.findLast((word, at) => words.includes(word) && DETERMINER.test(all[at - 1])) ??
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
