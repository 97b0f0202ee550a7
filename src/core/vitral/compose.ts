import type { Difficulty } from '../shared/difficulty.js';
import type { Random } from '../shared/random.js';
import { range } from '../shared/range.js';
import type { Work } from '../shared/work.js';
import { deduction, reachAllowed } from './deduce.js';
import { codeOf, markOfColor, type Board } from './die.js';
import { drawBoard } from './draw-board.js';
import { faultsIn, groupsOfRule, marksIn } from './group.js';
import type { Level, Rule, RuleType } from './level.js';
import { RULE_KINDS, RULE_TYPES } from './rules/kinds.js';

/** What a level is to be made of. */
export interface ComposeOptions {
  readonly rows: number;
  readonly cols: number;
  /** The level comes out no harder than this. */
  readonly difficulty: Difficulty;
  /** The line rules that it may use. Cell rules are always allowed. */
  readonly types: readonly RuleType[];
  /** One rule of each of these types is in the level for certain. */
  readonly featured: readonly RuleType[];
  /** How many rules to keep that the solver could do without. */
  readonly spare?: number;
}

export type Composition = Required<Omit<Level, 'id' | 'title' | 'subtitle' | 'intro' | 'seed'>>;

const TWIN_ODDS: Record<Difficulty, number> = { easy: 2, medium: 3, hard: 4, expert: 5 };

/** One try at a level: draw a board, add true rules until it can be deduced, and prune them. */
export function* compose(options: ComposeOptions, random: Random): Work<Composition | undefined> {
  const { rows, cols, spare = 0 } = options;
  const lines = random.shuffled([
    ...range(rows).map((index) => ({ line: 'row', index })),
    ...range(cols).map((index) => ({ line: 'col', index })),
  ]);

  // Chance seldom draws an ordered line, or one of a single colour, so such rules come first.
  const planted = options.featured.flatMap((type, i) => {
    const { scope, fields } = RULE_KINDS[type];
    return fields ? [] : [{ type, ...(scope === 'line' && lines[i]) } as Rule];
  });
  const board = drawBoard({ rows, cols, rules: planted }, TWIN_ODDS[options.difficulty], random);
  yield;
  if (!board) return undefined;

  const truths = (types: readonly RuleType[], places: readonly object[]): Rule[] =>
    random.shuffled(
      types.flatMap((type) =>
        places.flatMap((place) => {
          const rules = trueRules({ type, ...place } as Rule, options, board);
          return rules.length > 0 ? [random.pick(rules)] : [];
        }),
      ),
    );
  const cells = board.map((_, cell) => ({ row: Math.floor(cell / cols), col: cell % cols }));
  const lineTypes = options.types.filter((type) => RULE_KINDS[type].scope === 'line');
  const candidates = [...truths(lineTypes, lines), ...truths(['cell-color', 'cell-value'], cells)];

  let rules = [...planted];
  for (const type of options.featured.filter((type) => RULE_KINDS[type].fields)) {
    const rule = candidates.find((rule) => rule.type === type && !isCrowded(rule, rules));
    if (!rule) return undefined;
    rules.push(rule);
  }
  const featured = rules.length;

  const solution = board.map(codeOf);
  const dice = [...board].sort((a, b) => a - b).map(codeOf);
  const allowance = reachAllowed(options.difficulty, board.length);
  const attempt = (rules: Rule[]): ReturnType<typeof deduction> =>
    deduction({ rows, cols, dice, rules }, allowance);

  let result = yield* attempt(rules);
  // A cell gets a second rule, which gives its die away, only when all else has failed.
  for (const isLastResort of [false, true]) {
    for (const rule of candidates) {
      const isUseless = groupsOfRule(rule, options)[0].cells.every((cell) =>
        result.steps.some((step) => step.cell === cell),
      );
      const mayCrowd = isLastResort && 'row' in rule && !rules.includes(rule);
      if (isUseless || (isCrowded(rule, rules) && !mayCrowd)) continue;
      rules.push(rule);
      result = yield* attempt(rules);
    }
  }
  if (!result.solved) return undefined;

  // The last added go first, so cell rules give way to line rules, which are more of a puzzle.
  const pruned: Rule[] = [];
  for (const rule of rules.slice(featured).reverse()) {
    const fewer = rules.filter((other) => other !== rule);
    if (!(yield* attempt(fewer)).solved) continue;
    rules = fewer;
    pruned.push(rule);
  }
  for (const rule of random.shuffled(pruned).slice(0, spare)) {
    if (!isCrowded(rule, rules)) rules.push(rule);
  }

  rules.sort((a, b) => readingOrder(a) - readingOrder(b));
  const { difficulty } = yield* deduction({ rows, cols, dice, rules });
  return { rows, cols, dice, rules, solution, difficulty };
}

/** The rules of one type in one place that the board keeps, less any about dice that it lacks. */
function trueRules(blank: Rule, options: ComposeOptions, board: Board): Rule[] {
  const [group] = groupsOfRule(blank, options);
  const marks = marksIn({ ...group, cells: [...board.keys()] }, board);
  return (group.kind.suggest?.(marksIn(group, board)) ?? [{}])
    .map((terms) => ({ ...blank, ...terms }))
    .filter((rule) => {
      const [filled] = groupsOfRule(rule, options);
      const { color, value } = filled.terms;
      const isVacuous =
        (rule.type === 'color-count' && !marks.includes(markOfColor(color))) ||
        (rule.type === 'value-none' && !marks.includes(value));
      return !isVacuous && faultsIn(filled, board).length === 0;
    });
}

/** A cell has room for one rule. A line has room for one on colours and one on numbers. */
function isCrowded(rule: Rule, rules: readonly Rule[]): boolean {
  const slot = (rule: Rule): string =>
    `${placeOrder(rule)} ${'line' in rule ? RULE_KINDS[rule.type].trait : ''}`;
  return rules.some((other) => slot(other) === slot(rule));
}

/** Board rules, then rows, columns and cells. */
function placeOrder(rule: Rule): number {
  if ('row' in rule) return 100 + rule.row * 10 + rule.col;
  return 'line' in rule ? (rule.line === 'row' ? 10 : 20) + rule.index : 0;
}

function readingOrder(rule: Rule): number {
  return placeOrder(rule) * RULE_TYPES.length + RULE_TYPES.indexOf(rule.type);
}
