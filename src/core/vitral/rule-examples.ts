import { range } from '../shared/range.js';
import { marksOf, type Trait } from './die.js';
import { groupsOfRule, type Group } from './group.js';
import type { Rule, WindowRules } from './level.js';
import { FAILED, type Marks } from './rules/kind.js';

/** A few dice that keep a rule, and nearly the same dice breaking it. Either may not exist. */
export interface RuleExamples {
  readonly trait: Trait;
  readonly kept?: Marks;
  readonly broken?: Marks;
}

export function examplesOf(rule: Rule, window: WindowRules): RuleExamples {
  const [group] = groupsOfRule(rule, window) as (Group | undefined)[];
  if (!group) return { trait: 'value' };
  const { kind, terms } = group;
  const marks = marksOf(~0, kind.trait);
  const kept = keeping(group, [], 0);
  const changed = range(kept?.length ?? 0)
    .reverse()
    .flatMap((at) => marks.map((mark) => kept?.map((old, i) => (i === at ? mark : old)) ?? []));
  const broken = changed.find((line) => line.some((_, i) => kind.blames(line, i, terms)));
  return { trait: kind.trait, kept, broken };
}

/** Each cell tries the marks from another start, so that the example has some variety. */
function keeping(group: Group, chosen: Marks, state: number): Marks | undefined {
  const { cells, kind, terms } = group;
  if (chosen.length === cells.length)
    return kind.ends?.(state, terms) === false ? undefined : chosen;
  const marks = marksOf(~0, kind.trait);
  for (const turn of marks) {
    const mark = marks[(turn + 2 * chosen.length) % marks.length];
    const next = kind.next(state, mark, terms);
    const found = next !== FAILED && keeping(group, [...chosen, mark], next);
    if (found) return found;
  }
  return undefined;
}
