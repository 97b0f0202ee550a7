import { simpleFactsIn, speakerOf } from '../../../core/zebra/facts.js';
import { LIMITS } from '../../../core/zebra/puzzle.js';
import { doubtsOfWords } from '../certainty/unknown-words.js';
import { doubtsOfPhrases } from '../certainty/unsure-phrases.js';
import { parseAs } from '../grammar/grammar.js';
import { wordsOf, type Word } from '../grammar/lexicon.js';
import { wordsIn, type Phrase } from '../grammar/parser.js';
import type { Statement } from '../grammar/syntax.js';
import type { ValueList } from '../lists/value-lists.js';

import {
  listOf,
  MOST_WORDS,
  type Context,
  type Mention,
  type Sentence,
} from '../values/sentence.js';
import { mentionsIn, withoutNonsense, type Doubt, type Draft } from './ambiguity.js';
import { identityOf, meaningOf, type DraftFact } from './draft-facts.js';
import { Interpreter } from './interpret.js';
import { attempt, Refusal, unnamed } from './refusal.js';

interface Parsed {
  readonly phrase: Phrase<Statement>;
  readonly facts: readonly DraftFact[];
  readonly referents: readonly Mention[];
  readonly doubts: readonly Doubt[];
}

/** Reads each sentence of a clue, or throws a `Refusal`. */
export function readClue(clue: Sentence, context: Context): Draft {
  if (clue.isCut) throw new Refusal(['too-long']);
  const all: Parsed[] = [];
  for (const words of sentencesIn(wordsOf(clue, context))) {
    if (longestRun(words) > MOST_WORDS) throw new Refusal(['too-long']);
    all.push(readSentence(words, clue.mentions, context, all.at(-1)?.referents));
  }
  const speeches = all.filter(({ phrase }) => phrase.meaning.type === 'speech');
  if (speeches.length > 0 && speeches.length < all.length && context.liars)
    throw new Refusal(['unclear-speech']);
  const facts = all.flatMap((parsed) => shortened(parsed.facts, context));
  if (facts.length === 0) throw new Refusal(['unnamed', wordsOf(clue, context)]);
  if (
    facts.some((fact) => simpleFactsIn(fact).length > LIMITS.parts || depthOf(fact) > LIMITS.depth)
  )
    throw new Refusal(['too-deep']);
  return {
    facts,
    doubts: [
      ...all.flatMap(({ doubts }) => doubts),
      ...clue.unread.map((span): Doubt => ({ ...span, why: 'idle' })),
    ],
    isSpeech: speeches.length > 0,
  };
}

export function sentencesIn(words: readonly Word[]): Word[][] {
  const sentences: Word[][] = [[]];
  for (const word of words) {
    if (word.literal === '.') sentences.push([]);
    else sentences[sentences.length - 1].push(word);
  }
  return sentences
    .map((sentence) =>
      /^[,;]$/.test(sentence.at(-1)?.literal ?? '') ? sentence.slice(0, -1) : sentence,
    )
    .filter(({ length }) => length > 0);
}

/** The cheapest parses that make sense must all say the same. */
function readSentence(
  words: readonly Word[],
  mentions: readonly Mention[],
  context: Context,
  earlier?: readonly Mention[],
): Parsed {
  const { phrases: all, reach, isCutShort } = parseAs('Sentence', words);
  // Only a sentence after the first may be passed over as a whole.
  const phrases = all.filter(({ parts }) => earlier ?? parts[0].symbol !== 'Idling');
  if (isCutShort) throw new Refusal(['too-many-parses']);
  if (phrases.length === 0) throw new Refusal(['unplaced', words, reach]);
  let refusal: Refusal | undefined;
  for (const cost of new Set(phrases.map((phrase) => phrase.cost))) {
    const outcomes = phrases
      .filter((phrase) => phrase.cost === cost)
      .map((phrase) =>
        attempt((): Parsed => {
          const reader = new Interpreter(mentions, context, earlier);
          const facts = [...reader.statement(phrase.meaning), ...reader.presupposed];
          if ((facts.length === 0 && !earlier) || dropsAValue(phrase, facts, mentions))
            throw unnamed();
          const sound = withoutNonsense(facts, context);
          const parse = { phrase, words, mentions, context, used: listsIn(sound, context) };
          const doubts = [...doubtsOfWords(parse), ...doubtsOfPhrases(parse)];
          return { phrase, facts: sound, referents: reader.referents, doubts };
        }),
      );
    const read = outcomes.filter((outcome): outcome is Parsed => !(outcome instanceof Refusal));
    if (new Set(read.map(({ facts }) => meaningOf(facts))).size > 1)
      throw new Refusal(['ambiguous']);
    if (read.length > 0) return read.find(({ doubts }) => doubts.length === 0) ?? read[0];
    const refusals = outcomes.filter((outcome) => outcome instanceof Refusal);
    const final = refusals.find(({ details }) => details.isFinal !== false);
    if (final) throw final;
    refusal ??= refusals.find(({ cause }) => cause[0] !== 'unnamed');
  }
  throw refusal ?? new Refusal(['unnamed', words]);
}

