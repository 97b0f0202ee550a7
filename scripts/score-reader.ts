/**
 * Scores the English reader on a file of puzzles with known answers.
 *
 *     npm run score -- FILE.jsonl [--guesses | --answers]
 *
 * Each line has `id`, `text`, `solution` (rows of values that belong together) and `ordered`
 * (true where the rows stand in house order). It fails on a misreading or a crash. A puzzle is
 * misread if its one solution is wrong, or if any clue that was read is false in the answer.
 *
 * By default only certain clues count. `--guesses` takes guessed ones too, as `strict: false` does.
 * `--answers` writes the answer under each text, and asks whether the game is won by that answer.
 */
import { readFileSync } from 'node:fs';
import type { Category, Fact, ValueName } from '../src/core/zebra/puzzle.js';
import { finish } from '../src/core/shared/work.js';
import { answerOf } from '../src/core/zebra/answer.js';
import { checking } from '../src/core/zebra/checking.js';
import { readPuzzle } from '../src/authoring/reader/read-puzzle.js';
import { solve } from '../src/core/zebra/solve.js';

interface Sample {
  readonly id: string;
  readonly text: string;
  readonly solution?: readonly (readonly string[])[];
  readonly ordered?: boolean;
}

const VERDICTS = ['right', 'refused', 'misread', 'crashed'] as const;

interface Outcome {
  readonly verdict: (typeof VERDICTS)[number];
  readonly reason?: string;
}

function judge(sample: Sample, takesGuesses: boolean): Outcome {
  const { puzzle, categories, clues, problems } = readPuzzle(sample.text);
  const answer = factsOfAnswer(sample, categories);
  const isFalse = (facts: readonly Fact[]): boolean =>
    solve({ categories, clues: [{ text: 'The answer and a clue', facts: [...answer, ...facts] }] })
      .status === 'none';
  const misread =
    answer.length > 0 &&
    clues.find(
      ({ facts, guesses }) => facts && (takesGuesses || guesses.length === 0) && isFalse(facts),
    );
  if (misread)
    return { verdict: 'misread', reason: `${misread.text}\n${JSON.stringify(misread.facts)}` };
  const causes = [
    ...problems.map(({ place, cause }) => `${place}: ${cause}`),
    ...clues.flatMap(({ text, problem, guesses }) =>
      (problem ? [problem] : takesGuesses ? [] : guesses).map(({ cause }) => `${cause} [${text}]`),
    ),
  ];
  if (!puzzle || causes.length > 0) return { verdict: 'refused', reason: causes.join('\n') };

  const { status, rows = [] } = solve(puzzle);
  if (status !== 'unique') return { verdict: 'refused', reason: `solutions: ${status}` };
  return compared(rows, sample);
}

function judgeWithAnswer(sample: Sample): Outcome {
  const lines = sample.solution?.map((row) => row.join(', ')) ?? [];
  const { puzzle, problems, answerProblem } = readPuzzle(
    `${sample.text}\n\nAnswer:\n${lines.join('\n')}`,
  );
  if (!puzzle?.answer)
    return { verdict: 'refused', reason: (problems.at(0) ?? answerProblem)?.cause ?? 'no answer' };
  const { puzzle: checked, solution } = finish(checking(puzzle));
  if (!solution) return { verdict: 'refused', reason: 'no solution' };
  const rows = answerOf(checked.categories, solution).map((row) =>
    row.map((name) => (typeof name === 'string' ? name : name[1])),
  );
  return compared(rows, { ...sample, ordered: sample.ordered && checked.street });
}

function compared(rows: readonly (readonly string[])[], sample: Sample): Outcome {
  const holds = (row: readonly string[], wanted: readonly string[]): boolean =>
    wanted.every((value) => row.map(plain).includes(plain(value)));
  const isRight = (sample.solution ?? []).every((wanted, index) =>
    sample.ordered ? holds(rows[index] ?? [], wanted) : rows.some((row) => holds(row, wanted)),
  );
  return isRight ? { verdict: 'right' } : { verdict: 'misread', reason: JSON.stringify(rows) };
}

/** The answer as facts. A value that stands in two lists is left out. */
function factsOfAnswer(
  { solution = [], ordered }: Sample,
  categories: readonly Category[],
): Fact[] {
  const named = (wanted: string): ValueName[] => {
    const found = categories.flatMap(({ name, values }) =>
      values
        .filter((value) => plain(value) === plain(wanted))
        .map((value) => [name, value] as const),
    );
    return found.length === 1 ? found : [];
  };
  const street = ordered && categories.at(0)?.amounts ? categories[0] : undefined;
  return solution.flatMap((row, index) => {
    const house: ValueName[] = street ? [[street.name, street.values[index]]] : [];
    const [first, ...others] = [...house, ...row.flatMap(named)];
    return others.map((other): Fact => ({ kind: 'same', values: [first, other] }));
  });
}

function judgeOrCrash(sample: Sample, mode?: string): Outcome {
  try {
    return mode === '--answers' ? judgeWithAnswer(sample) : judge(sample, mode === '--guesses');
  } catch (error) {
    return { verdict: 'crashed', reason: String(error) };
  }
}

function plain(value: string): string {
  return String(value)
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

function samplesIn(file: string): Sample[] {
  let lines: string[];
  try {
    lines = readFileSync(file, 'utf8').split('\n');
  } catch {
    stop(`Cannot read ${file}.`);
  }
  return lines.flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      const sample = JSON.parse(line.trim()) as Sample;
      if (typeof sample.text === 'string' && Array.isArray(sample.solution ?? [])) return sample;
    } catch {
      // Reported below, like a line of the wrong shape.
    }
    return stop(
      `${file}, line ${index + 1}: expected JSON with a "text", and any "solution" as rows of values.`,
    );
  });
}

const [file, mode, ...extra] = process.argv.slice(2);
if (!file || extra.length > 0 || !/^(--guesses|--answers)?$/.test(mode ?? ''))
  stop('Usage: npm run score -- FILE.jsonl [--guesses | --answers]');
const samples = samplesIn(file);
if (samples.length === 0) stop(`${file} has no puzzles.`);

const outcomes = samples.map((sample) => {
  const outcome = judgeOrCrash(sample, mode);
  if (outcome.reason)
    console.log(`${sample.id}: ${outcome.verdict}\n${outcome.reason.replace(/^/gm, '  ')}`);
  return outcome.verdict;
});
for (const verdict of VERDICTS) {
  const count = outcomes.filter((each) => each === verdict).length;
  console.log(
    `${verdict}: ${count} of ${samples.length} (${((100 * count) / samples.length).toFixed(1)}%)`,
  );
}
if (outcomes.some((verdict) => verdict === 'misread' || verdict === 'crashed'))
  process.exitCode = 1;
