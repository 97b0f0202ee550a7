import { valuesOf, type Cell } from '../cell.js';
import type { Deduction } from '../deduce/deduction.js';
import type { Frame } from '../frame.js';
import { modelOf } from '../model.js';
import type { Puzzle } from '../puzzle.js';
import { TOPIC_NAMES } from '../topics/topic.js';
import { factClause } from './clause.js';
import { clueReason } from './clue-reason.js';
import { namedTopic } from '../topics/named-topic.js';
import { languageFor } from './languages.js';
import { withPlainAmounts } from './plain-amounts.js';
import { among, said, statementClause, statementsClause } from './statement.js';
import { fill, joined, withValue } from './template.js';
import { Voice } from './voice.js';

/** The three presses of a hint. */
export interface Explanation {
  /** Where to look. It does not give the move away. */
  readonly look: string;
  readonly why: string;
  readonly move: string;
}

export function explainDeduction(puzzle: Puzzle, deduction: Deduction, lang?: string): Explanation {
  const voice = voiceOf(puzzle, lang);
  const reason = reasonOf(voice, modelOf(puzzle).frame, deduction);
  return {
    look: voice.sentence(lookOf(voice, deduction)),
    why: reason.map((clause) => voice.sentence(clause)).join(' '),
    move: moveOf(voice, deduction),
  };
}

/** A puzzle of a built-in topic is known by its title and lists, and gets that topic's phrases. */
function voiceOf(puzzle: Puzzle, lang?: string): Voice {
  const source = TOPIC_NAMES.map((name) => namedTopic(name, lang)).find(
    ({ topic }) =>
      topic.title === puzzle.title &&
      !topic.order === Boolean(puzzle.street) &&
      puzzle.categories.every(({ values }, i) => {
        const list = i === 0 ? topic.order : topic.categories.at(i - 1);
        return list ? values.every((value) => list.values.includes(value)) : i === 0;
      }),
  );
  if (source) return new Voice(puzzle, source.language, source.topic);
  const language = languageFor(lang);
  const [order, ...categories] = puzzle.categories.map((list) => withPlainAmounts(list, language));
  return new Voice(puzzle, language, { order, categories });
}

function lookOf(voice: Voice, step: Deduction): string {
  const { hints, grammar } = voice.language;
  const names = (values: readonly number[]): string =>
    joined(
      [...new Set(values)].map((value) => voice.heading(value)),
      grammar.and,
    );
  const [{ value, others }] = step.conclusions;
  const clue = step.clues[0] + 1;
  const category = categoryName(voice, voice.categoryOf(others[0]));
  const subjects = names(step.premises.map((premise) => premise.value));
  switch (step.technique) {
    case 'outright':
      return fill(hints.lookAtClue, { clue });
    case 'clue-placed':
    case 'clue-options':
      return fill(subjects ? hints.lookAtClueAndMarks : hints.lookAtClue, {
        clue,
        values: subjects,
      });
    case 'last-cell':
      return fill(hints.lookAtLine, { value: names([value]), category });
    case 'link':
      return fill(hints.lookAtLink, { value: names([value]), via: names([step.via]) });
    case 'pair':
    case 'no-overlap': {
      const across = categoryName(voice, voice.categoryOf(step.premises[0].others[0]));
      return fill(hints.lookAtTwoLines, { values: subjects, category: across });
    }
    case 'suppose':
      return fill(hints.lookAtGuess, {
        value: names([step.supposed.value]),
        category: categoryName(voice, voice.categoryOf(step.supposed.others[0])),
      });
  }
}

function reasonOf(voice: Voice, frame: Frame, step: Deduction): string[] {
  const { hints } = voice.language;
  const { premises, conclusions } = step;
  const [first, second] = premises.map((premise) => statementClause(voice, premise));
  const conclusion = statementClause(voice, conclusions[0]);
  switch (step.technique) {
    case 'outright':
    case 'clue-placed':
    case 'clue-options': {
      const [clue] = step.clues;
      const says = fill(voice.isPlain ? hints.clueMeans : hints.clueSays, {
        clue: clue + 1,
        fact: factClause(voice, step.fact, clue),
      });
      return [says, ...clueReason(voice, frame, step)];
    }
    case 'last-cell':
      return [withValue(hints.known, first), withValue(hints.lastCell, conclusion)];
    case 'link':
      return [fill(hints.link, { first, second }), withValue(hints.so, conclusion)];
    case 'pair':
      return [
        fill(hints.link, {
          first: statementClause(voice, among(step.values[0], step.options)),
          second: statementClause(voice, among(step.values[1], step.options)),
        }),
        said(voice, hints.pair, conclusions),
      ];
    case 'no-overlap':
      return [fill(hints.link, { first, second }), said(voice, hints.noOverlap, conclusions)];
    case 'suppose':
      return [
        said(voice, hints.suppose, [step.supposed]),
        ...step.chain.map((link) => chainClause(voice, link)),
        contradictionClause(voice, step),
        said(voice, hints.wrongGuess, conclusions),
      ];
  }
}

/** One step after a supposition, told briefly. */
function chainClause(voice: Voice, step: Deduction): string {
  const { hints } = voice.language;
  const then = statementsClause(voice, step.conclusions);
  if ('fact' in step) return fill(hints.thenByClue, { clue: step.clues[0] + 1, then });
  if (step.technique === 'last-cell') return fill(hints.thenByLastCell, { then });
  return fill(hints.thenByMarks, { since: statementsClause(voice, step.premises), then });
}

function contradictionClause(
  voice: Voice,
  { contradiction }: Extract<Deduction, { technique: 'suppose' }>,
): string {
  const { hints } = voice.language;
  switch (contradiction.type) {
    case 'empty-line':
      return fill(hints.emptyLine, {
        value: voice.heading(contradiction.value),
        category: categoryName(voice, contradiction.category),
      });
    case 'broken-clue':
      return fill(hints.brokenClue, { clue: contradiction.clue + 1 });
    case 'clash':
      return said(voice, hints.but, [contradiction.known]);
  }
}

function moveOf(voice: Voice, { yes, no, conclusions }: Deduction): string {
  const { hints, grammar } = voice.language;
  const sentences = (template: string, cells: readonly Cell[]): string[] => {
    // The cells are told line by line, each under the value that the reasoning was about.
    const lines = new Map<number, string[]>();
    for (const cell of cells) {
      const [a, b] = valuesOf(cell);
      const isAboutB = conclusions.find(({ value }) => value === a || value === b)?.value === b;
      const [value, other] = isAboutB ? [b, a] : [a, b];
      lines.set(value, [...(lines.get(value) ?? []), voice.heading(other)]);
    }
    return [...lines].map(([value, others]) =>
      voice.sentence(
        fill(template, { value: voice.heading(value), others: joined(others, grammar.and) }),
      ),
    );
  };
  return [...sentences(hints.tick, yes), ...sentences(hints.cross, no)].join(' ');
}

function categoryName(voice: Voice, category: number): string {
  return voice.setting.categories[category].name;
}