function listsIn(facts: readonly DraftFact[], context: Context): ValueList[] {
  const numbers = facts
    .flatMap(simpleFactsIn)
    .flatMap(({ by, values }) => [
      by,
      ...values.flatMap(({ options }) => options.map((value) => listOf(context, value))),
    ]);
  return context.lists.filter((_, list) => numbers.includes(list));
}

/** Every value of a parse must be in its facts, but for a speaker's name. */
function dropsAValue(
  phrase: Phrase<Statement>,
  facts: readonly DraftFact[],
  mentions: readonly Mention[],
): boolean {
  const used = new Set(mentionsIn({ facts }).map(identityOf));
  return wordsIn(phrase)
    .slice(phrase.meaning.type === 'speech' ? Infinity : 0)
    .some(
      ({ symbol, meaning }) =>
        symbol === 'Value' && !used.has(identityOf(mentions[meaning.mention ?? 0])),
    );
}

/** Statements in a list, between semicolons, count by themselves. */
function longestRun(words: readonly Word[]): number {
  const breaks = [
    -1,
    ...words.flatMap(({ literal }, at) => (literal === ';' ? at : [])),
    words.length,
  ];
  return Math.max(...breaks.slice(1).map((end, index) => end - breaks[index] - 1));
}

function depthOf({ of }: DraftFact): number {
  return of ? 1 + Math.max(...of.map(depthOf)) : 0;
}

/** Each fact once, and in the kind that is made for it: "the oldest" is `last`, and no value. */
function shortened(facts: readonly DraftFact[], context: Context): DraftFact[] {
  const short = [
    ...new Map(facts.map((fact) => [meaningOf([fact]), withEdges(fact, context)])).values(),
  ];
  const [a, b, more] = short;
  const isPlain = (fact?: DraftFact): boolean =>
    !!fact &&
    /^(before|after)$/.test(fact.kind) &&
    !(fact.not || fact.gap || fact.minGap || fact.maxGap || fact.isBareSide);
  if (more || !isPlain(a) || !isPlain(b) || a.kind === b.kind || a.by !== b.by) return short;
  if (identityOf(a.values[0]) !== identityOf(b.values[0])) return short;
  const [lower, upper] = a.kind === 'after' ? [a, b] : [b, a];
  return [{ kind: 'between-in-order', values: [...lower.values, upper.values[1]], by: a.by }];
}

function withEdges(fact: DraftFact, context: Context): DraftFact {
  const { kind, values, of, not } = fact;
  if (of) return { ...fact, of: of.map((part) => withEdges(part, context)) };
  const edges = values.filter(({ edge }) => edge);
  const [by, otherBy] = edges.map(({ options }) => listOf(context, options[0]));
  const edge = edges.at(-1)?.edge;
  const speaker = speakerOf(fact, (mention) => mention);
  if (kind === 'same' && edge) {
    const owner = values.find((value) => value !== edges.at(-1)) ?? values[0];
    return { kind: edge, values: [owner], by: otherBy ?? by, not, ...speaker };
  }
  const isEitherEnd =
    kind === 'either' &&
    !values[0].edge &&
    by === otherBy &&
    edges.length === 2 &&
    edges[0].edge !== edge;
  return isEitherEnd ? { kind: 'at-end', values: [values[0]], by, not, ...speaker } : fact;
}
