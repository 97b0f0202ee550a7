import { InputError, refuseIfAny } from '../shared/input-error.js';
import type { Seed } from '../shared/seed.js';
import type { ColumnRule } from './search.js';

export interface CountOptions {
  /** Stop at this many solutions. 2 is enough to tell none, one and many apart. */
  readonly limit?: number;
  /** Try this many rows at most. */
  readonly budget?: number;
}

export interface StepOptions {
  /** Branch on the column with the `fewest` rows, which is the default, or on the `leftmost`. */
  readonly rule?: ColumnRule;
}

export interface EstimateOptions extends StepOptions {
  /** The number of random paths: 2,000 by default. */
  readonly samples?: number;
  /** The same seed gives the same estimate. Without one, each call takes new paths. */
  readonly seed?: Seed;
}

type Options = CountOptions & EstimateOptions;
type Check = readonly [isValid: (value: unknown) => boolean, cause: string];

const COUNT: Check = [
  (value) => value === Infinity || isWhole(value, 0),
  'Expected a whole number, 0 or more.',
];

const CHECKS: Record<keyof Options, Check> = {
  limit: COUNT,
  budget: COUNT,
  rule: [(value) => value === 'fewest' || value === 'leftmost', 'Expected "fewest" or "leftmost".'],
  samples: [(value) => isWhole(value, 1), 'Expected a whole number, 1 or more.'],
  seed: [
    (value) => typeof value === 'string' || Number.isFinite(value),
    'Expected text or a number.',
  ],
};

/** Returns the same options, once each of the named ones is known to be absent or valid. */
export function checkOptions<Given extends Options>(
  options: Given,
  names: readonly (keyof Given & keyof Options)[],
): Given {
  if (typeof options !== 'object' || options === null) {
    const cause = `Expected an object: { ${names.join(', ')} }.`;
    throw new InputError({ place: 'the options', cause });
  }
  const faulty = names.filter(
    (name) => options[name] !== undefined && !CHECKS[name][0](options[name]),
  );
  refuseIfAny(faulty.map((name) => ({ place: name, cause: CHECKS[name][1] })));
  return options;
}

function isWhole(value: unknown, least: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= least;
}
