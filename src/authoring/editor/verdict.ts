import { answerOf } from '../../core/zebra/answer.js';
import type { Category } from '../../core/zebra/puzzle.js';
import type { Solved } from '../../core/zebra/solve.js';
import type { Loose, Sound } from '../diagnosis/diagnose.js';
import type { Guess, ReadingProblem } from '../reader/index.js';
import type { Amendment } from './amendments.js';
import { doubtfulClues } from './doubts.js';
import type { Answer } from './entered-answer.js';
import { clueNumber, lacksOnlyClues, trustOf, type Findings } from './findings.js';
import { BLANK, withLists } from './likely-lists.js';
import { lineAt } from './plain-text.js';
import type { Words } from './words.js';

export interface LineMark {
  readonly kind: 'fault' | 'doubt';
  readonly guesses: readonly Guess[];
}

type Tone = 'good' | 'bad' | 'doubt' | 'plain' | 'quiet';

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
  /** Clues with how each was read, for the author to correct. */
  | { readonly kind: 'readings'; readonly clues: readonly number[] }
  /** The solution that follows from the guesses, with Yes and No. */
  | {
      readonly kind: 'confirm';
      readonly answer: Answer;
      readonly names: string[];
      readonly rows: string[][];
    }
  | { readonly kind: 'enter-answer'; readonly label: string; readonly primary?: boolean }
  | { readonly kind: 'solution'; readonly names: string[]; readonly rows: string[][] };

/** The rest are marked in the text, and come up as these are mended. */
const MOST_FAULTS = 8;
const MOST_OPEN = 10;

/** The diagnosis in a few words. */
export function headlineOf(findings: Findings | undefined, words: Words): [string, Tone] {
  if (!findings) return [words.checking, 'quiet'];
  const { text, missingLists, reading, solved, diagnosis } = findings;
  if (missingLists) return text.trim() ? [words.noLists, 'doubt'] : [words.empty, 'quiet'];
  if (lacksOnlyClues(findings)) return [words.noClues, 'plain'];
  if (reading.problems.length > 0) return [words.faults(reading.problems.length), 'bad'];
  if (!solved) return [words.checking, 'quiet'];
  const trust = trustOf(findings);
  if (trust === 'contradicted') return [words.againstAnswer, 'bad'];
  if (trust === 'confirmed') return [words.confirmed, 'good'];
  if (trust === 'answer-only') return [words.byAnswer, 'doubt'];
  if (trust === 'unconfirmed' && findings.checked) {
    return [solved.status === 'unique' ? words.isThisAnswer : words.needsAnswer, 'doubt'];
  }
  switch (solved.status) {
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
  }
}

export function detailsOf(findings: Findings, words: Words): Detail[] {
  const { missingLists, reading, solved } = findings;
  if (missingLists) return offerOfLists(findings.text, missingLists, words);
  if (lacksOnlyClues(findings)) return [said(words.noCluesNote)];
  if (reading.problems.length > 0) {
    const more = reading.problems.length - MOST_FAULTS;
    return [
      { kind: 'faults', problems: reading.problems.slice(0, MOST_FAULTS) },
      ...asideIf(more > 0, words.more(more)),
    ];
  }
  if (!solved) return [];
  const { answerProblem } = reading;
  const unreadAnswer: Detail[] = answerProblem
    ? [{ kind: 'faults', problems: [answerProblem] }]
    : [];
  return [...unreadAnswer, ...byTrust(findings, solved, words)];
}

function byTrust(findings: Findings, solved: Solved, words: Words): Detail[] {
  switch (trustOf(findings)) {
    case 'certain':
      return diagnosed(findings, words);
    case 'confirmed':
      return [said(words.confirmedNote), ...diagnosed(findings, words)];
    case 'unconfirmed':
      return [...unconfirmed(findings, solved, words)];
    case 'answer-only':
      return [...answerOnly(findings, words)];
    case 'contradicted':
      return [
        ...readings(words.falseInAnswer, findings.falseClues ?? []),
        { kind: 'enter-answer', label: words.changeAnswer },
      ];
  }
}

/** The lines to mark in the text, by their numbers. */
export function marksOf(findings: Findings | undefined): Map<number, LineMark> {
  if (!findings || findings.missingLists || lacksOnlyClues(findings)) return new Map();
  const { reading, diagnosis, falseClues = [] } = findings;
  const clash = diagnosis?.status === 'none' ? diagnosis.clash.clues : [];
  const faulty = [
    ...reading.problems,
    ...[...clash, ...falseClues].map((clue) => reading.clues[clue]),
  ];
  const doubtful = trustOf(findings) === 'confirmed' ? [] : doubtfulClues(reading);
  const markOf = (line: number, kind: LineMark['kind']): [number, LineMark] => {
    const guesses = reading.clues.flatMap((clue) => (clue.line === line ? clue.guesses : []));
    return [line, { kind, guesses }];
  };
  return new Map([
    ...doubtful.map((clue) => markOf(reading.clues[clue].line, 'doubt')),
    ...faulty.map(({ line = 0 }) => markOf(line, 'fault')),
    ...(reading.answerProblem?.line ? [markOf(reading.answerProblem.line, 'doubt')] : []),
  ]);
}

function* unconfirmed(
  findings: Findings,
  { status, placements, rows = [] }: Solved,
  words: Words,
): Iterable<Detail> {
  const { reading, checked, diagnosis } = findings;
  const { categories } = reading;
  if (status === 'unique') {
    const names = categories.map(({ name }) => name);
    yield said(words.followsFromGuesses);
    yield { kind: 'confirm', answer: answerOf(categories, placements[0]), names, rows };
  } else if (checked) {
    yield said(words.needsAnswerNote);
    yield { kind: 'enter-answer', label: words.enterAnswer, primary: true };
  }
  yield* doubts(findings, doubtfulClues(reading), words);
  if (diagnosis && status !== 'unique') yield* diagnosedAsRead(findings, words);
}

function* answerOnly(findings: Findings, words: Words): Iterable<Detail> {
  const { reading, diagnosis, falseClues = [] } = findings;
  yield said(words.byAnswerNote);
  yield* readings(words.misread, falseClues);
  yield* doubts(
    findings,
    doubtfulClues(reading).filter((clue) => !falseClues.includes(clue)),
    words,
  );
  if (diagnosis?.status === 'many') yield* diagnosedAsRead(findings, words);
  yield { kind: 'enter-answer', label: words.changeAnswer };
}

function doubts(findings: Findings, clues: readonly number[], words: Words): Detail[] {
  const all = findings.reading.clues;
  const unread = clues.filter((clue) => all[clue].problem);
  const guessed = readings(
    words.guessed,
    clues.filter((clue) => !unread.includes(clue)),
  );
  // Where most clues are unread, as in another language, the reader's complaints are no help.
  return unread.length > all.length / 2
    ? [...guessed, said(words.unread(unread.length)), quoted(findings, unread)]
    : [...guessed, ...readings(words.unread, unread)];
}

function readings(heading: (count: number) => string, clues: readonly number[]): Detail[] {
  return clues.length > 0 ? [said(heading(clues.length)), { kind: 'readings', clues }] : [];
}

/** Under a headline that is about the answer, the number of solutions has still to be told. */
function diagnosedAsRead(findings: Findings, words: Words): Detail[] {
  const status = findings.diagnosis?.status;
  const lead = status === 'none' || status === 'many' ? [said(words.asRead[status])] : [];
  return [...lead, ...diagnosed(findings, words)];
}

function diagnosed(findings: Findings, words: Words): Detail[] {
  const { diagnosis } = findings;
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
      return [{ kind: 'aside', text: words.checking }];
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
