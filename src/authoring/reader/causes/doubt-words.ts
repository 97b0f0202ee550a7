/** What an author is told of a guess, after its words in quotation marks. */
export const DOUBT_WORDS = {
  unknown: () => 'could change what the clue means',
  idle: () => 'was passed over',
  story: () => 'was taken for story, and may be a clue',
  ambiguous: () => 'can mean more than one thing',
  usage: () => 'can be read in two ways, and was read in the one that gives one solution',
  'no-link': () => 'may not join the values',
  'no-fact': () => 'does not say that it is so',
  'no-value': () => 'has a part that names no value',
  'no-place': () => 'may not be a place',
  'no-group': () =>
    'is no group of the lists. Give the groups, as in "Name: Ada, Cleo (girls); Ben, Dev (boys)"',
  speech: () =>
    'is only what somebody says. Name any liars, as in "Ada always lies", or count them, as in "Exactly one of them is lying"',
  any: () => 'may mean any, and not just one',
  thing: () => 'may describe the thing, and not its owner',
  'two-people': () => 'may be about two people',
  'other-owner': () => 'may be somebody else',
  'other-number': () => 'may be a number of something else',
  'other-order': () => 'may be about something else',
  'other-row': (list?: string) =>
    list
      ? `was read as about a row that no list names, and may be about "${list}"`
      : 'was read as about a row of houses, which the puzzle does not speak of',
  'other-rules': () => 'may be changed by what the story says of the clues',
  turned: () => 'may point the other way in this story',
};

export type DoubtKind = keyof typeof DOUBT_WORDS;
