// The solution of a puzzle as a post, made of the proofs that its hints would give.
import { DIFFICULTIES } from '../core/shared/difficulty.js';
import { InputError } from '../core/shared/input-error.js';
import { finish, type Work } from '../core/shared/work.js';
import { cellOf, type Marks, type Placement } from '../core/zebra/cell.js';
import { checking } from '../core/zebra/checking.js';
import { stepsBehind } from '../core/zebra/deduce/chain.js';
import {
  TECHNIQUE_LEVELS,
  type Deduction,
  type Statement,
} from '../core/zebra/deduce/deduction.js';
import { effortOfAll } from '../core/zebra/deduce/easiest-value.js';
import { nextProof, type Proof } from '../core/zebra/deduce/next-proof.js';
import { withMarksOf } from '../core/zebra/deduce/statements.js';
import type { PuzzleInput } from '../core/zebra/puzzle.js';
import { checkPuzzle } from '../language/zebra/clue-texts.js';
import { endingOf } from '../language/zebra/ending.js';
import { beatsOf } from '../language/zebra/hints/beats.js';
import { HintWording } from '../language/zebra/hints/wording.js';
import { joined, withValue } from '../language/zebra/template.js';

export interface ExplainOptions {
  /** The language of the sentences. English, if it is left out. */
  readonly lang?: string;
}

/** A paragraph, or a passage of one, with the grid as it stands afterwards. */
export interface Paragraph {
  readonly text: string;
  readonly marks: Marks;
  /** It holds the hardest step, and its first sentence says so. */
  readonly isKey: boolean;
}

const MOST_PARAGRAPHS = 10;
/** Passages are joined while a paragraph has no more letters than this. */
const SHORT_PARAGRAPH = 420;

/** The solution in at most ten paragraphs. Throws an `InputError` unless there is just one. */
export function explain(puzzle: PuzzleInput, options?: ExplainOptions): string[] {
  return finish(explaining(puzzle, options)).map(({ text }) => text);
}

/** `explain` as work that can be run in slices, with the marks for a figure after each paragraph. */
export function* explaining(data: PuzzleInput, { lang }: ExplainOptions = {}): Work<Paragraph[]> {
  const { puzzle, solution } = yield* checking(checkPuzzle(data, lang));
  if (!solution) {
    const cause = 'Their solution is not known. Give the answer, or say what each clue means.';
    throw new InputError({ place: 'the clues', cause });
  }
  const wording = new HintWording(puzzle, lang);
  const { words, voice } = wording;
  const stages = yield* stagesOf(wording, solution);
  const [key] = stages.toSorted((a, b) => hardnessOf(b.proof) - hardnessOf(a.proof));

  const passages = stages.map((stage): Paragraph => {
    const isKey = stage === key;
    const text = textOf(wording, stage);
    return {
      text: isKey ? `${voice.sentence(words.keyStep)} ${text}` : text,
      marks: stage.after,
      isKey,
    };
  });
  const paragraphs = merged(passages);
  const ending = endingOf(puzzle, solution) ?? voice.sentence(words.allPlaced);
  const last = paragraphs[paragraphs.length - 1];
  return paragraphs.with(-1, { ...last, text: `${last.text} ${ending}` });
}

/** What one hint would do. It has no proof where a value has to be shown. */
interface Stage {
  readonly proof?: Proof;
  readonly before: Marks;
  readonly after: Marks;
  /** The place of the first value that was still open. */
  readonly openPlace: Statement;
}

function* stagesOf({ puzzle, frame }: HintWording, solution: Placement): Work<Stage[]> {
  const stages: Stage[] = [];
  for (let before: Marks = new Map(); ; before = stages[stages.length - 1].after) {
    const value = frame.values
      .slice(frame.size)
      .find((each) => before.get(cellOf(each, solution[each])) !== 'yes');
    if (value === undefined) return stages;
    const hint = yield* nextProof(puzzle, before);
    const proof = hint && withLastCellsTold(hint);
    const steps = proof?.steps ?? [{ yes: [cellOf(value, solution[value])], no: [] }];
    const openPlace: Statement = { value, relation: 'is', others: [solution[value]] };
    stages.push({ proof, before, after: withMarksOf(before, steps), openPlace });
  }
}

/** A player sees the last cell of a line on the grid, but a reader has to be told. */
function withLastCellsTold(proof: Proof): Proof {
  const steps = proof.steps.flatMap((step) => [
    ...stepsBehind(proof.evident, step.because).filter(isLastCell),
    step,
  ]);
  return { ...proof, steps: [...new Set(steps)] };
}

function isLastCell({ technique }: Deduction): boolean {
  return technique === 'last-cell';
}

/** The level of its hardest technique counts first, and then its effort. */
function hardnessOf(proof?: Proof): number {
  if (!proof?.goal) return 0;
  const steps = proof.steps.slice(0, proof.steps.indexOf(proof.goal) + 1);
  const levels = steps.map(({ technique }) => DIFFICULTIES.indexOf(TECHNIQUE_LEVELS[technique]));
  return 1000 * Math.max(...levels) + effortOfAll(steps.filter((step) => !isLastCell(step)));
}

function textOf(wording: HintWording, { proof, before, openPlace }: Stage): string {
  const { words, voice } = wording;
  if (!proof) return voice.sentence(withValue(words.turnsOut, wording.clause(openPlace)));
  if (proof.goal) {
    const beats = beatsOf(wording, proof, before);
    return beats.map(({ text }) => text).join(' ');
  }
  // The reader has the clues, so those that are marked as they stand are only listed.
  const plain = proof.steps.filter(({ technique }) => technique === 'outright');
  const rest = { ...proof, steps: proof.steps.slice(plain.length) };
  const clues = [...new Set(plain.map((step) => String(step.clues[0] + 1)))];
  const list = joined(clues, voice.language.grammar.and);
  return [
    voice.sentence(withValue(words.plainClues[clues.length === 1 ? 0 : 1], list)),
    ...beatsOf(wording, rest, withMarksOf(before, plain)).map(({ text }) => text),
  ].join(' ');
}

/** Joins the shortest neighbours first. The key step keeps a paragraph to itself. */
function merged(passages: readonly Paragraph[]): Paragraph[] {
  const paragraphs = [...passages];
  for (;;) {
    const lengths = paragraphs.slice(1).map((next, index) => {
      const { text, isKey } = paragraphs[index];
      return isKey || next.isKey ? Infinity : text.length + next.text.length;
    });
    const least = Math.min(...lengths);
    if (least > SHORT_PARAGRAPH && paragraphs.length <= MOST_PARAGRAPHS) return paragraphs;
    const index = lengths.indexOf(least);
    const [first, second] = paragraphs.slice(index);
    paragraphs.splice(index, 2, { ...second, text: continued(first.text, second.text) });
  }
}

/** One text after another, without a first sentence that only repeats the last. */
function continued(text: string, more: string): string {
  const [opening] = more.split(/(?<=\.) /);
  const isRepeat = text.toLowerCase().endsWith(` ${opening.toLowerCase()}`);
  return isRepeat ? text + more.slice(opening.length) : `${text} ${more}`;
}
