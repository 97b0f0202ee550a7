import { withValue } from '../template.js';
import { fitsBeat, type Phrases } from './phrases.js';
import {
  isAboutCell,
  isAmong,
  type CellClaim,
  type Claim,
} from '../../../core/zebra/proof/proof.js';

/** What the beats so far have told, which decides how the next one speaks of a claim. */
export class Told {
  constructor(
    readonly phrases: Phrases,
    /** The guesses that stand, the latest last. */
    readonly guesses: readonly CellClaim[] = [],
    /** The guesses, and what has been drawn from them. */
    private readonly supposed: readonly Claim[] = [],
    /** What the last beat ended on, which need not be said again. */
    private readonly last: readonly Claim[] = [],
    readonly lastText = '',
  ) {}

  /** The mood of whatever is concluded now. */
  get mood(): 'known' | 'would' {
    return this.guesses.length > 0 ? 'would' : 'known';
  }

  supposing(guess: CellClaim): Told {
    return new Told(this.phrases, [...this.guesses, guess], [...this.supposed, guess], [guess]);
  }

  concluding(claims: readonly Claim[], text: string): Told {
    const supposed = this.mood === 'would' ? [...this.supposed, ...claims] : [];
    return new Told(this.phrases, this.guesses, supposed, claims, text);
  }

  /** New claims as clauses. */
  conclusions(claims: readonly Claim[]): string[] {
    const { phrases, mood } = this;
    return [
      ...phrases.runsOf(claims.filter(isAboutCell)).map((run) => phrases.clause(run, mood)),
      ...claims.filter((claim) => 'part' in claim).map((claim) => phrases.partClause(claim, mood)),
    ];
  }

  /** Earlier claims as clauses. The part that "that part" may point at comes last. */
  clauses(claims: readonly Claim[], form: 'marks' | 'options' = 'marks'): string[] {
    const { phrases } = this;
    const parts = claims.filter((claim) => 'part' in claim).filter(({ part }) => !part.isWhole);
    return [
      ...phrases
        .runsOf(claims.filter(isAboutCell), form === 'options' ? 'as-said' : 'best')
        .map((run) => {
          const marks = run.others.map((other) => ({ ...run, other }));
          return phrases.clause(
            form === 'options' ? phrases.asOptions(run) : run,
            this.moodOf(marks),
          );
        }),
      ...parts.reverse().map((claim) => phrases.partClause(claim, this.moodOf([claim]))),
    ];
  }

  /** Premises as sentences. */
  sentences(premises: readonly Claim[]): string[] {
    const clauses = this.clauses(premises);
    const quotes = premises.some((claim) => 'part' in claim && !claim.part.isWhole);
    return quotes ? clauses : this.paired(clauses);
  }

  /** Two short clauses share a sentence. */
  paired(clauses: string[]): string[] {
    const joined = this.phrases.together(clauses);
    return clauses.length === 2 && fitsBeat(joined) ? [joined] : clauses;
  }

  /** Sentences for the premises that the reader does not have in mind. */
  recall(premises: readonly Claim[]): string[] {
    return this.sentences(premises.filter((claim) => !this.wasJustTold(claim)));
  }

  /** A clause with "then" if it follows from the last beat alone, and else after all its premises. */
  leadingTo(premises: readonly Claim[], clause: string): string[] {
    const { so, then } = this.phrases.words;
    if (this.sentences(premises).length === 0) return [clause];
    if (this.recall(premises).length === 0) return [withValue(then, clause)];
    const told = premises.filter((claim) => isAboutCell(claim) || !this.wasJustTold(claim));
    return [...this.sentences(told), withValue(so, clause)];
  }

  moodOf(claims: readonly Claim[]): 'known' | 'would' {
    return claims.some((claim) => isAmong(claim, this.supposed)) ? 'would' : 'known';
  }

  wasJustTold(claim: Claim): boolean {
    return isAmong(claim, this.last) && (isAboutCell(claim) || this.last.length === 1);
  }
}
