import { either, isContent, mayBeVerb, PREPOSITION } from '../text/english.js';
import { listOf, mentionAt, mentionsIn, wordsIn } from '../values/sentence.js';
import { readClause } from './clause.js';
import { isNounPhrase, onlyMention } from './noun-phrases.js';
import { checkPlain } from './plain-words.js';
import { unclear } from './refusals.js';
import type { Scope, Statement } from './statement.js';

const PAIRS = [
  /^(?:of|between|among) (.+?)(?: ,)? and (.+?)(?: [,:])? (?<!the )one (?!who|with|that|,|and)(?:of them )?(.+?) (?:, )?(?:and |while |but |, )the other (?:one )?(.+)$/,
  /^one of (.+?) and (.*?@\d+) (.+?) (?:, )?(?:and |while |, )the other (?:one )?(.+)$/,
  /^(.+?) and (.*?@\d+) (.+?) and (.+?)(?: ,)? in (?:some|either|any) order$/,
];
const DIFFERENT = either('different distinct separate');
const ALL_DIFFERENT = [
  new RegExp(
    `^(?<list>.+ and .+?)(?: ,)? (?:all )?(?:are|were|will(?: all)? be|live [io]n|have|had|own|belong to)(?: all)?(?: (?<count>@\\d+))? ${DIFFERENT}(?: (?<noun>[a-z]+(?: [a-z]+)?))?$`,
  ),
  /^(?<list>[^,]+ and [^,]+) (?:are|were) not the same(?: [a-z]+)?$/,
  /^(?<list>[^,]+ (?:is|was) (?:different from|not the same (?:person )?as) [^,]+)$/,
  /^the (?<count>@\d+) (?:[a-z]+ ){1,3}?(?:are|were|will be|have been|included?|consist of)(?: :)? (?<list>.+ and .+)$/,
  /^no @\d+ of (?<list>.+ and .+?) (?:go|belong) together$/,
];
const NOT_BOTH = /(?: ,)?(?: but| and)? not both$|(?: ,)? and they are not the same(?: [a-z]+)?$/;

/** Reads a clause whose subjects or predicates come in groups, or else a simple one. */
export function readGroup(text: string, scope: Scope): Statement[] {
  const clause = /\b(or|nor)\b/.test(text) ? text.replace(NOT_BOTH, '') : text;
  return (
    pairs(clause, scope) ??
    allDifferent(clause, scope) ??
    subjects(clause, scope) ??
    predicates(clause, scope) ??
    readClause(clause, scope)
  );
}

/** What follows an "and" or an "or": a new predicate, or a new object for the last one. */
export function continuation(text: string, last: Statement, scope: Scope): Statement[] {
  const [subject] = last.mentions;
  const object = text.replace(/^(to|of|than) /, '');
  if (
    last.mentions.length === 2 &&
    isNounPhrase(object) &&
    mentionsIn(object).length === 1 &&
    !/\b(next|left|right|than)\b/.test(object)
  ) {
    if (last.kind === 'same') readClause(`@${subject} is ${object}`, scope);
    return [{ ...last, not: false, mentions: [subject, onlyMention(object, scope)] }];
  }
  const lastPhrase =
    new RegExp(`([^@]*)@${last.mentions.at(-1)}\\b`).exec(scope.sentence.text)?.[1] ?? '';
  if (
    (last.kind !== 'same' || last.not) &&
    last.mentions.length > 1 &&
    /\b(who|whose|that)\b/.test(lastPhrase) &&
    !/^(directly|somewhere|to|next|left|right|before|after|\w+er than)\b/.test(text)
  ) {
    throw unclear('It is not clear whom the second part of this sentence is about.', 'link', scope);
  }
  return readGroup(`@${subject} ${PREPOSITION.test(wordsIn(text)[0]) ? 'is ' : ''}${text}`, scope);
}

export function negated(statements: readonly Statement[], scope: Scope): Statement {
  const [only, other] = statements;
  if (other || only.not || /^(n?either|pairs|all-different)$/.test(only.kind)) {
    throw unclear('It is not clear what is denied here.', 'negative', scope);
  }
  return { ...only, not: true };
}

function pairs(clause: string, scope: Scope): Statement[] | undefined {
  const parts = PAIRS.map((frame) => frame.exec(clause))
    .find(Boolean)
    ?.slice(1);
  if (!parts || /\bbetween\b/.test(parts[0])) return undefined;
  return [{ kind: 'pairs', mentions: parts.map((part) => onlyMention(part, scope)) }];
}

function allDifferent(clause: string, scope: Scope): Statement[] | undefined {
  const {
    list,
    count,
    noun = '',
  } = ALL_DIFFERENT.map((frame) => frame.exec(clause)?.groups).find(Boolean) ?? {};
  if (!list) return undefined;
  const items = list.split(
    / (?:, and|,|and|(?:is|was) (?:different from|not the same (?:person )?as)) /,
  );
  const said = mentionAt(scope.sentence, count)?.quantity?.amount;
  if (count && said !== items.length) return undefined;
  checkPlain(noun, scope);
  if (items.length > scope.setting.size)
    throw unclear(
      `There cannot be ${items.length} different owners among ${scope.setting.size}.`,
      'plain',
      scope,
    );
  return [{ kind: 'all-different', mentions: items.map((item) => onlyMention(item, scope)) }];
}

