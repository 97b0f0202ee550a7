import type { ExpressionWords } from './expression-words.js';

export const PORTUGUESE_EXPRESSIONS: ExpressionWords = {
  kinds: {
    among: '{a} vai com pelo menos um entre {others}',
    sum: 'o total de {category} de {values} é {amount}',
    ratio: 'o valor de {category} de {a} é {factor} vezes o de {b}',
    opposite: '{a} fica bem em frente de {b}',
  },
  group: '{} (o grupo “{group}”)',
  isFalse: 'isto é falso: {}',
  both: '{p} e {q}',
  oneOrBoth: '{p} ou {q}, ou as duas coisas',
  if: 'se {p}, então {q}',
  areTrue: ['{count} destes fatos é verdadeiro: {}', '{count} destes fatos são verdadeiros: {}'],
  areFalse: ['{count} destes fatos é falso: {}', '{count} destes fatos são falsos: {}'],
  allTrue: 'todos estes fatos são verdadeiros: {}',
  noneTrue: 'nenhum destes fatos é verdadeiro: {}',
  exactly: 'exatamente {}',
  atLeast: 'pelo menos {}',
  atMost: 'no máximo {}',
  fromTo: 'de {from} a {to}',
  numbers: 'zero um dois três quatro cinco seis sete oito nove'.split(' '),
  street: {
    before: '{a} {lives} {gap} à esquerda de {b}',
    after: '{a} {lives} {gap} à direita de {b}',
    apart: '{a} {lives} {gap} à esquerda ou à direita de {b}',
  },
  ranking: {
    before: '{a} tem menos que {b} em {category}, e a diferença é {gap}{example}',
    after: '{a} tem mais que {b} em {category}, e a diferença é {gap}{example}',
    apart: '{a} e {b} diferem em {category}, e a diferença é {gap}{example}',
  },
  ring: {
    before: '{a} fica {gap} depois de {b} no sentido anti-horário',
    after: '{a} fica {gap} depois de {b} no sentido horário',
    apart: '{a} fica {gap} antes ou depois de {b}, pelo caminho mais curto',
    'just-before': '{a} fica logo depois de {b} no sentido anti-horário',
    'just-after': '{a} fica logo depois de {b} no sentido horário',
    'next-to': '{a} fica ao lado de {b}',
  },
  places: ['{} lugar', '{} lugares'],
  inRing: '{} (em {category})',
};
