import { anyOf, ROW_PLACES } from '../text/english.js';

/** What the amounts of an ordered category are. It decides which comparisons fit, and which way. */
export type Measure = keyof typeof MEASURES;

/** For each measure: the labels that name it, and the words of a clue that hint at it. */
const MEASURES = {
  age: ['ages? old', 'old olds aged? years? yrs? born'],
  money: [
    'prices? costs? fees? fares? salar(y|ies) wages? budgets? bills? rents? earnings money paid',
    'cost\\w* pa(y|ys|ying|id) spen[dt]\\w* sold sell\\w* price[ds]? earn\\w* charge[ds]? valued bills? checks? payments? worth money pounds?',
  ],
  weight: ['weights? mass', 'weigh\\w*'],
  depth: ['depths?', 'deep'],
  height: ['heights? altitudes? elevations?', 'tall high height'],
  distance: ['distances?', 'far away distance ran runs? walk\\w* travel\\w* dr[io]ves?'],
  speed: ['speeds? mph kph knots', 'speed'],
  score: ['scores? points goals votes wins marks grades? ratings?', 'scor\\w+ points?'],
  level: ['temperatures? degrees decibels volumes? loudness', 'degrees?'],
  floor: [
    'floors? store?ys? levels? shel(f|ves) decks?',
    'floors? store?ys? levels? shel(f|ves) liv\\w+',
  ],
  rank: [
    'rank(ing)?s? places? placings? positions? orders? arrival finish standings? rounds? turns? seed(ing)?s?',
    'seeded finish\\w* rank\\w* place[ds]? c[ao]mes? spots? slots? positions? line queue',
  ],
  street: [
    // A puzzle in one of the library's other languages names its houses in that language.
    `${ROW_PLACES.replace('places? ', '')} haus casas?`,
    `${ROW_PLACES} liv(e[sd]?|ing) sits? sat sitting seated stands? stood standing row street`,
  ],
  length: ['lengths? widths? sizes? diameters? areas?', 'long wide length size'],
  duration: ['durations?', 'took takes? last(s|ed) spen[dt]s? time long stay\\w* finish\\w*'],
  /** Time counted from a start, so that less is also earlier: a race time, or "Day: 1, 2, 3". */
  elapsed: [
    'times? hours? days? weeks? months? years? chapters? episodes? steps? stages? acts? tracks? sessions? periods? rows? pages?',
    'time',
  ],
  moment: [
    '',
    'arriv\\w+ leav\\w+ depart\\w* start\\w* beg[aiu]n\\w* launch\\w* scheduled appointments? born',
  ],
  /** The year in which somebody or something came to be, so that less is older. */
  vintage: ['', 'born built'],
  count: ['pages?', ''],
} as const;

const PATTERNS = new Map(
  Object.entries(MEASURES).map(([measure, [label, hint]]) => [
    measure as Measure,
    { label: anyOf(label), hint: anyOf(hint) },
  ]),
);

export function measuresNamedBy(labelWords: readonly string[]): Measure[] {
  return [...PATTERNS]
    .filter(([, { label }]) => labelWords.some((word) => label.test(word)))
    .map(([measure]) => measure);
}

/** Those of the named measures that anybody has some amount of, listed or not. */
export function amountsNamedBy(words: readonly string[]): Measure[] {
  return measuresNamedBy(words).filter((measure) =>
    /age|height|weight|money|length|score/.test(measure),
  );
}

export function hintsAt(word: string, measure: Measure): boolean {
  return PATTERNS.get(measure)?.hint.test(word) ?? false;
}

/** Units of one family can be turned into each other by their sizes. */
export interface Unit {
  readonly measure: Measure;
  readonly family: number;
  readonly size: number;
}

const FAMILIES: readonly (readonly [Measure, Readonly<Record<string, number>>])[] = [
  [
    'duration',
    { 'second sec': 1, 'minute min': 60, 'hour hr h': 3600, 'day night': 86_400, week: 604_800 },
  ],
  ['duration', { month: 1, 'year yr': 12, decade: 120, 'centur(y|ie)': 1200 }],
  ['money', { 'cent pence p': 1, 'dollar buck quid euro yen': 100 }],
  ['weight', { 'ounce oz': 1, 'pound lb': 16 }],
  ['weight', { 'gram g': 1, 'kilogram kilo kg': 1000, 'tonne ton': 1e6 }],
  ['length', { 'inch inche': 1, 'foot feet ft': 12, 'yard yd': 36, mile: 63_360 }],
  ['length', { mm: 1, 'centimet(er|re) cm': 10, 'met(er|re) m': 1000, 'kilomet(er|re) km': 1e6 }],
];

const UNITS = FAMILIES.flatMap(([measure, sizes], family) =>
  Object.entries(sizes).map(([names, size]) => ({ names: anyOf(names), measure, family, size })),
);

export function unitNamed(word: string): Unit | undefined {
  return UNITS.find(
    ({ names }) => names.test(word) || (word.length > 2 && names.test(word.replace(/s$/, ''))),
  );
}
