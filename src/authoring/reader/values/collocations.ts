import { AGENTS } from '../certainty/harmless-words.js';
import { isReserved } from '../grammar/open-words.js';
import { isContent, PERSON } from '../text/english.js';
import { nounOf } from './cues.js';
import { listOf, type Context, type PuzzleLists, type Sentence } from './sentence.js';
import { pointsAt, surroundingsIn, type Surroundings } from './surroundings.js';
import { singular } from './word-forms.js';

/** For each list, the verbs and nouns that stand beside its values all over the puzzle. */
export function collocationsOf(sentences: readonly Sentence[], known: PuzzleLists): Set<string>[] {
  const collocations = known.lists.map(() => new Set<string>());
  for (const around of sentences.flatMap((sentence) => surroundingsIn(sentence, known))) {
    const [list, rival] = listsOf(around, known);
    if (list === undefined || rival !== undefined) continue;
    const { mention, before, after } = around;
    const words = mention.quantity ? [before.find(isContent), ...after] : [tellingNoun(around)];
    for (const word of words)
      if (word && !PERSON.test(word)) collocations[list].add(singular(word));
  }
  return collocations;
}

/** Among categories that are still open, the one whose other values stand before the same noun. */
export function withCollocationsRead(sentence: Sentence, context: Context): Sentence {
  if (sentence.mentions.every(({ options }) => options.length < 2)) return sentence;
  const mentions = surroundingsIn(sentence, context).map((around) => {
    const noun = singular(tellingNoun(around) ?? '');
    const options = around.mention.options.filter((value) =>
      context.collocations[listOf(context, value)].has(noun),
    );
    return options.length === 1 ? { ...around.mention, options } : around.mention;
  });
  return { ...sentence, mentions };
}

function listsOf({ mention, after }: Surroundings, known: PuzzleLists): number[] {
  if (mention.options.length > 0 && !after.some(isReserved))
    return mention.options.map((value) => listOf(known, value));
  // A difference, as in "ran 5 miles more", is no value, but its unit shows its list.
  return known.lists.flatMap((list, number) =>
    after[0] && list.scale && pointsAt(after[0], list) ? number : [],
  );
}

function tellingNoun(around: Surroundings): string | undefined {
  const noun = nounOf(around);
  // "Lover" and "man" follow the values of any list.
  return noun && !AGENTS.has(noun) && !PERSON.test(noun) ? noun : undefined;
}
