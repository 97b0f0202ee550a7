import { either } from '../text/english.js';
import { mentionAt, Refusal } from '../values/sentence.js';
import { onlyMention } from './noun-phrases.js';
import { checkPlain } from './plain-words.js';
import type { Scope, Statement } from './statement.js';

const AND_THE_OTHER = '(?:, )?(?:and |while |but |, )the other (?:one )?';
const PAIRS = [
  // Of A and B, one is C and the other is D.
  `(?:of|between|among) (.+?)(?: ,)? and (.+?)(?: [,:])? (?<!the )one (?!who|with|that|,|and)(?:of them )?(.+?) ${AND_THE_OTHER}(.+)`,
  // One of A and B is C, and the other is D.
  `one of (.+?) and (.*?@\\d+) (.+?) ${AND_THE_OTHER}(.+)`,
  // A and B are C and D, in some order.
  '(?!.*between)(.+?) and (.*?@\\d+) (.+?) and (.+?)(?: ,)? in (?:some|either|any) order',
].map(whole);

const ARE = either('are were will(?:.all)?.be have.been');
const IS_NOT = '(?:is|was) (?:different from|not the same (?:person )?as)';
const ALL_DIFFERENT = [
  // A, B and C are three different people.
  `(?<list>.+ and .+?)(?: ,)? (?:all )?(?:${ARE}|live [io]n|have|had|own|belong to)(?: all)?(?: (?<count>@\\d+))? ` +
    '(?:different|distinct|separate)(?: (?<noun>[a-z]+(?: [a-z]+)?))?',
  // The three people are A, B and C.
  `the (?<count>@\\d+) (?:[a-z]+ ){1,3}?(?:${ARE}|included?|consist of)(?: :)? (?<list>.+ and .+)`,
  `(?<list>[^,]+ and [^,]+) ${ARE} not the same(?: [a-z]+)?`,
  `(?<list>[^,]+ ${IS_NOT} [^,]+)`,
  'no @\\d+ of (?<list>.+ and .+?) (?:go|belong) together',
].map(whole);
const BETWEEN_ITEMS = new RegExp(` (?:, and|,|and|${IS_NOT}) `);

export function pairsIn(clause: string, scope: Scope): Statement[] | undefined {
  const parts = firstMatch(PAIRS, clause)?.slice(1);
  return parts && [{ kind: 'pairs', mentions: parts.map((part) => onlyMention(part, scope)) }];
}

export function allDifferentIn(clause: string, scope: Scope): Statement[] | undefined {
  const groups = firstMatch(ALL_DIFFERENT, clause)?.groups;
  if (!groups) return undefined;
  const items = groups.list.split(BETWEEN_ITEMS);
  if (groups.count && mentionAt(scope.sentence, groups.count)?.quantity?.amount !== items.length)
    return undefined;
  checkPlain(groups.noun ?? '', scope);
  const { size } = scope.setting;
  if (items.length > size)
    throw new Refusal(
      `This names ${items.length} different owners, and the puzzle has ${size}. Leave some out.`,
    );
  return [{ kind: 'all-different', mentions: items.map((item) => onlyMention(item, scope)) }];
}

function whole(pattern: string): RegExp {
  return new RegExp(`^${pattern}$`);
}

function firstMatch(frames: readonly RegExp[], clause: string): RegExpExecArray | undefined {
  return frames.find((frame) => frame.test(clause))?.exec(clause) ?? undefined;
}
