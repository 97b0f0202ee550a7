import type { BeatWords } from '../zebra/hints/words.js';

// No word here has to agree with a value or a category, whose gender is not known.
export const beats: BeatWords = {
  techniques: {
    outright: 'Lee la pista',
    'last-cell': 'Solo queda uno',
    'clue-placed': 'Pista y marca',
    link: 'Vale para los dos',
    'clue-options': 'Mira qué encaja',
    pair: 'Dos para dos',
    'no-overlap': 'Nada en común',
    suppose: '¿Y si…?',
  },

  askHome: '¿Dónde vive {}?',
  askHouse: '¿Cuál es {}?',
  askPlace: '¿Dónde está {}?',
  askWho: '¿Quién {}?',
  askAbout: '¿Qué puedes averiguar sobre {}?',
  startWithClue: 'empieza por la pista {clue}',
  startWithMarks: 'mira lo que ya has marcado',
  startWithValue: 'empieza por {}',
  startWithGuess: 'haz una suposición y mira adónde lleva',
  plainClues: ['la pista {} se puede marcar tal cual', 'las pistas {} se pueden marcar tal cual'],
  findTheirCells: '¿Encuentras las casillas?',

  so: 'así que {}',
  then: 'entonces {}',
  also: 'además, {}',
  but: 'pero {}',

  clueSays: 'la pista {clue} nos dice que {}',
  accordingToClue: 'según la pista {clue}, {}',
  clueGivesMarks: 'la pista {clue} te da {count} marcas en la cuadrícula',
  soByClue: 'así que, por la pista {clue}, {}',
  inBothCases: 'en los dos casos, por la pista {clue}, {}',
  differentPeople: 'la pista {clue} habla de personas distintas, así que {}',
  someone: 'alguien',

  lastCell: 'solo queda una opción: {}',
  pair: 'entre los dos ocupan ambas opciones, así que {}',
  noOverlap: 'no hay ninguna opción en común, así que {}',

  isLying: '{} está mintiendo',
  isTruthful: '{} dice la verdad',
  onlyLiarLies: 'solo miente {liar}',
  liarLies: '{liar} siempre miente',
  distrustClue: 'lo que se dice en la pista {clue} es falso',
  restAreTruthful: 'nadie más puede estar mintiendo',
  restAreLying: 'todos los demás tienen que estar mintiendo',

  ifIsTrue: 'con eso se cumple el «si» de la pista {clue}, y vale el resto',
  thenIsFalse: 'lo que promete la pista {clue} no ocurre, luego su «si» es falso',
  enoughTrue: [
    'con eso, una parte de la pista {clue} es cierta, y ninguna más puede serlo',
    'con eso, {count} partes de la pista {clue} son ciertas, y ninguna más puede serlo',
  ],
  enoughFalse: [
    'con eso, una parte de la pista {clue} es falsa, y el resto tiene que ser cierto',
    'con eso, {count} partes de la pista {clue} son falsas, y el resto tiene que ser cierto',
  ],

  suppose: 'supongamos que {}',
  clueFails: 'eso no encaja con la pista {clue}',
  emptyLine: 'ahora no queda ninguna opción para {value}',
  clash: 'las dos cosas no pueden ser',
  wrongGuess: 'así que la suposición era falsa: {}',

  nowYouKnow: 'ahora sabes que {}',
  cluesAreMarked: 'listo, ya está todo marcado',

  keyStep: 'este es el paso clave',
  turnsOut: 'hace falta razonar más para ver que {}',
  allPlaced: 'con eso queda resuelto',
};
