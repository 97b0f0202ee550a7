import { range } from '../../core/shared/range.js';
import type { TopicCategory } from './topic.js';

/** A category from a list such as "o gato, a zebra". Only its phrases show the articles. */
export function listed(name: string, list: string, does: string, who?: string): TopicCategory {
  const forms = list.split(', ');
  return {
    name,
    values: forms.map((form) => form.replace(/^(an?|[oa]s?|el|las?|der|die|das) /, '')),
    forms,
    does,
    who,
  };
}

/** Eight evenly spaced amounts, each written by `pattern`. */
export function counted(
  pattern: string,
  first: number,
  step: number,
): Pick<TopicCategory, 'values' | 'amounts'> {
  const amounts = range(8).map((i) => first + i * step);
  return { values: amounts.map((amount) => pattern.split('{}').join(String(amount))), amounts };
}
