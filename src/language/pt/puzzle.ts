import { beats } from './beats.js';
import { PORTUGUESE_TOPICS } from './topics.js';
import type { Language } from '../zebra/language.js';
import { PORTUGUESE_EXPRESSIONS } from './expressions.js';

const CONTRACTIONS: Readonly<Record<string, string>> = { de: 'd', em: 'n', por: 'pel' };

/** What stands in quotation marks is an author's own value, and is left alone. */
function contracted(sentence: string): string {
  return sentence.replace(
    /“[^”]*”|(^| )(de|em|por) ([oa]s? )/g,
    (quoted, space: string, preposition?: string, article?: string) =>
      preposition ? `${space}${CONTRACTIONS[preposition]}${article}` : quoted,
  );
}

export const PORTUGUESE: Language = {
  grammar: {
    negated: (phrase) => `não ${phrase}`,
    contracted,
    repeated: 'o a em no na de do da por para às'.split(' '),
    and: 'e',
    or: 'ou',
    nor: 'nem',
    numbers: 'zero uma duas três quatro cinco seis sete oito nove'.split(' '),
    decimalMark: ',',
  },
  clues: {
    title: 'Desafio de Lógica',
    streetStory: 'São {count} casas em fila, numeradas da esquerda para a direita.',
    story: 'São {count} conjuntos para montar.',
    rules:
      'Cada qual tem um item de cada categoria, e nenhum item se repete: use as pistas para descobrir o que é de quem.',
    whoDoes: 'quem {}',
    isWho: 'é {}',
    personWith: 'a pessoa com {}',
    goesWith: 'vai com {}',
    quoted: '“{}”',
    qualified: '“{}” ({category})',
    order: 'na ordem de {category}',
    orderWithEnds: 'na ordem de {category} (de {first} a {last})',
    example: ', como de {first} a {last}',
    untrue: 'não é verdade que {}',
    eitherValue: '{}',
    either: '{a} {b} ou {c}, mas não as duas coisas',
    eitherWho: '{a} é {b} ou é {c}, mas não as duas coisas',
    neither: 'nem {b} nem {c} {a}',
    neitherApart: 'nem {b} nem {c} {a}, e são pessoas diferentes',
    pairs: 'dentre {a} e {b}, uma pessoa {c} e a outra {d}',
    pairsOfValues: 'dentre {a} e {b}, um {c} e o outro {d}',
    allDifferent: '{} são pessoas diferentes',
    noneTogether: '{} ficam todos separados uns dos outros',
    eitherEnd: '{verb} {one} ou {other}',
    neitherEnd: 'não {verb} nem {one} nem {other}',
    inOrder: '{verb} {one}, porém {other}',
  },
  ending: { question: 'Quem {does}?', answer: '{who} {does}.' },
  houses: {
    name: 'Casa',
    house: 'a casa {}',
    who: 'o morador da casa {}',
    does: 'mora na casa {}',
    valueDoes: 'fica na casa {}',
    houseDoes: 'é a número {}',
    lives: 'mora',
    stands: 'fica',
    unit: ['{} casa', '{} casas'],
    thereIs: ['há', 'há'],
  },
  street: {
    before: '{a} {lives} em algum lugar à esquerda de {b}',
    after: '{a} {lives} em algum lugar à direita de {b}',
    'before-by': '{a} {lives} à esquerda de {b}, com exatamente {between} no meio',
    'after-by': '{a} {lives} à direita de {b}, com exatamente {between} no meio',
    'just-before': '{a} {lives} imediatamente à esquerda de {b}',
    'just-after': '{a} {lives} imediatamente à direita de {b}',
    'next-to': '{a} {lives} ao lado de {b}',
    apart: '{thereIs} exatamente {between} entre {a} e {b}',
    first: '{a} {lives} na ponta esquerda da rua',
    last: '{a} {lives} na ponta direita da rua',
    'at-end': '{a} {lives} em uma das pontas da rua',
    'not-at-end': '{a} não {lives} em nenhuma das pontas da rua',
    between: '{a} {lives} em algum lugar entre {b} e {c}, em qualquer ordem',
    'between-in-order': '{a} {lives} em algum lugar entre {b}, à esquerda, e {c}, à direita',
  },
  ranking: {
    before: '{a} vem em algum lugar antes de {b} {order}',
    after: '{a} vem em algum lugar depois de {b} {order}',
    'before-by': '{a} tem exatamente {gap} a menos que {b} em {category}{example}',
    'after-by': '{a} tem exatamente {gap} a mais que {b} em {category}{example}',
    'just-before': '{a} vem logo antes de {b} {order}',
    'just-after': '{a} vem logo depois de {b} {order}',
    'next-to': '{a} vem logo antes ou logo depois de {b} {order}',
    apart: 'a diferença de {category} entre {a} e {b} é de exatamente {gap}{example}',
    first: '{a} vem primeiro {order}',
    last: '{a} vem por último {order}',
    'at-end': '{a} vem primeiro ou por último {order}',
    'not-at-end': '{a} não vem nem primeiro nem por último {order}',
    between: '{a} vem em algum lugar entre {b} e {c} {order}, seja qual for o lado de cada um',
    'between-in-order': '{a} vem em algum lugar depois de {b} e antes de {c} {order}',
  },
  expressions: PORTUGUESE_EXPRESSIONS,
  beats,
  topics: PORTUGUESE_TOPICS,
};

/** A section of the registry. The table is replaced whole, never entry by entry. */
export const puzzle = { table: PORTUGUESE };
