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
  pairings: {
    known: {
      is: '{a} combina com {b}',
      not: '{a} não combina com {b}',
      only: '{a} só pode combinar com {b}',
    },
    would: {
      is: '{a} combinaria com {b}',
      not: '{a} não combinaria com {b}',
      only: '{a} combinaria com {b}',
    },
    if: {
      is: '{a} combinasse com {b}',
      not: '{a} não combinasse com {b}',
      only: '{a} combinasse com {b}',
    },
  },
  houses: {
    known: {
      is: '{a} fica na casa {b}',
      not: '{a} não fica na casa {b}',
      only: '{a} só pode ficar na casa {b}',
    },
    would: {
      is: '{a} ficaria na casa {b}',
      not: '{a} não ficaria na casa {b}',
      only: '{a} ficaria na casa {b}',
    },
    if: {
      is: '{a} ficasse na casa {b}',
      not: '{a} não ficasse na casa {b}',
      only: '{a} ficasse na casa {b}',
    },
  },
  manyHouses: 'as casas {}',
  parts: {
    known: { true: '{} é verdade', false: '{} não é verdade' },
    would: { true: '{} seria verdade', false: '{} não seria verdade' },
  },
  amounts: {
    less: 'tem {category} menor que {b}',
    more: 'tem {category} maior que {b}',
    lessBy: 'tem exatamente {gap} a menos de {category} que {b}',
    moreBy: 'tem exatamente {gap} a mais de {category} que {b}',
    least: 'tem o menor valor de {category}',
    most: 'tem o maior valor de {category}',
  },
  partAbout: 'o trecho sobre {}',
  clue: 'a pista {clue}',
  thatPart: 'essa parte da pista {clue}',

  lookAtClue: 'olhe a pista {clue}',
  lookAtClueAndMarks: 'olhe a pista {clue} e o que você já marcou para {values}',
  lookAtLine: 'olhe as células de {category} para {value}',
  lookAtLink: 'olhe a marca que liga {value} e {via}, e depois as células de {category} para {via}',
  lookAtTwoLines: 'compare as células de {category} para {values}',
  lookAtGuess: 'teste um palpite nas células de {category} para {value} e veja aonde ele leva',

  so: 'logo, {}',
  then: 'aí, {}',
  also: 'além disso, {}',
  but: 'mas {}',
  byClue: 'por {source}, {}',
  inClue: 'na pista {clue}, {}',

  oneTick: 'só cabe um “sim” por linha e por coluna, então {}',
  othersCrossed: {
    known: 'as outras células de {category} para {value} estão riscadas',
    would: 'as outras células de {category} para {value} estariam riscadas',
  },
  lastCell: 'só resta uma opção de {category}: {}',
  pair: 'assim as duas opções já têm dono, então {}',
  noOverlap: 'não há opção em comum, então {}',

  noFit: 'por {source}, se {if}, não sobraria {category} para {others}',
  streetEnds: {
    left: 'por {source}, {a} fica à esquerda de {b}, e não há nada à esquerda de {house}',
    right: 'por {source}, {a} fica à direita de {b}, e não há nada à direita de {house}',
  },
  ifThen: 'por {source}, se {if}, {then}',
  ifThenToFit: 'se {if}, só daria para encaixar {others} em {source} se {needed}',
  rulesOut: 'isso descarta {others}',
  eitherWay: 'nos dois casos, por {source}, {}',
  anyWay: 'seja qual for o jeito de cumprir {source}, {}',
  differ: 'por {source}, {a} e {b} não empatam em {category}, então {}',
  differInHouse: '{source} põe {a} e {b} em casas diferentes, então {}',
  oneAndOther: '{source} distingue {a} de {b}, então {}',
  bothOrNeither: 'se {if}, {value} combinaria com os dois ou com nenhum',
  justOne: 'mas {source} só aceita um, então {}',

  suppose: 'imagine que {}',
  supposeToo: 'dentro desse palpite, imagine também que {}',
  clueFails: 'aí a pista {clue} seria falsa',
  cluesHold: 'mas toda pista é verdadeira',
  butFound: 'mas vimos que {}',
  butSupposed: 'mas o palpite era que {}',
  twoTicks: 'mas {} também',
  emptyLine: 'não sobraria {category} para {value}',
  clash: 'isso não pode ser',
  wrongGuess: 'logo, o palpite estava errado e nós o apagamos: {}',

  tick: '{}, então essa célula ganha um visto',
  cross: '{}, então essa célula ganha um xis',
  manyMarks: 'isso resolve estas {} células',
};
