import { range } from '../../../shared/range.js';
import { PREPOSITION } from '../text/english.js';
import { listOf, mentionsIn, wordsIn } from '../values/sentence.js';
import { readClause } from './clause.js';
import { allDifferentIn, pairsIn } from './groups.js';
import { isNounPhrase, onlyMention } from './noun-phrases.js';
import { unclear } from './refusals.js';
import type { Scope, Statement } from './statement.js';

const NOT_BOTH = /(?: ,)?(?: but| and)? not both$|(?: ,)? and they are not the same(?: [a-z]+)?$/;
const SUBJECTS =
  /^(?:(neither|either|both) )?(.+?) (?:, )?(nor|or|and) ([^@]*@\d+) ((?:(?!\bn?or ).)+)$/;
const BETWEEN_PREDICATES = / (?:, )?n?or (?:(?:does|did|is|was) s?he )?| , /;
const OPENS_A_PERSON = /^(@|(the|mrs?|ms|dr) )/;
const OPENS_A_RELATION = /^(directly|somewhere|to|next|left|right|before|after|\w+er than)\b/;

/** Reads a clause whose subjects or predicates may be joined by "and", "or" or "nor". */
export function readCoordinated(text: string, scope: Scope): Statement[] {
  const clause = /\bn?or\b/.test(text) ? text.replace(NOT_BOTH, '') : text;
  return (
    pairsIn(clause, scope) ??
    allDifferentIn(clause, scope) ??
    subjects(clause, scope) ??
    predicates(clause, scope) ??
    readClause(clause, scope)
  );
}

/** What follows an "and" or an "or": a new object for the last predicate, or a new predicate. */
export function continuation(text: string, last: Statement, scope: Scope): Statement[] {
  const [subject, ...objects] = last.mentions;
  const object = text.replace(/^(to|of|than) /, '');
  if (objects.length === 1 && isNounPhrase(object) && !/\b(next|left|right|than)\b/.test(object)) {
    return [{ ...last, not: false, mentions: [subject, onlyMention(object, scope)] }];
  }

  // "Ada lives next to the one who sings and has the cat": the cat could be either's.
  const objectPhrase =
    new RegExp(`[^@]*@${objects.at(-1)}\\b`).exec(scope.sentence.text)?.[0] ?? '';
  const isAnotherPerson = last.kind !== 'same' || last.not;
  if (
    isAnotherPerson &&
    /\b(who|whose|that)\b/.test(objectPhrase) &&
    !OPENS_A_RELATION.test(text)
  ) {
    throw unclear('It is not clear whom the second part of this sentence is about.', 'link', scope);
  }
  return readCoordinated(
    `@${subject} ${PREPOSITION.test(wordsIn(text)[0]) ? 'is ' : ''}${text}`,
    scope,
  );
}

export function negated([only, ...others]: readonly Statement[], scope: Scope): Statement {
  if (others.length > 0 || only.not || /^(n?either|pairs|all-different)$/.test(only.kind)) {
    throw unclear('It is not clear what is denied here.', 'negative', scope);
  }
  return { ...only, not: true };
}

/** "Neither Ada nor Ben…", "Either Ada or Ben…", "Ada and Ben both…". */
function subjects(clause: string, scope: Scope): Statement[] | undefined {
  const [, opener, list, link, last, rest] = SUBJECTS.exec(clause) ?? [];
  if (!list || (link === 'nor') !== (opener === 'neither') || /\b(n?either|not)\b/.test(list))
    return undefined;
  const items = [...list.split(/ (?:, )?nor | , /), last];
  const areSubjects = items.every((item) =>
    opener ? mentionsIn(item).length === 1 : isNounPhrase(item),
  );
  if (!areSubjects || !/@|\bends?\b/.test(rest)) return undefined;

  const predicate = link === 'and' ? rest.replace(/(?<!not )\b(both|all) /, '') : rest;
  const each = items.map((item) =>
    readCoordinated(`@${onlyMention(item, scope)} ${predicate}`, scope),
  );
  if (link === 'and') {
    const sharesOneValue = each
      .flat()
      .some(({ kind, not }) => kind === 'either' || (kind === 'same' && !not));
    return sharesOneValue ? undefined : each.flat();
  }
  // What the subjects have in common comes first in the fact.
  const turned = each.map((statements) =>
    statements.map((one) =>
      one.kind === 'same' ? { ...one, mentions: [...one.mentions].reverse() } : one,
    ),
  );
  return link === 'nor' ? noneOf(turned, true, scope) : oneOf(turned, scope);
}

