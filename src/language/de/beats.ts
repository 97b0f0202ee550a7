import type { BeatWords } from '../zebra/hints/words.js';

// The marks in square brackets are explained in grammar.ts.
export const beats: BeatWords = {
  techniques: {
    outright: 'Lies den Hinweis',
    'last-cell': 'Nur eins bleibt',
    'clue-placed': 'Hinweis und Haken',
    link: 'Gilt für beide',
    'clue-options': 'Was passt noch?',
    pair: 'Zwei für zwei',
    'no-overlap': 'Nichts gemeinsam',
    suppose: 'Was wäre, wenn?',
  },

  askHome: 'wo wohnt {}?',
  askHouse: 'welches ist {}?',
  askPlace: 'wo ist {}?',
  askWho: 'wer {}?',
  askAbout: 'was kannst du über [akk] {} herausfinden?',
  startWithClue: 'fang mit Hinweis {clue} an',
  startWithMarks: 'sieh dir an, was du schon markiert hast',
  startWithValue: 'fang mit [dat] {} an',
  startWithGuess: 'probiere etwas aus und sieh, wohin es führt',
  plainClues: [
    'Hinweis {} kannst du gleich eintragen',
    'die Hinweise {} kannst du gleich eintragen',
  ],
  findTheirCells: 'findest du die Felder?',

  so: 'also [inv] {}',
  then: 'dann [inv] {}',
  also: 'außerdem [inv] {}',
  but: 'aber {}',

  clueSays: 'Hinweis {clue} verrät: {}',
  accordingToClue: 'Hinweis {clue} sagt: {}',
  clueGivesMarks: 'Hinweis {clue} gibt dir {count} Markierungen im Gitter',
  soByClue: 'mit Hinweis {clue} heißt das: {}',
  inBothCases: 'so oder so ergibt Hinweis {clue}: {}',
  differentPeople: 'Hinweis {clue} nennt verschiedene Personen, also [inv] {}',
  someone: 'jemand',

  lastCell: 'es bleibt nur eins: {}',
  pair: 'die beiden brauchen genau diese zwei, also [inv] {}',
  noOverlap: 'nichts passt zu beiden, also [inv] {}',

  isLying: '{} [v]lügt',
  isTruthful: '{} [v]sagt die Wahrheit',
  onlyLiarLies: 'nur {liar} lügt',
  liarLies: '{liar} lügt immer',
  distrustClue: 'die Aussage in Hinweis {clue} ist falsch',
  restAreTruthful: 'sonst kann niemand lügen',
  restAreLying: 'alle anderen müssen lügen',

  ifIsTrue: 'damit trifft das „Wenn“ in Hinweis {clue} zu, und der Rest gilt',
  thenIsFalse: 'was Hinweis {clue} verspricht, stimmt nicht, also ist sein „Wenn“ falsch',
  enoughTrue: [
    'damit stimmt ein Teil von Hinweis {clue}, und mehr dürfen es nicht sein',
    'damit stimmen {count} Teile von Hinweis {clue}, und mehr dürfen es nicht sein',
  ],
  enoughFalse: [
    'damit ist ein Teil von Hinweis {clue} falsch, und der Rest muss stimmen',
    'damit sind {count} Teile von Hinweis {clue} falsch, und der Rest muss stimmen',
  ],

  suppose: 'angenommen, {}',
  clueFails: 'das passt nicht zu Hinweis {clue}',
  emptyLine: 'jetzt bleibt für [akk] {value} bei „{category}“ nichts übrig',
  clash: 'beides zugleich geht nicht',
  wrongGuess: 'die Annahme war also falsch: {}',

  nowYouKnow: 'jetzt weißt du: {}',
  cluesAreMarked: 'das ist jetzt alles eingetragen',

  keyStep: 'jetzt kommt der entscheidende Schritt',
  turnsOut: 'erst längeres Überlegen zeigt: {}',
  allPlaced: 'damit ist das Rätsel gelöst',
};
