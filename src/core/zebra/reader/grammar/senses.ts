import type { Measure } from '../lists/measures.js';
import { anyOf } from '../text/english.js';

/** Which categories a word of order can be about, and which way it points in each. */
export interface Sense {
  /** Measures, with a minus where the word means a smaller amount. */
  readonly usual: string;
  /** Where the puzzle has none of the usual ones. */
  readonly otherwise?: string;
  /** Only where other words of the clue point at the category. */
  readonly ifNamed?: string;
  /** It says nothing of what is compared, so every noun with it must be understood. */
  readonly isVague?: boolean;
  /** It fits any list that the clue names outright: "before Ben in order of age". */
  readonly fitsAnyOrder?: boolean;
  readonly isReversed?: boolean;
}

export const AMOUNTS =
  'age money weight height length distance depth duration speed score level count';

/** Pairs of opposites. An adjective is given by the root of its "-er" and "-est" forms. */
const OPPOSITES: readonly (readonly [up: string, down: string, sense: Sense])[] = [
  ['old eld', 'young new', { usual: 'age', otherwise: '-vintage' }],
  [
    'lat recent recently after following postdate[sd]',
    'earl soon before preceding predate[sd]',
    {
      usual: 'moment rank',
      otherwise: 'elapsed street',
      ifNamed: 'duration count floor',
      fitsAnyOrder: true,
    },
  ],
  [
    'behind',
    'ahead',
    { usual: 'moment rank elapsed', otherwise: '-score', ifNamed: 'duration -distance' },
  ],
  ['beaten', 'beats? outrank(s|ed)', { usual: 'rank' }],
  ['expensive costly costl pric dear rich', 'cheap poor', { usual: 'money' }],
  ['heav heavy', 'light', { usual: 'weight', ifNamed: 'count' }],
  ['tall', '', { usual: 'height', otherwise: 'length', ifNamed: 'count floor' }],
  ['long', '', { usual: 'length duration distance', ifNamed: 'count elapsed' }],
  ['', 'short', { usual: 'height length duration distance', ifNamed: 'count elapsed' }],
  ['wide? broad thick', 'narrow thinn', { usual: 'length', ifNamed: 'count' }],
  ['far farth furth', 'clos near', { usual: 'distance', ifNamed: 'length count' }],
  ['f[au]rther.up', 'f[au]rther.down', { usual: 'floor -depth', otherwise: 'height' }],
  ['deep', 'shallow', { usual: 'depth', otherwise: 'length' }],
  ['fast quick quickly', 'slow slowly', { usual: 'speed -duration -elapsed', otherwise: '-rank' }],
  ['loud hott? warm', 'quiet cold cool', { usual: 'level', ifNamed: 'count' }],
  ['better best', 'worse worst', { usual: '-rank', otherwise: 'score', isVague: true }],
  [
    'bigg? large? great',
    'small',
    { usual: 'length', otherwise: 'count height', ifNamed: AMOUNTS, isVague: true },
  ],
  [
    'high above',
    'low below beneath',
    {
      usual: 'floor -rank -depth',
      otherwise: 'score count level height',
      ifNamed: AMOUNTS,
      isVague: true,
    },
  ],
  [
    'more most',
    'less fewer least fewest',
    { usual: '', otherwise: 'score count', ifNamed: `${AMOUNTS} floor elapsed`, isVague: true },
  ],
];

const SENSES = OPPOSITES.flatMap(([up, down, sense]) => [
  { words: anyOf(up), sense },
  { words: anyOf(down), sense: { ...sense, isReversed: true } },
]);

/** The sense of "older", "oldest", "after" or "expensive". */
export function senseOf(word: string): Sense | undefined {
  const forms = [word, word.replace(/i?(er|est)$/, '')].filter(Boolean);
  return SENSES.find(({ words }) => forms.some((form) => words.test(form)))?.sense;
}

/** "Less expensive" is the opposite of "expensive". In "more money", only "more" has a sense. */
export function senseOfDegree(word: string, next = ''): { sense?: Sense; takesNext: boolean } {
  const own = senseOf(word);
  const adjective =
    word === 'less' ||
    (/^(more|most|least)$/.test(word) &&
      /^(expensive|costly|recent(ly)?|quickly|slowly|heavy|old|tall)$/.test(next))
      ? senseOf(next)
      : undefined;
  if (!adjective) return { sense: own, takesNext: false };
  return {
    sense: { ...adjective, isReversed: !!adjective.isReversed !== !!own?.isReversed },
    takesNext: true,
  };
}

/** 1 or -1 where one of the measures is in `listed`, and 0 where none is. */
export function signIn(listed: string | undefined, measures: readonly Measure[]): number {
  const entry = listed
    ?.split(' ')
    .find((each) => measures.some((measure) => each.replace('-', '') === measure));
  return entry ? (entry.startsWith('-') ? -1 : 1) : 0;
}
