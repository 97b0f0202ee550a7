import { atLine } from '../../shared/input-error.js';
import { LIMITS, type Puzzle } from '../puzzle.js';
import {
  factsOf,
  keyOf,
  openMentions,
  withoutNonsense,
  withPhrasesAgreed,
  type Draft,
  type Picks,
} from './ambiguity.js';
import { pickByUniqueness } from './feedback.js';
import { glanceAt } from './glance.js';
import { statementsIn } from './grammar/statements.js';
import { layoutOf, type Layout } from './layout.js';
import { findLists, isList } from './lists/list-lines.js';
import { readLists } from './lists/value-lists.js';
import type { Choice, ClueReading, Reading, ReadingProblem } from './reading.js';
import { arranged, settingOf, withStreet, type Arrangement } from './setting.js';
import { hasBlocks } from './text/markup.js';
import { linesOf, lineOf, type Passage } from './text/passages.js';
import { withCompanyRead, withCuesRead } from './values/cues.js';
import { Lexicon } from './values/lexicon.js';
import {
  listOf,
  Refusal,
  type Mention,
  type Sentence,
  type Setting,
  type Shelf,
} from './values/sentence.js';
import { spotValues } from './values/spot-values.js';

/** The whole way from text to puzzle: lines, lists, layout, values, statements, facts. */
export function readEnglish(source: string, feedback: boolean): Reading {
  const parts = findLists(linesOf(source));
  const typed = parts.filter(isList);
  if (typed.length === 0) return refused([NO_LISTS]);
  const { lists, problems: listProblems } = readLists(typed);
  if (listProblems.length > 0) return refused(listProblems);

  const shelf = withStreet(lists, parts.map((part) => (isList(part) ? '' : part.text)).join(' '));
  const lexicon = new Lexicon(shelf.lists);
  const spotted = new Map<string, Sentence>();
  const spot = (text: string): Sentence => {
    const sentence =
      spotted.get(text) ?? withCuesRead(spotValues(text, shelf.lists, lexicon), shelf);
    spotted.set(text, sentence);
    return sentence;
  };
  const layout = layoutOf(parts, (text) => glanceAt(spot(text), shelf));
  if (layout.clues.length > LIMITS.clues) {
    const cause = `A puzzle can have ${LIMITS.clues} clues at most, and this has ${layout.clues.length}.`;
    return refused([{ ...atLine(lineOf(layout.clues[LIMITS.clues]), cause), topic: 'limit' }]);
  }

  const sentences = layout.clues.map(({ text }) => spot(text));
  const prose = [
    layout.title ?? '',
    ...[...layout.story, ...layout.question].map(({ text }) => text),
  ];
  const setting = settingOf(
    shelf,
    typed.map(({ label }) => label),
    prose,
    sentences,
  );
  const outcomes = sentences.map((sentence) => draftOf(sentence, setting));
  const drafts = withPhrasesAgreed(
    outcomes.map((outcome) => (outcome instanceof Refusal ? undefined : outcome)),
  );
  const arrangement = arranged(
    shelf,
    drafts.some((draft) => draft && usesStreet(draft, shelf)),
  );
  const faults = faultsOfWhole(layout, arrangement, typed[typed.length - 1].line);

  const cluesWith = (picks: Picks): ClueReading[] =>
    layout.clues.map((passage, index) =>
      clueReading(
        passage,
        placeOf(layout.clues, index),
        drafts[index] ?? outcomes[index],
        picks,
        arrangement,
        shelf,
      ),
    );
  const open = drafts.flatMap((draft, index) =>
    draft ? openMentions(draft).map((mention) => ({ mention, passage: layout.clues[index] })) : [],
  );
  const mayChoose = feedback && open.length > 0 && faults.length === 0 && drafts.every(Boolean);
  const picks =
    (mayChoose &&
      pickByUniqueness(
        open.map(({ mention }) => mention),
        (each) => puzzleOf(layout, arrangement, cluesWith(each)),
      )) ||
    new Map<string, number>();

  const clues = cluesWith(picks);
  const problems = [...faults, ...clues.flatMap(({ problem }) => problem ?? [])].sort(
    (a, b) => (a.line ?? 0) - (b.line ?? 0),
  );
  const chosen = open.flatMap(({ mention, passage }) => {
    const value = picks.get(keyOf(mention));
    return value === undefined
      ? []
      : {
          choice: choiceOf(mention, value, passage, shelf),
          offset: passage.spots[mention.end - 1].offset,
        };
  });
  return {
    ...(problems.length === 0 && { puzzle: puzzleOf(layout, arrangement, clues) }),
    categories: arrangement.categories,
    clues,
    problems,
    choices: chosen.map(({ choice }) => choice),
    ...(chosen.length > 0 && { qualifiedText: withChoicesWritten(source, chosen) }),
  };
}

export function refused(problems: readonly ReadingProblem[]): Reading {
  return { categories: [], clues: [], problems, choices: [] };
}

