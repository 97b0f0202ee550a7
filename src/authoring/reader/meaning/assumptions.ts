import { ownersIn } from '../grammar/build.js';
import type { Word } from '../grammar/lexicon.js';
import { isWord, wordsIn, type Phrase } from '../grammar/parser.js';
import type { Claim, Predicate } from '../grammar/syntax.js';
import { CORE } from '../grammar/vocabulary.js';
import { PERSON, PLACE } from '../text/english.js';
import { wordsOf } from '../text/tokens.js';
import { listOf, type Context, type Mention, type Sentence } from '../values/sentence.js';
import { pointsAt } from '../values/surroundings.js';
import { root } from '../values/word-forms.js';

/** A verb, or a phrase around one, that a parse takes to lead to a value: "walks", "is fond of". */
export interface Link {
  /** Where it stands in the clue. */
  readonly start: number;
  readonly end: number;
  /** Those of its words that have a meaning of their own. */
  readonly words: readonly string[];
  readonly mention: Mention;
}

const VERB = /^(Finite|Verb|Participle|Be|Guess)$/;
const INSIDE = /^(Noun|Preposition|Determiner|Possessive|Particle|Adverb)$/;

export function linksIn(parse: Phrase, { mentions }: Sentence): Link[] {
  const all = wordsIn(parse);
  const linksOf = (phrase: Phrase): Link[] => {
    const inner = phrase.parts.flatMap(linksOf);
    const verb = phrase.parts.filter(isWord).find(({ symbol }) => VERB.test(symbol));
    const { claim } = phrase.meaning as Partial<Predicate>;
    if (!verb || !claim || !joins(claim)) return inner;
    const following = wordsIn(phrase).filter(({ end }) => end > verb.end);
    // In "the pet that Mona walks", the verb leads back.
    const last = all[all.indexOf(verb) - 1] as Phrase<Word> | undefined;
    const leadsBack = claim.type === 'aside' && following.length === 0 && all.indexOf(verb) > 1;
    const mention = (leadsBack ? last : following.find(({ symbol }) => symbol === 'Value'))?.meaning
      .mention;
    if (mention === undefined) return inner;
    // The articles and adjectives before the value are no part of it.
    const stop = following.findIndex(
      ({ symbol, end }, at) => !INSIDE.test(symbol) || end !== verb.end + at + 1,
    );
    const run = following.slice(0, Math.max(stop, 0));
    const own = [
      verb,
      ...run.slice(
        0,
        1 + run.findLastIndex(({ symbol }) => /^(Preposition|Particle)$/.test(symbol)),
      ),
    ];
    const words = own
      .filter(({ symbol }) => symbol === 'Noun' || VERB.test(symbol))
      .map(({ meaning }) => meaning.text);
    return [
      {
        start: verb.meaning.start,
        end: own[own.length - 1].meaning.end,
        words,
        mention: mentions[mention],
      },
      ...inner,
    ];
  };
  // "Is fond of" has "fond of" inside it.
  const verbs = linksOf(parse).filter(
    (link, _, others) => !others.some(({ start, end }) => start < link.start && end >= link.end),
  );
  return [...verbs, ...ordinalLinks(all, mentions)];
}

/** "The third runner" has a rank. "A third grader" may have none. */
function ordinalLinks(words: readonly Phrase<Word>[], mentions: readonly Mention[]): Link[] {
  return words.flatMap(({ symbol, meaning: ordinal, end }, at) => {
    const mention = symbol === 'Value' ? mentions[ordinal.mention ?? 0] : undefined;
    const [before, noun] = [words[at - 1], words.at(at + 1)];
    const hasThe = at > 0 && before.meaning.text === 'the';
    return mention?.quantity?.kind === 'ordinal' &&
      !hasThe &&
      noun?.symbol === 'Noun' &&
      noun.end === end + 1
      ? { start: ordinal.start, end: noun.meaning.end, words: [noun.meaning.text], mention }
      : [];
  });
}

/** It says that values belong together, or not. An order needs no verb to be understood. */
function joins(claim: Claim): boolean {
  if (claim.type === 'joined') return claim.of.some(joins);
  if (claim.type === 'not' || claim.type === 'matched') return joins(claim.of);
  if (claim.type !== 'is') return claim.type === 'aside';
  return ownersIn(claim.whom).some(({ claims }) => claims.some(({ type }) => type === 'value'));
}

/**
 * A test for whether a link is known to join values: its words are core verbs, or the list declares
 * them, or its name or the story uses them for it, or several clues use them in the same way.
 */
export function knownLinks(
  links: readonly (readonly Link[])[],
  story: readonly Sentence[],
  context: Context,
): (link: Link) => boolean {
  const listsOf = ({ options }: Mention): number[] =>
    options.map((value) => listOf(context, value));
  const uses = new Map<string, Set<number>>();
  links.forEach((own, clue) => {
    for (const { words, mention } of own)
      for (const list of listsOf(mention)) {
        const key = `${list} ${words.map(root).join()}`;
        uses.set(key, (uses.get(key) ?? new Set<number>()).add(clue));
      }
  });
  const told = context.lists.map((list, number) => {
    const about = story.filter(
      ({ terms, mentions }) =>
        mentions.some((mention) => listsOf(mention).includes(number)) ||
        terms.some(({ text }) => list.labelWords.some((label) => root(label) === root(text))),
    );
    return new Set(
      [
        ...about.flatMap(({ terms }) => terms.map(({ text }) => text)),
        ...list.verbs.flatMap(wordsOf),
      ].map(root),
    );
  });
  return ({ words, mention }) =>
    listsOf(mention).some(
      (list) =>
        (uses.get(`${list} ${words.map(root).join()}`)?.size ?? 0) > 1 ||
        words.every(
          (word) =>
            CORE.has(word) ||
            PERSON.test(word) ||
            PLACE.test(word) ||
            told[list].has(root(word)) ||
            context.lists.some((each) => pointsAt(word, each)),
        ),
    );
}
