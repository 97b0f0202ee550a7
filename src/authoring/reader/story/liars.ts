import { negationOf } from '../../../core/zebra/facts.js';
import { ownersIn } from '../grammar/build.js';
import { parseAs } from '../grammar/grammar.js';
import { wordsOf } from '../grammar/lexicon.js';
import type { Honesty } from '../grammar/syntax.js';
import { OF_LYING } from '../grammar/vocabulary.js';
import type { Draft } from '../meaning/ambiguity.js';
import { combined } from '../meaning/draft-facts.js';
import { sentencesIn } from '../meaning/read-clue.js';
import type { Context, Liars, Sentence } from '../values/sentence.js';

/** What a sentence says of who lies, if that is all that it says. */
export function honestyIn(sentence: Sentence, context: Context): Honesty[] | undefined {
  if (!OF_LYING.test(sentence.text)) return undefined;
  const rules = sentencesIn(wordsOf(sentence, context)).map(
    (words) => parseAs('Honesty', words).phrases.at(0)?.meaning,
  );
  return rules.every((rule) => rule !== undefined) ? rules.flat() : undefined;
}

/** Who lies, if all the rules of a story are read and agree. Those who are not named do the opposite. */
export function liarsOf(story: readonly Sentence[], context: Context): Liars | undefined {
  const told = story
    .filter(({ text }) => OF_LYING.test(text))
    .map((sentence) => ({ sentence, rules: honestyIn(sentence, context) }));

  const rules = told.flatMap(({ rules }) => rules ?? []);
  const counts = rules.filter((rule) => rule.type === 'counted');
  const named = (lies: boolean): number[] =>
    told.flatMap(({ sentence, rules = [] }) =>
      rules
        .flatMap((rule) => (rule.type === 'named' && rule.lies === lies ? ownersIn(rule.whom) : []))
        .flatMap(({ claims }) =>
          claims.flatMap((claim) =>
            claim.type === 'value' ? sentence.mentions[claim.mention].options : [],
          ),
        ),
    );
  const [liars, honest] = [named(true), named(false)];
  if (told.some((each) => !each.rules) || (counts.length > 0 && liars.length + honest.length > 0))
    return undefined;
  if (counts.length > 0) return counts[0];
  const doTheRestLie =
    rules.some((rule) => rule.type === 'the-rest' && rule.lies) || liars.length === 0;
  const values = doTheRestLie ? honest : liars;
  return values.length > 0 ? { type: 'named', values, lies: !doTheRestLie } : undefined;
}

/** Where so many speakers lie, all that they say is one fact. Each sentence gave one. */
export function withLiesCounted(draft: Draft, { liars }: Context): Draft {
  if (!draft.isSpeech || liars?.type !== 'counted') return draft;
  const parts = draft.facts.map((fact) => () => [liars.lies ? negationOf(fact) : fact]);
  return { ...draft, facts: combined(liars.count, parts, false) };
}
