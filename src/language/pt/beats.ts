import type { BeatWords } from '../zebra/hints/words.js';

// No word here has to agree with a value or a category, whose gender is not known.
export const beats: BeatWords = {
  techniques: {
    outright: 'Leia a pista',
    'last-cell': 'Só sobra um',
    'clue-placed': 'Pista e marca',
    link: 'Vale para os dois',
    'clue-options': 'Veja o que cabe',
    pair: 'Dois para dois',
    'no-overlap': 'Nada em comum',
    suppose: 'E se…?',
  },

  askHome: 'onde mora {}?',
  askHouse: 'qual é {}?',
  askPlace: 'onde fica {}?',
  askWho: 'quem {}?',
  askAbout: 'o que dá para descobrir sobre {}?',
  startWithClue: 'comece pela pista {clue}',
  startWithMarks: 'olhe o que você já marcou',
  startWithValue: 'comece por {}',
  startWithGuess: 'teste um palpite e veja aonde ele leva',
  plainClues: [
    'dá para marcar a pista {} do jeito que está',
    'dá para marcar as pistas {} do jeito que estão',
  ],
  findTheirCells: 'você acha as células?',

  so: 'então {}',
  then: 'aí, {}',
  also: 'além disso, {}',
  but: 'mas {}',

  clueSays: 'a pista {clue} mostra que {}',
  accordingToClue: 'pela pista {clue}, {}',
  clueGivesMarks: 'a pista {clue} dá {count} marcas na grade',
  soByClue: 'então, pela pista {clue}, {}',
  inBothCases: 'nos dois casos, pela pista {clue}, {}',
  differentPeople: 'a pista {clue} fala de pessoas diferentes, então {}',
  someone: 'alguém',

  lastCell: 'só sobra uma opção: {}',
  pair: 'assim as duas opções já têm dono, então {}',
  noOverlap: 'não há opção em comum, então {}',

  isLying: '{} está mentindo',
  isTruthful: '{} está dizendo a verdade',
  onlyLiarLies: 'só {liar} mente',
  liarLies: '{liar} sempre mente',
  distrustClue: 'a fala da pista {clue} é falsa',
  restAreTruthful: 'ninguém mais pode estar mentindo',
  restAreLying: 'todos os outros têm de estar mentindo',

  ifIsTrue: 'com isso, o “se” da pista {clue} se cumpre, e o resto dela vale',
  thenIsFalse: 'o que a pista {clue} promete não acontece, logo o “se” dela é falso',
  enoughTrue: [
    'com isso, uma parte da pista {clue} é verdadeira, e nenhuma outra pode ser',
    'com isso, {count} partes da pista {clue} são verdadeiras, e nenhuma outra pode ser',
  ],
  enoughFalse: [
    'com isso, uma parte da pista {clue} é falsa, e o resto tem de ser verdade',
    'com isso, {count} partes da pista {clue} são falsas, e o resto tem de ser verdade',
  ],

  suppose: 'digamos que {}',
  clueFails: 'isso não combina com a pista {clue}',
  emptyLine: 'agora não sobra {category} para {value}',
  clash: 'as duas coisas não podem ser verdade',
  wrongGuess: 'então o palpite estava errado: {}',

  nowYouKnow: 'agora você sabe que {}',
  cluesAreMarked: 'pronto, está tudo marcado',

  keyStep: 'este é o passo decisivo',
  turnsOut: 'é preciso um raciocínio mais longo para ver que {}',
  allPlaced: 'e o desafio está resolvido',
};
