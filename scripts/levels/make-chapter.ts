import { Random } from '../../src/core/shared/random.js';
import { finish } from '../../src/core/shared/work.js';
import { compose, type Composition } from '../../src/core/vitral/compose.js';
import { deduction } from '../../src/core/vitral/deduce.js';
import type { Level, RuleType } from '../../src/core/vitral/level.js';
import { PLAN } from './plan.js';

/** So many levels that fit the plan are made for each chapter, and the best is kept. */
const DRAFTS = 24;

/** Chapter `number`, from 1. The same plan always gives the same chapter. */
export function makeChapter(number: number): Level {
  const { title, intro, revisits = [], ...shape } = PLAN[number - 1];
  const types = PLAN.slice(0, number).flatMap((lesson) => lesson.intro);
  const random = new Random(title);
  const drafts: Composition[] = [];
  while (drafts.length < DRAFTS) {
    const draft = finish(compose({ ...shape, types, featured: [...intro, ...revisits] }, random));
    const isFit = draft?.difficulty === shape.difficulty;
    if (isFit && intro.every((type) => needs(draft, type))) drafts.push(draft);
  }
  const [best] = drafts.sort((a, b) => merit(b, intro) - merit(a, intro));
  return { id: `chapter-${number}`, title, intro, ...best };
}

/** A new symbol is only taught if the window cannot be finished without it. */
function needs(draft: Composition, type: RuleType): boolean {
  const rules = draft.rules.filter((rule) => rule.type !== type);
  return !finish(deduction({ ...draft, rules })).solved;
}

/** For a draft: practice at the new rule, and variety. Against it: cell rules, and heaps of one die. */
function merit({ rules, dice }: Composition, intro: readonly RuleType[]): number {
  const practice = rules.filter((rule) => 'line' in rule && intro.includes(rule.type)).length;
  const colors = new Set(dice.map((code) => code[0])).size;
  const variety = new Set(rules.map((rule) => rule.type)).size;
  const cellRules = rules.filter((rule) => 'row' in rule).length;
  const heaped = dice.filter((code, i) => code === dice[i + 2]).length;
  return 3 * Math.min(practice, 3) + 3 * colors + variety - 2 * cellRules - 3 * heaped;
}
