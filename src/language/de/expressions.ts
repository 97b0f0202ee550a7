import type { ExpressionWords } from '../zebra/expression-words.js';

// A clause comes as a main clause, so none stands after "wenn" or "dass".
export const GERMAN_EXPRESSIONS: ExpressionWords = {
  kinds: {
    among: '{a} gehört zu mindestens einem hiervon: {others}',
    sum: '{values} ergeben bei {category} zusammen {amount}',
    ratio: '{a} hat bei {category} {factor}-mal so viel wie {b}',
  },
  group: '{} (die Gruppe „{group}“)',
  isFalse: 'Folgendes ist falsch: {}',
  both: '{p} und {q}',
  oneOrBoth: '{p} oder {q}, oder beides',
  if: 'angenommen, {p}; dann gilt auch: {q}',
  areTrue: ['{count} dieser Aussagen ist wahr: {}', '{count} dieser Aussagen sind wahr: {}'],
  areFalse: ['{count} dieser Aussagen ist falsch: {}', '{count} dieser Aussagen sind falsch: {}'],
  allTrue: 'alle diese Aussagen sind wahr: {}',
  noneTrue: 'keine dieser Aussagen ist wahr: {}',
  exactly: 'genau {}',
  atLeast: 'mindestens {}',
  atMost: 'höchstens {}',
  fromTo: '{from} bis {to}',
  numbers: 'null eine zwei drei vier fünf sechs sieben acht neun'.split(' '),
  street: {
    before: '{a} {lives} {gap} links von [dat] {b}',
    after: '{a} {lives} {gap} rechts von [dat] {b}',
    apart: '{a} {lives} {gap} von [dat] {b} entfernt',
  },
  ranking: {
    before: '{a} liegt bei {category} unter [dat] {b}, und der Unterschied beträgt {gap}{example}',
    after: '{a} liegt bei {category} über [dat] {b}, und der Unterschied beträgt {gap}{example}',
    apart: '{a} und {b} unterscheiden sich bei {category}, und zwar um {gap}{example}',
  },
  ring: {
    before: '{a} kommt gegen den Uhrzeigersinn {gap} nach [dat] {b}',
    after: '{a} kommt im Uhrzeigersinn {gap} nach [dat] {b}',
    apart: '{a} ist auf dem kürzeren Weg {gap} von [dat] {b} entfernt',
    'just-before': '{a} kommt gegen den Uhrzeigersinn direkt nach [dat] {b}',
    'just-after': '{a} kommt im Uhrzeigersinn direkt nach [dat] {b}',
    'next-to': '{a} ist neben [dat] {b}',
    opposite: '{a} ist genau gegenüber von [dat] {b}',
  },
  places: ['{} Position', '{} Positionen'],
  place: '{category} {}',
  inPlace: 'ist auf {category} {}',
  numberOf: '{} (Nummer)',
  inRing: '{} (bei {category})',
};
