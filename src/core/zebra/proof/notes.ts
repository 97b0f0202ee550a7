import { valuesOf, type Cell } from '../cell.js';
import type { Frame } from '../frame.js';
import { rivalsOf } from '../game.js';
import { Grid } from '../grid.js';
import { cellIn, crosses, denialOf, isAboutCell, isAmong, subjectOf, tick } from './proof.js';
import type { CellClaim, Claim, Clash, Inference, Line, Part } from './proof.js';

/** An inference that has been found. Its premises depend on which of its conclusions get used. */
export interface Draft {
  readonly conclusions: readonly Claim[];
  trimmedTo(used: readonly Claim[]): Inference;
}

/** What is known while a proof is sought, and how each thing came to be known. */
export class Notes {
  readonly grid: Grid;
  clash?: Clash;

  private readonly known: Map<Cell | Part, boolean>;
  /** What was known before the first draft. */
  private given: ReadonlyMap<Cell | Part, boolean>;
  private readonly drafts: Draft[] = [];

  /** Empty notes, or notes that take all that `outer` knows as given. */
  constructor(
    readonly frame: Frame,
    outer?: Notes,
  ) {
    this.grid = outer?.grid.copy() ?? Grid.of(frame);
    this.known = new Map(outer?.known);
    this.given = new Map(this.known);
  }

  static of(frame: Frame, claims: readonly Claim[]): Notes {
    const notes = new Notes(frame);
    for (const claim of claims) notes.suppose(claim);
    return new Notes(frame, notes);
  }

  truthOf(claim: Claim): boolean | undefined {
    const isTrue = this.known.get(subjectOf(claim));
    return isTrue === undefined ? undefined : isTrue === claim.isTrue;
  }

  isGiven(claim: Claim): boolean {
    return this.given.get(subjectOf(claim)) === claim.isTrue;
  }

  /** The claim or its denial, whichever is known. */
  knownOf<Kind extends Claim>(claim: Kind): Kind[] {
    const truth = this.truthOf(claim);
    return truth === undefined ? [] : [truth ? claim : denialOf(claim)];
  }

  /** The ✓ of a line, or else its ✗ marks. */
  marksOn({ value, category }: Line): CellClaim[] {
    const { frame, grid } = this;
    if (frame.categoryOf[value] === category) return [];
    const [partner] = frame.valuesIn(category, grid.tick(value, category));
    if (partner !== undefined) return [tick(value, partner)];
    return crosses(value, frame.valuesIn(category, frame.all & ~grid.open(value, category)));
  }

  suppose(claim: Claim): void {
    this.given = new Map(this.given).set(subjectOf(claim), claim.isTrue);
    this.learn(claim);
  }

  /** Says whether the draft brought any news. */
  add(draft: Draft): boolean {
    const news = draft.conclusions.filter((claim) => this.truthOf(claim) !== true);
    if (this.clash || news.length === 0) return false;
    this.drafts.push(draft);
    const denied = news.find((claim) => this.truthOf(claim) === false);
    if (denied) this.clash = this.clashWith(denied);
    else for (const claim of news) this.learn(claim);
    return true;
  }

  /** The inferences that lead to some claims, and the given claims that they start from. */
  trace(goals: readonly Claim[]): { inferences: Inference[]; given: Claim[] } {
    const { drafts } = this;
    const uses = drafts.map((): Claim[] => []);
    const given: Claim[] = [];
    /** Picks drafts, from the first so many, that give the claims. */
    const sourcesOf = (claims: readonly Claim[], count: number): number[] => {
      const sources: number[] = [];
      let wanted = claims.filter((claim) => !this.isGiven(claim));
      given.push(...claims.filter((claim) => !wanted.includes(claim) && !isAmong(claim, given)));
      while (wanted.length > 0) {
        // One inference that gives several of the claims is shorter to tell than several.
        const gains = drafts
          .slice(0, count)
          .map(({ conclusions }) => wanted.filter((claim) => isAmong(claim, conclusions)));
        const most = Math.max(1, ...gains.map(({ length }) => length));
        const best = gains.findIndex(({ length }) => length === most);
        sources.push(best);
        uses[best].push(...gains[best]);
        wanted = wanted.filter((claim) => !gains[best].includes(claim));
      }
      return sources;
    };

    const ends = sourcesOf(goals, drafts.length);
    const found = new Map<number, { inference: Inference; sources: number[] }>();
    for (const [index, draft] of [...drafts.entries()].reverse()) {
      if (uses[index].length === 0) continue;
      const inference = draft.trimmedTo(
        draft.conclusions.filter((each) => isAmong(each, uses[index])),
      );
      found.set(index, { inference, sources: sourcesOf(inference.premises, index) });
    }

    // Each inference is told as late as it can be, just before the first that uses it.
    // The one that gives the most comes last.
    const inferences = new Set<Inference>();
    const visit = (indices: readonly number[]): void => {
      for (const index of indices.toReversed()) {
        const step = found.get(index);
        if (!step || inferences.has(step.inference)) continue;
        visit(step.sources);
        inferences.add(step.inference);
      }
    };
    visit(ends);
    return { inferences: [...inferences], given };
  }

  private learn(claim: Claim): void {
    this.known.set(subjectOf(claim), claim.isTrue);
    if (!isAboutCell(claim)) return;
    const { value, other, isTrue } = claim;
    if (isTrue) {
      this.grid.join(value, other);
      this.add({
        conclusions: this.rivalsOf(claim).map(denialOf),
        trimmedTo: (conclusions) => ({ rule: 'taken', premises: [claim], conclusions }),
      });
    } else {
      this.grid.part(value, other);
      this.clash ??= this.emptyLine(value, other) ?? this.emptyLine(other, value);
    }
  }

  /** A ✓ in each other cell of a claim's row and column, said of the value that they do not share. */
  private rivalsOf(claim: CellClaim): CellClaim[] {
    return rivalsOf(cellIn(claim), this.frame.size).map((cell) => {
      const [a, b] = valuesOf(cell);
      return a === claim.value || b === claim.value
        ? tick(claim.value, a + b - claim.value)
        : tick(a + b - claim.other, claim.other);
    });
  }

  private clashWith(claim: Claim): Clash {
    const isNewTick = isAboutCell(claim) && claim.isTrue && !this.given.has(cellIn(claim));
    const rival = isNewTick && this.rivalsOf(claim).find((each) => this.truthOf(each));
    return rival
      ? { type: 'two-ticks', claims: [claim, rival] }
      : { type: 'opposites', claims: [claim, denialOf(claim)] };
  }

  private emptyLine(value: number, other: number): Clash | undefined {
    const claims = crosses(value, this.frame.valuesIn(this.frame.categoryOf[other]));
    return claims.every((claim) => this.truthOf(claim))
      ? { type: 'empty-line', claims }
      : undefined;
  }
}
