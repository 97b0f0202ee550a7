import type { BeatWords } from '../zebra/hints/words.js';

// Values and categories stand without articles, and a `{source}` is always a subject, so none is declined.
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
  pairings: {
    known: {
      is: '{a} [v]gehört zu {b}',
      not: '{a} [v]gehört nicht zu {b}',
      only: '{a} [v]kann nur zu {b} gehören',
    },
    would: {
      is: '{a} [v]würde zu {b} gehören',
      not: '{a} [v]würde nicht zu {b} gehören',
      only: '{a} [v]würde zu {b} gehören',
    },
    if: { is: '{a} zu {b} gehörte', not: '{a} nicht zu {b} gehörte', only: '{a} zu {b} gehörte' },
  },
  houses: {
    known: {
      is: '{a} [v]ist in Haus {b}',
      not: '{a} [v]ist nicht in Haus {b}',
      only: '{a} [v]kann nur in Haus {b} sein',
    },
    would: {
      is: '{a} [v]wäre in Haus {b}',
      not: '{a} [v]wäre nicht in Haus {b}',
      only: '{a} [v]wäre in Haus {b}',
    },
    if: {
      is: '{a} in Haus {b} wäre',
      not: '{a} nicht in Haus {b} wäre',
      only: '{a} in Haus {b} wäre',
    },
  },
  manyHouses: 'Haus {}',
  parts: {
    known: { true: '{} [v]ist wahr', false: '{} [v]ist falsch' },
    would: { true: '{} [v]wäre wahr', false: '{} [v]wäre falsch' },
  },
  amounts: {
    less: 'liegt bei {category} unter {b}',
    more: 'liegt bei {category} über {b}',
    lessBy: 'liegt bei {category} genau {gap} unter {b}',
    moreBy: 'liegt bei {category} genau {gap} über {b}',
    least: 'liegt bei {category} am niedrigsten',
    most: 'liegt bei {category} am höchsten',
  },
  partAbout: 'der Teil über {}',
  clue: 'Hinweis {clue}',
  thatPart: 'dieser Teil von Hinweis {clue}',

  lookAtClue: 'sieh dir Hinweis {clue} an',
  lookAtClueAndMarks: 'sieh dir Hinweis {clue} und deine Markierungen für {values} an',
  lookAtLine: 'sieh dir die Felder für {value} bei „{category}“ an',
  lookAtLink:
    'sieh dir den Haken für {value} und {via} an, dann die Felder für {via} bei „{category}“',
  lookAtTwoLines: 'vergleiche die Felder für {values} bei „{category}“',
  lookAtGuess: 'probiere für {value} ein Feld bei „{category}“ aus und sieh, wohin das führt',

  so: 'also [inv] {}',
  then: 'dann [inv] {}',
  also: 'außerdem [inv] {}',
  but: 'aber {}',
  byClue: '{source} [v]ergibt: {}',
  inClue: '{} (in Hinweis {clue})',

  oneTick: 'jede Zeile und Spalte hat nur einen Haken, also [inv] {}',
  othersCrossed: {
    known: 'alle anderen Felder für {value} bei „{category}“ sind gestrichen',
    would: 'alle anderen Felder für {value} bei „{category}“ wären gestrichen',
  },
  lastCell: 'es bleibt nur eins: {}',
  pair: 'die beiden brauchen genau diese zwei, also [inv] {}',
  noOverlap: 'nichts passt zu beiden, also [inv] {}',

  noFit: 'wenn {if}, ließe {source} für {others} nichts übrig',
  streetEnds: {
    left: '{source} setzt {a} links von {b}, und links von {house} ist nichts',
    right: '{source} setzt {a} rechts von {b}, und rechts von {house} ist nichts',
  },
  ifThen: '{source} ergibt: wenn {if}, [inv] {then}',
  ifThenToFit: 'wenn {if}, ließe {source} für {others} nur etwas übrig, wenn {needed}',
  rulesOut: 'das schließt {others} aus',
  eitherWay: 'in beiden Fällen ergibt {source}: {}',
  anyWay: 'in jedem Fall ergibt {source}: {}',
  differ: '{source} ergibt: {a} und {b} unterscheiden sich bei „{category}“, also [inv] {}',
  differInHouse: '{source} setzt {a} und {b} in verschiedene Häuser, also [inv] {}',
  oneAndOther: '{source} unterscheidet {a} von {b}, also [inv] {}',
  bothOrNeither: 'wenn {if}, würde {value} zu beiden oder zu keinem gehören',
  justOne: 'aber {source} erlaubt nur eins, also [inv] {}',

  suppose: 'stell dir vor, dass {}',
  supposeToo: 'stell dir dabei außerdem vor, dass {}',
  clueFails: 'dann wäre Hinweis {clue} falsch',
  cluesHold: 'aber jeder Hinweis stimmt',
  butFound: 'aber wir hatten schon: {}',
  butSupposed: 'aber wir haben uns vorgestellt, dass {}',
  twoTicks: 'aber zugleich [inv] {}',
  emptyLine: 'für {value} bliebe bei „{category}“ nichts übrig',
  clash: 'das geht nicht',
  wrongGuess: 'die Annahme war also falsch, und wir radieren sie aus: {}',

  tick: '{}, also bekommt dieses Feld einen Haken',
  cross: '{}, also bekommt dieses Feld ein Kreuz',
  manyMarks: 'damit sind diese {} Felder geklärt',
};
