import * as v from 'valibot';
import { DIFFICULTIES, type Difficulty } from '../../core/shared/difficulty.js';
import { InputError, refuseIfAny } from '../../core/shared/input-error.js';
import type { Seed } from '../../core/shared/seed.js';
import { checkShape } from '../../core/shared/shape.js';
import {
  CLUE_KINDS,
  isCalled,
  type ClueKind,
  type UsableForm,
} from '../../core/zebra/composer/clue-forms.js';
import type { FactKind } from '../../core/zebra/puzzle.js';

export interface ComposeOptions {
  /** The default is `medium`. The puzzle's own `difficulty` says which level it has. */
  readonly difficulty?: Difficulty;
  /** The kinds of clue to write, or kinds of fact. The default is all that the lists allow. */
  readonly kinds?: readonly (ClueKind | Exclude<FactKind, 'all'>)[];
  /** The default is a fresh one. A later release may give another puzzle for a seed. */
  readonly seed?: Seed;
  /** A language tag. It changes the wording only, and falls back to English. */
  readonly lang?: string;
}

const SHAPE = v.strictObject({
  difficulty: v.nullish(v.picklist(DIFFICULTIES)),
  kinds: v.nullish(v.array(v.string())),
  seed: v.nullish(v.union([v.string(), v.number()])),
  lang: v.nullish(v.string()),
});

const ORDERED = 'a list in order, such as houses, ages or times';
const THREE = 'lists of three values or more';

/** What each kind needs of the lists. */
const NEEDS: Readonly<Record<string, string>> = {
  matches: 'two lists',
  same: 'two lists',
  choices: THREE,
  either: THREE,
  neither: THREE,
  pairs: THREE,
  'all-different': 'three lists of three values or more',
  order: ORDERED,
  before: ORDERED,
  after: ORDERED,
  first: ORDERED,
  last: ORDERED,
  ...Object.fromEntries(
    ['just-before', 'just-after', 'next-to', 'at-end', 'between', 'between-in-order'].map(
      (kind) => [kind, `${ORDERED}, with three values or more`],
    ),
  ),
  apart: 'a list of three or more houses, numbers or times',
  groups: 'a list with a group of two values or more, as in "Name: Ada, Cleo (girls); Ben (boys)"',
  among: 'a list with a group of two values or more',
  bounds: 'a list of four or more houses, numbers or times',
  conditions: THREE,
  if: THREE,
  any: THREE,
  counts: THREE,
  count: THREE,
  sums: 'a list of three or more numbers that can be added, such as ages or prices',
  sum: 'a list of three or more numbers that can be added, such as ages or prices',
  ratio: 'a list of numbers in which one is twice another',
  rings: 'a round table, as in "Seat (in a circle): 1, 2, 3, 4"',
  opposite: 'a round table with an even number of places',
  liars: 'a list of three names or more',
};

export function checkOptions(options: unknown): v.InferOutput<typeof SHAPE> {
  return checkShape(SHAPE, options, 'the options');
}

/** The forms that `kinds` leaves. A kind that is unknown, or that the lists do not allow, is refused. */
export function formsOfKinds(usable: UsableForm[], kinds: readonly string[]): UsableForm[] {
  if (kinds.length === 0) throw new InputError({ place: 'kinds', cause: 'Name at least one.' });
  refuseIfAny(
    kinds.flatMap((kind) => {
      if (usable.some((form) => isCalled(form, kind))) return [];
      const cause = Object.hasOwn(NEEDS, kind)
        ? `For "${kind}", the puzzle needs ${NEEDS[kind]}.`
        : `"${kind}" is no kind of clue that can be written. There are ${CLUE_KINDS.join(', ')}.`;
      return { place: 'kinds', cause };
    }),
  );
  return usable.filter((form) => kinds.some((kind) => isCalled(form, kind)));
}
