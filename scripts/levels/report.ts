import { deduce, type Level } from '../../src/define/vitral.js';
import { ruleSentence, vitralWords } from '../../src/language/vitral/wording.js';

/** A level's size and difficulty on one line, and its rules below that if they are wanted. */
export function report(label: string, level: Level, withRules: boolean): string {
  const { title, rows, cols, rules } = level;
  const { solved, difficulty, steps } = deduce(level);
  const reaches = steps.filter((step) => step.reach).length;
  const summary = [
    `${label.padStart(2)}  ${title.padEnd(16)}`,
    `${rows}×${cols}`,
    `${String(rules.length).padStart(2)} rules`,
    solved
      ? `${difficulty.padEnd(6)}  reach on ${reaches} of ${steps.length} steps`
      : 'needs a guess',
  ].join('  ');
  const sentences = rules.map((rule) => `      ${ruleSentence(rule, cols, vitralWords('en'))}`);
  return [summary, ...(withRules ? sentences : [])].join('\n');
}
