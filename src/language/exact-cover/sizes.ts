import type { Survey } from '../../core/exact-cover/timeline/survey.js';
import type { ClassroomWords } from '../en/view-classroom.js';
import type { ViewWords } from '../en/view.js';

/** "175 steps", or "about 11 million steps in all (an estimate)". */
export function sizeOfSearch(survey: Survey, words: ViewWords, own: ClassroomWords): string {
  if (survey.complete) return words.amount(survey.steps, words.step);
  return own.estimated(roughly(survey.allSteps, words));
}

/** To two figures, which is all that an estimate is good for: "4,600", "11 million", "2.3 × 10^17". */
export function roughly(amount: number, words: ViewWords): string {
  const rounded = Number(Math.round(amount).toPrecision(2));
  if (rounded < 1e6) return words.amount(rounded);
  const notation = rounded < 1e15 || rounded === Infinity ? 'compact' : 'scientific';
  const options = { notation, compactDisplay: 'long', maximumSignificantDigits: 2 } as const;
  return rounded.toLocaleString(words.lang, options).replace(/E(?=\d)/, ' × 10^');
}
