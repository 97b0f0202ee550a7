import { fill, withValue } from '../template.js';
import { citing, narrowingReason, settlingReason } from './clue-reasons.js';
import { fitsBeat } from './phrases.js';
import {
  isAboutCell,
  isAmong,
  type Clash,
  type Inference,
} from '../../../core/zebra/proof/proof.js';
import type { Told } from './told.js';

const LONGEST_LIST = 4;

type Plain = Exclude<Inference, { rule: 'suppose' }>;

/** Why an inference holds, as clauses that are each a sentence. `isMove`: it gives part of the move. */
export function reasonFor(told: Told, inference: Plain, isMove: boolean): string[] {
  const clauses = told.conclusions(inference.conclusions);
  const whole = reasonEndingIn(told, inference, told.phrases.together(clauses), isMove);
  if (whole.every(fitsBeat)) return whole;
  const [first, ...more] = clauses;
  return [
    ...reasonEndingIn(told, inference, first, isMove),
    ...more.map((clause) => withValue(told.phrases.words.also, clause)),
  ];
}

function reasonEndingIn(
  told: Told,
  inference: Plain,
  conclusion: string,
  isMove: boolean,
): string[] {
  const { phrases } = told;
  const { words } = phrases;
  const { premises, conclusions } = inference;
  const marks = premises.filter(isAboutCell);
  const optionsOf = (value: number): string[] =>
    told.clauses(
      marks.filter((mark) => mark.value === value),
      'options',
    );

  switch (inference.rule) {
    case 'taken':
      return [...told.recall(premises), withValue(words.oneTick, conclusion)];
    case 'last-cell': {
      const [{ value, other }] = marks;
      const slots = {
        '': conclusion,
        value: phrases.names([value]),
        category: phrases.category(other),
      };
      const summary = marks.length > LONGEST_LIST && words.othersCrossed?.[told.moodOf(marks)];
      return [
        ...(summary ? [fill(summary, slots)] : told.sentences(marks)),
        fill(words.lastCell, slots),
      ];
    }
    case 'link':
      return told.leadingTo(premises, conclusion);
    case 'pair':
      return [
        ...told.paired(inference.values.flatMap(optionsOf)),
        withValue(words.pair, conclusion),
      ];
    case 'no-overlap': {
      const rest = marks.filter(({ value }) => value !== inference.value);
      return [
        ...told.paired([...optionsOf(inference.value), ...told.clauses(rest)]),
        fill(words.noOverlap, { '': conclusion, category: phrases.category(marks[0].other) }),
      ];
    }
    case 'stated':
      return [citing(told, { ...inference, isWhole: true }, words.byClue, { '': conclusion })];
    case 'narrow':
      return narrowingReason(told, inference, isMove);
    case 'settle':
      return settlingReason(told, inference, conclusion);
    case 'test': {
      const [{ part }] = conclusions.filter((claim) => 'part' in claim);
      return part.isWhole
        ? [...told.recall(premises), citing(told, part, words.clueFails)]
        : told.leadingTo(premises, citing(told, part, words.inClue, { '': conclusion }));
    }
  }
}

/** Why a guess cannot stand. */
export function clashReason(told: Told, { type, claims }: Clash): string[] {
  const { phrases } = told;
  const { words } = phrases;
  const earlier = told.wasJustTold(claims[1]) ? claims[0] : claims[1];
  switch (type) {
    case 'opposites': {
      const [clause] = told.clauses([earlier]);
      if (!clause) return [words.cluesHold];
      if (!isAboutCell(earlier) || !isAmong(earlier, told.guesses))
        return [withValue(told.moodOf([earlier]) === 'would' ? words.butFound : words.but, clause)];
      return [withValue(words.butSupposed, phrases.clause(phrases.runsOf([earlier])[0], 'if'))];
    }
    case 'two-ticks':
      return [withValue(words.twoTicks, told.clauses([earlier])[0])];
    case 'empty-line': {
      const [{ value, other }] = claims.filter(isAboutCell);
      return [
        ...told.recall(claims).map((clause) => withValue(words.but, clause)),
        fill(words.emptyLine, { value: phrases.names([value]), category: phrases.category(other) }),
      ];
    }
  }
}
