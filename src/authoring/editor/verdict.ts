import type { Loose, Sound } from '../diagnosis/diagnose.js';
import type { Category } from '../../core/zebra/puzzle.js';
import type { ReadingProblem } from '../reader/index.js';
import type { Amendment } from './amendments.js';
import { clueNumber, hasOpenQuestions, type Findings } from './findings.js';
import { BLANK, withLists } from './likely-lists.js';
import { lineAt } from './plain-text.js';
import { questionsOf } from './questions.js';
import type { Words } from './words.js';

type Tone = 'good' | 'bad' | 'doubt' | 'quiet';

/** One block under the headline of the diagnosis. An `offer` is text that an action would write. */
export type Detail =
  | { readonly kind: 'text' | 'aside' | 'offer'; readonly text: string }
  | {
      readonly kind: 'action';
      readonly label: string;
      readonly amendment: Amendment;
      readonly primary?: boolean;
    }
  | { readonly kind: 'faults'; readonly problems: readonly ReadingProblem[] }
  | { readonly kind: 'clues'; readonly clues: readonly (readonly [clue: number, text: string])[] }
  | {
      readonly kind: 'open';
      readonly values: readonly (readonly [value: string, choices: string])[];
    }
  | { readonly kind: 'questions'; readonly findings: Findings }
  | { readonly kind: 'solution'; readonly names: string[]; readonly rows: string[][] };

/** The rest are marked in the text, and come up as these are mended. */
const MOST_FAULTS = 8;
const MOST_OPEN = 10;

/** The diagnosis in a few words. */
export function headlineOf(findings: Findings | undefined, words: Words): [string, Tone] {
  if (!findings) return [words.checking, 'quiet'];
  const { text, missingLists, reading, solved, diagnosis } = findings;
  if (missingLists) return text.trim() ? [words.noLists, 'doubt'] : [words.empty, 'quiet'];
  if (reading.problems.length > 0) return [words.faults(reading.problems.length), 'bad'];
  if (hasOpenQuestions(findings)) return [words.questions(questionsOf(reading).length), 'doubt'];
  switch (solved?.status) {
    case 'unique':
      return [words.unique, 'good'];
    case 'none':
      return [words.none, 'bad'];
    case 'many':
      return [
        diagnosis?.status === 'many' && diagnosis.isAll
          ? words.solutions(diagnosis.count)
          : words.many,
        'doubt',
      ];
    case 'undecided':
      return [words.undecided, 'doubt'];
    case undefined:
      return [words.checking, 'quiet'];
  }
}

export function detailsOf(findings: Findings, words: Words): Detail[] {
  const {
    missingLists,
    reading: { problems },
    diagnosis,
    solved,
  } = findings;
  if (missingLists) return offerOfLists(findings.text, missingLists, words);
  if (problems.length > 0) {
    const more = problems.length - MOST_FAULTS;
    const asked = questionsOf(findings.reading).length;
    return [
      { kind: 'faults', problems: problems.slice(0, MOST_FAULTS) },
      ...asideIf(more > 0, words.more(more)),
      ...asideIf(asked > 0, words.questions(asked)),
      { kind: 'questions', findings },
    ];
  }
  if (hasOpenQuestions(findings)) return [{ kind: 'questions', findings }];
  switch (diagnosis?.status) {
    case 'none': {
      const { clues, proven } = diagnosis.clash;
      return [
        said(words.clash(clues.length)),
        quoted(findings, clues),
        ...asideIf(clues.length > 1, words.proven[proven]),
      ];
    }
    case 'many':
      return [...manySolutions(findings, diagnosis, words)];
    case 'unique':
      return [...oneSolution(findings, diagnosis, words)];
    case 'undecided':
      return [said(words.undecidedNote)];
    case undefined:
      return asideIf(solved !== undefined, words.checking);
  }
}

function offerOfLists(
  source: string,
  { lines, hasValues }: NonNullable<Findings['missingLists']>,
  words: Words,
): Detail[] {
  const text = withLists(source, lines);
  const line = lineAt(text, text.indexOf(lines) + Math.max(0, lines.indexOf(BLANK)));
  return [
    said(`${words.listsNote} ${hasValues ? words.likelyLists : words.blankLists}`),
    { kind: 'offer', text: lines },
    { kind: 'action', label: words.insertLists, amendment: { text, line }, primary: true },
  ];
}

function* manySolutions(
  findings: Findings,
  { open, settlement, directSides }: Loose,
  words: Words,
): Iterable<Detail> {
  const { addition, directs, parsed } = findings;
  for (const [index, clues] of directSides.entries()) {
    const numbers = clues.map((clue) => clueNumber(findings, clue));
    const amendment = directs?.[index];
    yield said(words.directly(numbers));
    if (amendment) yield { kind: 'action', label: words.writeDirectly(numbers), amendment };
  }

  const categories = parsed?.puzzle.categories ?? [];
  const values = open.values.slice(0, MOST_OPEN).map(({ value, partners }) => {
    const names = partners.map((partner) => categories[0].values[partner]);
    const choices = new Intl.ListFormat(words.locale, { type: 'disjunction' }).format(names);
    const isClear = partners.every((partner, i) => labelOf(categories, partner) === names[i]);
    const shown = isClear ? choices : `${categories[0].name} ${choices}`;
    return [labelOf(categories, value), shown] as const;
  });
  const more = open.values.length - values.length;
  yield said(words.stillOpen);
  yield { kind: 'open', values };
  yield* asideIf(more > 0, words.more(more));
  yield* asideIf(!open.isComplete, words.moreMayBeOpen);

  if (!addition) return;
  const { sentences, amendment } = addition;
  yield said(settlement.settles ? words.wouldSettle(sentences.length) : words.wouldNarrow);
  yield { kind: 'offer', text: sentences.join('\n') };
  if (amendment)
    yield { kind: 'action', label: words.addClues(sentences.length), amendment, primary: true };
}

function* oneSolution(
  findings: Findings,
  { spare, isComplete, isDeducible }: Sound,
  words: Words,
): Iterable<Detail> {
  if (!isDeducible) yield said(words.beyondHints);
  if (spare.length > 0) yield* [said(words.spare(spare.length)), quoted(findings, spare)];
  else if (isComplete) yield said(words.noSpare);
  yield* asideIf(!isComplete, words.moreMayBeSpare);
  const names = findings.reading.categories.map(({ name }) => name);
  yield { kind: 'solution', names, rows: findings.solved?.rows ?? [] };
}

function said(text: string): Detail {
  return { kind: 'text', text };
}

function asideIf(applies: boolean, text: string): Detail[] {
  return applies ? [{ kind: 'aside', text }] : [];
}

function quoted({ reading }: Findings, clues: readonly number[]): Detail {
  return { kind: 'clues', clues: clues.map((clue) => [clue, reading.clues[clue].text]) };
}

/** A number, or a word that two lists have, is shown with its category. */
function labelOf(categories: readonly Category[], value: number): string {
  const size = categories[0].values.length;
  const { name, values } = categories[Math.floor(value / size)];
  const word = values[value % size];
  const isShared = categories.filter((category) => category.values.includes(word)).length > 1;
  return isShared || /^\d+$/.test(word) ? `${word} (${name})` : word;
}
