import { beats as english } from '../../en/beats.js';
import type { Language } from '../language.js';
import { fill, withValue, type Template } from '../template.js';
import type { BeatWords, Moods } from './words.js';

/**
 * A language's words for hints. Where it has `hints` in place of `beats`, they are made from those,
 * which have one mood, no names for the techniques, and fewer reasons.
 */
export function beatWordsOf({ grammar, clues, houses, hints, beats }: Language): BeatWords {
  if (beats || !hints) return { ...english, ...beats };
  const moodsOf = (phrase: Template): Moods => {
    const does = withValue(phrase, '{b}');
    const mood = { is: `{a} ${does}`, not: `{a} ${grammar.negated(does)}`, only: `{a} ${does}` };
    return { known: mood, would: mood, if: mood };
  };
  const part = { true: '{}', false: clues.untrue };
  const byClue = fill(hints.clueMeans, { fact: '{}' });
  const ifThen = fill(hints.clueMeans, { fact: hints.ifThen });
  return {
    ...hints,
    pairings: moodsOf(clues.goesWith),
    houses: moodsOf(houses.valueDoes),
    parts: { known: part, would: part },
    partAbout: '{}',
    clue: '',
    thatPart: '',
    then: hints.so,
    byClue,
    inClue: '{}',
    oneTick: hints.so,
    noFit: withValue(byClue, fill(hints.noRoom, { '': '{conclusion}' })),
    ifThen,
    ifThenToFit: ifThen,
    eitherWay: byClue,
    anyWay: hints.eitherWay,
    differ: hints.valuesApart,
    differInHouse: hints.valuesApart,
    manyHouses: houses.house,
    oneAndOther: hints.valuesApart,
    bothOrNeither: hints.lookAtClue,
    justOne: hints.onlyOne,
    supposeToo: hints.suppose,
    clueFails: hints.brokenClue,
    cluesHold: '',
    butFound: hints.but,
    butSupposed: hints.but,
    twoTicks: hints.but,
    clash: '',
    rulesOut: withValue(hints.so, '{conclusion}'),
  };
}
