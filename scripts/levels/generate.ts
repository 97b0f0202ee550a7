// Makes the chapters again from the teaching plan.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { chapters, type Level } from '../../src/define/vitral.js';
import { runCommand } from './command.js';
import { makeChapter } from './make-chapter.js';
import { PLAN } from './plan.js';
import { report } from './report.js';

const FILE = fileURLToPath(new URL('../../src/core/vitral/chapters/windows.ts', import.meta.url));

await runCommand('Usage: npm run levels:generate -- [CHAPTER…] [--dry]', async () => {
  const { values, positionals } = parseArgs({
    options: { dry: { type: 'boolean', default: false } },
    allowPositionals: true,
  });
  const asked = positionals.map((text) => {
    if (/^\d+$/.test(text) && PLAN[Number(text) - 1]) return Number(text);
    throw new Error(`Expected a chapter from 1 to ${PLAN.length}, found "${text}".`);
  });

  const levels = PLAN.map((_, index) => {
    const isKept = asked.length > 0 && !asked.includes(index + 1) && index < chapters.length;
    if (isKept) return chapters[index];
    const level = makeChapter(index + 1);
    console.log(report(String(index + 1), level, asked.length > 0));
    if (asked.length > 0) console.log(drawing(level));
    return level;
  });
  if (values.dry) return;
  const options = { ...(await resolveConfig(FILE)), filepath: FILE };
  writeFileSync(FILE, await format(sourceOf(levels), options));
  console.log(`Wrote ${FILE}`);
});

function drawing({ solution = [], cols }: Level): string {
  return solution.map((code, cell) => `${cell % cols === 0 ? '\n      ' : ' '}${code}`).join('');
}

function sourceOf(levels: readonly Level[]): string {
  const windows = levels.map(({ title, intro, rows, cols, solution = [], rules }) =>
    JSON.stringify({ title, intro, rows, cols, solution: solution.join(' '), rules }),
  );
  return `// Written by \`npm run levels:generate\` from scripts/levels/plan.ts.
import type { Level } from '../level.js';

type Window = Omit<Level, 'id' | 'dice' | 'solution'> & { readonly solution: string };

export const WINDOWS: readonly Window[] = [${windows.join(',')}];
`;
}
