import type { Problem } from '../../exact-cover/problem.js';
import { distinct } from './labels.js';

/** Something that a row says, such as "the cat is in house 2", and the colours by which it does. */
export interface Claim {
  /** For the row's name. A claim that the name need not tell has none. */
  readonly name?: string;
  /** Secondary columns. */
  readonly columns: readonly number[];
  readonly colors: readonly string[];
}

/** An exact-cover problem in the making. Primary and secondary columns are each numbered from 0. */
export class ColoredMatrix {
  readonly #primary: string[] = [];
  readonly #secondary: string[] = [];
  readonly #rows: { name: string; columns: number[]; colors: (string | null)[] }[] = [];

  get primaryCount(): number {
    return this.#primary.length;
  }

  addPrimary(name: string): number {
    return this.#primary.push(name) - 1;
  }

  addSecondary(name: string): number {
    return this.#secondary.push(`${name}?`) - 1;
  }

  /** Adds a row that covers some primary columns and makes some claims, unless two want one place. */
  addRow(heading: string, covered: readonly number[], claims: readonly Claim[]): void {
    // Made at their full length: arrays that grow take several times the room, in every row.
    const length = claims.reduce((sum, claim) => sum + claim.columns.length, covered.length);
    const columns = Array<number>(length).fill(-1);
    const colors = Array<string | null>(length).fill(null);
    let at = 0;
    for (const column of covered) columns[at++] = column;
    let said = '';
    for (const claim of claims) {
      if (claim.name) said += said ? `, ${claim.name}` : claim.name;
      for (let i = 0; i < claim.columns.length; i++) {
        if (columns.includes(claim.columns[i], covered.length)) return;
        columns[at] = claim.columns[i];
        colors[at++] = claim.colors[i];
      }
    }
    this.#rows.push({
      name: heading && said ? `${heading}: ${said}` : heading || said,
      columns,
      colors,
    });
  }

  /** Numbers the secondary columns after the primary ones, so nothing can be added afterwards. */
  finish(): Problem {
    const { primaryCount } = this;
    const rows = this.#rows;
    for (const { columns, colors } of rows) {
      for (let i = 0; i < columns.length; i++) if (colors[i] !== null) columns[i] += primaryCount;
    }
    const names = distinct([...this.#primary, ...this.#secondary]);
    return {
      primary: names.slice(0, primaryCount),
      secondary: names.slice(primaryCount),
      rows,
    };
  }
}
