import type { Fact, Puzzle, ValueName } from '../../../src/core/zebra/puzzle.js';

/**
 * A second opinion on zebra puzzles, written from the meaning of each kind of fact. It shares no
 * code with the engine. An answer gives each value, in the order listed, its house.
 */
export type Answer = readonly number[];

interface Rule {
  readonly reads: readonly number[];
  holds(answer: Answer): boolean;
}

export function isTrueOf(puzzle: Puzzle, fact: Fact, answer: Answer): boolean {
  return ruleOf(puzzle, fact).holds(answer);
}

/** Every way to put each category in the houses, for a puzzle that is small enough to try them all. */
export function everyAnswer({ categories }: Puzzle): Answer[] {
  const houses = categories[0].values.map((_, house) => house);
  const ordersOf = (left: number[]): number[][] =>
    left.length === 0
      ? [[]]
      : left.flatMap((house) =>
          ordersOf(left.filter((each) => each !== house)).map((rest) => [house, ...rest]),
        );
  const orders = ordersOf(houses);
  return categories
    .slice(1)
    .reduce<Answer[]>(
      (answers) => answers.flatMap((answer) => orders.map((order) => [...answer, ...order])),
      [houses],
    );
}

/** Those of some answers that make every clue true. */
export function solutionsAmong(puzzle: Puzzle, answers: readonly Answer[]): Answer[] {
  const rules = puzzle.clues.flatMap(({ facts }) => facts.map((fact) => ruleOf(puzzle, fact)));
  return answers.filter((answer) => rules.every((rule) => rule.holds(answer)));
}

function ruleOf(puzzle: Puzzle, fact: Fact): Rule {
  if (fact.of) {
    const parts = fact.of.map((part) => ruleOf(puzzle, part));
    const truths = (answer: Answer): boolean[] => parts.map((part) => part.holds(answer));
    return {
      reads: [...new Set(parts.flatMap(({ reads }) => reads))],
      holds: (answer) => combines(fact, truths(answer)) !== (fact.not ?? false),
    };
  }
  const { values, scale, amounts, ring } = termsOf(puzzle, fact);
  const said = (answer: Answer): number[] =>
    values.map((value) => amounts[scale.findIndex((step) => answer[step] === answer[value])]);
  return {
    reads: [...new Set([...values, ...scale])],
    holds: (answer) => means(fact, said(answer), amounts, ring) !== (fact.not ?? false),
  };
}

function combines({ kind, min = 0, max = Infinity }: Fact, truths: boolean[]): boolean {
  if (kind === 'all') return !truths.includes(false);
  if (kind === 'any') return truths.includes(true);
  if (kind === 'if') return truths[0] ? truths[1] : true;
  const count = truths.filter(Boolean).length;
  return min <= count && count <= max;
}

/** A rule is tried out on every case that is left, once there are no more than this. */
const MOST_CASES = 600;

/** Tries every house for one value after another, and strikes out what the clues then forbid. */
export function bruteForce(puzzle: Puzzle, limit = Infinity): Answer[] {
  const size = puzzle.categories[0].values.length;
  const houses = puzzle.categories[0].values.map((_, house) => house);
  const start = puzzle.categories.flatMap((_, index) =>
    houses.map((house) => (index ? houses : [house])),
  );
  const count = start.length;
  const rules = puzzle.clues.flatMap(({ facts }) =>
    facts.flatMap((fact) => rulesOf(puzzle, fact, start)),
  );
  const answers: Answer[] = [];
  // Values that have led to dead ends are tried first, which is what makes 8×8 bearable.
  const trouble = start.map(() => 1);

  const strike = (left: number[][], changed: Set<number>): boolean => {
    const keep = (value: number, isKept: (house: number) => boolean): boolean => {
      const kept = left[value].filter(isKept);
      if (kept.length < left[value].length) changed.add(value);
      if (kept.length === 0) trouble[value]++;
      left[value] = kept;
      return kept.length > 0;
    };
    const keepsOneToOne = (value: number): boolean => {
      const kin = houses.map((index) => value - (value % size) + index);
      const others = left[value].length === 1 ? kin.filter((other) => other !== value) : [];
      return (
        others.every((other) => keep(other, (house) => house !== left[value][0])) &&
        houses.every((house) => {
          const takers = kin.filter((other) => left[other].includes(house));
          return takers.length === 1
            ? keep(takers[0], (each) => each === house)
            : takers.length > 0;
        })
      );
    };
    for (const value of changed) {
      changed.delete(value);
      if (value < count && !keepsOneToOne(value)) return false;
      for (const rule of rules.filter(({ reads }) => reads.includes(value))) {
        if (rule.reads.reduce((cases, each) => cases * left[each].length, 1) > MOST_CASES) continue;
        const seen = trueCases(rule, left);
        if (!rule.reads.every((each, i) => keep(each, (house) => seen[i].has(house)))) return false;
      }
    }
    return true;
  };

  const search = (left: number[][], changed: Iterable<number>): void => {
    if (answers.length >= limit || !strike(left, new Set(changed))) return;
    const cost = (value: number): number => left[value].length / trouble[value];
    const [next] = [...left.keys()]
      .filter((value) => left[value].length > 1)
      .sort((a, b) => cost(a) - cost(b));
    if (next === undefined) answers.push(left.slice(0, count).flat());
    else for (const house of left[next]) search(left.with(next, [house]), [next]);
  };
  search(start, start.keys());
  return answers;
}

