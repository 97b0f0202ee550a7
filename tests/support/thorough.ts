// `npm test` stays short enough to wait for. With THOROUGH=1, as in .ci/run, it leaves nothing out.
import { range } from '../../src/core/shared/range.js';

const IS_THOROUGH = !!process.env.THOROUGH;

/** The seeds of a costly property test: all of them, or else the first eighth. */
export const seeds = (count: number) => range(IS_THOROUGH ? count : Math.ceil(count / 8));

/** The options of a test that only a thorough run has time for. */
export const SLOW = { skip: !IS_THOROUGH && 'needs THOROUGH=1' };
