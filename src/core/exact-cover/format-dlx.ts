import { InputError } from '../shared/input-error.js';
import { plainSpacing } from '../shared/text.js';
import { checkProblem } from './check-problem.js';
import { wordsOf } from './formats/lines.js';
import type { Problem } from './problem.js';
import { EMPTY_ROW } from './formats/read-dlx.js';

/** Knuth's programs take names of eight characters and colours of one, with no `:` or `|`. */
const NAME_LENGTH = 8;
const COLOR_LENGTH = 1;
const PRINTABLE = /^[!-9;-_a-{}~]+$/;
const DIGITS =
  '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%&()*+,-./;<=>?@[]^_{}~';

/**
 * Writes a problem as DLX text. A name that other solvers would refuse is shortened, and kept in
 * a comment, as are the names of the rows; `parseProblem` puts them back.
 */
export function formatDlx(problem: Problem): string {
  const { primary, secondary, rows } = checkProblem(problem);
  if (primary.length === 0) {
    throw new InputError({ place: 'primary', cause: 'DLX text needs a primary column.' });
  }
  const lines = ['| DLX'];
  const names = [...primary, ...secondary];
  const words = shortNames(names, NAME_LENGTH);
  names.forEach((name, column) => {
    if (words[column] !== name) lines.push(`| column ${words[column]} = ${oneLine(name)}`);
  });

  const colors = [...new Set(rows.flatMap((row) => row.colors ?? []))].filter((c) => c !== null);
  const letters = new Map(shortNames(colors, COLOR_LENGTH).map((word, i) => [colors[i], word]));
  for (const [color, letter] of letters) {
    // Two colours that differ only in spacing or quotes would be read back as one.
    const survives = color === oneLine(color) && !/[‘’“”]/.test(color);
    if (letter !== color && survives) lines.push(`| color ${letter} = ${color}`);
  }

  const bar = secondary.length > 0 ? ['|'] : [];
  lines.push([...words.slice(0, primary.length), ...bar, ...words.slice(primary.length)].join(' '));
  for (const { name, columns, colors } of rows) {
    if (name) lines.push(`| row = ${oneLine(name)}`);
    const ones = columns.map((column, i) =>
      colors?.[i] ? `${words[column]}:${letters.get(colors[i])}` : words[column],
    );
    lines.push(ones.join(' ') || EMPTY_ROW);
  }
  return `${lines.join('\n')}\n`;
}

function oneLine(name: string): string {
  return wordsOf(plainSpacing(name)).join(' ');
}

/** A different word for each name: the name itself where it will do, or else its first letters. */
function shortNames(names: readonly string[], length: number): string[] {
  const fits = (name: string): boolean => name.length <= length && PRINTABLE.test(name);
  const reserved = new Set(names.filter(fits));
  const taken = new Set<string>();
  let serial = 0;
  return names.map((name) => {
    const stem = name.normalize('NFD').replace(/\W/g, '');
    let word = fits(name) ? name : stem.slice(0, length);
    while (!word || taken.has(word) || (word !== name && reserved.has(word))) {
      const suffix = numeral(serial++);
      word = stem.slice(0, Math.max(0, length - suffix.length)) + suffix;
    }
    taken.add(word);
    return word;
  });
}

function numeral(number: number): string {
  const last = DIGITS[number % DIGITS.length];
  return number < DIGITS.length ? last : numeral(Math.floor(number / DIGITS.length)) + last;
}
