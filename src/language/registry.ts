import { InputError } from '../core/shared/input-error.js';

/** A language's words, by the section that uses them: `game`, `zebra`, `vitral`, `view`… */
export type Sections = Readonly<Record<string, object | undefined>>;

interface Registry {
  /** By language tag. What a page has added stands over what is built in, whichever came first. */
  readonly builtIn: Map<string, Sections>;
  readonly added: Map<string, Sections>;
  /** The results of `wordsIn`, so that the same words are the same object. */
  readonly merged: Map<object, Map<string, object>>;
  readonly listeners: Set<() => void>;
}

/** One for the page, so that words given to one script reach the elements of another. */
function registry(): Registry {
  const page = globalThis as Record<symbol, Registry | undefined>;
  return (page[Symbol.for('stripes-and-suspects/languages@1')] ??= {
    builtIn: new Map(),
    added: new Map(),
    merged: new Map(),
    listeners: new Set(),
  });
}

/** A section's words in `lang`: its own, else its base language's (pt for pt-BR), else English. */
export function wordsIn<Words extends object>(section: string, english: Words, lang = 'en'): Words {
  const { builtIn, added, merged } = registry();
  const byLanguage = merged.get(english) ?? new Map<string, object>();
  if (!byLanguage.has(lang)) {
    const tables = ['en', ...tagsOf(lang)].flatMap((tag) => [builtIn.get(tag), added.get(tag)]);
    byLanguage.set(lang, Object.assign({}, english, ...tables.map((table) => table?.[section])));
    merged.set(english, byLanguage);
  }
  return byLanguage.get(lang) as Words;
}

/** The base language and the whole tag: `pt` and `pt-br`. */
export function tagsOf(lang: string): [base: string, whole: string] {
  const tag = lang.trim().toLowerCase().replace('_', '-');
  return [tag.split('-')[0], tag];
}

/** Registers the words of one of the library's own languages. */
export function provideWords(lang: string, sections: Sections): void {
  register(registry().builtIn, lang, sections);
}

/** Registers a page's words. The `game` words are those of both games and of the zebra game alone. */
export function addWords(lang: string, sections: Sections): void {
  checkLanguageTag(lang);
  register(registry().added, lang, { ...sections, zebra: sections.game });
}

export function checkLanguageTag(lang: string): void {
  if (typeof lang !== 'string' || !/^[a-z]{2,3}(-[a-z\d]+)*$/i.test(lang)) {
    throw new InputError({
      place: 'lang',
      cause: 'Expected a language tag, such as "es" or "es-MX".',
    });
  }
}

/** Returns the way to stop listening. */
export function onWordsChange(listener: () => void): () => void {
  const { listeners } = registry();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function register(tables: Map<string, Sections>, lang: string, sections: Sections): void {
  const [, tag] = tagsOf(lang);
  const table = { ...tables.get(tag) };
  for (const [name, words] of Object.entries(sections)) table[name] = { ...table[name], ...words };
  tables.set(tag, table);
  const { merged, listeners } = registry();
  merged.clear();
  for (const listener of [...listeners]) listener();
}