/** "Neither Ada nor Ben…", "Either Ada or Ben…", "Ada and Ben both…". */
function subjects(clause: string, scope: Scope): Statement[] | undefined {
  const [, opener, list, link, last, rest] =
    /^(?:(neither|either|both) )?(.+?) (?:, )?(nor|or|and) ([^@]*@\d+) ((?:(?!\bn?or ).)+)$/.exec(
      clause,
    ) ?? [];
  if (!list || (link === 'nor') !== (opener === 'neither')) return undefined;
  const items = [...list.split(/ (?:, )?nor | , /), last];
  const isSubject = (item: string): boolean =>
    opener ? mentionsIn(item).length === 1 : isNounPhrase(item);
  if (
    !items.every(isSubject) ||
    /\b(n?either|not)\b/.test(list) ||
    (mentionsIn(rest).length === 0 && !/\bends?\b/.test(rest))
  )
    return undefined;

  const predicate = link === 'and' ? rest.replace(/(?<!not )\b(both|all) /, '') : rest;
  const each = items.map((item) => readGroup(`@${onlyMention(item, scope)} ${predicate}`, scope));
  if (link === 'and')
    return each.flat().some(({ kind, not }) => kind === 'either' || (kind === 'same' && !not))
      ? undefined
      : each.flat();
  const turned = each.map(([only, ...others]) =>
    only.kind === 'same'
      ? [{ ...only, mentions: [...only.mentions].reverse() }, ...others]
      : [only, ...others],
  );
  return link === 'nor' ? noneOf(turned, true, scope) : oneOf(turned, scope);
}

/** "Ada has neither… nor…", "Ada is either… or…", "Ada does not have… or…". */
function predicates(clause: string, scope: Scope): Statement[] | undefined {
  if (!/ n?or /.test(clause)) return undefined;
  const isDenied = /\b(neither|not)\b/.test(clause);
  const [first, ...others] = clause
    .replace(/\b(neither|not) /, '')
    .replace(/\beither /, '')
    .split(/ (?:, )?n?or (?:(?:does|did|is|was) s?he )?| , /);
  if (/\bnor\b/.test(clause) && !isDenied) return undefined;
  const opening = readClause(first.replace(/\b(does|do|did) (?!@)/, ''), scope);
  const main = opening[opening.length - 1];
  const lead = opening.slice(0, -1);
  if (lead.length > 0) throw unclear('It is not clear how far the "or" reaches.', 'link', scope);
  if (isDenied && /\b(who|that|whose)\b[^@]*\b(not|neither)\b/.test(clause)) return undefined;

  const each = [[main], ...others.map((other) => continuation(other, main, scope))];
  // In "is neither the vet nor the Swede" they are two people. In "neither smokes nor sings", maybe not.
  const areDistinct =
    /\b(is|was) neither\b/.test(clause) &&
    others.every(
      (other) =>
        !isContent(wordsIn(other)[0]) &&
        !PREPOSITION.test(wordsIn(other)[0]) &&
        !mayBeVerb(wordsIn(other)[0]) &&
        isNounPhrase(other),
    );
  return isDenied
    ? noneOf(each, areDistinct && /\bneither (the|@)/.test(clause), scope)
    : oneOf(each, scope);
}

function oneOf(options: readonly Statement[][], scope: Scope): Statement[] {
  const mentions = sharedSubject(options);
  if (!mentions) throw unclear('"or" can only be read between two values.', 'link', scope);
  return [asEnds(mentions, false, scope) ?? { kind: 'either', mentions }];
}

function noneOf(options: readonly Statement[][], areDistinct: boolean, scope: Scope): Statement[] {
  const mentions = sharedSubject(options);
  const lists = mentions
    ?.slice(1)
    .flatMap((mention) =>
      scope.sentence.mentions[mention].options.map((value) => listOf(scope.setting, value)),
    );
  if (mentions && (areDistinct || new Set(lists).size === 1))
    return [asEnds(mentions, true, scope) ?? { kind: 'neither', mentions }];
  return options.map((statements) => negated(statements, scope));
}

/** The mentions of "a is b" and "a is c", as a, b, c. */
function sharedSubject(options: readonly Statement[][]): number[] | undefined {
  const all = options.flat();
  const fits =
    all.length === 2 &&
    all.every(
      ({ kind, not, mentions }) => kind === 'same' && !not && mentions[0] === all[0].mentions[0],
    );
  return fits ? [...all[0].mentions, all[1].mentions[1]] : undefined;
}

/** "Either the oldest or the youngest" is at an end of that order. */
function asEnds(
  [subject, ...ends]: readonly number[],
  not: boolean,
  { sentence, setting }: Scope,
): Statement | undefined {
  const [a, b] = ends.map((mention) => sentence.mentions[mention]);
  const by = listOf(setting, a.options[0]);
  const areEnds = a.edge && b.edge && a.edge !== b.edge && by === listOf(setting, b.options[0]);
  return areEnds ? { kind: 'at-end', mentions: [subject], by, not } : undefined;
}
