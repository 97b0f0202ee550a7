import { FEMALE, MALE } from '../grammar/vocabulary.js';
import { groupName, type ValueList } from '../lists/value-lists.js';
import { isContent } from '../text/english.js';
import {
  listOf,
  mentionAt,
  wordsIn,
  type Context,
  type PuzzleLists,
  type Sentence,
  type Term,
} from '../values/sentence.js';
import { singular } from '../values/word-forms.js';

const MEMBERS = '(?<members>@\\d+(?:(?: ,| and| , and)(?: the)? @\\d+){0,9})';
/** "Ada and Cleo are girls", and "the girls are Ada and Cleo". */
const STATEMENTS = [
  new RegExp(
    `${MEMBERS} (?:is|are|was|were)(?: both| all)?(?: the| an?)? (?<name>\\p{L}+)(?= [.,;]| and | but | while |$)`,
    'gu',
  ),
  new RegExp(
    `(?<name>\\p{L}+)(?: (?:is|are|were|named|called|[(,:]))+ (?:the )?${MEMBERS}(?= [.,;)]| and | but | while |$)`,
    'gu',
  ),
];

const SINGLES_OUT =
  /\b((other|only|no) (girl|boy|wom[ae]n|m[ae]n|lady)|a (fe)?male|(is|was) (not )?a (girl|boy|woman|man)( [.,;]|$))/;

/** The lists, with the groups that the story sorts their values into. */
export function withStoryGroups(known: PuzzleLists, story: readonly Sentence[]): ValueList[] {
  const found = known.lists.map(() => new Map<string, number[]>());
  for (const sentence of story) {
    for (const { groups: { members = '', name = '' } = {} } of STATEMENTS.flatMap((pattern) => [
      ...sentence.text.matchAll(pattern),
    ])) {
      const values = wordsIn(members).flatMap(
        (word) => mentionAt(sentence, word)?.options[0] ?? [],
      );
      const lists = new Set(values.map((value) => listOf(known, value)));
      if (lists.size !== 1 || !isContent(name)) continue;
      const [own, key] = [found[[...lists][0]], groupName(name)];
      own.set(key, [
        ...new Set([...(own.get(key) ?? []), ...values.map((value) => value % known.size)]),
      ]);
    }
  }
  return known.lists.map((list, number) => {
    const groups = [...found[number]].filter(([, members]) => members.length < known.size);
    // "Ada and Ben are friends" sorts nobody: the groups must share out the whole list.
    const members = groups.flatMap(([, own]) => own);
    const isSorting = members.length === known.size && new Set(members).size === known.size;
    const kept = groups.filter(([name]) => isSorting || FEMALE.has(name) || MALE.has(name));
    return kept.length > 0 && list.groups.size === 0 && !list.scale
      ? { ...list, groups: new Map(kept) }
      : list;
  });
}

/** The sentence names values only to put them into groups that the lists then have. */
export function sortsIntoGroups({ text }: Sentence, { lists }: PuzzleLists): boolean {
  const isGroup = (name: string): boolean =>
    lists.some(({ groups }) => groups.has(groupName(name)));
  const rest = STATEMENTS.reduce(
    (left, pattern) =>
      [...left.matchAll(pattern)].reduce(
        (kept, { 0: said, groups }) =>
          isGroup(groups?.name ?? '') ? kept.replace(said, '') : kept,
        left,
      ),
    text,
  );
  return rest !== text && !/@\d+.*@\d+/.test(rest);
}

/** The values that each word for a group stands for. Where there are girls, a woman is one of them. */
export function groupWords({ lists, size }: PuzzleLists): Map<string, number[]> {
  const entries = lists.flatMap(({ groups }, list) =>
    [...groups].map(([name, members]) => ({ name: name.toLowerCase(), list, members })),
  );
  const valuesOf = (list: number, members: readonly number[]): number[] =>
    members.map((index) => list * size + index);
  const words = new Map<string, number[]>();
  for (const [own, other] of [
    [FEMALE, MALE],
    [MALE, FEMALE],
  ]) {
    const [group, rival] = entries.filter(({ name }) => own.has(name));
    const opposite = entries.find(({ name }) => other.has(name));
    const rest =
      opposite &&
      [...lists[opposite.list].values.keys()].filter((index) => !opposite.members.includes(index));
    const values = group
      ? valuesOf(group.list, group.members)
      : opposite && rest && valuesOf(opposite.list, rest);
    if (values && !rival) for (const word of own) words.set(singular(word), values);
  }
  for (const { name, list, members } of entries) words.set(singular(name), valuesOf(list, members));
  return words;
}

/** Finds a word such as "girl", in clues that tell the sexes apart where the puzzle does not say who is which. */
export function untoldSexes(
  clues: readonly Sentence[],
  { groups, labels }: Context,
): (clue: Sentence) => Term | undefined {
  const wordIn = ({ terms }: Sentence, sex: ReadonlySet<string>): Term | undefined =>
    terms.find(
      ({ text, mention }) =>
        mention === undefined &&
        sex.has(text) &&
        !groups.has(singular(text)) &&
        !labels.has(singular(text)),
    );
  const hasBoth = [FEMALE, MALE].every((sex) => clues.some((clue) => wordIn(clue, sex)));
  return (clue) => {
    const word = wordIn(clue, FEMALE) ?? wordIn(clue, MALE);
    return hasBoth || SINGLES_OUT.test(clue.text) ? word : undefined;
  };
}
