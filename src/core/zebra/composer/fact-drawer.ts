import type { Random } from '../../shared/random.js';
import { range } from '../../shared/range.js';
import type { Placement } from '../cell.js';
import { stateOf } from '../clue-state.js';
import { constraintsOf } from '../clues/constraint.js';
import { KINDS } from '../clues/kinds.js';
import { compoundOf } from '../facts.js';
import { Grid } from '../grid.js';
import type { NumberedFact } from '../puzzle.js';
import type { Lists, UsableForm } from './clue-forms.js';

/** Gaps and totals are rounded to six decimals, to shed the noise of adding fractions. */
const PRECISION = 1e6;
/** How many parts a count has, and how many people speak where one of them lies. */
const PARTS = 3;
const MOST_DRAWS = 40;

/** Draws facts about one answer that are worth a sentence. */
export class FactDrawer {
  readonly #solved: Grid;

  constructor(
    private readonly lists: Lists,
    private readonly answer: Placement,
    private readonly random: Random,
  ) {
    this.#solved = Grid.of(lists.frame);
    answer.forEach((owner, value) => {
      for (let list = 0; list < lists.frame.categories; list++)
        this.#solved.join(value, this.#valueOf(owner, list));
    });
  }

  /** A fact of this form that is true, or else false, if one turns up that is `wanted`. */
  draw(
    form: UsableForm,
    isTrue = true,
    isWanted: (fact: NumberedFact) => boolean = () => true,
  ): NumberedFact | undefined {
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const fact = this.#proposal(form, isTrue);
      if (fact && isWanted(fact) && this.#holds(fact) === isTrue) return fact;
    }
    return undefined;
  }

  #holds(fact: NumberedFact): boolean {
    return stateOf(this.#solved, constraintsOf(this.lists.frame, fact, 0)) === 'satisfied';
  }

