import { capitalised } from '../../core/shared/text.js';
import { InputError } from '../../core/shared/input-error.js';
import { Random } from '../../core/shared/random.js';
import { resolveSeed } from '../../core/shared/seed.js';
import { finish, type Work } from '../../core/shared/work.js';
import { answerOf } from '../../core/zebra/answer.js';
import type { Placement } from '../../core/zebra/cell.js';
import {
  CLUE_KINDS,
  formsFor,
  type ClueKind,
  type Lists,
  type UsableForm,
} from '../../core/zebra/composer/clue-forms.js';
import { composingFacts } from '../../core/zebra/composer/composing-facts.js';
import type { Pairing } from '../../core/zebra/generator/last-deduced.js';
import { modelOf } from '../../core/zebra/model.js';
import { nameFact } from '../../core/zebra/naming.js';
import { valuesNamed } from '../../core/zebra/value-names.js';
import type { Clue, NumberedFact, Puzzle } from '../../core/zebra/puzzle.js';
import {
  castOf,
  composedClueText,
  ofOwners,
  type AuthorsCast,
} from '../../language/composed/cast.js';
import { phrasesOf, voiceFor } from '../../language/composed/clue-text.js';
import {
  hasHouses,
  isMeasured,
  isSummed,
  knownLists,
  type KnownList,
} from '../../language/composed/subjects.js';
import { withClueTexts } from '../../language/zebra/clue-texts.js';
import { fill } from '../../language/zebra/template.js';
import { wordsOf } from '../reader/text/tokens.js';
import { checkOptions, formsOfKinds, type ComposeOptions } from './options.js';
import { completingAnswer } from './partial-answer.js';
import { readingDraft, type PuzzleDraft } from './read-draft.js';

/** The kinds that a draft would seldom keep if it were not asked to. */
const RARE_KINDS: readonly ClueKind[] = ['bounds', 'conditions', 'counts', 'sums', 'liars'];
/** A puzzle has one of the rare kinds for so many of its values. */
const VALUES_A_RARE_KIND = 10;

/**
 * A puzzle with one solution that keeps the draft's lists, clues and answer, and adds the clues
 * that it lacks. A draft or options that cannot be used are an `InputError`.
 */
export function compose(draft: PuzzleDraft, options?: ComposeOptions): Puzzle {
  return finish(composing(draft, options));
}

/** `compose` as work that can be run in slices. The author's clues come first. */
export function* composing(draft: PuzzleDraft, options: ComposeOptions = {}): Work<Puzzle> {
  return yield* completing(draft, options);
}

/** A whole puzzle with another clue in place of one, or with several where no single one will do. */
export function* swapping(
  puzzle: PuzzleDraft,
  clue: number,
  options: ComposeOptions = {},
): Work<Puzzle> {
  return yield* completing(puzzle, options, clue);
}

/** The kinds of clue that a draft's lists allow. */
export function kindsFor(draft: PuzzleDraft): ClueKind[] {
  const { puzzle, notes } = finish(readingDraft(draft));
  const forms = formsFor(listsOf(puzzle, knownLists(puzzle, notes)));
  return CLUE_KINDS.filter((kind) => forms.some(({ family }) => family === kind));
}

