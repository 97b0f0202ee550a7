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
  'el pez, el hámster, el ratón, el león, el elefante, el caracol, el panda, el gorila, el águila, el arpa, el aula, el violín, el tambor, el balón, el avión, el tren, el coche, el robot, el patinete, el puzle, el reloj, el mapa, el pijama, el collar, el pincel, el lápiz, el paraguas, el perfume, el peluche, el jardín, el salón, el desván, el comedor, el parque, el cine, el profesor, el actor, el pintor, el juez, la actriz, la llave, la flor, la foto, la moto, la radio, la torre, la serpiente'.split(
    ', ',
  );
const ARTICLES: Readonly<Record<string, string>> = { o: 'el', a: 'la', os: 'los', as: 'las' };
/** A group whose name ends like a Spanish singular is something that a person is. */
const SINGULAR = /([aeoí]|[aeiouáó][lnrz]|és)$/;

function articleOf(noun: string): string | undefined {
  return /(ista|ema)s?$/.test(noun) ? undefined : ARTICLES[/[oa]s?$/.exec(noun)?.[0] ?? ''];
}

function things({ subject, values }: ThingList, noun: string, verb?: string): Phrases {
  if (subject === 'name') return { who: '{}', does: 'es {}' };
  const isProper = areProperNames(values);
  const forms = isProper || areColours(values) ? undefined : withArticles(values, NOUNS, articleOf);
  const of = (does: string): Phrases => ({ does: `${verb ?? does} {}`, forms });
  const bare = (does: string): Phrases => ({ does: `${verb ?? does} {}` });
  switch (subject) {
    case 'surname':
      return { does: 'lleva el apellido {}' };
    case 'drink':
      return bare('bebe');
    case 'food':
      return bare('come');
    case 'instrument':
      return of('toca');
    case 'job':
      return forms ? { who: '{}', does: 'es {}', forms } : bare('es');
    case 'nationality':
      return bare('es');
    case 'liking':
      return bare('elige');
    case 'origin':
      return bare('viene de');
    case 'destination':
      return of('va a');
    case 'place':
      return of('está en');
    case 'colour':
      return / /.test(noun) ? { does: `tiene {} como ${noun}` } : bare('prefiere el');
    default:
      if (areColours(values))
        return { does: `${verb ?? (subject === 'clothing' ? 'lleva' : 'tiene')} ${noun} {}` };
      if (subject === 'clothing') return of('lleva');
      return forms || verb || subject === 'pet'
        ? of('tiene')
        : withQuotedValues(`tiene {} como ${noun}`, '«{}»', values);
  }
}

const WHEN = {
  than: 'llega (antes|después) que {b}',
  by: 'llega {} (antes|después) que {b}',
  ends: 'llega en (primer|último) lugar',
};
const HAS_MORE = 'tiene {} (menos|más) que {b}';

export const lists: ListWords = {
  verb: /^\p{Ll}*(a|e|ó|á|jo|vo|zo)( (con|de|en|para|a))?$/u,
  things,
  group: ({ subject }, noun, group) =>
    subject !== 'name'
      ? `tiene ${noun} de tipo «${group}»`
      : SINGULAR.test(group)
        ? `es ${group}`
        : `es del grupo «${group}»`,
  orders: {
    age: {
      does: ['tiene {} años', 'tiene {}'],
      than: 'es (menor|mayor) que {b}',
      by: HAS_MORE,
      ends: 'es la persona de (menor|mayor) edad',
      sum: '{values} suman {}',
      twice: 'tiene el doble de años que {b}',
      unit: ['{} año', '{} años'],
    },
    price: {
      does: 'paga {}',
      than: 'paga (menos|más) que {b}',
      by: 'paga {} (menos|más) que {b}',
      ends: 'paga la cantidad más (baja|alta)',
      sum: '{values} suman {}',
      twice: 'paga el doble que {b}',
    },
    height: {
      does: 'mide {}',
      than: 'mide (menos|más) que {b}',
      by: 'mide {} (menos|más) que {b}',
      ends: 'es la persona más (baja|alta)',
    },
    weight: {
      does: 'pesa {}',
      than: 'pesa (menos|más) que {b}',
      by: 'pesa {} (menos|más) que {b}',
      ends: 'tiene el (menor|mayor) peso',
      sum: '{values} pesan {} en total',
      twice: 'pesa el doble que {b}',
    },
    score: {
      does: ['saca {} puntos', 'saca {}'],
      than: 'saca (menos|más) puntos que {b}',
      by: 'saca {} (menos|más) que {b}',
      ends: 'tiene la (menor|mayor) puntuación',
      sum: '{values} suman {}',
      twice: 'saca el doble de puntos que {b}',
      unit: ['{} punto', '{} puntos'],
    },
    floor: {
      does: 'vive en el piso {}',
      than: 'vive más (abajo|arriba) que {b}',
      by: 'vive {} más (abajo|arriba) que {b}',
      ends: 'vive en el piso más (bajo|alto)',
      unit: ['{} piso', '{} pisos'],
    },
    rank: {
      does: 'termina en el puesto {}',
      than: 'termina (antes|después) que {b}',
      by: 'termina {} (antes|después) que {b}',
      ends: 'termina en (primer|último) lugar',
      unit: ['un puesto', '{} puestos'],
    },
    numbered: {
      does: 'tiene {noun} con el número {}',
      than: 'tiene un número de {noun} (menor|mayor) que {b}',
      by: HAS_MORE,
      ends: 'tiene el (menor|mayor) número de {noun}',
    },
    time: { does: 'llega a las {}', ...WHEN },
    day: { does: ['llega el día {}', 'llega el {}'], ...WHEN },
    month: { does: ['llega en el mes {}', 'llega en {}'], ...WHEN },
    year: { does: 'llega en {}', ...WHEN },
    count: {
      does: 'tiene {} {noun}',
      than: 'tiene (menos|más) {noun} que {b}',
      by: 'tiene, en {noun}, {} (menos|más) que {b}',
      ends: 'tiene el (menor|mayor) número de {noun}',
      sum: '{values} suman {} {noun}',
      twice: 'tiene el doble de {noun} que {b}',
    },
    amount: {
      does: 'tiene {} de {noun}',
      than: 'tiene (menos|más) {noun} que {b}',
      by: 'tiene {} (menos|más) de {noun} que {b}',
      ends: 'tiene el (menor|mayor) valor de {noun}',
      sum: '{values} suman {} de {noun}',
      twice: 'tiene el doble de {noun} que {b}',
    },
  },
  celebrates: 'celebra',
  units: {
    minute: ['{} minuto', '{} minutos'],
    hour: ['una hora', '{} horas'],
    day: ['un día', '{} días'],
    month: ['un mes', '{} meses'],
    year: ['un año', '{} años'],
  },
  table: {
    ring: {
      before: '{a} se sienta {gap} después de {b} en sentido antihorario',
      after: '{a} se sienta {gap} después de {b} en sentido horario',
      apart: '{a} se sienta {gap} antes o después de {b}, por el camino más corto',
      'just-before': '{a} se sienta justo después de {b} en sentido antihorario',
      'just-after': '{a} se sienta justo después de {b} en sentido horario',
      'next-to': '{a} se sienta al lado de {b}',
      opposite: '{a} se sienta justo enfrente de {b}',
    },
    places: ['un puesto', '{} puestos'],
    inPlace: 'ocupa el puesto {}',
  },
  oneLies: '¡Exactamente una de estas tres personas miente!',
};
