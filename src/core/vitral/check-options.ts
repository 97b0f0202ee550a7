import * as v from 'valibot';
import { DIFFICULTIES } from '../shared/difficulty.js';
import type { Seed } from '../shared/seed.js';
import { checkShape } from '../shared/shape.js';
import type { GenerateOptions } from './generate.js';
import { SIDES } from './level.js';
import { wholeNumber } from './parse-level.js';

/** The options that a program gave. An element has checked its attributes already. */
export function checkGenerateOptions(options: unknown = {}): GenerateOptions {
  const side = v.optional(wholeNumber(...SIDES));
  const schema = v.strictObject({
    rows: side,
    cols: side,
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
    seed: v.nullish(v.custom<Seed>(isSeed, 'Expected a string or a number.')),
  });
  const { seed, ...rest } = checkShape(schema, options, 'the options');
  return { ...rest, seed: seed ?? undefined };
}

function isSeed(seed: unknown): boolean {
  return typeof seed === 'string' || typeof seed === 'number';
}
