// Nouns, adjectives and verbs. The reader has no dictionary, so it goes by endings and neighbours.
import { ADVERBS, VERBS } from '../certainty/harmless-words.js';
import { amountsNamedBy, unitNamed } from '../lists/measures.js';

import { senseOf } from '../meaning/senses.js';
import { isContent, looksFinite, PERSON, PLACE } from '../text/english.js';

import { type Context, type Mention, type Term } from '../values/sentence.js';
import { names } from '../values/surroundings.js';
import { singular } from '../values/word-forms.js';
import type { Part } from './syntax.js';
import * as V from './vocabulary.js';

export type Parts = Partial<Record<Part, number | false>>;

/** A word with its neighbours. A mention among them is "@", and beyond the sentence they are empty. */
export interface Window {
  readonly term: Term;
  readonly text: (offset: number) => string;
  readonly mention: (offset: number) => Mention | undefined;
  readonly context: Context;
}

const IN_A_LINE = V.words('line queue row street race week day month year');

/** The harmless adverbs, and those that tell when or how often. */
export const ADVERB = new Set([...ADVERBS, ...V.words('often already alone yesterday again')]);

/** Small words that are also ordinary words, if seldom. */
export const ALSO_OPEN = V.words('left last end ends total side center times');

/** It is a noun, an adjective or a verb here, whatever else it can be. */
export function isOpen(window: Window): boolean {
  const { term, text, context } = window;
  const word = term.text;
  if (describesLabel(window)) return true;
  if (word === 'order' && [text(-1), text(-2)].includes('in')) return false;
  if (V.SMALL.has(word) || V.PARTICLE.has(word) || ADVERB.has(word))
    return (
      ALSO_OPEN.has(word) &&
      (isLabel(word, context) || (word === 'total' && isLabel(text(1), context)))
    );
  if (isLabel(word, context)) return true;
  if (word === 'winner') return /^(who|that|from|with|of|in)$/.test(text(1));
  return !degreeOf(word) && !/^(penultimate|final|top|bottom|front)$|'t$/.test(word);
}

/** "Top speed", "last name", "best friend": the word is part of what a list is called. */
export function describesLabel({ term, text, context }: Window): boolean {
  if (!/^(top|final|best|last|max(imum)?|min(imum)?|middle)$/.test(term.text)) return false;
  const next = text(1);
  return (
    (/^(names?|speed|score|grade|price|bill|bid|total|tally)$/.test(next) &&
      ((term.text !== 'best' && term.text !== 'top') || next === 'speed')) ||
    context.lists.some(
      (list) =>
        names(next, list) &&
        (!list.scale ||
          names(term.text, list) ||
          (term.text.startsWith('m') && term.text !== 'middle')),
    )
  );
}

export function partsOfOpenWord(window: Window): Parts {
  const { term, text, mention, context } = window;
  const word = term.text;

  const isUnit = !!unitNamed(word) || /^(points?|degrees?|percent|floors?)$/.test(word);
  const isOrderName = context.lists.some((list) => list.scale && names(word, list));
  const isAfterNumber = [-1, -2].some((offset) => mention(offset)?.quantity);
  const isOfNumber =
    !!mention(-1)?.quantity &&
    (isUnit ||
      (PLACE.test(word) && mention(-1)?.quantity?.kind === 'number') ||
      (isOrderName && !/ed$/.test(word) && !VERBS.has(word)));
  const canBeVerb = !isOfNumber && !V.DETERMINER.has(text(-1)) && !V.POSSESSIVE.has(text(-1));
  const leadsOn = !!mention(1) || V.DETERMINER.has(text(1));
  const isAdverb = /...ly$/.test(word);

  return {
    Noun:
      (V.STANCE.has(word) || V.PAST.has(word)) &&
      canBeVerb &&
      !(word.endsWith('ing') && isContent(text(1))) &&
      !isLabel(word, context)
        ? false
        : canBeVerb &&
            (looksFinite(word) ||
              V.PARTICIPLE.has(word) ||
              isAdverb ||
              (word.endsWith('ing') &&
                (leadsOn || V.STANCE.has(word) || V.PREPOSITION.has(text(1))))) &&
            (leadsOn || !word.endsWith('s') || VERBS.has(word))
          ? 2
          : isUnit && !isAfterNumber
            ? 1
            : 0,
    Unit: isUnit || isOrderName || PLACE.test(word) || PERSON.test(word) ? 0 : word !== 'old' && 1,
    Measure: isUnit && 0,
    OrderName:
      (isOrderName || IN_A_LINE.has(word) || amountsNamedBy([word]).length > 0) &&
      (text(-2) === 'apart' ||
        ![-2, -3, -4].some((offset) => mention(offset)?.quantity?.kind === 'number')) &&
      -1,
    Finite: canBeVerb && finiteCost(window),
    Verb: canBeVerb && !isAdverb && 0,
    Participle: canBeVerb && isParticiple(word) && 0,
    Adverb: isAdverb && 0,
  };
}

/** A verb without an ending needs a plural subject, or English on both sides of it. */
function finiteCost({ term, text, mention }: Window): number | false {
  if (looksFinite(term.text)) return 0;
  if (VERBS.has(term.text) || /^(they|we|i|you)$/.test(text(-1))) return 1;
  const next = text(1);
  const isBeforeEnglish = V.SMALL.has(next) || V.PREPOSITION.has(next) || !!mention(1)?.quantity;
  return (
    !term.text.endsWith('ing') &&
    (isBeforeEnglish ||
      (next === ',' && !!mention(-1)?.typed.endsWith('s')) ||
      (!!mention(1) && /s$/.test(text(-1)))) &&
    3
  );
}

/** A word that is never a form or a part of a value's name. */
export function isReserved(word: string): boolean {
  return V.SMALL.has(word) || degreeOf(word) !== undefined;
}

export function degreeOf(word: string): 'Comparative' | 'Superlative' | undefined {
  if (/^(more|less|worse)$/.test(word)) return 'Comparative';
  if (/^(most|least|worst)$/.test(word)) return 'Superlative';
  if (/^(after|better|best)$/.test(word))
    return word === 'after' ? undefined : word === 'best' ? 'Superlative' : 'Comparative';
  if (!/(er|est)$/.test(word) || !senseOf(word)) return undefined;
  return word.endsWith('er') ? 'Comparative' : 'Superlative';
}

export function isParticiple(word: string): boolean {
  return /..(ed|ing)$/.test(word) || V.PARTICIPLE.has(word) || V.PAST_OR_PARTICIPLE.has(word);
}

function isLabel(word: string, { labels }: Context): boolean {
  return labels.has(singular(word));
}
