/** Wording by language tag. English is always there, to fall back on. */
export type ByLanguage<Words> = { readonly en: Words } & Readonly<Record<string, Words>>;

/** The wording for `lang`: its own, else that of its base language (pt for pt-BR), else English. */
export function inLanguage<Words>(tables: ByLanguage<Words>, lang = 'en'): Words {
  const tag = lang.trim().toLowerCase().replace('_', '-');
  const match = [tag, tag.split('-')[0]].find((key) => Object.hasOwn(tables, key));
  return tables[match ?? 'en'];
}
