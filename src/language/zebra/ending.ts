// What the win says: the puzzle's own ending, or the answer to its author's question.
import { capitalised } from '../../core/shared/text.js';
import type { Placement } from '../../core/zebra/cell.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';

/** Words that only join a value to its owner. With any other, a question may ask something else. */
const PLAIN = new Set(
  `who whose which what where and so now then finally the a an one person owner of in at on with from
  is was does did has have had own owns owned keep keeps kept live lives lived sit sits sat house`.split(
    /\s+/,
  ),
);
/** A clue may use these between two values of one owner, but in a question they turn it round. */
const TURNING =
  /^(not|no|never|t|but|or|than|next|left|right|before|after|between|opposite|other|else|to)$/;
const PEOPLE = /name|person|people|who|suspect|guest|friend|child|owner|nation|country/i;

/** `answer` is the solution. There is no ending where it is not plain what the question asks. */
export function endingOf(puzzle: Puzzle, answer: Placement): string | undefined {
  if (puzzle.ending) return puzzle.ending;
  const questions = (puzzle.question ?? '')
    .split(/(?<=[.?!:])\s+|,? and (?=(?:who|whose|which|what|where)\b)/i)
    .filter((sentence) => !/[.!:]$/.test(sentence.trim()))
    .map((sentence) => capitalised(sentence.replace(/[?\s]+$/, '')));
  const replies = questions.flatMap((question) => {
    const reply = replyTo(puzzle, question, answer);
    return reply ? `${question}? ${reply}.` : [];
  });
  return replies.join(' ') || undefined;
}

/** A question is understood if it names one value, and otherwise only what it asks of its owner. */
function replyTo(puzzle: Puzzle, question: string, answer: Placement): string | undefined {
  const { categories, street } = puzzle;
  const size = categories[0].values.length;
  const labels = categories.flatMap(({ values }) => values);
  const text = phraseOf(question);
  const found = [...labels.keys()].filter((value) => text.includes(phraseOf(labels[value])));
  // "Orange juice" is no mention of "orange".
  const named = found.filter((value) =>
    found.every(
      (other) =>
        labels[other].length <= labels[value].length ||
        !phraseOf(labels[other]).includes(phraseOf(labels[value])),
    ),
  );
  if (named.length !== 1) return undefined;
  const [value] = named;
  const words = wordsOf(text.replace(phraseOf(labels[value]), ' '));
  const categoryFor = (word: string): number =>
    categories.findIndex(({ name }) =>
      wordsOf(name).some((own) => word === own || word === `${own}s`),
    );
  const home = Math.floor(value / size);
  const verb = wordsOf(puzzle.phrases?.en?.[categories[home].name]?.does ?? '');
  const isPlain = (word: string): boolean =>
    PLAIN.has(word) || verb.includes(word) || categoryFor(word) >= 0 || joinsInAClue(puzzle, word);
  if (!words.every(isPlain)) return undefined;

  const people = Math.max(
    0,
    categories.findIndex(({ name }) => PEOPLE.test(name)),
  );
  const listed = words.map(categoryFor).find((category) => category >= 0 && category !== home);
  const asked = words.includes('who') ? people : words.includes('where') && street ? 0 : listed;
  if (asked === undefined || asked === home) return undefined;
  const house = answer[value];
  const place = `${categories[0].name} ${labels[house]}`;
  if (asked === 0) return street ? place : labels[house];
  const reply = labels[answer.indexOf(house, asked * size)];
  return street && home > 0 ? `${reply} (${place})` : reply;
}

/** The word stands in a clue that only says who is who, as "drinks" does. */
function joinsInAClue({ clues }: Puzzle, word: string): boolean {
  return (
    !TURNING.test(word) &&
    clues.some(
      ({ text, facts }) =>
        facts.every(({ kind, not }) => (kind === 'same' || kind === 'among') && !not) &&
        wordsOf(text).includes(word),
    )
  );
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** With a space at each end, so that one phrase includes another only by whole words. */
function phraseOf(text: string): string {
  return ` ${wordsOf(text).join(' ')} `;
}
