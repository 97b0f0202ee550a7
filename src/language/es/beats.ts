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
  pairings: {
    known: { is: '{a} va con {b}', not: '{a} no va con {b}', only: '{a} solo puede ir con {b}' },
    would: { is: '{a} iría con {b}', not: '{a} no iría con {b}', only: '{a} iría con {b}' },
    if: { is: '{a} fuera con {b}', not: '{a} no fuera con {b}', only: '{a} fuera con {b}' },
  },
  houses: {
    known: {
      is: '{a} está en la casa {b}',
      not: '{a} no está en la casa {b}',
      only: '{a} solo puede estar en la casa {b}',
    },
    would: {
      is: '{a} estaría en la casa {b}',
      not: '{a} no estaría en la casa {b}',
      only: '{a} estaría en la casa {b}',
    },
    if: {
      is: '{a} estuviera en la casa {b}',
      not: '{a} no estuviera en la casa {b}',
      only: '{a} estuviera en la casa {b}',
    },
  },
  manyHouses: 'las casas {}',
  parts: {
    known: { true: '{} se cumple', false: '{} no se cumple' },
    would: { true: '{} se cumpliría', false: '{} no se cumpliría' },
  },
  amounts: {
    less: 'tiene menos {category} que {b}',
    more: 'tiene más {category} que {b}',
    lessBy: 'tiene exactamente {gap} menos de {category} que {b}',
    moreBy: 'tiene exactamente {gap} más de {category} que {b}',
    least: 'tiene el menor valor de {category}',
    most: 'tiene el mayor valor de {category}',
  },
  partAbout: 'la parte sobre {}',
  clue: 'la pista {clue}',
  thatPart: 'esa parte de la pista {clue}',

  lookAtClue: 'mira la pista {clue}',
  lookAtClueAndMarks: 'mira la pista {clue} y lo que ya has marcado para {values}',
  lookAtLine: 'mira las casillas de «{category}» para {value}',
  lookAtLink:
    'mira la marca que une {value} y {via}, y luego las casillas de «{category}» para {via}',
  lookAtTwoLines: 'compara las casillas de «{category}» para {values}',
  lookAtGuess:
    'haz una suposición en las casillas de «{category}» para {value} y mira adónde lleva',

  so: 'por tanto, {}',
  then: 'entonces, {}',
  also: 'además, {}',
  but: 'pero {}',
  byClue: 'según {source}, {}',
  inClue: 'en la pista {clue}, {}',

  oneTick: 'solo cabe un «sí» por fila y por columna, así que {}',
  othersCrossed: {
    known: 'las demás casillas de «{category}» para {value} están tachadas',
    would: 'las demás casillas de «{category}» para {value} estarían tachadas',
  },
  lastCell: 'solo queda una opción: {}',
  pair: 'entre los dos ocupan ambas opciones, así que {}',
  noOverlap: 'no hay ninguna opción en común, así que {}',

  noFit: 'según {source}, si {if}, no quedaría opción para {others}',
  streetEnds: {
    left: 'según {source}, {a} está a la izquierda de {b}, y no hay nada a la izquierda de {house}',
    right: 'según {source}, {a} está a la derecha de {b}, y no hay nada a la derecha de {house}',
  },
  ifThen: 'según {source}, si {if}, {then}',
  ifThenToFit: 'si {if}, {source} solo dejaría opción para {others} si {needed}',
  rulesOut: 'eso descarta {others}',
  eitherWay: 'en los dos casos, según {source}, {}',
  anyWay: 'se cumpla como se cumpla {source}, {}',
  differ: 'según {source}, {a} y {b} no coinciden en «{category}», así que {}',
  differInHouse: '{source} pone a {a} y a {b} en casas distintas, así que {}',
  oneAndOther: '{source} distingue entre {a} y {b}, así que {}',
  bothOrNeither: 'si {if}, {value} iría con los dos o con ninguno',
  justOne: 'pero {source} solo admite uno, así que {}',

  suppose: 'imagina que {}',
  supposeToo: 'dentro de esa suposición, imagina también que {}',
  clueFails: 'entonces la pista {clue} sería falsa',
  cluesHold: 'pero todas las pistas son ciertas',
  butFound: 'pero vimos que {}',
  butSupposed: 'pero la suposición era que {}',
  twoTicks: 'pero, a la vez, {}',
  emptyLine: 'no quedaría ninguna opción para {value}',
  clash: 'eso no puede ser',
  wrongGuess: 'así que la suposición era falsa, y la borramos: {}',

  tick: '{}, así que esa casilla lleva un «sí»',
  cross: '{}, así que esa casilla lleva una cruz',
  manyMarks: 'con eso quedan resueltas estas {} casillas',
};
