import type { NumberedFact } from '../../puzzle.js';
import type { Statement } from '../grammar/statement.js';
import { listOf, Refusal, type Mention, type Setting } from '../values/sentence.js';

/** A clue that the grammar has read. Some of its mentions may still fit two categories. */
export interface Draft {
  readonly mentions: readonly Mention[];
  readonly statements: readonly Statement[];
}

/** The value that was chosen for each phrase that is open. */
export type Picks = ReadonlyMap<string, number>;

/** Rules out what a statement cannot mean: nobody's pet is another pet, or lives left of itself. */
export function withoutNonsense({ mentions, statements }: Draft, setting: Setting): Draft {
  const narrowed = [...mentions];
  for (const { kind, mentions: own } of statements) {
    for (const [a, b] of opposed(kind, own).flatMap(([x, y]) => [
      [x, y],
      [y, x],
    ])) {
      const [known, ...rivals] = narrowed[a].options;
      if (rivals.length > 0) continue;
      const isIdentity = /^(same|n?either|pairs)$/.test(kind);
      const options = narrowed[b].options.filter((value) =>
        isIdentity ? listOf(setting, value) !== listOf(setting, known) : value !== known,
      );
      if (options.length > 0) narrowed[b] = { ...narrowed[b], options };
      else if (kind === 'same' || !isIdentity) {
        const [first, second] = [a, b]
          .sort((x, y) => x - y)
          .map((mention) => mentions[mention].typed);
        const { name } = setting.lists[listOf(setting, known)];
        throw new Refusal(
          narrowed[b].options[0] === known
            ? `"${first}" stands on both sides of this clue. Name two different values.`
            : `"${first}" and "${second}" are both in "${name}", so they cannot belong together. To set them side by side, write "${first} is next to ${second}".`,
        );
      }
    }
  }
  return { mentions: narrowed, statements };
}

function opposed(kind: Statement['kind'], [a, b, c, d]: readonly number[]): number[][] {
  if (kind === 'pairs')
    return [
      [a, c],
      [a, d],
      [b, c],
      [b, d],
    ];
  return [
    [a, b],
    [a, c],
  ].filter(([, other]) => other !== undefined);
}

/** One phrase names one value: where a phrase is certain in one clue, it is so in all of them. */
export function withPhrasesAgreed(drafts: readonly (Draft | Refusal)[]): (Draft | Refusal)[] {
  const meanings = new Map<string | undefined, Set<number>>();
  for (const { phrase, options } of drafts.flatMap((draft) =>
    draft instanceof Refusal ? [] : usedMentions(draft),
  )) {
    if (options.length === 1)
      meanings.set(phrase, (meanings.get(phrase) ?? new Set<number>()).add(options[0]));
  }
  const agreed = (mention: Mention): Mention => {
    const options = mention.options.filter((value) => meanings.get(mention.phrase)?.has(value));
    return options.length === 1 ? { ...mention, options } : mention;
  };
  return drafts.map((draft) =>
    draft instanceof Refusal ? draft : { ...draft, mentions: draft.mentions.map(agreed) },
  );
}

export function openMentions(draft: Draft): Mention[] {
  return usedMentions(draft).filter(({ options }) => options.length > 1);
}

/** The key under which an open mention is picked. */
export function keyOf({ phrase, options }: Mention): string {
  return `${phrase}:${options.join()}`;
}

/** A clue's facts, unless one of its mentions is still open. */
export function factsOf({ mentions, statements }: Draft, picks: Picks): NumberedFact[] | undefined {
  const facts = statements.map(({ kind, mentions: own, unnamed, by, gap, not }) => {
    const values = own.flatMap((index) => {
      const mention = mentions[index];
      return (mention.options.length === 1 ? mention.options[0] : picks.get(keyOf(mention))) ?? [];
    });
    if (values.length < own.length) return undefined;
    return { kind, values: unnamed === undefined ? values : [...values, unnamed], by, gap, not };
  });
  return facts.every((fact) => fact !== undefined) ? facts : undefined;
}

function usedMentions({ mentions, statements }: Draft): Mention[] {
  return mentions.filter((_, index) =>
    statements.some((statement) => statement.mentions.includes(index)),
  );
}
