import { isSingle, type Bits } from '../bits.js';
import { gridConstraintsOf, supported, type Constraint } from '../clues/constraint.js';
import { KINDS } from '../clues/kinds.js';
import { simpleFactsIn } from '../facts.js';
import type { Frame } from '../frame.js';
import { Grid } from '../grid.js';
import type { Draft, Notes } from './notes.js';
import { factIn } from './parts.js';
import { isAmong, cellIn, crosses, denialOf, fewest, isAboutCell, tick } from './proof.js';
import type { CellClaim, Claim, Line, Part, PartClaim } from './proof.js';

/** How much of the grid an inference from a clue may take in at once. */
export type Reach = 'no-marks' | 'ticks' | 'one-line' | 'all-marks';

/** What a fact about an order leaves on the line of each of its values, given the other lines. */
export function narrowing(notes: Notes, source: PartClaim, reach: Reach): Draft[] {
  const { fact } = source.part;
  if (!KINDS[fact.kind].ordered) return choices(notes, source, reach);
  const lines = linesOf(notes.frame, source.part, fact.by ?? 0);
  return lines.flatMap((line) => {
    const others = lines.filter((each) => each !== line).map((each) => notes.marksOn(each));
    const ticks = others.flat().filter(({ isTrue }) => isTrue);
    const crossed = others.filter((marks) => marks[0]?.isTrue === false);
    const premises = {
      'no-marks': [[]],
      ticks: ticks.length > 0 ? [ticks] : [],
      'one-line': crossed.map((marks) => [...marks, ...ticks]),
      'all-marks': crossed.length > 1 ? [others.flat()] : [],
    }[reach];
    return premises.flatMap((marks) => narrowed(notes.frame, source, line, marks));
  });
}

/** "The cat drinks tea or lives with Ada" leaves the cat no drink but tea and Ada's. */
function choices(notes: Notes, source: PartClaim, reach: Reach): Draft[] {
  const { frame } = notes;
  const { part } = source;
  if (reach === 'ticks' || reach === 'one-line') return [];
  const leaves = simpleFactsIn(part.fact);
  const isInEach = ({ value }: Line): boolean =>
    leaves.every(({ values }) => values.includes(value));
  const categories = new Set(constraintsFor(frame, source).flatMap(({ axes }) => axes));
  return [...categories].flatMap((category) => {
    const lines = linesOf(frame, part, category);
    return lines.filter(isInEach).flatMap((line) => {
      const marks = lines.flatMap((each) => (each === line ? [] : notes.marksOn(each)));
      return narrowed(frame, source, line, reach === 'no-marks' ? [] : marks);
    });
  });
}

function narrowed(
  frame: Frame,
  source: PartClaim,
  { value, category }: Line,
  marks: readonly CellClaim[],
): Draft[] {
  const constraints = constraintsFor(frame, source);
  const keptBy = (premises: readonly CellClaim[]): Bits => {
    const grid = gridOf(frame, premises);
    return constraints.reduce((bits, constraint) => {
      const { values, axes } = constraint;
      const column = values.findIndex((each, i) => each === value && axes[i] === category);
      return column < 0 ? bits : bits & supported(constraint, grid.allowed(constraint))[column];
    }, frame.all);
  };
  const keep = keptBy(marks);
  // A fact that cannot hold at all is left to `testing`.
  if (keep === 0) return [];
  // What the ✓ marks rule out by themselves has a plainer reason than the ✗ marks would give it.
  const ticks = marks.filter(({ isTrue }) => isTrue);
  const open = ticks.length < marks.length ? keptBy(ticks) : frame.all;
  const conclusions = [
    ...(isSingle(keep) && open === frame.all
      ? [tick(value, frame.valuesIn(category, keep)[0])]
      : []),
    ...crosses(value, frame.valuesIn(category, open & ~keep)),
  ];
  const trimmedTo: Draft['trimmedTo'] = (used) => {
    const lost = used
      .filter(isAboutCell)
      .reduce((bits, { other, isTrue }) => bits | (isTrue ? ~keep : frame.bitOf[other]), 0);
    const premises = fewest(marks, (rest) => (keptBy(rest) & lost) === 0);
    const options = frame.valuesIn(category, keptBy(premises));
    return { rule: 'narrow', source, options, premises: [source, ...premises], conclusions: used };
  };
  return [{ conclusions, trimmedTo }];
}

