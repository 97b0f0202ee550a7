import { constraintsOf } from '../clues/constraint.js';
import { KINDS } from '../clues/kinds.js';
import type { Reasoning, Statement } from '../deduce/deduction.js';
import type { Frame } from '../frame.js';
import type { NumberedFact } from '../puzzle.js';
import { placesLeft, tiesLeft } from './left-open.js';
import { among, said, statementsClause } from './statement.js';
import { fill, joined, withValue, type Template } from './template.js';
import type { Voice } from './voice.js';

type ClueStep = Reasoning & { readonly fact: NumberedFact };

/**
 * The clauses that lead from a clue and some marks to what follows. A deduction records only its
 * two ends, so the thought between them is worked out here.
 */
export function clueReason(voice: Voice, frame: Frame, step: ClueStep): string[] {
  const { hints } = voice.language;
  const { fact, premises, conclusions } = step;
  if (fact.kind === 'same') return [];
  if (
    constraintsOf(frame, fact, 0).some(({ formula }) => formula) ||
    fact.of ||
    (fact.not && !KINDS[fact.kind].ordered)
  )
    return [said(voice, hints.so, conclusions)];
  if (premises.length === 0) return outrightReason(voice, step);
  if (isAboutPlace(voice, fact, conclusions[0])) return orderReason(voice, frame, step);
  const known = said(voice, hints.known, premises);
  return fact.kind === 'either' || fact.kind === 'pairs'
    ? [known, ...twoWaysReason(voice, frame, step)]
    : [known, said(voice, hints.so, conclusions)];
}

function outrightReason(voice: Voice, { fact, conclusions }: ClueStep): string[] {
  const { hints } = voice.language;
  const { kind, values } = fact;
  if (kind === 'neither' || kind === 'all-different') return [said(voice, hints.so, conclusions)];
  if (kind === 'either' && voice.categoryOf(values[1]) === voice.categoryOf(values[2]))
    return [hints.nothingElse];

  const placed = conclusions.filter((each) => isAboutPlace(voice, fact, each));
  const rest = conclusions.filter((each) => !placed.includes(each));
  const apart = rest.filter(
    ({ relation, others }) =>
      relation === 'is-not' && others.every((other) => values.includes(other)),
  );
  const chosen = rest.filter((each) => !apart.includes(each));
  const clauses = [
    ...(apart.length > 0 ? [said(voice, apartLead(voice, fact), apart)] : []),
    ...(chosen.length > 0 ? [said(voice, hints.eitherWay, chosen)] : []),
  ];
  for (const each of placed) {
    clauses.push(
      withValue(clauses.length > 0 ? hints.also : hints.so, needsRoom(voice, fact, each)),
    );
  }
  return clauses;
}

function orderReason(
  voice: Voice,
  frame: Frame,
  { fact, premises, conclusions }: ClueStep,
): string[] {
  const { hints } = voice.language;
  const [conclusion] = conclusions;
  const subject = conclusion.value;
  const own = premises.filter(({ value }) => value === subject);
  const rest = premises.filter(({ value }) => value !== subject);
  const so = said(voice, hints.so, conclusions);
  const known = said(voice, hints.known, premises);
  const rulesOut = conclusion.relation === 'is-not';

  // Forwards: "The fox is in house 2. That means the cat is in house 1 or 3. But it is not in 1."
  const places = placesLeft(frame, fact, subject, rest);
  const leaves = said(voice, hints.leaves, [among(subject, places)]);
  const isPinned = rest.every(({ relation }) => relation !== 'is-not');
  const isNarrow = isPinned && places.length <= 3;
  if (own.length > 0 && (isNarrow || !rulesOut)) {
    const start = rest.length > 0 ? [said(voice, hints.known, rest)] : [];
    return [...start, leaves, said(voice, hints.but, own), so];
  }
  const fixed = rest.filter(({ relation }) => relation === 'is');
  const isTaken = (place: number): boolean => fixed.some(({ others }) => others[0] === place);
  if (rulesOut && !fact.not && conclusion.others.every(isTaken))
    return [known, said(voice, apartLead(voice, fact), conclusions)];
  if (isNarrow && rulesOut) return [known, leaves, so];
  // Of three in a set order, the middle one and either other are a plain "left of".
  const withMiddle =
    fact.kind === 'between-in-order' && [subject, rest[0]?.value].includes(fact.values[0]);
  if (isPinned && (withMiddle || rest.length === fact.values.length - 1)) return [known, so];

  // Backwards: "If the cat is in house 2, then the fox is in house 3. But the fox is not."
  if (fact.values.length === 2 && own.length === 0 && rulesOut) {
    const supposed = [among(subject, conclusion.others)];
    const needed = placesLeft(frame, fact, rest[0].value, supposed);
    if (needed.length > 0) {
      const then = statementsClause(voice, [among(rest[0].value, needed)]);
      const ifThen = fill(hints.ifThen, { if: statementsClause(voice, supposed), then });
      return [ifThen, said(voice, hints.but, rest), so];
    }
  }
  const loose = fact.values.filter((value) => !fixed.some((each) => each.value === value));
  return [known, withValue(hints.so, needsRoom(voice, { ...fact, values: loose }, conclusion))];
}

