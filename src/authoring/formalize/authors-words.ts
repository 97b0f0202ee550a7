import { refuseIfAny, type InputProblem } from '../../core/shared/input-error.js';
import type { Category, Puzzle } from '../../core/zebra/puzzle.js';
import { readPuzzle } from '../reader/index.js';
import { lettersOf, lettersOfCopy, sentencesIn, textOf } from './sentences.js';
import type { AuthorSentence } from './sentences.js';

const PROSE_FIELDS = ['title', 'question', 'story'] as const;
/** Anything shorter is a label, or a piece of a drawing. */
const FEWEST_LETTERS = 4;
const QUESTION = /[?？]["”’)]?$/;

/**
 * A model's puzzle with every sentence taken from the author's text, and the clues in the author's
 * order. It is refused if a clue was added, reworded or dropped, or a list was changed.
 */
export function inAuthorsWords(text: string, reply: Puzzle): Puzzle {
  const sentences = sentencesIn(text);
  const unused = new Set(sentences);
  const problems = changedLists(text, reply.categories);

  const clues = reply.clues.flatMap(({ text: copy, facts }, index) => {
    const letters = lettersOfCopy(copy);
    const run = runOf(letters, sentences, unused);
    if (!run) {
      const cause = runOf(letters, sentences, new Set(sentences))
        ? 'Another clue already has this sentence. Give all of its facts in one clue.'
        : `"${copy}" is not a sentence of the puzzle. Copy whole sentences, and add no clue.`;
      problems.push({ place: `clues[${index}].text`, cause });
      return [];
    }
    for (const sentence of run) unused.delete(sentence);
    return { run, facts, start: sentences.indexOf(run[0]) };
  });
  for (const sentence of unused) if (sentence.isInList) unused.delete(sentence);
  for (const sentence of droppedClues(sentences, unused, reply)) {
    problems.push({ place: 'clues', cause: `This is in none of the clues: "${sentence.text}"` });
  }
  refuseIfAny(problems);

  return {
    ...proseOf(sentences, unused, reply),
    ...(reply.street && { street: true }),
    categories: reply.categories,
    clues: clues
      .sort((a, b) => a.start - b.start)
      .map(({ run, facts }) => ({ text: textOf(run), facts })),
  };
}

/** The reply only sorts the author's other sentences. Where it is silent, their place decides. */
function proseOf(
  sentences: readonly AuthorSentence[],
  unused: ReadonlySet<AuthorSentence>,
  reply: Puzzle,
): Pick<Puzzle, 'title' | 'story' | 'question'> {
  const firstClue = sentences.findIndex((sentence) => isClue(sentence, unused));
  const fieldOf = (
    { text, letters, marker }: AuthorSentence,
    index: number,
  ): string | undefined => {
    const chosen = PROSE_FIELDS.find((field) => lettersOf(reply[field] ?? '').includes(letters));
    if (chosen) return chosen;
    if (index === 0 && marker === 'heading') return 'title';
    if (index > firstClue) return QUESTION.test(text) ? 'question' : undefined;
    return reply.story === undefined && !marker && !text.endsWith(':') ? 'story' : undefined;
  };
  const fields = sentences.map((each, index) => unused.has(each) && fieldOf(each, index));
  return Object.fromEntries(
    PROSE_FIELDS.filter((field) => fields.includes(field)).map((field) => [
      field,
      textOf(sentences.filter((_, index) => fields[index] === field)),
    ]),
  );
}

function isClue(sentence: AuthorSentence, unused: ReadonlySet<AuthorSentence>): boolean {
  return !unused.has(sentence) && !sentence.isInList;
}

/** The first run of available sentences that has just these letters. */
function runOf(
  letters: string,
  sentences: readonly AuthorSentence[],
  available: ReadonlySet<AuthorSentence>,
): AuthorSentence[] | undefined {
  for (let start = 0; start < sentences.length; start++) {
    for (let end = start, matched = 0; available.has(sentences[end]); end++) {
      if (!letters.startsWith(sentences[end].letters, matched)) break;
      matched += sentences[end].letters.length;
      if (matched === letters.length) return sentences.slice(start, end + 1);
    }
  }
  return undefined;
}

/** The unused sentences that look like clues. The test knows no words, so it suits any language. */
function droppedClues(
  sentences: readonly AuthorSentence[],
  unused: ReadonlySet<AuthorSentence>,
  { categories, question = '' }: Puzzle,
): AuthorSentence[] {
  const used = sentences.filter((sentence) => isClue(sentence, unused));
  const areMarked = used.some(({ marker }) => marker);
  const clueParagraphs = new Set(used.map(({ paragraph }) => paragraph));
  return [...unused].filter((sentence) => {
    const { letters, marker, paragraph, isAfterLists } = sentence;
    const parts = sentences.filter(({ whole }) => whole === sentence.whole);
    if (parts.some((part) => isClue(part, unused))) return true;
    const text = textOf(parts);
    if (QUESTION.test(text) || letters.length < FEWEST_LETTERS) return false;
    const counts = categories.map(({ values }) => namedIn(text, values)).filter(Boolean);
    const isAsked = counts.length < 2 && lettersOf(question).includes(letters);
    const isAmongClues = clueParagraphs.has(paragraph);
    if (marker === 'number') return !(isAsked && isAmongClues);
    const repeatsList = counts.some((count) => count >= Math.min(3, categories[0].values.length));
    if (counts.length === 0 || repeatsList || isAsked) return false;
    if (marker === 'bullet' || isAmongClues) return true;
    return !areMarked && (isAfterLists || counts.length > 1);
  });
}

/** How many of the values a sentence names. Small numbers are as likely to count something else. */
function namedIn(sentence: string, values: readonly string[]): number {
  const wordsOf = (text: string): string => ` ${text.toLowerCase().replace(/[\p{P}\s]+/gu, ' ')} `;
  const words = wordsOf(sentence);
  return values.filter((value) => !/^\d$/.test(value) && words.includes(wordsOf(value))).length;
}

/** Houses are left out, since the reader adds its own and a model may name them otherwise. */
function changedLists(text: string, categories: readonly Category[]): InputProblem[] {
  const keyOf = ({ values }: Category): string => values.map(lettersOf).sort().join();
  const given = categories.map(keyOf);
  return readPuzzle(text)
    .categories.filter(({ values }) => values.some((value, index) => value !== `${index + 1}`))
    .filter((list) => !given.includes(keyOf(list)))
    .map(({ name, values }) => ({
      place: 'categories',
      cause: `The puzzle's list "${name}" must be a category, with just these values: ${JSON.stringify(values)}.`,
    }));
}
