import { NUMBER_FIELDS } from '../../core/zebra/facts.js';
import type { NumberedFact } from '../../core/zebra/puzzle.js';
import { expressionsOf } from './expressions.js';
import { compoundClause, type Clause } from './compound-clause.js';
import type { TemplateKind } from './expression-words.js';
import { belongingClause, identityClause } from './identity-clause.js';
import { orderClause } from './order-clause.js';
import { numeral } from './row-clause.js';
import { fill, inSentence, joined, withValue } from './template.js';
import type { Voice } from './voice.js';

/** A fact in words, without a capital or a full stop. Where there are several wordings, `turn` picks. */
export function factClause(voice: Voice, fact: NumberedFact, turn = 0): string {
  return clauseOf(voice, fact, turn).text;
}

function clauseOf(voice: Voice, fact: NumberedFact, turn: number): Clause {
  const { kind, of = [], not } = fact;
  const [untrue] = voice.language.clues.untrue.split('{}');
  const simple = (text: string): Clause => ({ text, isOpenEnded: text.startsWith(untrue) });
  switch (kind) {
    case 'all':
    case 'any':
    case 'if':
    case 'count': {
      const parts = of.map((part) => clauseOf(voice, part, turn));
      return compoundClause(expressionsOf(voice.language), { ...fact, kind }, parts);
    }
    case 'same':
      return simple(belongingClause(voice, fact.values[0], [fact.values[1]], not));
    case 'among':
      return simple(amongClause(voice, fact));
    case 'either':
    case 'neither':
    case 'pairs':
    case 'all-different': {
      const text = identityClause(voice, kind, fact);
      return not
        ? { text: withValue(expressionsOf(voice.language).isFalse, text), isOpenEnded: true }
        : simple(text);
    }
    case 'before':
    case 'after':
    case 'apart':
    case 'just-before':
    case 'just-after':
    case 'next-to':
    case 'opposite':
    case 'first':
    case 'last':
    case 'at-end':
    case 'between':
    case 'between-in-order':
      return simple(orderClause(voice, { ...fact, kind }, turn));
    default:
      return simple(templateClause(voice, kind, fact));
  }
}

/** Values of one category are offered in turn, with the name of the group that they make up. */
function amongClause(voice: Voice, fact: NumberedFact): string {
  const [value, ...others] = fact.values;
  const home = voice.categoryOf(others[0]);
  if (others.some((other) => voice.categoryOf(other) !== home)) {
    return templateClause(voice, 'among', fact);
  }
  const clause = belongingClause(voice, value, others, fact.not);
  const labels = new Set(others.map((other) => voice.label(other)));
  const [group] =
    Object.entries(voice.setting.categories[home].groups ?? {}).find(
      ([, members]) => members.length === labels.size && members.every((each) => labels.has(each)),
    ) ?? [];
  return group ? fill(expressionsOf(voice.language).group, { '': clause, group }) : clause;
}

function templateClause(voice: Voice, kind: TemplateKind, fact: NumberedFact): string {
  const { clues, grammar } = voice.language;
  const { values, by = 0, not } = fact;
  const names = values.map((value) => voice.who(value));
  const numbers = NUMBER_FIELDS.map(
    (field) => [field, numeral(fact[field] ?? 0, grammar.decimalMark)] as const,
  );
  const category = inSentence(voice.setting.categories[by].name, grammar);
  const clause = fill(expressionsOf(voice.language).kinds[kind], {
    ...Object.fromEntries(numbers),
    a: names[0],
    b: names[1],
    values: joined(names, grammar.and),
    others: joined(names.slice(1), grammar.and),
    category: voice.isNumbered(by)
      ? withValue(expressionsOf(voice.language).numberOf, category)
      : category,
  });
  return not ? withValue(clues.untrue, clause) : clause;
}
