// How composed clues speak of an author's lists.
import type { Phrases } from '../../core/zebra/puzzle.js';
import {
  areColours,
  areProperNames,
  withArticles,
  withQuotedValues,
  type ListWords,
  type ThingList,
} from '../composed/list-words.js';

/** Common nouns whose ending does not tell their article. */
const NOUNS =
  'o peixe, o cão, o hamster, o leão, o elefante, o jabuti, o panda, o gorila, o violão, o tambor, o trompete, o saxofone, o balão, o pião, o avião, o trem, o robô, o patinete, o skate, o quebra-cabeça, o mapa, o pijama, o colar, o anel, o pincel, o lápis, o chapéu, o boné, o cachecol, o perfume, o jardim, o porão, o sótão, o salão, o parque, o quintal, o cinema, o professor, o ator, o cantor, o pintor, o juiz, a atriz, a chave, a flor, a foto, a moto, a maçã, a torre, a garagem'.split(
    ', ',
  );

/** A group whose name ends like a Portuguese singular is something that a person is. */
const SINGULAR = /([aeoã]|[aeiou][lmrz]|ês)$/;

function articleOf(noun: string): string | undefined {
  return /(ão|ista|ema)s?$/.test(noun) ? undefined : /[oa]s?$/.exec(noun)?.[0];
}

function things({ subject, values }: ThingList, noun: string, verb?: string): Phrases {
  if (subject === 'name') return { who: '{}', does: 'é {}' };
  const isProper = areProperNames(values);
  const forms = isProper || areColours(values) ? undefined : withArticles(values, NOUNS, articleOf);
  const of = (does: string): Phrases => ({ does: `${verb ?? does} {}`, forms });
  const bare = (does: string): Phrases => ({ does: `${verb ?? does} {}` });
  switch (subject) {
    case 'surname':
      return { does: 'tem o sobrenome {}' };
    case 'drink':
      return bare('bebe');
    case 'food':
      return bare('come');
    case 'instrument':
      return bare('toca');
    case 'job':
      return forms ? { who: '{}', does: 'é {}', forms } : bare('é');
    case 'nationality':
      return bare('é');
    case 'liking':
      return bare('prefere');
    case 'origin':
      return bare('vem de');
    case 'destination':
      return of('vai para');
    case 'place':
      return of('está em');
    case 'colour':
      return / /.test(noun) ? { does: `tem {} como ${noun}` } : bare('prefere');
    default:
      if (areColours(values))
        return { does: `${verb ?? (subject === 'clothing' ? 'usa' : 'tem')} ${noun} {}` };
      if (subject === 'clothing') return of('usa');
      return forms || verb || subject === 'pet'
        ? of('tem')
        : withQuotedValues(`tem {} como ${noun}`, '“{}”', values);
  }
}

const WHEN = {
  than: 'chega (antes|depois) de {b}',
  by: 'chega {} (antes|depois) de {b}',
  ends: 'chega (primeiro|por último)',
};
const HAS_MORE = 'tem {} (a menos|a mais) do que {b}';

