/**
 * Scores the English reader on a file of puzzles with known answers.
 *
 *     npm run score -- FILE.jsonl [--feedback]
 *
 * Each line has `id`, `text`, `solution` (rows of values that belong together) and `ordered`
 * (true where the rows stand in house order). It fails on a wrong answer or a crash.
 */
import { readFileSync } from 'node:fs';
import { isInputError } from '../src/core/shared/input-error.js';
import { parsePuzzle } from '../src/core/zebra/parse-puzzle.js';
import { solve } from '../src/core/zebra/solve.js';

interface Sample {
  readonly id: string;
  readonly text: string;
  readonly solution: readonly (readonly string[])[];
  readonly ordered?: boolean;
}

const VERDICTS = ['right', 'refused', 'silently wrong', 'crashed'] as const;

interface Outcome {
  readonly verdict: (typeof VERDICTS)[number];
  readonly reason?: string;
}

function judge({ text, solution, ordered }: Sample, feedback: boolean): Outcome {
  try {
    const { status, rows = [] } = solve(parsePuzzle(text, { feedback }));
    if (status !== 'unique') return { verdict: 'refused', reason: `solutions: ${status}` };
    const holds = (row: readonly string[], wanted: readonly string[]): boolean =>
      wanted.every((value) => row.map(plain).includes(plain(value)));
    const isRight = solution.every((wanted, index) =>
      ordered ? holds(rows[index] ?? [], wanted) : rows.some((row) => holds(row, wanted)),
    );
    return isRight
      ? { verdict: 'right' }
      : { verdict: 'silently wrong', reason: JSON.stringify(rows) };
  } catch (error) {
    return isInputError(error)
      ? { verdict: 'refused', reason: error.message }
      : { verdict: 'crashed', reason: String(error) };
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
      if (typeof sample.text === 'string' && Array.isArray(sample.solution)) return sample;
    } catch {
      // Reported below, like a line of the wrong shape.
    }
    return stop(`${file}, line ${index + 1}: expected JSON with "text" and "solution".`);
  });
}

const [file, ...extra] = process.argv.slice(2).filter((argument) => argument !== '--feedback');
if (!file || extra.length > 0) stop('Usage: npm run score -- FILE.jsonl [--feedback]');
const samples = samplesIn(file);
if (samples.length === 0) stop(`${file} has no puzzles.`);

const outcomes = samples.map((sample) => {
  const outcome = judge(sample, process.argv.includes('--feedback'));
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
if (outcomes.some((verdict) => verdict === 'silently wrong' || verdict === 'crashed'))
  process.exitCode = 1;
