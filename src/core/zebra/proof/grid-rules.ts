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
  return findings.filter(isPlain).flatMap((finding) => draftsOf(notes, finding));
}

function draftsOf(notes: Notes, finding: GridFinding): Draft | Draft[] {
  const { frame, grid } = notes;
  const { value, category, keep } = finding;
  const lost = crosses(value, frame.valuesIn(category, frame.all & ~keep));
  const ticks = isSingle(keep) && finding.technique !== 'no-overlap';
  const conclusions = ticks ? [tick(value, frame.valuesIn(category, keep)[0])] : lost;
  const resting = (rule: Rule, premises: readonly CellClaim[]): Draft => ({
    conclusions,
    trimmedTo: (used) => ({ ...rule, premises, conclusions: used }),
  });

  switch (finding.technique) {
    case 'last-cell':
      return resting({ rule: 'last-cell' }, notes.marksOn(finding));
    case 'link': {
      const { via } = finding;
      const ofVia = (claim: CellClaim): CellClaim => ({ ...claim, value: via });
      const trimmedTo: Draft['trimmedTo'] = (used) => {
        const premises = [tick(value, via), ...used.filter(isAboutCell).map(ofVia)];
        return { rule: 'link', premises, conclusions: used };
      };
      // A ✗ that is on the grid can be copied without the ✓ beside it.
      const shown = ticks ? lost.filter((claim) => notes.isGiven(ofVia(claim))) : [];
      return [shown, conclusions].map((claims) => ({ conclusions: claims, trimmedTo }));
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