function* completing(draft: PuzzleDraft, options: ComposeOptions, swapped?: number): Work<Puzzle> {
  const { kinds, difficulty, ...given } = checkOptions(options);
  const [seed, lang] = [resolveSeed(given.seed), given.lang ?? 'en'];
  const { puzzle, notes, rows, places } = yield* readingDraft(draft, lang);
  const random = new Random(seed);
  const known = knownLists(puzzle, notes);
  const lists = listsOf(puzzle, known);
  const forms = kinds ? formsOfKinds(formsFor(lists), kinds) : formsFor(lists);
  const answer = yield* completingAnswer(puzzle, rows, places, random);
  const { facts: own } = modelOf(puzzle);
  const isSwap = swapped !== undefined;

  const composed = yield* composingFacts({
    lists,
    answer,
    difficulty: difficulty ?? 'medium',
    forms,
    featured: isSwap ? [] : (kinds ?? featuredAmong(forms, lists, difficulty === 'easy', random)),
    own: own.filter((_, at) => at !== swapped),
    replaced: isSwap ? own[swapped] : undefined,
    asked: askedIn(puzzle, lists, answer),
    random,
  });
  if (!composed) {
    const cause =
      'Clues of these kinds alone cannot lead to one solution. Add "matches" or "choices".';
    throw new InputError({ place: 'kinds', cause });
  }
  if (isSwap && composed.facts.length === 0)
    throw new InputError({ ...places[swapped], cause: 'The puzzle does not need this clue.' });

  const cast = castOf(puzzle, known, lang);
  const clueOf = (fact: NumberedFact, turn: number): Clue => ({
    text: composedClueText(cast, fact, turn),
    facts: [nameFact(puzzle.categories, fact)],
  });
  const { clues: kept } = withClueTexts(puzzle, lang);
  const place = swapped ?? kept.filter(({ fromStory }) => !fromStory).length;
  const added = composed.facts.map((fact, at) => clueOf(fact, place + at));
  return {
    ...puzzle,
    ...(!puzzle.question && !isSwap && asking(cast, composed.found)),
    clues: kept.toSpliced(place, isSwap ? 1 : 0, ...added),
    answer: answerOf(puzzle.categories, answer),
    phrases: { ...puzzle.phrases, [lang]: phrasesOf(cast) },
    difficulty: composed.difficulty,
    seed,
  };
}

function listsOf(puzzle: Puzzle, known: readonly KnownList[]): Lists {
  const { frame } = modelOf(puzzle);
  const where = (test: (list: KnownList) => boolean): number[] =>
    known.flatMap((list, at) => (test(list) ? at : []));
  const groups = puzzle.categories.flatMap(({ name, groups: own = {} }) =>
    Object.values(own).map((members) =>
      members.flatMap((member) => valuesNamed(puzzle.categories, [name, member])),
    ),
  );
  return {
    frame,
    street: hasHouses(puzzle),
    people: where(({ subject }) => subject === 'name').at(0),
    groups: groups.filter(({ length }) => length > 1 && length < frame.size),
    measured: where(isMeasured),
    summed: where(isSummed),
  };
}

/** What the author declared always comes up, and some of the rare kinds do. */
function featuredAmong(
  forms: readonly UsableForm[],
  { frame }: Lists,
  isEasy: boolean,
  random: Random,
): ClueKind[] {
  const allowed = (kind: ClueKind): boolean => forms.some(({ family }) => family === kind);
  const count = Math.floor(frame.values.length / VALUES_A_RARE_KIND) - (isEasy ? 1 : 0);
  const declared: ClueKind[] = ['groups', 'rings'];
  return [
    ...declared.filter(allowed),
    ...random.shuffled(RARE_KINDS.filter(allowed)).slice(0, Math.max(0, count)),
  ];
}

/** The value that the author's question asks about: "Who owns the zebra?", "Which pet has Ada?" */
function askedIn(
  { question = '', categories }: Puzzle,
  { frame, people = 0 }: Lists,
  answer: Placement,
): number | undefined {
  const phraseOf = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  const labels = categories.flatMap(({ values }) => values);
  const named = frame.values
    .filter((value) => phraseOf(question).includes(phraseOf(labels[value])))
    .sort((a, b) => labels[b].length - labels[a].length);
  const thing = named.find((value) => frame.categoryOf[value] !== people);
  if (thing !== undefined || named.length === 0) return thing;
  const list = categories.findIndex(
    ({ name }, at) => at !== people && phraseOf(question).includes(phraseOf(name)),
  );
  return list < 0 ? undefined : answer.indexOf(answer[named[0]], list * frame.size);
}

/** A question about what is found last, and its answer. */
function asking(cast: AuthorsCast, found: readonly Pairing[]): Pick<Puzzle, 'question' | 'ending'> {
  const voice = voiceFor(cast);
  const { ending, grammar } = cast.language;
  const isThing = ([, value]: Pairing): boolean =>
    !cast.setting.categories[voice.categoryOf(value)].amounts;
  const [owner, value] = found.slice(-2).findLast(isThing) ?? found.at(-1) ?? [];
  if (!ending || voice.isPlain || owner === undefined || value === undefined) return {};
  const slots = { who: voice.who(owner), does: voice.does([value]) };
  const sentence = (template: string): string =>
    ofOwners(cast, capitalised(grammar.contracted(fill(template, slots))));
  return { question: sentence(ending.question), ending: sentence(ending.answer) };
}
