// Text has no place for `phrases`, so the editor finds them again for hints to speak like the clues.
import { simpleFactsIn } from '../../core/zebra/facts.js';
import { KINDS } from '../../core/zebra/clues/kinds.js';
import { modelOf } from '../../core/zebra/model.js';
import type { Phrases, Puzzle } from '../../core/zebra/puzzle.js';
import { castOf, ofOwners, verbOf } from '../../language/composed/cast.js';
import { phrasesOf, voiceFor } from '../../language/composed/clue-text.js';
import { builtInLanguageOf } from '../../language/composed/languages.js';
import { knownLists, namesPeople } from '../../language/composed/subjects.js';
import { voiceOf } from '../../language/zebra/hints/puzzle-voice.js';
import type { Voice } from '../../language/zebra/voice.js';
import { notesIn } from '../compose/read-draft.js';
import { wordPattern } from './plain-text.js';

/**
 * The phrases that hints take from the clues, and the composer's for each list that has no verb there.
 * The composer guesses a verb from a list's name, so its phrases count only if the text uses them.
 * Gives nothing where that adds nothing.
 */
export function hintPhrases(text: string, puzzle: Puzzle, language: string): Puzzle['phrases'] {
  const lang = builtInLanguageOf(language);
  if (!lang) return undefined;
  const hints = voiceOf(puzzle, lang);
  // A built-in topic brings its own lists, with phrases for them all.
  if (hints.phrasesOf(1)?.values !== puzzle.categories.at(1)?.values) return undefined;

  const lists = knownLists(puzzle, notesIn(text, puzzle));
  const cast = castOf(puzzle, lists, lang);
  const [voice, composed] = [voiceFor(cast), phrasesOf(cast)];
  const reworded = (sentence: string): string => ofOwners(cast, sentence);
  let isAdded = false;
  const entries = lists.flatMap((list, at): [string, Phrases][] => {
    const { who, does, house } = hints.phrasesOf(at) ?? {};
    const found = withoutGaps({ who, does, house });
    const guessed = composed[list.name];
    const isNames = list.subject === 'name';
    const isUsable =
      guessed.does &&
      (!does || does === guessed.does) &&
      (isNames || verbOf(list, lang) || isUsedInClues(puzzle, voice, at, reworded));
    if (!isUsable) return who || does ? [[list.name, found]] : [];
    isAdded ||= isNames ? !who && namesPeople(list) : !does || !!guessed.forms;
    const own = { ...guessed, who: guessed.who && reworded(guessed.who) };
    return [[list.name, withoutGaps({ ...own, ...(!guessed.forms && found) })]];
  });
  return isAdded ? { [lang]: Object.fromEntries(entries) } : undefined;
}

/** Whether a clue speaks of one of the list's values as `voice` does, or compares by its verb. */
function isUsedInClues(
  puzzle: Puzzle,
  voice: Voice,
  list: number,
  reworded: (sentence: string) => string,
): boolean {
  const { frame, facts } = modelOf(puzzle);
  const { grammar, clues } = voice.language;
  const finished = (phrase: string): string => reworded(grammar.contracted(phrase));
  const [verb] = voice.does([list * frame.size]).split(' ');
  return puzzle.clues.some(({ text }, clue) =>
    facts[clue].flatMap(simpleFactsIn).some(({ kind, by = 0, values }) => {
      const own = values.filter((value) => frame.categoryOf[value] === list);
      const predicates = [
        ...own.map((value) => voice.does([value])),
        ...(own.length > 1 ? [voice.does(own, grammar.or, clues.eitherValue)] : []),
      ];
      return [
        ...predicates.flatMap((predicate) => [predicate, grammar.negated(predicate)]),
        // An article changes with the case, or joins a preposition.
        ...own.map((value) => voice.who(value).replace(/^\p{Ll}{1,3} (?=.+ )/u, '')),
        ...(KINDS[kind].ordered && by === list ? [verb] : []),
      ].some((phrase) => wordPattern(finished(phrase)).test(text));
    }),
  );
}

function withoutGaps(phrases: Phrases): Phrases {
  return Object.fromEntries(Object.entries(phrases).filter(([, phrase]) => phrase));
}