/** Either/or and "one is C, the other D" can each be true in two ways. The marks may leave one. */
function twoWaysReason(
  voice: Voice,
  frame: Frame,
  { fact, premises, conclusions }: ClueStep,
): string[] {
  const { hints } = voice.language;
  const [conclusion] = conclusions;
  const so = said(voice, hints.so, conclusions);
  const way = tiesLeft(frame, fact, premises);
  const news = way.filter((tie) => !premises.some((premise) => saysTie(premise, tie)));
  if (news.length > 0) {
    const oneWay = said(voice, hints.oneWay, news);
    return news.some((tie) => saysTie(conclusion, tie)) ? [oneWay] : [oneWay, so];
  }
  const apart = separation(fact, premises, way, conclusion);
  if (!apart) return [way.length > 0 ? so : said(voice, hints.eitherWay, conclusions)];
  const reason = said(voice, apartLead(voice, fact), [apart]);
  const isConclusion = saysTie({ ...conclusion, relation: 'is' }, apart);
  return isConclusion ? [reason] : [reason, said(voice, hints.leaves, conclusions)];
}

/** The two values that the fact keeps apart, where that is what rules the conclusion's cell out. */
function separation(
  { kind, values: [a, b, c, d] }: NumberedFact,
  premises: readonly Statement[],
  way: readonly Statement[],
  conclusion: Statement,
): Statement | undefined {
  if (conclusion.relation !== 'is-not') return undefined;
  const notTaken = way[0]?.others[0] === b ? c : b;
  const couples =
    kind === 'pairs'
      ? [
          [a, b],
          [c, d],
        ]
      : [[b, c], ...(way.length > 0 ? [[a, notTaken]] : [])];
  const [first] = conclusion.others;
  const partners = premises.filter(
    ({ relation, others }) => relation === 'is' && others[0] === first,
  );
  const twin = [first, ...partners.map(({ value }) => value)].find((value) =>
    couples.some(
      (couple) =>
        value !== conclusion.value && couple.includes(value) && couple.includes(conclusion.value),
    ),
  );
  return twin === undefined
    ? undefined
    : { value: conclusion.value, relation: 'is-not', others: [twin] };
}

function isAboutPlace(
  voice: Voice,
  { kind, by = 0 }: NumberedFact,
  { others }: Statement,
): boolean {
  return KINDS[kind].ordered === true && voice.categoryOf(others[0]) === by;
}

function apartLead({ language: { hints }, isPlain }: Voice, { kind }: NumberedFact): Template {
  if (kind === 'either') return hints.onlyOne;
  return isPlain ? hints.valuesApart : hints.peopleApart;
}

/** A conclusion about a place, and that the fact's other values would not fit otherwise. */
function needsRoom(
  voice: Voice,
  { values, by = 0, not }: NumberedFact,
  conclusion: Statement,
): string {
  const { hints, grammar } = voice.language;
  const others = values
    .filter((value) => value !== conclusion.value && voice.categoryOf(value) !== by)
    .map((value) => (voice.isStreet(by) && voice.house(value)) || voice.who(value));
  const clause = statementsClause(voice, [conclusion]);
  if (others.length === 0 || not) return clause;
  return fill(hints.noRoom, { '': clause, others: joined(others, grammar.and) });
}

function saysTie({ value, relation, others }: Statement, tie: Statement): boolean {
  return (
    relation === 'is' &&
    [tie.value, ...tie.others].every((end) => end === value || end === others[0])
  );
}