  #valueOf(owner: number, list: number): number {
    return this.answer.indexOf(owner, list * this.lists.frame.size);
  }

  /** A fact that reads sensibly, and has a fair chance to be as true as it should be. */
  #proposal(form: UsableForm, isTrue: boolean): NumberedFact | undefined {
    const { random, lists } = this;
    const { family, kind, not } = form;
    const owners = random.shuffled(range(lists.frame.size));
    const by = random.pick(form.scales);
    if (KINDS[kind].ordered) return this.#comparison(form, by, owners);
    if (KINDS[kind].isCompound) return this.#compound(form, owners);
    if (family === 'groups') {
      const group = random.pick(lists.groups);
      const subject = this.#valueOf(owners[0], this.#listBut(lists.frame.categoryOf[group[0]]));
      return { kind, values: [subject, ...group], not };
    }
    if (kind === 'same')
      return {
        ...this.#match(owners[0], isTrue !== !!not, family === 'rings' ? by : undefined),
        not,
      };
    return { kind, values: this.#choice(kind, owners) };
  }

  /** "a is b", about this owner. */
  #match(owner: number, isTrue: boolean, list = this.#listBut()): NumberedFact {
    const { size } = this.lists.frame;
    const other = isTrue ? owner : (owner + 1 + this.random.below(size - 1)) % size;
    const values = [this.#valueOf(owner, this.#listBut(list)), this.#valueOf(other, list)];
    return { kind: 'same', values: this.#namesFirst(values) };
  }

  #choice(kind: NumberedFact['kind'], owners: readonly number[]): number[] {
    const { random, lists } = this;
    const [one, two, three] = owners;
    if (kind === 'all-different') {
      const homes = random.shuffled(range(lists.frame.categories));
      const count = Math.min(3 + random.below(2), owners.length);
      return this.#namesFirst(
        homes.slice(0, count).map((list, at) => this.#valueOf(owners[at], list)),
      );
    }
    // What is said of somebody reads badly if it is a name: "neither of them is Ada".
    const said = this.#listBut(kind === 'either' ? undefined : lists.people);
    const subject = this.#listBut(said);
    if (kind === 'neither')
      return [this.#valueOf(one, said), this.#valueOf(two, subject), this.#valueOf(three, subject)];
    const isMixed = kind === 'either' && random.below(3) === 0;
    const options = random.shuffled([
      this.#valueOf(one, said),
      this.#valueOf(two, isMixed ? this.#listBut(subject) : said),
    ]);
    const partner = kind === 'pairs' ? [this.#valueOf(two, this.#listBut(said))] : [];
    return [...this.#namesFirst([this.#valueOf(one, subject), ...partner]), ...options];
  }

  #comparison(
    { kind, not, gap: field }: UsableForm,
    by: number,
    owners: readonly number[],
  ): NumberedFact | undefined {
    const { frame, street } = this.lists;
    const { arity } = KINDS[kind];
    const chosen = owners.slice(0, typeof arity === 'number' ? arity : 2);
    const values = chosen.map((owner) => this.#valueOf(owner, this.#listBut(by)));
    const fact = { kind, values, by: by || undefined, not };
    const amounts = frame.amounts[by] ?? [];
    const [a, b] = chosen.map((owner) => amounts[this.#valueOf(owner, by) % frame.size]);
    if (kind === 'sum')
      return { ...fact, values: this.#namesFirst(values), amount: rounded(a + b) };
    if (kind === 'ratio') return b > 0 ? { ...fact, factor: 2 } : undefined;
    if (!field) return fact;
    if (frame.rings.includes(by)) return { ...fact, gap: 2 };
    const gaps = amounts.flatMap((one) => amounts.map((other) => rounded(one - other)));
    const least = Math.min(...gaps.filter((each) => each > 0));
    const gap = field === 'gap' ? rounded(Math.abs(a - b)) : this.random.pick(gaps);
    // A gap of one house is "next to", and a bound that is the least or the most gap is no bound.
    const isSilly =
      field === 'gap' ? street && by === 0 && gap === 1 : gap <= least || gap === Math.max(...gaps);
    return isSilly ? undefined : { ...fact, [field]: gap };
  }

  #compound({ family, kind }: UsableForm, owners: number[]): NumberedFact | undefined {
    const { random, lists } = this;
    const trueCount = family === 'liars' ? PARTS - 1 : 1 + random.below(PARTS - 1);
    const isSo = random.below(2) === 0;
    // A condition only tells something if both its parts are true, or both false.
    const truths =
      kind === 'count'
        ? random.shuffled(range(PARTS).map((at) => at < trueCount))
        : [isSo, kind === 'if' ? isSo : !isSo];
    const parts = truths.map((isTrue, at): NumberedFact => {
      const isDenial = (family === 'liars' || (kind === 'if' && at > 0)) && random.below(3) === 0;
      return { ...this.#match(owners[at], isTrue !== isDenial), not: isDenial || undefined };
    });
    const mentions = parts.flatMap(({ values }) => values);
    if (new Set(mentions).size < mentions.length) return undefined;
    if (kind === 'if' || kind === 'any') return compoundOf(kind, parts);
    const bounds = { min: trueCount, max: trueCount };
    if (family !== 'liars') return compoundOf('count', parts, bounds);
    // Nobody speaks of themselves, since a verb's first person cannot be told from its third.
    const speakers = random.shuffled(lists.frame.valuesIn(lists.people ?? 0));
    const speeches = parts.map((part, at) => ({ ...part, saidBy: speakers[at] }));
    return speeches.some(({ values, saidBy }) => values.includes(saidBy))
      ? undefined
      : compoundOf('count', speeches, bounds);
  }

  /** For values whose order makes no difference: "Ada and the cat owner" reads better. */
  #namesFirst(values: readonly number[]): number[] {
    const { frame, people } = this.lists;
    const isName = (value: number): number => Number(frame.categoryOf[value] === people);
    return values.toSorted((a, b) => isName(b) - isName(a));
  }

  /** Any list but that one. Names come up twice as often, since clues about people read best. */
  #listBut(barred?: number): number {
    const { frame, people } = this.lists;
    const all = [...range(frame.categories), ...(people === undefined ? [] : [people])];
    return this.random.pick(all.filter((list) => list !== barred));
  }
}

function rounded(amount: number): number {
  return Math.round(amount * PRECISION) / PRECISION;
}
