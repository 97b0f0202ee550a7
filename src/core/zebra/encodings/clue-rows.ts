import type { Work } from '../../shared/work.js';
import { highest, membersOf, type Bits } from '../bits.js';
import { freeLines, type Constraint } from '../clues/constraint.js';
import type { Bounds, Formula } from '../clues/formula.js';
import { waysWithin, type Ways } from '../clues/ways.js';
import type { Grid } from '../grid.js';
import type { Claim, ColoredMatrix } from './colored-matrix.js';
import { waitingRows, type Addition } from './waiting-rows.js';

export interface ClueRowsContext {
  readonly matrix: ColoredMatrix;
  /** Without marks. */
  readonly grid: Grid;
  /** The claims that a value has each partner in the category `axis`. */
  claimsOf(value: number, axis: number): readonly Claim[];
}

/** What a row says when its formula is false, and when it is true. Without one, there is no row. */
type Verdicts = readonly [ifFalse: Claim | undefined, ifTrue: Claim];

/** A clue itself has to be true, and nobody needs telling. */
const MUST_BE_TRUE: Verdicts = [undefined, { columns: [], colors: [] }];

/** One thing that a term can add to its total. */
interface Addend {
  readonly amount: number;
  readonly claim?: Claim;
}

/** A running total, or `in` or `out` once no later term can change whether it ends in range. */
type Subtotal = number | 'in' | 'out';

/**
 * Adds the columns and rows of one constraint. A simple one is a column with a row for each way.
 *
 * In a compound one, each part has such a column with its false ways too, and colours a secondary
 * column ✓ or ✗. The parts are then added up one at a time: a row reads the total so far and one
 * part's colour, and colours the next total. The answer fixes every one of these rows, so each
 * solution of the puzzle is exactly one solution of the matrix.
 */
export function* addingClueRows(
  { matrix, grid, claimsOf }: ClueRowsContext,
  constraint: Constraint,
  clueName: string,
): Work<void> {
  const { frame } = grid;
  const { values, axes, ways, formula } = constraint;
  const blank = grid.allowed(constraint);

  /** `lists` has the ways of each verdict. */
  function addWays(
    name: string,
    columns: readonly number[],
    lists: Ways[],
    verdicts: Verdicts,
  ): void {
    const covered = [matrix.addPrimary(name)];
    const allowed = columns.map((column): Bits => blank[column]);
    const free = freeLines(frame, constraint, columns);
    const places = free.map((column) => columns.indexOf(column));
    const choices = free.map((column) => claimsOf(values[column], axes[column]));
    verdicts.forEach((verdict, truth) => {
      if (!verdict) return;
      for (const way of waysWithin(lists[truth], allowed)) {
        const claims = choices.map((each, i) => each[highest(way[places[i]])]);
        claims.push(verdict);
        matrix.addRow(name, covered, claims);
      }
    });
  }

  function* addFormula(name: string, node: Formula, verdicts: Verdicts): Work<void> {
    yield;
    if (node.type === 'leaf') {
      addWays(name, node.columns, [node.falseWays, node.trueWays], verdicts);
      return;
    }
    const terms: Addend[][] = [];
    if (node.type === 'sum') {
      for (const column of node.columns) terms.push(amountsOf(column, node.amounts));
    } else {
      for (const [index, part] of node.parts.entries())
        terms.push(yield* addPart(name, index, part));
    }
    yield* addTotal(name, node, terms, verdicts, node.type === 'sum');
  }

  function* addPart(whole: string, index: number, part: Formula): Work<Addend[]> {
    const name = `${whole}.${index + 1}`;
    const columns = [matrix.addSecondary(name)];
    const [no, yes] = ['✗', '✓'].map((color) => ({ name: color, columns, colors: [color] }));
    yield* addFormula(name, part, [no, yes]);
    return [no, yes].map((claim, amount) => ({
      amount,
      claim: { ...claim, name: `${name} ${claim.name}` },
    }));
  }

  function amountsOf(column: number, amounts: readonly number[]): Addend[] {
    const isFree = frame.categoryOf[values[column]] !== axes[column];
    const claims = isFree ? claimsOf(values[column], axes[column]) : [];
    return membersOf(blank[column]).map((at) => ({ amount: amounts[at], claim: claims.at(at) }));
  }

  function* addTotal(
    name: string,
    bounds: Bounds,
    terms: Addend[][],
    verdicts: Verdicts,
    isSum: boolean,
  ): Work<void> {
    let before = new Map<Subtotal, Claim | undefined>([[0, undefined]]);
    for (const [index, addends] of terms.entries()) {
      yield;
      const isLast = index === terms.length - 1;
      const step = isLast ? name : `${name} Σ${index + 1}`;
      const covered = [matrix.addPrimary(step)];
      const columns = isLast ? [] : [matrix.addSecondary(step)];
      const settle = settling(bounds, terms.slice(index + 1));
      const after = new Map<Subtotal, Claim>();
      const additions: Addition[] = [];
      for (const [subtotal, read] of before) {
        for (const { amount, claim } of addends) {
          const next = typeof subtotal === 'number' ? settle(subtotal + amount) : subtotal;
          const truth = Number((next === 'in') !== bounds.not);
          const isOpen = typeof next === 'number';
          const verdict = verdicts[truth];
          if (!isOpen && !verdict) continue;
          const color = isOpen ? String(next) : '✗✓'[truth];
          const written =
            isLast && verdict ? verdict : { name: `Σ ${color}`, columns, colors: [color] };
          after.set(next, { ...written, name: `Σ ${color}` });
          additions.push([read, claim, written]);
        }
      }
      for (const addition of additions) {
        matrix.addRow(
          step,
          covered,
          addition.filter((claim) => claim !== undefined),
        );
      }
      for (const claims of waitingRows(additions, frame.size, isSum)) {
        matrix.addRow(step, covered, claims);
      }
      before = after;
    }
  }

  if (formula) {
    yield* addFormula(clueName, formula, MUST_BE_TRUE);
  } else {
    yield;
    addWays(clueName, [...blank.keys()], [[], ways], MUST_BE_TRUE);
  }
}

/** Tells whether a total is settled before the `rest` of the terms are added. That saves most rows. */
function settling({ min, max }: Bounds, rest: readonly Addend[][]): (total: number) => Subtotal {
  const [least, most] = [Math.min, Math.max].map((end) =>
    rest.reduce((sum, addends) => sum + end(...addends.map(({ amount }) => amount)), 0),
  );
  return (total) => {
    if (total + least > max || total + most < min) return 'out';
    // Rounded, so that 0.1 + 0.2 and 0.3 are one colour.
    return total + least >= min && total + most <= max ? 'in' : Number(total.toPrecision(15));
  };
}
