import { atLine } from '../../shared/input-error.js';
import type { Work } from '../../shared/work.js';
import { LIMITS } from '../puzzle.js';
import { statementsIn } from './grammar/statements.js';
import { glanceAt } from './layout/glance.js';
import { layoutOf } from './layout/layout.js';
import { findLists, isList, type Part } from './lists/list-lines.js';
import { readLists, type ValueList } from './lists/value-lists.js';
import { withoutNonsense, withPhrasesAgreed, type Draft } from './meaning/ambiguity.js';
import { feedbackOn } from './meaning/feedback.js';
import { cluesOf, puzzleOf, type Manuscript } from './meaning/manuscript.js';
import type { Reading, ReadingProblem } from './reading.js';
import { arranged, settingOf, withStreet } from './setting.js';
import { lineOf, linesOf, textToRead } from './text/passages.js';
import { withCompanyRead } from './values/company.js';
import { withCuesRead } from './values/cues.js';
import { Lexicon } from './values/lexicon.js';
import { attempt, listOf, Refusal, type Sentence, type Shelf } from './values/sentence.js';
import { spotValues } from './values/spot-values.js';

const NO_LISTS =
  'There are no lists of values. Add a line for each category, such as "Pet: cat, fox, zebra".';
const NO_STRAIGHT_ROW = /\bright[ -]to[ -]left\b|\bin a circle\b|\b(round|circular) table\b/i;

/**
 * The way from text to puzzle, a folder for each stage: `text` finds lines and words, `lists` the
 * categories, `layout` the clues, `values` the names in a clue, `grammar` what it states about
 * them, and `meaning` which category each name belongs to.
 */
export function* readEnglish(source: string, wantsFeedback: boolean): Work<Reading> {
  const parts = findLists(linesOf(source));
  const typed = parts.filter(isList);
  if (typed.length === 0) return refused([problemAt(1, 'no-lists', NO_LISTS)]);
  const { lists, problems: listProblems } = readLists(typed);
  if (listProblems.length > 0) return refused(listProblems);

  const manuscript = manuscriptOf(parts, lists);
  const faults = faultsOfWhole(manuscript, typed[typed.length - 1].line);
  const feedback =
    wantsFeedback && faults.length === 0 ? yield* feedbackOn(manuscript, source) : undefined;
  const clues = cluesOf(manuscript, feedback?.picks ?? new Map());
  const problems = [...faults, ...clues.flatMap(({ problem }) => problem ?? [])];
  return {
    ...(problems.length === 0 && { puzzle: puzzleOf(manuscript, clues) }),
    categories: manuscript.arrangement.categories,
    street: manuscript.arrangement.street,
    clues,
    problems: problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    assumptions: [],
    choices: feedback?.choices ?? [],
    ...(feedback && { qualifiedText: feedback.qualifiedText }),
  };
}

export function refused(problems: readonly ReadingProblem[]): Reading {
  return { categories: [], clues: [], problems, assumptions: [], choices: [] };
}

function manuscriptOf(parts: readonly Part[], lists: readonly ValueList[]): Manuscript {
  const shelf = withStreet(lists, parts.map((part) => (isList(part) ? '' : part.text)).join(' '));
  const spot = spotter(shelf);
  const layout = layoutOf(parts, (passage) => glanceAt(spot(textToRead(passage)), shelf));

  const sentences = layout.clues.slice(0, LIMITS.clues).map((clue) => spot(textToRead(clue)));
  const labels = parts.filter(isList).map(({ label }) => label);
  const prose = [...layout.story, ...layout.question].map(({ text }) => text);
  const setting = settingOf(shelf, labels, [layout.title ?? '', ...prose], sentences);
  const drafts = withPhrasesAgreed(
    sentences.map((spotted) =>
      attempt(() => {
        const { sentence, statements } = statementsIn(withCompanyRead(spotted, setting), setting);
        return withoutNonsense({ mentions: sentence.mentions, statements }, setting);
      }),
    ),
  );
  const isStreetUsed = drafts.some(
    (draft) => !(draft instanceof Refusal) && usesStreet(draft, shelf),
  );
  return { layout, shelf, drafts, arrangement: arranged(shelf, isStreetUsed) };
}

/** The layout looks at every sentence, and the grammar again at those that are clues. */
function spotter(shelf: Shelf): (text: string) => Sentence {
  const lexicon = new Lexicon(shelf.lists);
  const spotted = new Map<string, Sentence>();
  return (text) => {
    const sentence =
      spotted.get(text) ?? withCuesRead(spotValues(text, shelf.lists, lexicon), shelf);
    spotted.set(text, sentence);
    return sentence;
  };
}

function usesStreet({ mentions, statements }: Draft, shelf: Shelf): boolean {
  const isAddedHouse = (mention: number): boolean =>
    !shelf.isStreetListed &&
    mentions[mention].options.some((value) => listOf(shelf, value) === shelf.street);
  return statements.some(
    (statement) => statement.by === shelf.street || statement.mentions.some(isAddedHouse),
  );
}

function faultsOfWhole(
  { layout: { clues, story }, arrangement: { categories, street } }: Manuscript,
  listLine: number,
): ReadingProblem[] {
  const faults: ReadingProblem[] = [];
  if (clues.length === 0) {
    faults.push(
      problemAt(
        listLine,
        'no-clues',
        'There are no clues. Add sentences about the values after the lists, one a line.',
      ),
    );
  } else if (categories.length < 2) {
    faults.push(
      problemAt(listLine, 'list', 'One list is not enough. Add another, or clues about houses.'),
    );
  }
  if (categories.length > LIMITS.categories) {
    const cause = `A puzzle can have ${LIMITS.categories} categories at most, and the houses count as one.`;
    faults.push(problemAt(listLine, 'limit', cause));
  }
  if (clues.length > LIMITS.clues) {
    const cause = `A puzzle can have ${LIMITS.clues} clues at most, and this has ${clues.length}.`;
    faults.push(problemAt(lineOf(clues[LIMITS.clues]), 'limit', cause));
  }
  const bent = street && story.find(({ text }) => NO_STRAIGHT_ROW.test(text));
  if (bent) {
    const cause =
      'Houses can only stand in a straight row, numbered from left to right. Word the clues for that.';
    faults.push(problemAt(lineOf(bent), 'clue', cause));
  }
  return faults;
}

function problemAt(line: number, topic: ReadingProblem['topic'], cause: string): ReadingProblem {
  return { ...atLine(line, cause), topic };
}
