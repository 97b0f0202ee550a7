// How composed clues speak of an author's lists. The marks in square brackets are explained in grammar.ts.
import type { Phrases } from '../../core/zebra/puzzle.js';
import {
  areColours,
  withArticles,
  withQuotedValues,
  type ListWords,
  type ThingList,
} from '../composed/list-words.js';
import { GERMAN_TOPICS } from './topics.js';

const NOUNS = [
  ...'der Fisch, der Hamster, der Vogel, der Papagei, der Igel, der Frosch, der Esel, die Maus, die Kuh, das Huhn, das Schaf, das Pony, das Buch, der Ball, der Ballon, das Puzzle, das Spiel, der Roller, der Roboter, der Drachen, der Teddy, das Fahrrad, das Auto, das Bild, die Uhr, der Ring, der Stift, der Kuchen, das Hemd, das Kleid, der Mantel, der Pullover, der Garten, das Bad, der Flur, der Park, das Kino, der Käse, das Teleskop, das Radio, das Boot, das Kissen, das Poster, der Rucksack, der Gutschein'.split(
    ', ',
  ),
  ...Object.values(GERMAN_TOPICS).flatMap(({ categories }) =>
    categories.flatMap(({ forms = [] }) => forms.filter((form) => /^(der|die|das) /.test(form))),
  ),
];

/** A group with such a name is something that a person is. Any other name is quoted. */
const ADJECTIVE =
  /^(\p{Ll}+(ig|lich|isch|sam|bar|haft|los|iert)|ge\p{Ll}+(t|en)|alt|jung|groß|klein|blond|neu|erwachsen|verheiratet)$/u;

/** Masculine nouns in -e change their ending with the case, and are left without an article. */
function articleOf(noun: string): string | undefined {
  if (/(chen|lein|zimmer)$/.test(noun)) return 'das';
  if (/^(hase|löwe|affe|rabe|drache|junge|auge|ge.*)$|ee$/.test(noun)) return undefined;
  return /(e|ung|heit|keit)$/.test(noun) ? 'die' : undefined;
}

function things({ subject, values }: ThingList, noun: string, verb?: string): Phrases {
  if (subject === 'name') return { who: '{}', does: 'ist {}' };
  const isColours = areColours(values);
  const forms = isColours ? undefined : withArticles(values, NOUNS, articleOf);
  const bare = (does: string): Phrases => ({ does: `${verb ?? does} {}` });
  switch (subject) {
    case 'surname':
      return { does: 'hat den Nachnamen {}' };
    case 'drink':
      return bare('trinkt');
    case 'food':
      return bare('isst');
    case 'instrument':
      return bare('spielt');
    case 'job': {
      const people = withArticles(values, NOUNS, (job) =>
        /in$/.test(job) ? 'die' : /(er|arzt|mann)$/.test(job) ? 'der' : undefined,
      );
      return people ? { who: '{}', does: 'ist {}', forms: people } : bare('ist');
    }
    case 'nationality':
      return bare('ist');
    case 'liking':
      return bare('schwärmt für');
    case 'origin':
      return bare('kommt aus');
    case 'destination':
      return bare('reist nach');
    case 'place':
      return forms && !verb
        ? { does: 'ist in [dat] {}', who: 'die Person in [dat] {}', forms }
        : bare('ist am Ort');
    default: {
      const has = verb ?? (subject === 'clothing' ? 'trägt' : 'hat');
      const [thing] = withArticles([noun], NOUNS, articleOf) ?? [];
      if (subject === 'colour') return { does: `${has} die ${noun} {}` };
      if (isColours && thing) return { does: `${has} [akk] ${thing} in {}` };
      if (!forms) return withQuotedValues(`${has} {} als ${noun}`, '„{}“', values);
      return { does: `${has} [akk] {}`, who: verb ? undefined : 'die Person mit [dat] {}', forms };
    }
  }
}

const WHEN = {
  than: 'kommt (früher|später) als {b}',
  by: 'kommt {} (früher|später) als {b}',
  ends: 'kommt (zuerst|zuletzt)',
};
const HAS_MORE = 'liegt bei {noun} {} (unter|über) [dat] {b}';

