import { countOf, isSingle } from '../bits.js';
import { findAll, SWEEPS, type Finding } from '../deduce/techniques.js';
import type { Draft, Notes } from './notes.js';
import { crosses, isAboutCell, tick, type CellClaim, type Rule } from './proof.js';

type GridFinding = Extract<Finding, { technique: 'last-cell' | 'link' | 'pair' | 'no-overlap' }>;

/** What one of the techniques that use no clue finds in the notes. */
export function gridDrafts(notes: Notes, technique: GridFinding['technique']): Draft[] {
  const findings = findAll(SWEEPS[technique], notes.grid, []) as GridFinding[];
  // A line with one cell left is about to get its ✓, and then a link says the same more plainly.
  const isPlain = (finding: GridFinding): boolean =>
    finding.technique !== 'no-overlap' ||
    [finding.value, finding.other].every(
      (value) => !isSingle(notes.grid.open(value, finding.across)),
    );
  return findings.filter(isPlain).map((finding) => draftOf(notes, finding));
}

function draftOf(notes: Notes, finding: GridFinding): Draft {
  const { frame, grid } = notes;
  const { value, category, keep } = finding;
  const conclusions =
    isSingle(keep) && finding.technique !== 'no-overlap'
      ? [tick(value, frame.valuesIn(category, keep)[0])]
      : crosses(value, frame.valuesIn(category, frame.all & ~keep));
  const resting = (rule: Rule, premises: readonly CellClaim[]): Draft => ({
    conclusions,
    trimmedTo: (used) => ({ ...rule, premises, conclusions: used }),
  });

  switch (finding.technique) {
    case 'last-cell':
      return resting({ rule: 'last-cell' }, notes.marksOn(finding));
    case 'link': {
      const { via } = finding;
      return {
        conclusions,
        trimmedTo: (used) => {
          const copied = used.filter(isAboutCell).map((claim) => ({ ...claim, value: via }));
          return { rule: 'link', premises: [tick(value, via), ...copied], conclusions: used };
        },
      };
    }
    case 'pair': {
      const across = frame.categoryOf[value];
      const values = frame.valuesIn(category, keep);
      const options = frame.valuesIn(across, finding.options);
      const premises = values.flatMap((each) => notes.marksOn({ value: each, category: across }));
      // The two options are lost to the same values, and are told as one.
      const others = frame.valuesIn(category, frame.all & ~keep);
      return {
        ...resting({ rule: 'pair', values, options }, premises),
        conclusions: options.flatMap((option) => crosses(option, others)),
      };
    }
    case 'no-overlap': {
      const { across } = finding;
      const [narrower, wider] = [value, finding.other].sort(
        (a, b) => countOf(grid.open(a, across)) - countOf(grid.open(b, across)),
      );
      const options = frame.valuesIn(across, grid.open(narrower, across));
      return resting({ rule: 'no-overlap', value: narrower, options }, [
        ...notes.marksOn({ value: narrower, category: across }),
        ...crosses(wider, options),
      ]);
    }
  }
}
