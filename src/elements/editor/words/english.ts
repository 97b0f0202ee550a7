import type { EditorWords } from './words.js';

const onLines = (lines: readonly number[]): string =>
  `on line${lines.length > 1 ? 's' : ''} ${new Intl.ListFormat('en-GB').format(lines.map(String))}`;

export const ENGLISH: EditorWords = {
  locale: 'en-GB',
  text: 'Your puzzle',
  placeholder: 'Type or paste a puzzle here.',
  howToWrite:
    'Give each category a line, such as “Pet: cat, fox, zebra”. Then write the clues in plain English.',
  line: 'Line',

  generate: 'Generate',
  blankPage: 'Blank page',
  original: 'Starting text',
  wouldReplace: 'This replaces what you have written.',
  replace: 'Replace my text',
  keep: 'Keep my text',
  changedElsewhere: 'This draft was changed in another tab or editor.',
  bringBack: 'Bring back my version',

  diagnosis: 'Diagnosis',
  checking: 'Checking…',
  empty: 'Nothing written yet',
  noLists: 'The lists are missing',
  listsNote: 'A puzzle needs a line for each category, with all its values.',
  likelyLists:
    'These look likely from your text. Insert them, then correct them and fill in any “…”.',
  blankLists: 'Insert this frame, and type over each “…”.',
  insertLists: 'Insert these lists',
  fillBlank: 'Type a value in place of “…”.',
  faults: (count) => (count > 1 ? `${count} things to fix` : 'One thing to fix'),
  more: (count) => `And ${count} more.`,
  chose: (word, qualified) =>
    `“${word}” fits more than one list. It is read as “${qualified}”, which gives one solution.`,
  wrote: 'Your text now says so.',
  writeChoices: 'Write that into the text',

  none: 'No solution',
  clash: (count) =>
    count > 1
      ? `These ${count} clues cannot ${count > 2 ? 'all' : 'both'} be true:`
      : 'This clue cannot be true:',
  proven: {
    smallest: 'No smaller set of clues clashes.',
    irreducible:
      'Each of them is needed for this clash. The search stopped early, so a smaller one may exist.',
    clashing: 'The search stopped early, so some of them may have no part in the clash.',
  },
  many: 'Many solutions',
  solutions: (count) => `${count} solutions`,
  stillOpen: 'Still open:',
  moreMayBeOpen: 'The search stopped early, so more may be open.',
  wouldSettle: (count) =>
    count > 1 ? `These ${count} clues would settle it:` : 'This clue would settle it:',
  wouldNarrow: 'It needs several more clues. This one would be a start:',
  addClues: (count) => (count > 1 ? 'Add these clues' : 'Add this clue'),
  directly: (lines) =>
    `A bare “left of” or “right of” means anywhere on that side. With “directly” ${onLines(lines)}, there is one solution.`,
  writeDirectly: (lines) => `Write “directly” ${onLines(lines)}`,
  unique: 'One solution',
  beyondHints: 'It takes longer reasoning than the hints can explain.',
  spare: (count) =>
    count > 1 ? 'You could drop any one of these clues:' : 'You could drop this clue:',
  noSpare: 'Every clue is needed.',
  moreMayBeSpare: 'The search stopped before it had tried dropping every clue.',
  solution: 'The solution',
  undecided: 'Too hard to check',
  undecidedNote:
    'The search stopped before it could tell how many solutions there are. The puzzle still plays, and is won by satisfying every clue. A clue that places a value would help.',

  understanding: 'How it was read',
  notUnderstood: 'Not understood',
  game: 'Play it',
  noGame: 'The game appears here when the puzzle has one solution.',

  publish: 'Publish',
  copy: {
    embed: 'Copy embed code',
    link: 'Copy link',
    iframe: 'Copy iframe',
    json: 'Copy JSON',
    dlx: 'Copy DLX',
  },
  uses: {
    embed: 'Paste it into your post, as HTML or in Markdown.',
    link: 'The whole puzzle is in the link.',
    iframe: 'This is for a site that does not allow scripts.',
    json: 'This is the puzzle as data.',
    dlx: 'This is the puzzle as an exact-cover problem, in Knuth’s format.',
  },
  outcomes: {
    working: 'Preparing…',
    copied: 'Copied.',
    refused: 'The browser did not allow copying. Copy it from the box.',
  },
  output: 'Text to copy',
  localAddress: (address) =>
    `Your readers cannot reach ${address}. Put that file on your site, and use its address.`,
  frameTitle: 'Logic puzzle',
};
