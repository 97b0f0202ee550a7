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

const AMOUNTS = 'age money weight height length distance depth duration speed score level count';

export const IN_THE_STREET: Sense = { usual: 'street', fitsAnyOrder: true };
export const ANY_ORDER: Sense = {
  usual: `moment rank floor elapsed ${AMOUNTS}`,
  otherwise: 'street',
  fitsAnyOrder: true,
};
export const STREET_UNLESS_NAMED: Sense = {
  usual: 'street',
  ifNamed: ANY_ORDER.usual,
  isVague: true,
  fitsAnyOrder: true,
};
/** Without houses, people can still be next to each other in a ranking or on floors. */
export const IN_A_RANKING: Sense = { usual: 'rank floor', otherwise: 'street', fitsAnyOrder: true };
/** What can be added up or multiplied. */
export const AMOUNT: Sense = {
  usual: AMOUNTS,
  ifNamed: 'street rank floor elapsed',
  fitsAnyOrder: true,
};

/** Pairs of opposites. An adjective is given by the root of its "-er" and "-est" forms. */
const OPPOSITES: readonly (readonly [up: string, down: string, sense: Sense])[] = [
  ['right clockwise', 'left anticlockwise', IN_THE_STREET],
  [
    'last final numbered',
    '',
    {
      usual: 'moment rank',
      otherwise: 'elapsed street',
      ifNamed: 'duration floor count',
      isVague: true,
      fitsAnyOrder: true,
    },
  ],
  ['over', '', { ...AMOUNT, otherwise: 'moment' }],
  ['', 'winner', { usual: 'rank', otherwise: '-score elapsed' }],
  ['follows', '', { usual: 'moment rank' }],
  ['', 'front', { usual: 'rank' }],
  ['old eld', 'young new', { usual: 'age', otherwise: '-vintage' }],
  [
    'lat recent recently after',
    'earl soon before',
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
  ['beaten', 'beat', { usual: 'rank' }],
  ['expensive costly costl pric dear rich', 'cheap poor', { usual: 'money' }],
  ['heav heavy', 'light', { usual: 'weight', ifNamed: 'count' }],
  ['tall', '', { usual: 'height', otherwise: 'length', ifNamed: 'count floor' }],
  ['long', '', { usual: 'length duration distance', ifNamed: 'count elapsed' }],
  ['', 'short', { usual: 'height length duration distance', ifNamed: 'count elapsed' }],
  ['wide? broad thick', 'narrow thinn', { usual: 'length', ifNamed: 'count' }],
  ['far farth furth distant', 'clos near', { usual: 'distance', ifNamed: 'length count' }],
  ['further.up', 'further.down', { usual: 'floor -depth', otherwise: 'height' }],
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

/** 1 or -1 where one of the measures is in `listed`, and 0 where none is. */
export function signIn(listed: string | undefined, measures: readonly Measure[]): number {
  const entry = listed
    ?.split(' ')
    .find((each) => measures.some((measure) => each.replace('-', '') === measure));
  return entry ? (entry.startsWith('-') ? -1 : 1) : 0;
}
