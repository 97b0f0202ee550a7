import { DIFFICULTIES, type Difficulty } from '../../src/core/shared/difficulty.js';
import { range } from '../../src/core/shared/range.js';
import { countSolutions, generate } from '../../src/define/vitral.js';

const SIZES = ['2×3', '3×3', '3×4', '4×4', '4×5', '5×5'];
const SEEDS = 21;

/** Prints the median and the worst time to generate a level of each size and difficulty. */
export async function benchVitral(): Promise<void> {
  // The first levels would otherwise pay for the compiler.
  timesOf('3×4', 'hard');
  console.log(`Vitral generation in ms, median / worst of ${SEEDS} seeds\n`);
  console.log(`| Size | ${DIFFICULTIES.join(' | ')} |`);
  console.log(`| --- |${' ---: |'.repeat(DIFFICULTIES.length)}`);
  for (const size of SIZES) {
    const figures = DIFFICULTIES.map((difficulty) => {
      const times = timesOf(size, difficulty).sort((a, b) => a - b);
      return `${times[SEEDS >> 1].toFixed(1)} / ${times[SEEDS - 1].toFixed(1)}`;
    });
    console.log(`| ${size} | ${figures.join(' | ')} |`);
  }
}

function timesOf(size: string, difficulty: Difficulty): number[] {
  const [rows, cols] = size.split('×').map(Number);
  return range(SEEDS).map((seed) => {
    const start = performance.now();
    const level = generate({ rows, cols, difficulty, seed });
    const time = performance.now() - start;
    if (countSolutions(level) !== 1) throw new Error(`${level.id} does not have one solution.`);
    return time;
  });
}