/** "Ada has neither… nor…", "Ada is either… or…", "Ada does not have… or…". */
function predicates(clause: string, scope: Scope): Statement[] | undefined {
  if (!/ n?or /.test(clause)) return undefined;
  const [first, ...others] = clause.split(BETWEEN_PREDICATES);
  const [main, ...more] = readClause(first.replace(/\bn?either /, ''), scope);
  const isNeither = /\bneither\b/.test(first);
  const isDenied = isNeither || main.not;

  // "Either does not sing or has the cat", like "does not sing or has the cat", denies only one.
  const deniesOne =
    main.not &&
    (isNeither ||
      /\beither\b.*\bnot\b/.test(first) ||
      (!/ nor /.test(clause) &&
        others.some((other) => /^(is|was|has|\w+[^s]s) (the |an? |in )?@/.test(other))));
  // "Neither older than Ben nor the vet" may or may not compare with the vet.
  const isLopsided =
    isNeither &&
    main.kind !== 'same' &&
    !/\b(to|of|than|before|after|beside|above|below|behind) neither\b/.test(first) &&
    others.some((other) => OPENS_A_PERSON.test(other));
  if (
    more.length > 0 ||
    deniesOne ||
    isLopsided ||
    (!isDenied && / nor /.test(clause)) ||
    /\b(who|that|whose)\b[^@]*\bneither\b/.test(first)
  ) {
    throw unclear('It is not clear how far the "or" reaches.', 'link', scope);
  }
  const affirmed = { ...main, not: false };
  const each = [[affirmed], ...others.map((other) => continuation(other, affirmed, scope))];
  // "Neither the vet nor the Swede" are two people. One who "neither sings nor skis" tells us less.
  const areDistinct = [first.split(/\b(?:is|was) neither /)[1] ?? '', ...others].every((item) =>
    OPENS_A_PERSON.test(item),
  );
  return isDenied ? noneOf(each, areDistinct, scope) : oneOf(each, scope);
}

function oneOf(options: readonly Statement[][], scope: Scope): Statement[] {
  const [subject, ...choices] = sharedSubject(options) ?? [];
  if (choices.length === 2)
    return [asEnds(subject, choices, scope) ?? { kind: 'either', mentions: [subject, ...choices] }];

  // One of three values of a list is none of its other values.
  const values = valuesOf(choices, scope);
  const { size } = scope.setting;
  const list = listOf(scope.setting, values[0]);
  const rest = range(size)
    .map((index) => list * size + index)
    .filter((value) => !values.includes(value));
  if (
    choices.length === 0 ||
    rest.length === 0 ||
    rest.length + choices.length !== size ||
    values.length > choices.length
  ) {
    throw unclear(
      '"or" can only be read between two values, or between the values of one list.',
      'link',
      scope,
    );
  }
  return rest.map((unnamed) => ({ kind: 'same', mentions: [subject], unnamed, not: true }));
}

function noneOf(options: readonly Statement[][], areDistinct: boolean, scope: Scope): Statement[] {
  const [subject, ...choices] = sharedSubject(options) ?? [];
  const lists = new Set(valuesOf(choices, scope).map((value) => listOf(scope.setting, value)));
  if (choices.length !== 2 || (!areDistinct && lists.size > 1))
    return options.map((statements) => negated(statements, scope));
  const ends = asEnds(subject, choices, scope);
  return [ends ? { ...ends, not: true } : { kind: 'neither', mentions: [subject, ...choices] }];
}

/** The mentions of "a is b" and "a is c", as a, b, c. */
function sharedSubject(options: readonly Statement[][]): number[] | undefined {
  const all = options.flat();
  const [subject] = all[0].mentions;
  const isShared = all.every(
    ({ kind, not, mentions }) => kind === 'same' && !not && mentions[0] === subject,
  );
  return isShared && all.length === options.length
    ? [subject, ...all.map(({ mentions }) => mentions[1])]
    : undefined;
}

/** "Either the oldest or the youngest" is at an end of that order. */
function asEnds(subject: number, choices: readonly number[], scope: Scope): Statement | undefined {
  const [a, b] = choices.map((mention) => scope.sentence.mentions[mention].edge);
  const [by, other] = valuesOf(choices, scope).map((value) => listOf(scope.setting, value));
  return a && b && a !== b && by === other
    ? { kind: 'at-end', mentions: [subject], by }
    : undefined;
}

function valuesOf(mentions: readonly number[], { sentence }: Scope): number[] {
  return mentions.flatMap((mention) => sentence.mentions[mention].options);
}
