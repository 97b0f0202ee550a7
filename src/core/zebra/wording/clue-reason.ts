import type { Bits } from '../bits.js';
import { KINDS } from '../clues/kinds.js';
import { APART, COUPLES, gridTablesOf, supported, TOGETHER, type Table } from '../clues/table.js';
import type { Reasoning, Statement } from '../deduce/deduction.js';
import type { Frame } from '../frame.js';
import type { NumberedFact } from '../puzzle.js';
import { among, statementsClause } from './statement.js';
import { fill, joined, withValue, type Template } from './template.js';
import type { Voice } from './voice.js';

type ClueStep = Reasoning & { readonly fact: NumberedFact };

/**
 * The clauses that lead from a clue and some marks to what follows. A deduction only records its
 * two ends, so the thought between them is worked out here, from the fact's own table.
 */
export function clueReason(voice: Voice, frame: Frame, step: ClueStep): string[] {
  const { fact, premises, conclusions } = step;
  if (fact.kind === 'same') return [];
  if (premises.length === 0) {
    const leads = conclusions.map((conclusion) => outrightLead(voice, fact, conclusion));
    return [...new Set(leads)].map((lead) =>
      said(
        voice,
        lead,
        conclusions.filter((_, i) => leads[i] === lead),
      ),
    );
  }
  const isOnAxis = frame.categoryOf[conclusions[0].others[0]] === (fact.by ?? 0);
  if (KINDS[fact.kind].ordered && isOnAxis) return orderReason(voice, frame, step);
  const known = said(voice, voice.language.hints.known, premises);
  const hasTwoWays = fact.kind === 'either' || fact.kind === 'pairs';
  return [
    known,
    ...(hasTwoWays
      ? twoWaysReason(voice, frame, step)
      : [said(voice, voice.language.hints.so, conclusions)]),
  ];
}

export function said(voice: Voice, lead: Template, statements: readonly Statement[]): string {
  return withValue(lead, statementsClause(voice, statements));
}

function outrightLead(voice: Voice, fact: NumberedFact, conclusion: Statement): Template {
  const { hints } = voice.language;
  const { kind, values, by = 0 } = fact;
  const { others } = conclusion;
  if (KINDS[kind].ordered && voice.categoryOf(others[0]) === by)
    return roomLead(voice, fact, conclusion);
  if (kind === 'neither' || kind === 'all-different') return hints.so;
  if (!others.every((other) => values.includes(other)) || conclusion.relation !== 'is-not')
    return hints.eitherWay;
  if (kind === 'either') return hints.onlyOne;
  return voice.isPlain ? hints.valuesApart : hints.peopleApart;
}

/** Says that the fact's other values would not fit, where it has any that can move. */
function roomLead(
  voice: Voice,
  { values, by = 0, not }: NumberedFact,
  conclusion: Statement,
): Template {
  const { hints, grammar } = voice.language;
  const others = values
    .filter((value) => value !== conclusion.value && voice.categoryOf(value) !== by)
    .map((value) => (voice.isStreet(by) && voice.house(value)) || voice.who(value));
  if (others.length === 0 || not) return hints.so;
  const lead = conclusion.relation === 'is-not' ? hints.noRoom : hints.noRoomElsewhere;
  return fill(lead, { others: joined(others, grammar.and) });
}

