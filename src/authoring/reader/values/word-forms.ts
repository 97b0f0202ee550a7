import { stemmer } from 'stemmer';

const IRREGULAR_PLURALS = new Map(
  Object.entries({
    mice: 'mouse',
    geese: 'goose',
    oxen: 'ox',
    children: 'child',
    feet: 'foot',
    teeth: 'tooth',
    cacti: 'cactus',
    fungi: 'fungus',
    dice: 'die',
  }),
);

/** Countries and their people, where no ending leads from one word to the other. */
const NATIONS =
  `brit britain british briton english england uk, dane danish denmark, swede swedish sweden,
  spain spaniard spanish, norway norwegian, france french, dutch holland netherlands, swiss switzerland,
  greek greece, finn finnish finland, pole polish poland, irish ireland, scot scots scottish scotland,
  welsh wales, turk turkish turkey, portugal portuguese, thai thailand, peru peruvian, america american usa,
  iceland icelander icelandic, belgium belgian`
    .split(',')
    .map((words) => words.trim().split(' '));

/** The same for a word and its plural, though not always a word itself. */
export function singular(word: string): string {
  return (IRREGULAR_PLURALS.get(word) ?? word)
    .replace(/(?<=..)men$/, 'man')
    .replace(/(?<=[lr]|[eo]a|ni)ves$/, 'f')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=[sxzhoif])e$/, '')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/y$/, 'i');
}

/** The same for "paints", "painting" and "painter". */
export function root(word: string): string {
  const regular = word
    .replace(/^won$/, 'win')
    .replace(/^los[et]$/, 'loss')
    .replace(/^(sold|sells?)$/, 'sales');
  return stemmer(regular.replace(/(?<=....)(er|or|ist)s?$/, 'ing')).replace(/(?<=....)[eioy]$/, '');
}

/** The same for "Sweden", "Swede" and "Swedish", or for "Japan" and "Japanese". */
export function nation(word: string): string {
  const bare = word.replace(/(?<=[sh])(wo)?m[ae]n$/, '');
  const known = NATIONS.find(
    (words) => words.includes(bare) || words.includes(bare.replace(/s$/, '')),
  );
  return known ? `${known[0]}!` : bare.replace(/(ese|an|[aeiyo]){1,4}s?$/, '');
}

/** Without this check, "Julie" would pass for "Julia". */
export function looksLikeNationality(word: string): boolean {
  return /(ans?|ese|[lqn]i)$/.test(word) || nation(word).endsWith('!');
}
