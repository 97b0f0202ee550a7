import { KINDS } from '../../../core/zebra/clues/kinds.js';
import { fill, withValue, type Template } from '../template.js';
import { fitsBeat, type Run } from './phrases.js';
import {
  isAboutCell,
  type Inference,
  type Part,
  type PartClaim,
} from '../../../core/zebra/proof/proof.js';
import type { Told } from './told.js';

type Narrowing = Extract<Inference, { rule: 'narrow' }>;

/** With more options than this, it is easier to check the ones that are lost. */
const MOST_OPTIONS = 3;

/** Argues from whichever end has fewer cases to check. */
export function narrowingReason(told: Told, inference: Narrowing, isMove: boolean): string[] {
  const { phrases, mood } = told;
  const { words } = phrases;
  const { source, options, premises } = inference;
  const [run] = phrases.runsOf(inference.conclusions.filter(isAboutCell), 'as-said');
  const crosses = premises.filter(isAboutCell).filter(({ isTrue }) => !isTrue);
  const rest = premises.filter((claim) => !isAboutCell(claim) || claim.isTrue);
  const crossed = phrases.runsOf(crosses, 'as-said');
  const loose = looseValues(told, inference);
  const conclusion = phrases.clause(run, mood);
  const say = (template: Template, slots = {}): string =>
    citing(told, source.part, template, {
      if: phrases.clause({ ...run, isTrue: !run.isTrue }, 'if'),
      others: phrases.names(loose),
      category: phrases.category(run.others[0]),
      conclusion,
      ...slots,
    });

  const rulesOut = say(words.rulesOut, { others: phrases.names(run.others) });

  // "Ada goes with Cat or Tea. Neither is in house 2."
  const partners = partnersOf(source, run.value);
  const marks = premises.filter(isAboutCell);
  if (marks.length > 0 && marks.every(({ value }) => partners.includes(value))) {
    const choice = phrases.clause({ value: run.value, others: partners, isTrue: true }, mood);
    return [
      ...told.recall([source]),
      say(words.byClue, { '': choice }),
      ...told.sentences(marks),
      withValue(words.so, conclusion),
    ];
  }

  // "If Ada were in house 4, no house for Bo would fit."
  if (crossed.length === 0 && loose.length > 0) {
    const side = sideAtEnd(told, source, run);
    const atEnd = side && words.streetEnds?.[side];
    const names = {
      a: phrases.names(loose),
      b: phrases.names([run.value]),
      house: phrases.names(run.others),
    };
    const [reason, so] = [say(atEnd ?? words.noFit, names), withValue(words.so, conclusion)];
    const isBrief = isMove && !run.isTrue && !fitsBeat(`${reason} ${so}`);
    return [...told.recall(premises), reason, isBrief ? rulesOut : so];
  }

  // "If Ada were in house 2, Bo would be in house 3. But Bo is not."
  const isOrdered = KINDS[source.part.fact.kind].ordered === true;
  const isOneLine = isOrdered && crossed.length === 1;
  const hasTwoOptions = isOneLine && phrases.asOptions(crossed[0]).others.length === 2;
  const isOneCase = !run.isTrue && run.others.length === 1;
  if (isOrdered && crossed.length > 0 && (isOneCase || (isOneLine && !hasTwoOptions))) {
    const [then, needed] = (['would', 'if'] as const).map((each) =>
      phrases.together(
        crossed.map((lost) => phrases.clause({ ...lost, isTrue: true }, each)),
        'or',
      ),
    );
    return [
      ...told.recall(rest),
      say(loose.length > 0 ? words.ifThenToFit : words.ifThen, { then, needed }),
      withValue(words.but, phrases.together(told.clauses(crosses))),
      withValue(words.so, conclusion),
    ];
  }

  // "Bo is in house 2. So Ada can only be in house 1 or 3."
  const namesOptions = !run.isTrue && options.length <= Math.max(MOST_OPTIONS, run.others.length);
  const reached = namesOptions
    ? phrases.clause({ ...run, others: options, isTrue: true }, mood)
    : conclusion;
  const ending = namesOptions && isMove ? [rulesOut] : [];
  if (crossed.length === 0 && (isOrdered || (premises.length === 1 && !source.part.fact.of))) {
    return [...told.leadingTo(premises, say(words.byClue, { '': reached })), ...ending];
  }
  const lines = told.clauses(crosses, isOrdered ? 'options' : 'marks');
  return [
    ...told.recall(rest),
    ...lines.filter((clause) => !told.lastText.includes(clause)),
    say(hasTwoOptions ? words.eitherWay : words.anyWay, { '': reached }),
    ...ending,
  ];
}