function orderReason(
  voice: Voice,
  frame: Frame,
  { fact, premises, conclusions }: ClueStep,
): string[] {
  const { hints } = voice.language;
  const [conclusion] = conclusions;
  const [table] = gridTablesOf(frame, fact, 0);
  const placesOf = (value: number, given: readonly Statement[]): number[] =>
    frame.valuesIn(table.axis, leftBy(frame, table, given)[table.values.indexOf(value)]);
  const subject = conclusion.value;
  const own = premises.filter(({ value }) => value === subject);
  const rest = premises.filter(({ value }) => value !== subject);
  const so = said(voice, hints.so, conclusions);

  // Forwards: "The fox is in house 2. So the cat is in house 1 or 3. But it is not in house 1."
  const places = placesOf(subject, rest);
  const isPinned = rest.every(({ relation }) => relation !== 'is-not');
  const isNarrow = places.length > 0 && places.length <= 2 && isPinned;
  if (own.length > 0 && (isNarrow || conclusion.relation !== 'is-not')) {
    const known = rest.length > 0 ? [said(voice, hints.known, rest)] : [];
    return [
      ...known,
      said(voice, hints.leaves, [among(subject, places)]),
      said(voice, hints.but, own),
      so,
    ];
  }
  const known = said(voice, hints.known, premises);
  if (isNarrow && conclusion.relation === 'is-not') {
    return [known, said(voice, hints.leaves, [among(subject, places)]), so];
  }
  if (isPinned) return [known, so];

  // Backwards: "If the cat is in house 2, the fox is in house 3. But the fox is not."
  if (fact.values.length === 2 && own.length === 0 && conclusion.relation === 'is-not') {
    const supposed = among(subject, conclusion.others);
    const needed = placesOf(rest[0].value, [supposed]);
    if (needed.length > 0) {
      const then = statementsClause(voice, [among(rest[0].value, needed)]);
      const ifThen = fill(hints.ifThen, { if: statementsClause(voice, [supposed]), then });
      return [ifThen, said(voice, hints.but, rest), so];
    }
  }
  return [known, said(voice, roomLead(voice, fact, conclusion), conclusions)];
}

/** Either/or and "one is C, the other D" can each be true in two ways. The marks may leave one. */
function twoWaysReason(
  voice: Voice,
  frame: Frame,
  { fact, premises, conclusions }: ClueStep,
): string[] {
  const { hints } = voice.language;
  const left = gridTablesOf(frame, fact, 0).map((table) => leftBy(frame, table, premises));
  const { values } = fact;
  const way = COUPLES.filter((_, i) =>
    left.some((columns) => columns[values.length + i] === TOGETHER),
  ).map(([i, j]) => among(values[i], [values[j]]));
  if (way.length === 0) return [said(voice, hints.eitherWay, conclusions)];
  const news = way.filter((tie) => !premises.some((premise) => saysTie(premise, tie)));
  if (news.length === 0)
    return [said(voice, fact.kind === 'either' ? hints.onlyOne : hints.so, conclusions)];
  const oneWay = said(voice, hints.oneWay, news);
  return news.some((tie) => saysTie(conclusions[0], tie))
    ? [oneWay]
    : [oneWay, said(voice, hints.so, conclusions)];
}

function saysTie({ value, relation, others }: Statement, tie: Statement): boolean {
  return (
    relation === 'is' &&
    [tie.value, ...tie.others].every((end) => end === value || end === others[0])
  );
}

/** What each column of a table can still be, if nothing but `given` is known. */
function leftBy(frame: Frame, table: Table, given: readonly Statement[]): Bits[] {
  const { categoryOf, bitOf } = frame;
  const { values, axis, width } = table;
  const open = (value: number, category: number): Bits =>
    given
      .filter((known) => known.value === value && categoryOf[known.others[0]] === category)
      .reduce(
        (bits, { relation, others }) => {
          const named = others.reduce((sum, other) => sum | bitOf[other], 0);
          return bits & (relation === 'is-not' ? ~named : named);
        },
        categoryOf[value] === category ? bitOf[value] : frame.all,
      );
  const couples = COUPLES.slice(0, width - values.length).map(([i, j]) => {
    const options = open(values[i], categoryOf[values[j]]);
    const partner = bitOf[values[j]];
    return (options & partner ? TOGETHER : 0) | (options & ~partner ? APART : 0);
  });
  return supported(table, [...values.map((value) => open(value, axis)), ...couples]);
}