const NO_LISTS: ReadingProblem = {
  ...atLine(
    1,
    'There are no lists of values. Add a line for each category, such as "Pet: cat, fox, zebra".',
  ),
  topic: 'no-lists',
};

function draftOf(spotted: Sentence, setting: Setting): Draft | Refusal {
  try {
    const { sentence, statements } = statementsIn(withCompanyRead(spotted, setting), setting);
    return withoutNonsense({ mentions: sentence.mentions, statements }, setting);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function usesStreet({ mentions, statements }: Draft, shelf: Shelf): boolean {
  const isHouse = (mention: number): boolean =>
    mentions[mention].options.some((value) => listOf(shelf, value) === shelf.street);
  return statements.some(
    (statement) =>
      statement.by === shelf.street || (!shelf.isStreetListed && statement.mentions.some(isHouse)),
  );
}

function faultsOfWhole(
  { clues, story }: Layout,
  { categories, street }: Arrangement,
  listLine: number,
): ReadingProblem[] {
  const mirror =
    street &&
    story.find(({ text }) =>
      /\bright[ -]to[ -]left\b|\bin a circle\b|\b(round|circular) table\b/i.test(text),
    );
  const faults: (readonly [unknown, ReadingProblem['topic'], number, string])[] = [
    [
      clues.length === 0,
      'no-clues',
      listLine,
      'There are no clues. Add sentences about the values after the lists, one a line.',
    ],
    [
      clues.length > 0 && categories.length < 2,
      'list',
      listLine,
      'One list is not enough. Add another, or clues about houses.',
    ],
    [
      categories.length > LIMITS.categories,
      'limit',
      listLine,
      `A puzzle can have ${LIMITS.categories} categories at most, and the houses count as one.`,
    ],
    [
      mirror,
      'clue',
      mirror ? lineOf(mirror) : 0,
      'Houses can only stand in a straight row, numbered from left to right. Word the clues for that.',
    ],
  ];
  return faults.flatMap(([holds, topic, line, cause]) =>
    holds ? { ...atLine(line, cause), topic } : [],
  );
}

/** HTML often comes on a single line, where the line alone would not find the clue. */
function placeOf(clues: readonly Passage[], index: number): string {
  const line = lineOf(clues[index]);
  const isShared = [clues[index - 1], clues[index + 1]].some(
    (other) => other && lineOf(other) === line,
  );
  return isShared ? `line ${line}, clue ${index + 1}` : `line ${line}`;
}

function clueReading(
  passage: Passage,
  place: string,
  outcome: Draft | Refusal,
  picks: Picks,
  { named }: Arrangement,
  shelf: Shelf,
): ClueReading {
  const clue = { line: lineOf(passage), text: passage.text };
  const refuse = (topic: 'clue' | 'ambiguous', cause: string): ClueReading => ({
    ...clue,
    problem: { place, line: clue.line, cause, topic },
  });
  if (outcome instanceof Refusal) return refuse('clue', outcome.message);
  const facts = factsOf(outcome, picks);
  if (!facts) {
    const [mention] = openMentions(outcome);
    const wordings = mention.options.map(
      (value) => `"${choiceOf(mention, value, passage, shelf).qualified}"`,
    );
    return refuse(
      'ambiguous',
      `"${mention.typed}" fits more than one list. Write ${wordings.join(' or ')}.`,
    );
  }
  const bareSides = outcome.statements.flatMap(({ isBareSide }, at) => (isBareSide ? at : []));
  return { ...clue, facts: facts.map(named), ...(bareSides.length > 0 && { bareSides }) };
}

function choiceOf({ typed }: Mention, value: number, passage: Passage, shelf: Shelf): Choice {
  const { name } = shelf.lists[listOf(shelf, value)];
  return { line: lineOf(passage), word: typed, category: name, qualified: `${typed} (${name})` };
}

function withChoicesWritten(
  source: string,
  chosen: readonly { choice: Choice; offset: number }[],
): string {
  const isHtml = hasBlocks(source);
  return chosen.reduceRight((text, { choice, offset }) => {
    const end = offset + (/^&#?\w+;/.exec(text.slice(offset, offset + 12))?.[0].length ?? 1);
    const name = isHtml
      ? choice.category.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
      : choice.category;
    return `${text.slice(0, end)} (${name})${text.slice(end)}`;
  }, source);
}

function puzzleOf(
  { title, story, question }: Layout,
  { street, categories }: Arrangement,
  clues: readonly ClueReading[],
): Puzzle {
  const prose = (passages: readonly Passage[]): string =>
    passages.map(({ text }) => text).join(' ');
  return {
    ...(title && { title }),
    ...(story.length > 0 && { story: prose(story) }),
    ...(question.length > 0 && { question: prose(question) }),
    ...(street && { street }),
    categories,
    clues: clues.flatMap(({ text, facts }) => (facts ? { text, facts } : [])),
  };
}
