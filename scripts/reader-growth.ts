/**
 * Checks that the reader's time grows in line with the text: `npx tsx scripts/reader-growth.ts`.
 *
 * Each pattern is repeated to fill 24 kB and then 96 kB, in every part of a puzzle. Linear growth
 * makes the longer text 4 times as slow, and quadratic growth 16 times.
 */
import { Random } from '../src/core/shared/random.js';
import { readPuzzle } from '../src/authoring/reader/read-puzzle.js';

const [SHORT, LONG] = [24_000, 96_000];
const WORST_RATIO = 9;
/** Below this many milliseconds, a ratio is mostly noise. */
const NOTICEABLE = 150;

const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, pony\nAge: 1, 2, 3\n';

const PLACES: Readonly<Record<string, (filler: string) => string>> = {
  alone: (filler) => filler,
  story: (filler) => `${filler}\n\n${LISTS}1. Ada has the cat.`,
  value: (filler) => `Toy: kite, drum, ${filler}\n${LISTS}1. Ada has the cat.`,
  clue: (filler) => `${LISTS}1. Ada ${filler} cat.`,
  answer: (filler) => `${LISTS}1. Ada has the cat.\nAnswer:\n${filler}`,
  // Each clue is parsed by itself, which is slow enough to measure on a shorter text.
  clues: (filler) => LISTS + filler.replace(/[^]{340}/g, '\n1. $&').slice(0, filler.length / 4),
};

const PIECES = [
  'a',
  ' ',
  '\n',
  '1',
  '1,',
  '.',
  ', ',
  ': ',
  '(',
  '"',
  '*',
  '_',
  '[',
  '<',
  '<p>',
  '<a ',
  '<a "',
  '<!--',
  '&',
  '-',
  "'",
  'Ada ',
  'cat ',
  'and ',
  'or ',
  'not ',
  'the ',
  'one ',
  'of ',
  'between ',
  'is ',
  'who ',
  'twenty ',
  'hundred ',
  '2 ',
  'older than ',
  'A. ',
  'if ',
  '(means: ',
  '(Answer: ',
  '\nAnswer: ',
  'a | ',
  'Ada, ',
  '- a\n',
];

function cpuTime(text: string): number {
  const start = process.cpuUsage();
  readPuzzle(text);
  return process.cpuUsage(start).user / 1000;
}

const random = new Random('growth');
const mixtures = Array.from({ length: 40 }, () => random.shuffled(PIECES).slice(0, 3).join(''));
const patterns = [
  ...PIECES,
  'Ada has the cat and ',
  'of Ada and Ben , one ',
  'Ada, who is 2, ',
  'Ada has the cat. ',
  ...mixtures,
];

let slowest = { time: 0, name: '' };
for (const pattern of patterns) {
  for (const [place, textWith] of Object.entries(PLACES)) {
    const [short, long] = [SHORT, LONG].map((length) =>
      cpuTime(textWith(pattern.repeat(length / pattern.length))),
    );
    const name = `${JSON.stringify(pattern)} as ${place}`;
    if (long > slowest.time) slowest = { time: long, name };
    if (long > NOTICEABLE && long / short > WORST_RATIO) {
      console.log(`${name}: ${short.toFixed(0)} ms, then ${long.toFixed(0)} ms`);
      process.exitCode = 1;
    }
  }
}
console.log(
  `${patterns.length} patterns. Slowest: ${slowest.name}, ${slowest.time.toFixed(0)} ms.`,
);
