// Takes an author's own phrases from their plainest English clues, for hints to use.
import { modelOf } from '../../core/zebra/model.js';
import type { Phrases, Puzzle } from '../../core/zebra/puzzle.js';

/** Stand for the two values of a clue. */
const [FIRST, SECOND] = ['\ue000', '\ue001'];

/** "The Spaniard owns the dog": a subject, and then a verb and a few words around the other value. */
const SENTENCE = new RegExp(
  `^((?:[Tt]he )?${FIRST}(?: [a-z]+er)?|[Tt]he \\w+ (?:in|with) the ${FIRST}(?: [a-z]+)?) ((?:is|had|[a-z]+(?:[^s]s|ed))(?: [a-z]+){0,3} ${SECOND}(?: [a-z]+){0,2})\\.?$`,
);
/** After a value: "the fox's owner", "the tea drinker". */
const ROLE = /^(['’]s)? (owner|drinker|player|smoker|lover|fan)\b/;
/** With one of these, the phrase would not be true of everyone, or could not be negated. */
const SAYS_MORE = /\b(not|never|no|only|also|too|his|her|their|and|but|or|who|that|always)\b/;

/** For each category, the phrases that some clue shows. A list may have none. */
export function phrasesInClues(puzzle: Puzzle): Phrases[] {
  const { frame, facts } = modelOf(puzzle);
  const labels = puzzle.categories.flatMap(({ values }) => values);
  const found = puzzle.categories.map((): Phrases => ({}));
  const note = (value: number, phrases: Phrases): void => {
    const category = frame.categoryOf[value];
    found[category] = { ...phrases, ...found[category] };
  };

  puzzle.clues.forEach(({ text }, clue) => {
    for (const value of facts[clue].flatMap(({ values }) => values)) {
      const [, after = ''] = text.toLowerCase().split(`the ${labels[value]}`.toLowerCase());
      const [role] = ROLE.exec(after) ?? [];
      if (role) note(value, { who: `the {}${role}` });
      if (puzzle.street && after.startsWith(' house'))
        note(value, { who: 'the person in the {} house', house: 'the {} house' });
    }
    const [fact, more] = facts[clue];
    if (fact?.kind !== 'same' || fact.not || more) return;
    for (const [a, b] of [fact.values, fact.values.toReversed()]) {
      const outline = text.replace(labels[a], FIRST).replace(labels[b], SECOND);
      const [, subject, predicate] = SENTENCE.exec(outline) ?? [];
      if (!subject || SAYS_MORE.test(predicate)) continue;
      note(a, { who: subject.replace(/^T/, 't').replace(FIRST, '{}') });
      // "A" or "an" may not suit the other values.
      note(b, { does: predicate.replace(/ an? /, ' the ').replace(SECOND, '{}') });
    }
  });
  return found;
}
