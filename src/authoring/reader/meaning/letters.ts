import type { LetterClaim } from '../grammar/syntax.js';
import { wordsOf } from '../text/tokens.js';
import type { Context, Mention } from '../values/sentence.js';
import { names } from '../values/surroundings.js';
import { among, compound, deniedIf, fixed, single, type DraftFact } from './draft-facts.js';
import { Refusal } from './refusal.js';

/** "Ada's pet starts with a vowel", or "with the same letter as her name". */
export function letterFacts(
  owner: Mention,
  claim: LetterClaim,
  isDenied: boolean,
  context: Context,
): DraftFact[] {
  const { topic = [], letter, isLast } = claim;
  const spelled = lettersOf(topic, isLast, context);
  const fitting = (wanted: string): number[] =>
    spelled.filter(([, own]) => isLetter(own, wanted)).map(([value]) => value);
  if (typeof letter === 'string') return deniedIf(isDenied, [among(owner, fitting(letter))]);

  const others = lettersOf(letter, isLast, context);
  const isOwn = ([value]: [number, string]): boolean => owner.options.join() === String(value);
  const known = others.find(isOwn);
  if (!known && spelled.some(isOwn))
    return letterFacts(owner, { ...claim, topic: letter, letter: topic }, isDenied, context);
  const ways = (known ? [known] : others).flatMap(([value, own]) => {
    const values = fitting(own);
    if (values.length === 0) return [];
    return single([
      ...(known ? [] : [among(owner, [value])]),
      among(known ? fixed(value) : owner, values),
    ]);
  });
  if (ways.length === 0 && !isDenied) {
    if (owner.typed) throw new Refusal(['no-value-fits']);
    // In "exactly one of them…", this one cannot be it.
    return deniedIf(true, [
      among(
        owner,
        spelled.map(([value]) => value),
      ),
    ]);
  }
  return isDenied
    ? ways.flatMap((way) => deniedIf(true, [way]))
    : [ways.length > 1 ? compound('any', ways) : ways[0]];
}

/** Each value of the list that the nouns name, with its first or last letter. */
function lettersOf(
  nouns: readonly string[],
  isLast: boolean,
  context: Context,
): [number, string][] {
  const labelled = context.lists.filter((list) => nouns.some((noun) => names(noun, list)));
  const [list, rival] =
    labelled.length > 0
      ? labelled
      : context.lists.filter((each) => nouns.includes('name') && context.people.includes(each));
  if (!list || rival) throw new Refusal(['unclear-letters']);
  const first = context.lists.indexOf(list) * context.size;
  return list.values.map((value, index) => [
    first + index,
    wordsOf(value)
      .join('')
      .at(isLast ? -1 : 0) ?? '',
  ]);
}

function isLetter(own: string, wanted: string): boolean {
  return wanted.length === 1 ? own === wanted : 'aeiou'.includes(own) === (wanted === 'vowel');
}
