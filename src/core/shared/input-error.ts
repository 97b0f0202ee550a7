/** One fault in somebody's input. */
export interface InputProblem {
  /** Where it is, in the author's terms: "line 4", "rules[2].index", "the houses attribute". */
  readonly place: string;
  /** What is wrong, as a whole sentence. */
  readonly cause: string;
  /** The line, counted from 1, where the input is text. */
  readonly line?: number;
}

const MOST_IN_MESSAGE = 8;

/** Input that cannot be used. The message gives place and cause; `problems` lists every fault. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly InputProblem[];

  constructor(problems: InputProblem | readonly InputProblem[]) {
    const all = [problems].flat();
    const lines = all.slice(0, MOST_IN_MESSAGE).map(({ place, cause }) => `${place}: ${cause}`);
    if (all.length > lines.length) lines.push(`… and ${all.length - lines.length} more.`);
    super(lines.join('\n'));
    this.problems = all;
  }
}

export function atLine(line: number, cause: string): InputProblem {
  return { place: `line ${line}`, cause, line };
}

export function refuseIfAny(problems: readonly InputProblem[]): void {
  if (problems.length > 0) throw new InputError(problems);
}

/** Goes by name, because each standalone script has its own copy of the class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}