/** What a fact settles of the cells that join its own values, or of the parts that it counts. */
export function settling(
  notes: Notes,
  source: PartClaim,
  reach: 'no-marks' | 'all-marks',
): Draft[] {
  const { part } = source;
  const terms = termsOf(notes.frame, part);
  // Marks reach a fact about an order through its lines.
  const heeds = reach === 'all-marks' && !KINDS[part.fact.kind].ordered;
  const found = terms.flatMap((term) => {
    const known = heeds
      ? terms.filter((each) => each !== term).flatMap((each) => notes.knownOf(each))
      : [];
    const canBe = (claim: Claim, premises: readonly Claim[] = known): boolean =>
      canHold(notes.frame, source, [claim, ...premises]);
    const possible = [term, denialOf(term)].filter((claim) => canBe(claim));
    if (possible.length !== 1) return [];
    const [claim] = possible;
    return { claim, known, canBe };
  });
  const draftOf = (group: typeof found): Draft => ({
    conclusions: group.map(({ claim }) => claim),
    trimmedTo: (used) => {
      const [{ known, canBe }] = group;
      const others = known.filter((claim) => !isAmong(claim, used));
      const premises = fewest(others, (rest) => used.every((each) => !canBe(denialOf(each), rest)));
      return { rule: 'settle', source, premises: [source, ...premises], conclusions: used };
    },
  });
  // A count settles all its open terms for one reason. Other facts have a reason for each cell.
  const open = found.filter(({ claim }) => notes.truthOf(claim) === undefined);
  const groups = part.count && open.length > 0 ? [open] : found.map((each) => [each]);
  return groups.map(draftOf);
}

/** Whether what is known shows a part to be true, or to be false. */
export function testing(notes: Notes, part: Part, reach: 'ticks' | 'all-marks'): Draft[] {
  const { frame } = notes;
  const { fact } = part;
  const terms = termsOf(frame, part).flatMap((term) => notes.knownOf(term));
  const marks = KINDS[fact.kind].ordered
    ? [
        ...terms,
        ...linesOf(frame, part, fact.by ?? 0).flatMap((line) => notes.marksOn(line)),
      ].filter(({ isTrue }) => isTrue || reach === 'all-marks')
    : terms;
  return [true, false].flatMap((isTrue): Draft[] => {
    const claim = { part, isTrue };
    const isShown = (premises: readonly Claim[]): boolean =>
      !canHold(frame, denialOf(claim), premises);
    if (notes.truthOf(claim) || !isShown(marks)) return [];
    const conclusions = [claim];
    const trimmedTo: Draft['trimmedTo'] = () => ({
      rule: 'test',
      premises: fewest(marks, isShown),
      conclusions,
    });
    return [{ conclusions, trimmedTo }];
  });
}

function canHold(frame: Frame, claim: PartClaim, premises: readonly Claim[]): boolean {
  const { count } = claim.part;
  if (!count) {
    const grid = gridOf(frame, premises.filter(isAboutCell));
    const [constraint] = constraintsFor(frame, claim);
    return !grid.broken && supported(constraint, grid.allowed(constraint))[0] !== 0;
  }
  const { terms, min, max } = count;
  const countOf = (claims: readonly Claim[]): number =>
    claims.filter((each) => isAmong(each, premises)).length;
  const least = countOf(terms);
  const most = terms.length - countOf(terms.map(denialOf));
  return claim.isTrue ? least <= max && most >= min : least < min || most > max;
}

/** The claims that a part counts, or else a ✓ in each cell that joins two of its values. */
export function termsOf({ categoryOf }: Frame, { fact, count }: Part): readonly Claim[] {
  if (count) return count.terms;
  const values = [...new Set(fact.values)];
  const axis = KINDS[fact.kind].ordered ? (fact.by ?? 0) : undefined;
  const free = values.filter((value) => categoryOf[value] !== axis);
  return free.flatMap((a, i) =>
    free
      .slice(i + 1)
      .filter((b) => categoryOf[a] !== categoryOf[b])
      .map((b) => tick(a, b)),
  );
}

export function linesOf({ categoryOf }: Frame, { fact }: Part, category: number): Line[] {
  return [...new Set(fact.values)]
    .filter((value) => categoryOf[value] !== category)
    .map((value) => ({ value, category }));
}

function constraintsFor(frame: Frame, claim: PartClaim): Constraint[] {
  return gridConstraintsOf(frame, factIn(claim), claim.part.clue);
}

function gridOf(frame: Frame, marks: readonly CellClaim[]): Grid {
  return Grid.of(frame, new Map(marks.map((mark) => [cellIn(mark), mark.isTrue ? 'yes' : 'no'])));
}
