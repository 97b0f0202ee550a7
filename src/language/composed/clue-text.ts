// Words a composed clue. The sentence comes from `factClause`, which is given the phrases to use.
import { capitalised } from '../../core/shared/text.js';
import { KINDS } from '../../core/zebra/clues/kinds.js';
import type { NumberedFact, Phrases } from '../../core/zebra/puzzle.js';
import type { Comparisons } from '../topics/topic.js';
import { expressionsOf } from '../zebra/expressions.js';
import { factClause } from '../zebra/clause.js';
import { subjectFirst } from '../zebra/identity-clause.js';
import type { ExpressionWords } from '../zebra/expression-words.js';
import type { Language } from '../zebra/language.js';
import { fill, withValue } from '../zebra/template.js';
import { Voice, type Setting } from '../zebra/voice.js';
import type { ComposedWords, ListPhrases } from './words.js';

/** A puzzle's lists, and all that is needed to speak of them in one language. */
export interface Cast {
  readonly setting: Setting;
  readonly language: Language;
  /** Absent in a language that a page has added. */
  readonly words?: ComposedWords;
  /** One for each list. */
  readonly phrases: readonly ListPhrases[];
  /** Values whose owners go by another name, such as "the thief". */
  readonly aliases?: ReadonlyMap<number, string>;
}

/** A fact as a sentence. Where there are several wordings, `turn` picks. */
export function clueText(cast: Cast, given: NumberedFact, turn: number): string {
  const plain = voiceFor(cast);
  const fact = inBestOrder(cast, plain, given);
  const [subject] = fact.values;
  const { who, does } = cast.phrases[plain.categoryOf(subject)];
  // A short name, such as "the vet", is better than "whoever is the vet".
  const isLong = !!does && (!who || who.length > does.length);
  const isVaried = isLong && turn % 3 === 1 && /^(same|among|before|after)$/.test(fact.kind);
  const aliases = new Map([
    ...(cast.words && isVaried && !plain.house(subject)
      ? [[subject, withValue(cast.words.whoever, plain.does([subject]))] as const]
      : []),
    ...(cast.aliases ?? []),
  ]);
  const voice = voiceFor({ ...cast, aliases }, fact, turn);
  return voice.sentence(factClause(voice, fact, turn));
}

/** A sentence as the words of one person. */
export function speechText(cast: Cast, speaker: number, sentence: string, turn: number): string {
  const { speeches = ['{who}: {}'] } = cast.words ?? {};
  const slots = { who: capitalised(voiceFor(cast).who(speaker)), '': sentence };
  return fill(speeches[turn % speeches.length], slots);
}

/** The phrases that hints need, by the names of the lists. */
export function phrasesOf({ setting, phrases }: Cast): Record<string, Phrases> {
  const lists = phrases.map(({ who, does, house, forms }, at) => {
    const given = Object.entries({ who, does, house, forms }).filter(([, each]) => each);
    return [setting.categories[at].name, Object.fromEntries(given)];
  });
  return Object.fromEntries(lists);
}

/** With a fact, the voice has the words for that fact's own gap or total. */
export function voiceFor(cast: Cast, fact?: NumberedFact, turn = 0): Voice {
  const { setting, language, words, phrases, aliases } = cast;
  const usual = expressionsOf(language);
  const own = fact && KINDS[fact.kind].ordered ? comparing(cast, fact, usual) : undefined;
  const expressions = {
    ...usual,
    ...words?.expressions,
    ...(words && { group: '{}', if: words.conditions[turn % words.conditions.length] }),
    ...own?.expressions,
  };
  const [order, ...categories] = setting.categories.map(({ name, values }, at) => ({
    name,
    values,
    ...phrases[at],
    compare: at === (fact?.by ?? 0) ? own?.compare : undefined,
  }));
  const voice = new GroupVoice(
    setting,
    { ...language, expressions },
    { order, categories },
    aliases,
  );
  voice.lists = fact?.kind === 'among' ? phrases : [];
  return voice;
}

/** Calls the values of a group by the group: "is a girl". */
class GroupVoice extends Voice {
  lists: readonly ListPhrases[] = [];

  override does(...[values, ...rest]: Parameters<Voice['does']>): string {
    const home = this.categoryOf(values[0]);
    const [group = ''] =
      Object.entries(this.setting.categories[home].groups ?? {}).find(
        ([, members]) =>
          members.length === values.length &&
          values.every((value) => members.includes(this.label(value))),
      ) ?? [];
    return (group && this.lists.at(home)?.groups?.[group]) || super.does(values, ...rest);
  }
}

/** A name or an alias is the subject, and values of one list come in that list's order. */
function inBestOrder(cast: Cast, voice: Voice, fact: NumberedFact): NumberedFact {
  const { kind, values, of } = fact;
  if (of) return { ...fact, of: of.map((part) => inBestOrder(cast, voice, part)) };
  if (kind !== 'same') return fact;
  const subject = values.find((value) => cast.aliases?.has(value));
  return {
    ...fact,
    values:
      subject === undefined
        ? subjectFirst(voice, values)
        : [subject, ...values.filter((value) => value !== subject)],
  };
}

function comparing(
  { phrases, setting, language }: Cast,
  { kind, by = 0, gap, minGap, amount = 0 }: NumberedFact,
  usual: ExpressionWords,
): { compare: Comparisons; expressions: Partial<ExpressionWords> } | undefined {
  const { measure, quantity } = phrases[by];
  if (!measure || (!quantity && /^(just-|next-to)/.test(kind))) return undefined;
  const [first, second] = setting.categories[by].amounts ?? [];
  const size = quantity?.(gap ?? minGap ?? Math.abs(second - first)) ?? '';
  const difference = withValue(measure.by, withValue(minGap ? usual.atLeast : usual.exactly, size));
  const sides = (template: string): string[] =>
    ['$1', '$2', `$1 ${language.grammar.or} $2`].map((side) =>
      template.replace(/\(([^()|]*)\|([^()|]*)\)/, side),
    );
  const [less, more] = sides(measure.than);
  const [lessBy, moreBy, eitherBy] = sides(difference);
  const [least, most] = sides(measure.ends);
  const [before, after, apart] = [lessBy, moreBy, eitherBy].map((phrase) => `{a} ${phrase}`);
  return {
    compare: { less, more, lessBy, moreBy, least, most, apart, unit: ['{}', '{}'] },
    expressions: {
      ranking: { before, after, apart },
      kinds: {
        ...usual.kinds,
        ...(measure.sum && quantity && { sum: withValue(measure.sum, quantity(amount)) }),
        ...(measure.twice && { ratio: `{a} ${measure.twice}` }),
      },
    },
  };
}
