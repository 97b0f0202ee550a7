import type { Work } from '../../shared/work.js';
import { estimating } from '../estimate.js';
import type { Problem } from '../problem.js';
import { measureSearch, type SearchLength, type TimelineOptions } from './measure.js';

/** The size and shape of a search: counted if it is short enough, and else estimated. */
export interface Survey extends SearchLength {
  /** The first tries, in order, which is enough to draw their tree. */
  readonly tries: readonly { readonly level: number; isSolution: boolean }[];
  /** Unless the survey is `complete`, these are estimates for the search that finds all solutions. */
  readonly triesByLevel: readonly number[];
  readonly allSteps: number;
}

const MOST_KEPT = 3000;
/** A path costs more in a larger matrix, which therefore gets fewer. */
const PATHS = { least: 20, most: 2000, timesRows: 5_000_000 };

export function* surveySearch(problem: Problem, options: TimelineOptions): Work<Survey> {
  const tries: Survey['tries'][number][] = [];
  const triesByLevel: number[] = [];
  const length = yield* measureSearch(problem, options, (step, search) => {
    if (step.type === 'solution' && tries[search.tries - 1])
      tries[search.tries - 1].isSolution = true;
    if (step.type !== 'try') return;
    const level = search.matrix.chosen.length - 1;
    triesByLevel[level] = (triesByLevel[level] ?? 0) + 1;
    if (tries.length < MOST_KEPT) tries.push({ level, isSolution: false });
  });
  if (length.complete) return { ...length, tries, triesByLevel, allSteps: length.steps };

  const affordable = Math.round(PATHS.timesRows / problem.rows.length);
  const samples = Math.max(PATHS.least, Math.min(PATHS.most, affordable));
  const estimate = yield* estimating(problem, { ...options, samples });
  // Each try is three steps: itself, the choice, dead end or solution after it, and its backtrack.
  const allSteps = Math.max(length.steps, 3 * estimate.tries + 1);
  return { ...length, tries, triesByLevel: estimate.triesByLevel, allSteps };
}