export const lists: ListWords = {
  verb: /^\p{Ll}+(a|e|ou|eu|iu|em|ai|z|ê|õe|r)( (com|de|em|para|a))?$/u,
  things,
  group: ({ subject }, noun, group) =>
    subject !== 'name'
      ? `tem ${noun} do tipo “${group}”`
      : SINGULAR.test(group)
        ? `é ${group}`
        : `é do grupo “${group}”`,
  orders: {
    age: {
      does: ['tem {} anos', 'tem {}'],
      than: 'tem (menos|mais) idade do que {b}',
      by: HAS_MORE,
      ends: 'é a pessoa mais (nova|velha)',
      sum: '{values} somam {}',
      twice: 'tem o dobro da idade de {b}',
      unit: ['{} ano', '{} anos'],
    },
    price: {
      does: 'paga {}',
      than: 'paga (menos|mais) do que {b}',
      by: 'paga {} (a menos|a mais) do que {b}',
      ends: 'paga o (menor|maior) valor',
      sum: '{values} somam {}',
      twice: 'paga o dobro do que {b}',
    },
    height: {
      does: 'mede {}',
      than: 'mede (menos|mais) do que {b}',
      by: 'mede {} (a menos|a mais) do que {b}',
      ends: 'é a pessoa mais (baixa|alta)',
    },
    weight: {
      does: 'pesa {}',
      than: 'pesa (menos|mais) do que {b}',
      by: 'pesa {} (a menos|a mais) do que {b}',
      ends: 'tem o (menor|maior) peso',
      sum: '{values} pesam {} ao todo',
      twice: 'tem o dobro do peso de {b}',
    },
    score: {
      does: ['faz {} pontos', 'faz {}'],
      than: 'faz (menos|mais) pontos do que {b}',
      by: 'faz {} (a menos|a mais) do que {b}',
      ends: 'tem a (menor|maior) pontuação',
      sum: '{values} somam {}',
      twice: 'faz o dobro dos pontos de {b}',
      unit: ['{} ponto', '{} pontos'],
    },
    floor: {
      does: ['mora no andar {}', 'mora no {} andar'],
      than: 'mora em algum andar (abaixo|acima) de {b}',
      by: 'mora {} (abaixo|acima) de {b}',
      ends: 'mora no andar mais (baixo|alto)',
      unit: ['{} andar', '{} andares'],
    },
    rank: {
      does: ['termina na posição {}', 'termina em {}'],
      than: 'termina (antes|depois) de {b}',
      by: 'termina {} (antes|depois) de {b}',
      ends: 'termina em (primeiro|último)',
      unit: ['uma posição', '{} posições'],
    },
    numbered: {
      does: 'tem {noun} de número {}',
      than: 'tem {noun} de número (menor|maior) do que {b}',
      by: HAS_MORE,
      ends: 'tem o (menor|maior) número de {noun}',
    },
    time: { does: 'chega às {}', ...WHEN },
    day: { does: ['chega no dia {}', 'chega {}'], ...WHEN },
    month: { does: ['chega no mês {}', 'chega em {}'], ...WHEN },
    year: { does: 'chega em {}', ...WHEN },
    count: {
      does: 'tem {} {noun}',
      than: 'tem (menos|mais) {noun} do que {b}',
      by: 'tem, em {noun}, {} (a menos|a mais) do que {b}',
      ends: 'tem o (menor|maior) número de {noun}',
      sum: '{values} somam {} {noun}',
      twice: 'tem o dobro de {noun} de {b}',
    },
    amount: {
      does: 'tem {noun} {}',
      than: 'tem {noun} (menor|maior) do que {b}',
      by: 'tem {} (a menos|a mais) de {noun} do que {b}',
      ends: 'tem o (menor|maior) valor de {noun}',
      sum: '{values} somam {} de {noun}',
      twice: 'tem o dobro de {noun} de {b}',
    },
  },
  celebrates: 'comemora',
  units: {
    minute: ['{} minuto', '{} minutos'],
    hour: ['uma hora', '{} horas'],
    day: ['um dia', '{} dias'],
    month: ['um mês', '{} meses'],
    year: ['um ano', '{} anos'],
  },
  table: {
    ring: {
      before: '{a} senta {gap} depois de {b} no sentido anti-horário',
      after: '{a} senta {gap} depois de {b} no sentido horário',
      apart: '{a} senta {gap} antes ou depois de {b}, pelo caminho mais curto',
      'just-before': '{a} senta logo depois de {b} no sentido anti-horário',
      'just-after': '{a} senta logo depois de {b} no sentido horário',
      'next-to': '{a} senta ao lado de {b}',
      opposite: '{a} senta de frente para {b}',
    },
    places: ['{} lugar', '{} lugares'],
    inPlace: 'senta no lugar {}',
  },
  oneLies: 'Destas três pessoas, exatamente uma está mentindo!',
};
