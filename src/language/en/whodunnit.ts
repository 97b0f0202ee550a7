import type { WhodunnitWords } from '../whodunnit/words.js';

export const whodunnit: WhodunnitWords = {
  cases: [
    ['The Empty Cake Stand', 'the prize cake', 'the pantry'],
    ['The Missing Last Chapter', 'the manuscript', 'the writing desk'],
    ['The Silent Violin', 'the old violin', 'the music cabinet'],
    ['The Duchess’s Emerald', 'the emerald', 'the safe'],
    ['The Parrot Who Knew Too Much', 'the parrot', 'the aviary'],
    ['The Captain’s Map', 'the treasure map', 'the sea chest'],
    ['The Black Orchid', 'the black orchid', 'the greenhouse'],
  ],
  story:
    '{loot} has vanished from {store}, and the lock was not forced: whoever had the key is the thief. The thief’s statement is a lie. The other statements are true, and so is the evidence after them.',
  question: 'Who took {loot}?',
  ending:
    '{who} is the thief! “{lie}” was a lie. {who} had the key, and {loot} turns up in the {place}.',
  thief: 'the thief',
  me: 'I',
  suspects: ['Suspect', 'is {}'],
  traits: { freckles: 'has freckles', gloves: 'wears gloves', curls: 'has curly hair' },
  object: { does: 'had the {}', who: 'the suspect with the {}' },
  place: { does: 'was in the {}', who: 'the suspect in the {}' },
  disguise: { does: 'wore the {}', who: 'the suspect wearing the {}' },
  time: {
    name: 'Arrival',
    does: 'arrived at {}',
    who: 'the suspect who arrived at {}',
    than: 'arrived (earlier|later) than {b}',
    by: 'arrived {} (before|after) {b}',
    ends: 'arrived (first|last)',
    unit: ['one hour', '{} hours'],
  },
  hour: (hour) => `${hour - 12} pm`,
  mended: (sentence) =>
    sentence.replace(/is not the one who (arrived|wore)/g, (_, verb) =>
      verb === 'wore' ? 'did not wear' : 'did not arrive',
    ),
};
