/** Words with slots in them: "{a} lives next to {b}". */
export type Template = string;

/** Fills the slots in one pass, so that braces in an author's values stay as they are. */
export function fill(template: Template, slots: Readonly<Record<string, string | number>>): string {
  return template.replace(/\{(\w*)\}/g, (slot, name: string) =>
    Object.hasOwn(slots, name) ? String(slots[name]) : slot,
  );
}

/** Fills the one nameless slot of a topic's phrase: "drinks {}". */
export function withValue(phrase: Template, value: string): string {
  return fill(phrase, { '': value });
}

/** A category's name as it stands inside a sentence: "Pet" becomes "pet", and "TV show" stays. */
export function inSentence(name: string, grammar: { readonly capitalisesNouns?: boolean }): string {
  return !grammar.capitalisesNouns && /^\p{Lu}\P{Lu}+$/u.test(name) ? name.toLowerCase() : name;
}

/** "tea, milk or juice" */
export function joined(items: readonly string[], conjunction: string): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
