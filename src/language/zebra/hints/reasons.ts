// Why one step holds, as clauses that are each a sentence.
import { KINDS } from '../../../core/zebra/clues/kinds.js';
import type { Deduction, Statement } from '../../../core/zebra/deduce/deduction.js';
import type { FactKind, NumberedFact } from '../../../core/zebra/puzzle.js';
import { factClause } from '../clause.js';
import { belongingClause } from '../identity-clause.js';
import { fill, withValue } from '../template.js';
import { compoundReason, type Recall } from './compound-reasons.js';
import { fitsBeat, type HintWording } from './wording.js';

type DirectStep = Exclude<Deduction, { technique: 'suppose' }>;
type ClueStep = Extract<Deduction, { fact: NumberedFact }>;

const TURNED: Partial<Record<FactKind, FactKind>> = {
  before: 'after',
  after: 'before',
  'just-before': 'just-after',
  'just-after': 'just-before',
};

/** `recall` words those premises that the last beat has not just given. */
export function reasonFor(wording: HintWording, step: DirectStep, recall: Recall): string[] {
  const [first, ...more] = step.conclusions;
  return [
    ...reasonForFirst(wording, step, first, recall),
    ...more.map((conclusion) => withValue(wording.words.also, wording.clause(conclusion))),
  ];
}

function reasonForFirst(
  wording: HintWording,
  step: DirectStep,
  statement: Statement,
  recall: Recall,
): string[] {
  const { words, voice } = wording;
  const conclusion = wording.clause(statement);
  switch (step.technique) {
    case 'last-cell': {
      const { value, others } = statement;
      // "Only one choice is left: the person in house 2 owns the cat" ends on the pet.
      const clause = voice.house(others[0]) ? conclusion : belongingClause(voice, value, others);
      return [withValue(words.lastCell, clause)];
    }
    case 'link': {
      const premises = recall(step.premises);
      return [...premises, withValue(premises.length > 0 ? words.so : words.then, conclusion)];
    }
    case 'pair':
      return [...wording.clauses(step.premises), withValue(words.pair, conclusion)];
    case 'no-overlap':
      return [
        ...wording.clauses(step.premises),
        fill(words.noOverlap, { '': conclusion, category: wording.category(step.category) }),
      ];
    default:
      return (
        compoundReason(wording, step, recall) ??
        (step.premises.length > 0
          ? reasonFromMarks(wording, step, recall)
          : reasonFromClueAlone(wording, step))
      );
  }
}

function reasonFromMarks(wording: HintWording, step: ClueStep, recall: Recall): string[] {
  const { words } = wording;
  const { premises, conclusions, clues, fact } = step;
  const choices = premises.filter(({ relation }) => relation === 'is-one-of');
  const hasTwoCases = choices.length === 1 && choices[0].others.length === 2;
  const isCaseByCase = hasTwoCases && choices[0].value !== conclusions[0].value;
  const template = isCaseByCase && fact.kind !== 'same' ? words.inBothCases : words.soByClue;
  return [
    // Of several premises, one that is left out is easily missed.
    ...(premises.length > 1 ? wording.clauses(premises) : recall(premises)),
    fill(template, { '': wording.clause(conclusions[0]), clue: clues[0] + 1 }),
  ];
}

function reasonFromClueAlone(wording: HintWording, step: ClueStep): string[] {
  const { words, frame, voice } = wording;
  const { fact } = step;
  const [statement] = step.conclusions;
  const { value, relation, others } = statement;
  const slots = { '': wording.clause(statement), clue: step.clues[0] + 1 };
  const isComparison = KINDS[fact.kind].ordered && !fact.not;
  const isAboutOrder = frame.categoryOf[others[0]] === (fact.by ?? 0);
  const namesBoth = relation === 'is-not' && fact.values.includes(others[0]);
  if (namesBoth && !voice.isPlain && (fact.kind === 'pairs' || (isComparison && !isAboutOrder)))
    return [fill(words.differentPeople, slots)];

  const turned = TURNED[fact.kind];
  // Without phrases for the order, the comparison would read worse than the clue itself.
  const isWorded = voice.isStreet(fact.by ?? 0) || voice.phrasesOf(fact.by ?? 0)?.compare;
  if (!turned || !isComparison || !isAboutOrder || !isWorded) return [fill(words.clueSays, slots)];
  // "Someone lives to the left of the doctor, so the doctor does not live in house 1."
  const other = fact.values.find((each) => each !== value) ?? value;
  const kind = fact.values[0] === other ? fact.kind : turned;
  const vague = voice.isPlain ? voice : voice.calling(other, words.someone);
  const comparison = factClause(vague, { ...fact, kind, values: [other, value] });
  return [
    fill(words.accordingToClue, { ...slots, '': comparison }),
    withValue(words.so, slots['']),
  ];
}

/** A clue that is marked as it stands takes one beat, so many marks are only counted. */
export function plainClueTexts(
  wording: HintWording,
  { clues, conclusions, fact, yes, no }: ClueStep,
): { text: string; spoken?: string } {
  const { words, voice } = wording;
  const clue = clues[0] + 1;
  // A choice is told whole, though some of its ✗ marks may be there already.
  const [subject, ...choices] = fact.values;
  const isChoice =
    ['either', 'among'].includes(fact.kind) &&
    !fact.not &&
    choices.length > 1 &&
    choices.every((choice) => voice.categoryOf(choice) === voice.categoryOf(choices[0]));
  const [first, ...more] = isChoice
    ? [belongingClause(voice, subject, choices)]
    : wording.clauses(conclusions);
  const text = voice.sentence(fill(words.clueSays, { '': first, clue }));
  if (conclusions.length === 1 || (more.length === 0 && fitsBeat(text))) return { text };
  return {
    text: voice.sentence(fill(words.clueGivesMarks, { clue, count: yes.length + no.length })),
    spoken: [first, ...more].map((clause) => voice.sentence(clause)).join(' '),
  };
}