export const lists: ListWords = {
  verb: /^(\p{Ll}+te?|mag|will|aß|trank|trug|bekam|kam)$/u,
  things,
  group: ({ subject }, noun, group) =>
    subject !== 'name'
      ? `gehört bei ${noun} zur Gruppe „${group}“`
      : ADJECTIVE.test(group)
        ? `ist ${group}`
        : `gehört zur Gruppe „${group}“`,
  orders: {
    age: {
      does: ['ist {} Jahre alt', 'ist {} alt'],
      than: 'ist (jünger|älter) als {b}',
      by: 'ist {} (jünger|älter) als {b}',
      ends: 'ist am (jüngsten|ältesten)',
      sum: '{values} sind zusammen {} alt',
      twice: 'ist doppelt so alt wie {b}',
      unit: ['{} Jahr', '{} Jahre'],
    },
    price: {
      does: 'zahlt {}',
      than: 'zahlt (weniger|mehr) als {b}',
      by: 'zahlt {} (weniger|mehr) als {b}',
      ends: 'zahlt am (wenigsten|meisten)',
      sum: '{values} kommen zusammen auf {}',
      twice: 'zahlt doppelt so viel wie {b}',
    },
    height: {
      does: 'ist {} groß',
      than: 'ist (kleiner|größer) als {b}',
      by: 'ist {} (kleiner|größer) als {b}',
      ends: 'ist am (kleinsten|größten)',
    },
    weight: {
      does: 'wiegt {}',
      than: 'wiegt (weniger|mehr) als {b}',
      by: 'wiegt {} (weniger|mehr) als {b}',
      ends: 'wiegt am (wenigsten|meisten)',
      sum: '{values} wiegen zusammen {}',
      twice: 'wiegt doppelt so viel wie {b}',
    },
    score: {
      does: ['hat {} Punkte', 'hat {}'],
      than: 'hat (weniger|mehr) Punkte als {b}',
      by: 'hat {} (weniger|mehr) als {b}',
      ends: 'hat die (wenigsten|meisten) Punkte',
      sum: '{values} haben zusammen {}',
      twice: 'hat doppelt so viele Punkte wie {b}',
      unit: ['{} Punkt', '{} Punkte'],
    },
    floor: {
      does: 'wohnt auf Etage {}',
      than: 'wohnt weiter (unten|oben) als {b}',
      by: 'wohnt {} (tiefer|höher) als {b}',
      ends: 'wohnt ganz (unten|oben)',
      unit: ['{} Etage', '{} Etagen'],
    },
    rank: {
      does: 'landet auf Platz {}',
      than: 'landet irgendwo (vor|hinter) [dat] {b}',
      by: 'landet {} (vor|hinter) [dat] {b}',
      ends: 'landet ganz (vorn|hinten)',
      unit: ['einen Platz', '{} Plätze'],
    },
    numbered: {
      does: 'hat {noun} {}',
      than: 'hat eine (kleinere|größere) {noun}-Nummer als {b}',
      by: HAS_MORE,
      ends: 'hat die (kleinste|größte) {noun}-Nummer',
    },
    time: { does: 'kommt um {}', ...WHEN },
    day: { does: ['kommt an Tag {}', 'kommt am {}'], ...WHEN },
    month: { does: ['kommt im Monat {}', 'kommt im {}'], ...WHEN },
    year: { does: 'kommt im Jahr {}', ...WHEN },
    count: {
      does: 'hat {} {noun}',
      than: 'hat (weniger|mehr) {noun} als {b}',
      by: 'hat an {noun} {} (weniger|mehr) als {b}',
      ends: 'hat die (wenigsten|meisten) {noun}',
      sum: '{values} haben zusammen {} {noun}',
      twice: 'hat doppelt so viele {noun} wie {b}',
    },
    amount: {
      does: 'hat {} als {noun}',
      than: 'liegt bei {noun} (unter|über) [dat] {b}',
      by: HAS_MORE,
      ends: 'hat den (kleinsten|größten) Wert bei {noun}',
      sum: '{values} kommen bei {noun} zusammen auf {}',
      twice: 'hat bei {noun} doppelt so viel wie {b}',
    },
  },
  celebrates: 'feiert',
  units: {
    minute: ['{} Minute', '{} Minuten'],
    hour: ['eine Stunde', '{} Stunden'],
    day: ['einen Tag', '{} Tage'],
    month: ['einen Monat', '{} Monate'],
    year: ['ein Jahr', '{} Jahre'],
  },
  table: {
    ring: {
      before: '{a} sitzt gegen den Uhrzeigersinn {gap} nach [dat] {b}',
      after: '{a} sitzt im Uhrzeigersinn {gap} nach [dat] {b}',
      apart: '{a} sitzt auf dem kürzeren Weg {gap} von [dat] {b} entfernt',
      'just-before': '{a} sitzt gegen den Uhrzeigersinn direkt nach [dat] {b}',
      'just-after': '{a} sitzt im Uhrzeigersinn direkt nach [dat] {b}',
      'next-to': '{a} sitzt neben [dat] {b}',
      opposite: '{a} sitzt genau gegenüber von [dat] {b}',
    },
    places: ['{} Platz', '{} Plätze'],
    inPlace: 'sitzt auf {category} {}',
  },
  oneLies: 'Genau eine dieser drei Personen lügt!',
};
