import { cpus, totalmem } from 'node:os';

/** Each is loaded only when it is asked for, so that one does not warm up or weigh on another. */
const BENCHMARKS: Record<string, () => Promise<unknown>> = {
  solver: async () => (await import('./solver.js')).benchSolver(),
  generator: async () => (await import('./generator.js')).benchGenerator(),
  compose: async () => (await import('./compose.js')).benchCompose(),
  clues: async () => (await import('./clues.js')).benchClues(),
  vitral: async () => (await import('./vitral.js')).benchVitral(),
  growth: async () => (await import('./growth.js')).benchGrowth(),
  page: async () => (await import('./page.js')).benchPage(),
  loading: async () => (await import('./loading.js')).benchLoading(),
};

const known = Object.keys(BENCHMARKS);
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark "${unknown[0]}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
const system = `${process.platform} ${process.arch}, Node ${process.versions.node}`;
console.log(`Machine: ${cpus()[0]?.model.trim()}, ${cpus().length} cores, ${memory}, ${system}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n## ${name}\n`);
  await BENCHMARKS[name]();
}