/** For each value that a rule reads, the houses that it has in some case where the rule is true. */
function trueCases(rule: Rule, left: readonly (readonly number[])[]): Set<number>[] {
  const seen = rule.reads.map(() => new Set<number>());
  const answer = left.map(() => -1);
  const fill = (done: number): void => {
    if (done === rule.reads.length) {
      if (rule.holds(answer)) rule.reads.forEach((value, i) => seen[i].add(answer[value]));
      return;
    }
    for (const house of left[rule.reads[done]]) {
      answer[rule.reads[done]] = house;
      fill(done + 1);
    }
  };
  fill(0);
  return seen;
}

/** A fact's values by their numbers, and the values and amounts of the category that it goes by. */
function termsOf({ categories }: Puzzle, fact: Fact) {
  const size = categories[0].values.length;
  const listed = categories.flatMap(({ name, values }) => values.map((value) => [name, value]));
  const numberOf = (wanted: ValueName): number =>
    listed.findIndex(([name, value]) =>
      typeof wanted === 'string' ? value === wanted : name === wanted[0] && value === wanted[1],
    );
  const by = fact.by === undefined ? 0 : categories.findIndex(({ name }) => name === fact.by);
  const amounts = categories[by].amounts ?? categories[by].values.map((_, index) => index + 1);
  return {
    values: fact.values.map(numberOf),
    scale: amounts.map((_, i) => by * size + i),
    amounts,
    ring: categories[by].ring ?? false,
  };
}

/** A comparison by age, say, gets an unknown of its own for each age, added to `unknowns`. */
function rulesOf(puzzle: Puzzle, fact: Fact, unknowns: number[][]): Rule[] {
  if (fact.of) return [ruleOf(puzzle, fact)];
  const { values, scale, amounts, ring } = termsOf(puzzle, fact);
  const ties: Rule[] = [];
  const ranks = values.map((value) => {
    if (scale[0] === 0) return value;
    const rank = unknowns.push([...scale.keys()]) - 1;
    scale.forEach((step, index) =>
      ties.push({
        reads: [...new Set([rank, value, step])],
        holds: (answer) => (answer[rank] === index) === (answer[value] === answer[step]),
      }),
    );
    return rank;
  });
  const holds = (answer: Answer): boolean =>
    means(
      fact,
      ranks.map((rank) => amounts[answer[rank]]),
      amounts,
      ring,
    ) !== (fact.not ?? false);
  return [{ reads: [...new Set(ranks)], holds }, ...ties];
}

function means(
  fact: Fact,
  said: readonly number[],
  all: readonly number[],
  ring: boolean,
): boolean {
  const { kind, gap, minGap, maxGap, amount = 0, factor = 1 } = fact;
  const [a, b, c, d] = said;
  const isAbout = (x: number, y: number): boolean => Math.abs(x - y) < 1e-9;
  const hasGap = [gap, minGap, maxGap].some((each) => each !== undefined);
  const isGap = (difference: number): boolean =>
    difference > 0 &&
    (gap === undefined || isAbout(difference, gap)) &&
    (minGap === undefined || difference > minGap - 1e-9) &&
    (maxGap === undefined || difference < maxGap + 1e-9);
  /** How many places one passes or reaches, going up from one amount to another and round. */
  const walk = (from: number, to: number): number =>
    all.filter((each) => (from <= to ? from < each && each <= to : from < each || each <= to))
      .length;
  const follows = (low: number, high: number): boolean =>
    (ring || low < high) && walk(low, high) === 1;
  switch (kind) {
    case 'all':
    case 'any':
    case 'if':
    case 'count':
      throw new Error('A compound fact is judged by its parts.');
    case 'same':
      return a === b;
    case 'among':
      return said.lastIndexOf(a) > 0;
    case 'sum':
      return isAbout(
        said.reduce((sum, each) => sum + each),
        amount,
      );
    case 'ratio':
      return isAbout(a, factor * b);
    case 'opposite':
      return a !== b && walk(a, b) === walk(b, a);
    case 'before':
      return isGap(ring && hasGap ? walk(a, b) : b - a);
    case 'after':
      return isGap(ring && hasGap ? walk(b, a) : a - b);
    case 'apart':
      return isGap(ring ? Math.min(walk(a, b), walk(b, a)) : Math.abs(a - b));
    case 'just-before':
      return follows(a, b);
    case 'just-after':
      return follows(b, a);
    case 'next-to':
      return follows(a, b) || follows(b, a);
    case 'first':
      return a === Math.min(...all);
    case 'last':
      return a === Math.max(...all);
    case 'at-end':
      return a === Math.min(...all) || a === Math.max(...all);
    case 'between':
      return Math.min(b, c) < a && a < Math.max(b, c);
    case 'between-in-order':
      return b < a && a < c;
    case 'either':
      return (a === b || a === c) && b !== c;
    case 'pairs':
      return c !== d && [a, b].includes(c) && [a, b].includes(d);
    case 'neither':
    case 'all-different':
      return new Set(said).size === said.length;
  }
}

/** For each house, its value in each category. */
export function rowsOf({ categories }: Puzzle, answer: Answer): string[][] {
  const size = categories[0].values.length;
  return categories[0].values.map((_, house) =>
    categories.map(
      ({ values }, index) => values[answer.indexOf(house, index * size) - index * size],
    ),
  );
}
