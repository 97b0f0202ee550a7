const inClues = (clues: readonly string[]): string =>
  `in clue${clues.length > 1 ? 's' : ''} ${new Intl.ListFormat('en-GB').format(clues)}`;

export const editor = {
  /** For `Intl`. */
  locale: 'en-GB',
  text: 'Your puzzle',
  placeholder: 'Type a puzzle here, or paste one: as text, a link or embed code.',
  howToWrite:
    'Give each category a line, such as “Pet: cat, fox, zebra”. Then write the clues in your own words, in any language.',
  line: 'Line',
  clueLabel: (number: string): string => `Clue ${number}`,

  houses: 'Houses',
  categories: 'Categories',
  topic: 'Topic',
  generate: 'Generate',
  blankPage: 'Blank page',
  original: 'Starting text',
  wouldReplace: 'This replaces what you have written.',
  replace: 'Replace my text',
  keep: 'Keep my text',
  changedElsewhere: 'This draft was changed in another tab or editor.',
  otherVersion: 'There is another version of this draft, from another tab or visit.',
  openOther: 'Open the other version',
  bringBack: 'Bring back my version',

  diagnosis: 'Diagnosis',
  checking: 'Checking…',
  empty: 'Nothing written yet',
  noLists: 'The lists are missing',
  listsNote: 'A puzzle needs a line for each category, with all its values.',
  likelyLists:
    'These look likely from your text. Insert them, then correct them and fill in any “…”.',
  blankLists: 'Insert these lines, and type over each “…”.',
  insertLists: 'Insert these lists',
  fillBlank: 'Type a value in place of “…”.',
  faults: (count: number): string => (count > 1 ? `${count} things to fix` : 'One thing to fix'),
  more: (count: number): string => `And ${count} more.`,

  none: 'No solution',
  clash: (count: number): string =>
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
  solutions: (count: number): string => `${count} solutions`,
  stillOpen: 'Still open:',
  moreMayBeOpen: 'The search stopped early, so more may be open.',
  wouldSettle: (count: number): string =>
    count > 1 ? `These ${count} clues would settle it:` : 'This clue would settle it:',
  wouldNarrow: 'It needs several more clues. This one would be a start:',
  addClues: (count: number): string => (count > 1 ? 'Add these clues' : 'Add this clue'),
  directly: (clues: readonly string[]): string =>
    `A bare “left of” or “right of” means anywhere on that side. With “directly” ${inClues(clues)}, there is one solution.`,
  writeDirectly: (clues: readonly string[]): string => `Write “directly” ${inClues(clues)}`,
  unique: 'One solution',
  beyondHints: 'It takes longer reasoning than the hints can explain.',
  spare: (count: number): string =>
    count > 1 ? 'You could drop any one of these clues:' : 'You could drop this clue:',
  noSpare: 'Every clue is needed.',
  moreMayBeSpare: 'The search stopped before it had tried dropping every clue.',
  solution: 'The solution',
  undecided: 'Too hard to check',
  undecidedNote:
    'The search stopped before it could tell how many solutions there are. The puzzle still plays, and is won by satisfying every clue. A clue that places a value would help.',

  understanding: 'How it was read',
  notUnderstood: 'Not understood',
  onlyStory: 'Taken for story',
  game: 'Play it',
  noGame: 'The game appears here when there is nothing left to fix.',

  isThisAnswer: 'Is this your answer?',
  followsFromGuesses: 'Some of the reading is uncertain. This solution follows from it:',
  yesAnswer: 'Yes, that is my answer',
  noAnswer: 'No, let me enter mine',
  guessed: (count: number): string =>
    count > 1 ? `These ${count} clues were read by a guess:` : 'This clue was read by a guess:',
  unread: (count: number): string =>
    count > 1 ? `These ${count} clues were not understood:` : 'This clue was not understood:',
  needsAnswer: 'It needs your answer',
  needsAnswerNote: 'With your answer, the game has Check and a win. You need not reword any clue.',
  asRead: {
    none: 'As they were read, the clues have no solution.',
    many: 'As they were read, the clues have several solutions. A guess may have missed something, or a clue may be missing.',
  },
  confirmed: 'Confirmed by your answer',
  confirmedNote:
    'The guesses lead to exactly your answer, so players get every hint and the solver.',
  byAnswer: 'It plays by your answer',
  byAnswerNote:
    'Players get Check and the win, and hints from the clues that are certain. For every hint and the solver, say what the clues below mean.',
  misread: (count: number): string =>
    count > 1
      ? `These ${count} clues were misread. Read like this, they are false in your answer:`
      : 'This clue was misread. Read like this, it is false in your answer:',
  againstAnswer: 'The clues and your answer disagree',
  falseInAnswer: (count: number): string =>
    count > 1
      ? `These ${count} clues are false in your answer:`
      : 'This clue is false in your answer:',
  enterAnswer: 'Enter the answer',
  changeAnswer: 'Enter another answer',
  answerTitle: 'Your answer',
  answerNote: 'Press a cell twice to give it a ✓. Players never see this.',
  housesAreOptional: 'If your puzzle has no houses, leave theirs blank.',
  entered: {
    partial: 'Mark what belongs together, until only one way is left.',
    contradictory: 'These marks contradict each other.',
    whole: 'That is a whole answer.',
  },
  saveAnswer: 'Save the answer',
  onPaper:
    'Without your answer, this is published as on paper: players can mark the grid, but get no Check, hints or win.',

  noClues: 'Ready for clues',
  noCluesNote: 'Write your own under the lists, or have them written for you below.',
  writer: 'Let the editor write clues',
  setAnswer: 'Set the answer',
  anyPart: 'Give a ✓ to as much as you care about. The rest is chosen for you.',
  clueKindsLabel: 'Kinds of clue',
  clueKinds: {
    matches: 'Is or is not',
    choices: 'Either… or',
    order: 'Before and after',
    groups: 'Groups',
    bounds: 'At least, at most',
    conditions: 'If… then',
    counts: 'How many',
    sums: 'Sums',
    rings: 'Around a circle',
    liars: 'Someone lies',
  },
  writeClues: 'Write the clues',
  nextPuzzle: 'Next week’s puzzle',
  wroteClues: (count: number): string =>
    count === 0
      ? 'No more clues are needed.'
      : count > 1
        ? `${count} clues were written.`
        : 'One clue was written.',
  otherLevel: (level: string): string => `With these lists and clues, the level is “${level}”.`,
  keepClue: 'Keep',
  keepNote:
    '“Write the clues” replaces those that you do not keep, and leaves the answer as it is.',
  swapClue: (number: string): string => `Swap clue ${number} for another`,
  rewordClue: (number: string): string => `Reword clue ${number}`,
  rewordTitle: 'Say it your way',
  mustMean: 'It has to mean',
  ownWords: 'Your words',
  notOneClue: 'That would not be read as one clue. Try a single sentence.',

  explain: (number: string): string => `Say what clue ${number} means`,
  formTitle: (number: string): string => `What does clue ${number} mean?`,
  modes: { pick: 'Pick it', write: 'Write it' },
  factLabel: (number: number): string => `Statement ${number}`,
  valueLabel: (number: number): string => `Value ${number}`,
  kindLabel: 'Relation',
  kinds: {
    same: 'goes with',
    either: 'goes with just one of',
    neither: 'goes with neither of',
    pairs: 'and another match two more, in some order',
    'all-different': 'and these are all different',
    among: 'goes with one of',
    before: 'is before, left of, or less than',
    after: 'is after, right of, or more than',
    apart: 'is some way from',
    'just-before': 'is directly left of, or before',
    'just-after': 'is directly right of, or after',
    'next-to': 'is next to',
    opposite: 'is opposite',
    first: 'is first, or least',
    last: 'is last, or most',
    'at-end': 'is at one end',
    between: 'is between',
    'between-in-order': 'is between, in this order',
    sum: 'adds up to a total with',
    ratio: 'is a multiple of',
  },
  orderLabel: 'Compared by',
  whichOrder: 'Which list does this compare by?',
  makeOrder: (list: string): string => `${list} (make it an order)`,
  becomesOrder: (list: string, values: string): string =>
    `“${list}” becomes an order, as you listed it: ${values}.`,
  numbers: {
    gap: 'By exactly',
    minGap: 'By at least',
    maxGap: 'By at most',
    min: 'At least',
    max: 'At most',
    amount: 'Total',
    factor: 'Times',
  },
  denied: 'Not true',
  moreValues: 'Add a value',
  fewerValues: 'Remove the last value',
  addFact: 'Add a statement',
  removeFact: 'Remove the last statement',
  joiningLabel: 'Of these statements',
  joinings: {
    all: 'all are true',
    any: 'at least one is true',
    one: 'exactly one is true',
    if: 'if the first is true, so are the rest',
  },
  sentenceLabel: 'Its meaning in plain English',
  readAs: 'Read as',
  meaningIsFalse: 'This is false in your answer.',
  picksAreGuessed:
    'These picks are only a guess. Check them, and add a statement for anything else that the clue says.',
  meaningIsHidden: 'Players see only your own sentence.',
  saveMeaning: 'Save',
  saveAndNext: 'Save and next',
  removeMeaning: 'Remove the meaning',
  cancel: 'Cancel',

  assistant: 'Let an assistant read it',
  assistantNote:
    'Any chat assistant can say what your clues mean, in any language. The editor checks its reply, and you confirm each clue. Your sentences stay as they are.',
  ask: 'Ask the assistant',
  stopAsking: 'Stop',
  waiting: 'Working…',
  copyPrompt: 'Copy prompt',
  pasteToAssistant: 'Paste it into the chat, and bring back the reply.',
  replyLabel: 'The assistant’s reply',
  checkReply: 'Check reply',
  assistantFailed: 'That did not work.',
  replyHasFaults: 'The reply is not right yet',
  copyFeedback: 'Copy feedback',
  confirmTitle: 'Is this what each clue means?',
  yourClue: 'Your clue',
  confirmNote: 'An assistant can be wrong. You can still correct any clue afterwards.',
  confirm: 'Yes, use these meanings',
  discard: 'Discard',

  publish: 'Publish',
  moreWays: 'More',
  formats: {
    embed: 'Copy embed code',
    link: 'Copy link',
    iframe: 'Copy iframe',
    file: 'Save as HTML',
    print: 'Print worksheet',
    solution: 'Copy solution',
    json: 'Copy JSON',
    dlx: 'Copy DLX',
  },
  uses: {
    embed: 'Paste it into your post, as HTML or in Markdown.',
    link: 'The whole puzzle is in the link.',
    iframe: 'This is for a site that does not allow scripts.',
    file: 'The file is in your downloads. It plays from disk, or from any site.',
    print: 'The worksheet has the key on its last page, if the answer is known.',
    solution:
      'This is the solution as a post, with the grid after each paragraph. Paste it as HTML or in Markdown.',
    json: 'This is the puzzle as data.',
    dlx: 'This is the puzzle as an exact-cover problem, in Knuth’s format.',
  },
  options: {
    title: 'Options of the game',
    hints: 'Hints',
    check: 'Check',
    solver: 'Solver',
    lang: 'Controls in',
    scheme: 'Colours',
    asPage: 'As the page',
    light: 'Light',
    dark: 'Dark',
  },
  outcomes: {
    copied: 'Copied.',
    refused: 'The browser did not allow copying. Copy it from the box.',
  },
  output: 'Text to copy',
  localAddress: (address: string): string =>
    `Your readers cannot reach ${address}. Put this editor’s site online and copy from there, or use “Save as HTML”.`,
  noImagesInLink:
    'A puzzle from a link shows no images, only their names. The embed code shows them.',
  noGamePage: (address: string): string =>
    `The file could not be made, because ${address} did not load.`,
  untitled: 'Logic puzzle',
};

export type EditorWords = Readonly<typeof editor>;
