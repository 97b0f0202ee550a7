// Validates the chapters, or the level files that it is given, and prints their difficulty.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { finish } from '../../src/core/shared/work.js';
import { chapters, countSolutions, deduce, parseLevel } from '../../src/define/vitral.js';
import type { Level } from '../../src/define/vitral.js';
import { solutionOf } from '../../src/core/vitral/solve.js';
import { runCommand } from './command.js';
import { report } from './report.js';

const BUDGET = 100_000;

await runCommand('Usage: npm run levels -- [--rules] [LEVEL.json…]', () => {
  const { values, positionals: files } = parseArgs({
    options: { rules: { type: 'boolean', default: false } },
    allowPositionals: true,
  });
  for (const file of files) validate(file, () => readFileSync(file, 'utf8'), values.rules);
  if (files.length > 0) return;

  const taught = new Set<string>();
  chapters.forEach((chapter, index) => {
    for (const type of chapter.intro ?? []) taught.add(type);
    validate(String(index + 1), () => JSON.stringify(chapter), values.rules, taught);
  });
});

function validate(
  label: string,
  read: () => string,
  withRules: boolean,
  taught?: Set<string>,
): void {
  const faults: string[] = [];
  try {
    const level = parseLevel(read());
    finish(solutionOf(level));
    console.log(report(label, level, withRules));
    faults.push(...faultsOf(level, taught));
  } catch (error) {
    faults.push(...(error instanceof Error ? error.message : String(error)).split('\n'));
  }
  for (const fault of faults) console.error(`${label}: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

function faultsOf(level: Level, taught?: Set<string>): string[] {
  const untaught = level.rules.flatMap(({ type }, number) =>
    taught?.has(type) === false ? [`rules[${number}]: ${type} has not been taught yet.`] : [],
  );
  if (countSolutions(level, { limit: 2, budget: BUDGET }) > 1) {
    return [...untaught, 'rules: They allow more than one solution.'];
  }
  return deduce(level).solved ? untaught : [...untaught, 'rules: Deduction does not finish it.'];
}