/** Where a fact puts a value's partner on one side of it, and the run is the last house on that side. */
function sideAtEnd(
  { phrases }: Told,
  { part, isTrue }: PartClaim,
  run: Run,
): 'left' | 'right' | undefined {
  const { kind, values } = part.fact;
  const [house] = run.others;
  const isOneSided = isTrue && /^(just-)?(before|after)$/.test(kind);
  if (!isOneSided || run.isTrue || run.others.length > 1 || !phrases.isHouse(house))
    return undefined;
  const side = kind.endsWith('after') === (run.value === values[0]) ? 'left' : 'right';
  const amounts = phrases.frame.amounts[0] ?? [];
  return amounts[house] === Math[side === 'left' ? 'min' : 'max'](...amounts) ? side : undefined;
}

/** The values with one of which a fact says outright that `value` goes. */
function partnersOf({ part, isTrue }: PartClaim, value: number): readonly number[] {
  const { kind, values } = part.fact;
  if (!isTrue) return [];
  if (kind === 'pairs') return values.indexOf(value) < 2 ? values.slice(2) : values.slice(0, 2);
  return (kind === 'either' || kind === 'among') && value === values[0] ? values.slice(1) : [];
}

/** The values of a fact about an order that nothing places, though they too have to fit. */
function looseValues({ phrases }: Told, { source, premises, conclusions }: Narrowing): number[] {
  const { kind, values, by = 0 } = source.part.fact;
  const placed = [...conclusions, ...premises].filter(isAboutCell).map(({ value }) => value);
  // Of three in a set order, the middle one and either other are a plain "before".
  const isPlain =
    kind === 'between-in-order' && new Set(placed).size > 1 && placed.includes(values[0]);
  if (!KINDS[kind].ordered || isPlain) return [];
  return [...new Set(values)].filter(
    (value) => !placed.includes(value) && phrases.frame.categoryOf[value] !== by,
  );
}

/** Where a fact parts two values without saying so, this says why it does. */
export function settlingReason(
  told: Told,
  { source, premises, conclusions }: Extract<Inference, { rule: 'settle' }>,
  conclusion: string,
): string[] {
  const { phrases } = told;
  const { words } = phrases;
  const { kind, values, by = 0 } = source.part.fact;
  const say = (template: Template, slots = {}): string =>
    citing(told, source.part, template, { '': conclusion, ...slots });
  const [claim] = conclusions;
  if (premises.length === 1 && source.isTrue && isAboutCell(claim) && !claim.isTrue) {
    const slots = {
      a: phrases.names([claim.value]),
      b: phrases.names([claim.other]),
      category: phrases.category(by * phrases.frame.size),
      value: phrases.names([values[0]]),
      if: phrases.clause(phrases.runsOf([{ ...claim, isTrue: true }])[0], 'if'),
    };
    const templates = KINDS[kind].ordered
      ? [phrases.isHouse(by * phrases.frame.size) ? words.differInHouse : words.differ]
      : { pairs: [words.oneAndOther], either: [words.bothOrNeither, words.justOne] }[
          kind as string
        ];
    if (templates) return [...told.recall(premises), ...templates.map((each) => say(each, slots))];
  }
  return told.leadingTo(premises, say(words.byClue));
}

/** Fills a template that names a clue, or the part of it that was just quoted. */
export function citing(
  { phrases: { words } }: Told,
  part: Pick<Part, 'clue' | 'isWhole'>,
  template: Template,
  slots = {},
): string {
  const clue = part.clue + 1;
  const source = fill(part.isWhole ? words.clue : words.thatPart, { clue });
  return fill(template, { clue, source, ...slots });
}
