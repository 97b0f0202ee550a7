import type { Phrases } from '../../core/zebra/puzzle.js';
import type { ExpressionWords } from '../zebra/expression-words.js';
import { withValue, type Template } from '../zebra/template.js';
import type { KnownList, OrderSubject } from './subjects.js';
import type { Measure, Unit } from './words.js';

export type ThingList = Extract<KnownList, { isOrder: false }>;

/** How one language speaks of an author's lists, knowing only what they are about. */
export interface ListWords {
  /** What stands in a list's brackets is a verb: "Pet (walks)". */
  readonly verb: RegExp;
  /** `noun` is the list's name as it stands in a sentence. */
  things(list: ThingList, noun: string, verb?: string): Phrases;
  /** What the members of a group do: "is a girl". */
  group(list: KnownList, noun: string, group: string): string;
  /** `{noun}` is the list's name. A declared verb takes the place of each phrase's first word. */
  readonly orders: Readonly<Record<OrderSubject, OrderWords>>;
  /** A list's name with its indefinite article, for the slot `{aNoun}`. */
  indefinite?(noun: string): string;
  /** A sentence about people, reworded for owners that are ships or whatever else `noun` says. */
  ofThings?(sentence: string, noun: string): string;
  /** The verb for a list of birthdays. */
  readonly celebrates: string;
  readonly units: Readonly<Record<'minute' | 'hour' | 'day' | 'month' | 'year', Unit>>;
  /** People round a table. */
  readonly table: Pick<ExpressionWords, 'ring' | 'places' | 'inPlace'>;
  /** Stands before the statements of three people. */
  readonly oneLies: string;
}

export interface OrderWords extends Measure {
  /** For a value that is a bare number, and for one that has words of its own. */
  readonly does: Template | readonly [bare: Template, worded: Template];
  /** The owner of a bare number. */
  readonly who?: Template;
  /** The unit of bare numbers. */
  readonly unit?: Unit;
}

const COLOURS =
  /^(red|orange|yellow|green|blue|purple|pink|white|black|brown|gr[ae]y|gold|silver|violet|ivory|teal|navy|vermelh[oa]|laranja|amarel[oa]|verde|azul|rox[oa]|rosa|branc[oa]|pret[oa]|marrom|cinza|roj[oa]|naranja|amarill[oa]|morad[oa]|blanc[oa]|negr[oa]|marrón|gris|rot|gelb|grün|blau|lila|weiß|schwarz|braun|grau)$/i;

export function areColours(values: readonly string[]): boolean {
  return values.filter((value) => COLOURS.test(value)).length > values.length / 2;
}

export function areProperNames(values: readonly string[]): boolean {
  return values.every((value) => /^[\p{Lu}\d]/u.test(value));
}

/** Each value has its own quotation marks, so that "either" and "or" stay outside them. */
export function withQuotedValues(
  does: Template,
  quoted: Template,
  values: readonly string[],
): Phrases {
  return { does, forms: values.map((value) => withValue(quoted, value)) };
}

/** Each value with its article, if `guess` or a list of known nouns gives one for them all. */
export function withArticles(
  values: readonly string[],
  known: readonly string[],
  guess: (value: string) => string | undefined = () => undefined,
): string[] | undefined {
  const forms = values.map((value) => {
    if (/^([oa]s?|el|l[ao]s?|der|die|das) /.test(value)) return value;
    const [noun] = value.toLowerCase().split(' ');
    const entry = known.find((form) => form.toLowerCase().split(' ')[1] === noun);
    const article = entry?.split(' ')[0] ?? guess(noun);
    return article && `${article} ${value}`;
  });
  return forms.every((form): form is string => !!form) ? forms : undefined;
}
