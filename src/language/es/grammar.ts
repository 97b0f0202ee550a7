const CHANGES: readonly (readonly [RegExp, string])[] = [
  [/(^| )de el /g, '$1del '],
  [/(^| )a el /g, '$1al '],
  [/ y (?=[Hh]?[IiÍí](?![aeo]))/g, ' e '],
  [/ o (?=[Hh]?[OoÓó]|8|11(?!\d))/g, ' u '],
];

/** "de el" becomes "del", and "y" and "o" change before their own sound. Quoted values stay as they are. */
export function joinedWords(sentence: string): string {
  return sentence.replace(/«[^»]*»|[^«]+/g, (part) =>
    part.startsWith('«')
      ? part
      : CHANGES.reduce((text, [from, to]) => text.replace(from, to), part),
  );
}

/** "A, B y C" */
export function listWith(word: 'y' | 'o' | 'ni'): (items: readonly unknown[]) => string {
  return (items) =>
    joinedWords(
      [items.slice(0, -1).join(', '), items.slice(-1).join()].filter(Boolean).join(` ${word} `),
    );
}
