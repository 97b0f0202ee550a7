// The part of the answer that an author has chosen, and a whole answer that agrees with it.
import {
  atLine,
  InputError,
  refuseIfAny,
  type InputProblem,
} from '../../core/shared/input-error.js';
import type { Random } from '../../core/shared/random.js';
import type { Work } from '../../core/shared/work.js';
import { meaningsIn } from '../../core/zebra/answer.js';
import type { Placement } from '../../core/zebra/cell.js';
import { drawingAnswer } from '../../core/zebra/composer/draw-answer.js';
import { modelOf, modelOfFacts } from '../../core/zebra/model.js';
import type { NumberedFact, Puzzle, ValueName } from '../../core/zebra/puzzle.js';
import { solvingModel, type Solved } from '../../core/zebra/solve-model.js';
import { answerSectionOf, masked } from '../reader/answer/answer-section.js';
import { isContent, linesOf, singular } from '../reader/index.js';
import { wordsOf } from '../reader/text/tokens.js';

/** Some values that belong together, and where the author said so. */
export interface AnswerRow extends Omit<InputProblem, 'cause'> {
  readonly values: readonly number[];
}

type Lists = Pick<Puzzle, 'categories'>;

/** Words that may join the values of a row. Any other may be a value that is mistyped. */
const JOINING = /^(the|an?|and|with|in|at|is|has|own|live|get)$/;

/** A row may leave a value out, or have `null` or `''` in its place. */
export function rowsInData(
  { categories }: Lists,
  answer: readonly (readonly (ValueName | null | undefined)[])[],
): AnswerRow[] {
  const problems: InputProblem[] = [];
  const rows = answer.map((row, index) => {
    const names = row.map((name) => name ?? '');
    const values = meaningsIn(categories, names).flatMap((meanings, at) => {
      const place = `answer[${index}][${at}]`;
      const name = [names[at]].flat().at(-1);
      if (name && meanings.length !== 1) {
        const cause = meanings.length
          ? `"${name}" stands in several lists: write ["list", "value"].`
          : `No list has "${name}".`;
        problems.push({ place, cause });
      }
      return meanings;
    });
    return { place: `answer[${index}]`, values };
  });
  refuseIfAny(problems);
  return rows;
}

/** The lines under "Answer" that name values. A sentence that names none is the author's note. */
export function rowsInText({ categories }: Lists, source: string): AnswerRow[] {
  const { heading } = answerSectionOf(source);
  if (!heading) return [];
  const size = categories[0].values.length;
  const keyOf = (text: string): string[] =>
    wordsOf(text)
      .filter((word) => !/^[,.;:|()?!=–—-]+$/.test(word))
      .map(singular);
  const spellings = categories
    .flatMap(({ name, values }, list) =>
      values.flatMap((label, at) =>
        [label, `${label} ${name}`, `${name} ${label}`].map((text) => ({
          words: keyOf(text),
          value: list * size + at,
        })),
      ),
    )
    .sort((a, b) => b.words.length - a.words.length);
  const listWords = categories.flatMap(({ name }) => keyOf(name));

  return linesOf(masked(source, [{ start: 0, end: heading.end }])).flatMap(({ text, points }) => {
    const { line } = points[0];
    const words = keyOf(text);
    const found: number[][] = [];
    const strange: string[] = [];
    for (let at = 0; at < words.length;) {
      const fitting = spellings.filter((each) =>
        each.words.every((word, i) => word === words[at + i]),
      );
      const length = fitting.at(0)?.words.length;
      const longest = fitting.filter((each) => each.words.length === length);
      if (length) found.push(longest.map(({ value }) => value));
      else if (!JOINING.test(words[at]) && !listWords.includes(words[at])) strange.push(words[at]);
      at += length ?? 1;
    }
    const isRow =
      !/[.!]$/.test(text) &&
      /[,;|]/.test(text) &&
      text.split(/[,;|]/).every((cell) => keyOf(cell).length < 4);
    if (found.length === 0 && !(isRow && strange.some(isContent))) return [];
    if (strange.length > 0) {
      const typed = text.split(/[^\p{L}\d'’-]+/u).find((word) => keyOf(word).includes(strange[0]));
      throw new InputError(
        atLine(line, `The answer has "${typed ?? strange[0]}", which is in no list.`),
      );
    }
    const listsNamed = found.flatMap((options) =>
      options.length === 1 ? Math.floor(options[0] / size) : [],
    );
    const values = found.map((options) => {
      const free = options.filter(
        (value) => options.length === 1 || !listsNamed.includes(Math.floor(value / size)),
      );
      if (free.length === 1) return free[0];
      const { name, values: labels } = categories[Math.floor(options[0] / size)];
      const label = labels[options[0] % size];
      throw new InputError(
        atLine(line, `"${label}" stands in several lists: write "${label} (${name})".`),
      );
    });
    return { place: `line ${line}`, line, values };
  });
}

/**
 * A random answer that keeps the rows and the puzzle's clues. Each row is another owner's, so no
 * value can stand in two. `places` says where the clues stand.
 */
export function* completingAnswer(
  puzzle: Puzzle,
  rows: readonly AnswerRow[],
  places: readonly Omit<InputProblem, 'cause'>[],
  random: Random,
): Work<Placement> {
  const { frame, facts: clues } = modelOf(puzzle);
  refuseIfAny(faultsIn(puzzle, rows));
  const owners = rows.flatMap(({ values }) => values.slice(0, 1));
  const chosen: NumberedFact[] = [
    ...rows.flatMap(({ values: [owner, ...others] }) =>
      others.map((value): NumberedFact => ({ kind: 'same', values: [owner, value] })),
    ),
    ...(owners.length > 1 ? [{ kind: 'all-different', values: owners } as const] : []),
  ];
  const solving = (facts: readonly NumberedFact[]): Work<Solved> =>
    solvingModel(modelOfFacts(frame, [facts]));
  const all = [...chosen, ...clues.flat()];
  const { placements, status } = yield* solving(all);
  if (status === 'unique') return placements[0];
  if (placements.length > 0) return yield* drawingAnswer(frame, all, placements[0], random);

  for (const [at, { text }] of puzzle.clues.entries()) {
    const start = clues.slice(0, at + 1).flat();
    if ((yield* solving([...chosen, ...start])).status !== 'none') continue;
    const cause =
      (yield* solving(start)).status === 'none'
        ? 'cannot be true with the clues before it.'
        : 'cannot be true with the answer that is given. Mend the clue or the answer.';
    throw new InputError({ ...places[at], cause: `${text ? `"${text}"` : 'It'} ${cause}` });
  }
  throw new InputError({ place: 'the clues', cause: 'They are too hard to find any answer for.' });
}

function faultsIn({ categories }: Lists, rows: readonly AnswerRow[]): InputProblem[] {
  const size = categories[0].values.length;
  const labels = categories.flatMap(({ values }) => values);
  const listOf = (value: number): number => Math.floor(value / size);
  const used = new Set<number>();
  let owners = 0;
  return rows.flatMap(({ values, ...where }) => {
    const causes = values.flatMap((value, at) => {
      const rival = values.slice(0, at).find((other) => listOf(other) === listOf(value));
      if (used.has(value)) return `The answer has "${labels[value]}" twice.`;
      used.add(value);
      return rival === undefined
        ? []
        : `"${labels[rival]}" and "${labels[value]}" are both of "${categories[listOf(value)].name}", and an owner has only one.`;
    });
    if (values.length > 0 && ++owners === size + 1 && causes.length === 0)
      causes.push(`The answer has more rows than the ${size} owners.`);
    return causes.map((cause) => ({ ...where, cause }));
  });
}
