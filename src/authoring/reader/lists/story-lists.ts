import { capitalised } from '../../../core/shared/text.js';
import { PERSON } from '../text/english.js';
import { joined, lineOf, sentencesOf, type Passage } from '../text/passages.js';
import type { TypedList } from './typed-list.js';

const NAME = "\\p{Lu}[\\p{L}'’-]{0,20}(?: \\p{Lu}[\\p{L}'’-]{0,20})?";
const ITEM =
  "[\\p{L}\\d$£€][\\p{L}\\d'’$£€%-]{0,20}(?:[.:]\\d\\d?)?(?: [\\p{L}\\d'’-]{1,20}){0,3}?";
const runOf = (item: string): string =>
  `${item}(?:(?:, ${item}){1,8},?(?: (?:and|or) ${item})?| (?:and|or) ${item})`;
/** Names by their capitals; other values between a bracket, a colon or a verb, and a stop. */
const RUNS = [
  new RegExp(
    `(?<=[(:—–] ?| - |\\b(?:are|were|is|was|named|called|included?|either) )(?!not )${runOf(ITEM)}(?=[).;—–]| - |, (?:in|but|though|not|one|each)\\b|$)`,
    'gu',
  ),
  new RegExp(`(?<![\\p{L}'’])${runOf(NAME)}(?![\\p{L}'’])`, 'gu'),
];
const NO_LABEL =
  /^(a|an|the|their|his|her|its|are|were|is|was|named|called|included?|either|different|each|of|in|some|order|no|particular|two|three|four|five|six|seven|eight|nine|ten|and|respectively)$/i;
const AFTERTHOUGHT =
  /, (?:in (?:no particular|some|any) order|(?:but |though )?not necessarily .*)$/;

/** The lists that a story names in passing: "Three cousins (Ines, Karl and Mona) each have a pet". */
export function listsInStory(lines: readonly Passage[]): TypedList[] {
  const end = lines.findIndex(
    ({ marker, text }, at) => at > 0 && (marker === 'number' || /^clues\b/i.test(text)),
  );
  const story = lines.slice(0, end < 0 ? undefined : end);
  const blocks = story.flatMap((line, at) =>
    at === 0 || line.opensBlock || line.marker ? at : [],
  );
  const runs = blocks
    .flatMap((start, index) => sentencesOf(joined(story.slice(start, blocks[index + 1]))))
    .flatMap(runsIn);
  const sizes = runs.map(({ items }) => items.length);
  const votes = (size: number): number => sizes.filter((other) => other === size).length * size;
  const size = [...new Set(sizes)].reduce(
    (best, each) => (votes(each) > votes(best) ? each : best),
    0,
  );
  const lists: TypedList[] = [];
  for (const run of runs.filter(({ items }) => items.length === size).slice(0, 40)) {
    if (lists.some(({ items }) => run.items.some((item) => items.includes(item)))) continue;
    const isTaken = !run.label || lists.some(({ label }) => label === run.label);
    lists.push({ ...run, isTold: true, label: isTaken ? `List ${lists.length + 1}` : run.label });
  }
  // Two values with an "and" are in many a sentence.
  return size > 2 || lists.length > 1 ? lists : [];
}

function runsIn(sentence: Passage): TypedList[] {
  const text = sentence.text.replace(/\.$/, '').replace(AFTERTHOUGHT, '');
  const [plain, named] = RUNS.map((pattern) => [...text.matchAll(pattern)]);
  const overlaps = (a: RegExpExecArray, b: RegExpExecArray): boolean =>
    a.index < b.index + b[0].length && b.index < a.index + a[0].length;
  // In "are married to Edith, Doris and Luisa", the names are the values.
  const others = plain.filter(
    (run) =>
      !named.some(
        (names) =>
          overlaps(run, names) &&
          run[0].endsWith(names[0]) &&
          !run[0].slice(0, -names[0].length).includes(',') &&
          /^\p{Ll}/u.test(run[0]),
      ),
  );
  return [...others, ...named.filter((run) => !others.some((other) => overlaps(run, other)))]
    .sort((a, b) => a.index - b.index)
    .map(({ 0: run, index }) => {
      const items = run.split(/,? (?:and|or) |, /).map((item) => item.replace(/^(an?|the) /i, ''));
      // In "6, 8 and 10 years old", the numbers share their unit.
      const unit = /^[\d.]+( .+)$/.exec(items[items.length - 1])?.[1] ?? '';
      if (unit.endsWith(' old'))
        return {
          label: 'Age',
          items: items.map((item) => item.replace(unit, '')),
          line: lineOf(sentence),
        };
      return {
        label: labelOf(text.slice(Math.max(0, index - 80), index), items),
        items: items.map((item) => (/^[\d.]+$/.test(item) ? item + unit : item)),
        line: lineOf(sentence),
      };
    });
}

/** The last noun before the values. People, and values with no noun, are names. */
function labelOf(before: string, items: readonly string[]): string {
  const words = before.split(/[^\p{L}]+/u).filter((word) => word && !NO_LABEL.test(word));
  const [noun = '', first = ''] = words.slice(-2).reverse();
  const areNames = items.every((item) => /^\p{Lu}/u.test(item));
  if (/^(first|last)$/i.test(first) && /^names?$/.test(noun))
    return `${capitalised(first.toLowerCase())} name`;
  const isPeople =
    PERSON.test(noun) ||
    /^(names?|cousins|neighbou?rs|siblings|sisters|brothers|colleagues)$/.test(noun);
  const isIntroduced = /([(:—–-]|\b(are|were|is|was|included?|either)) ?$/.test(before);
  return areNames && (isPeople || !isIntroduced) ? 'Name' : capitalised(noun.toLowerCase());
}
