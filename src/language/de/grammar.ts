// German phrases change with the sentence that they stand in. The tables say how, by marks in square
// brackets, which `inflected` acts on and takes out:
//
//   [dat] [akk]  The noun phrase that follows, which is written in the nominative, takes that case.
//   [pl]         A plural with no article follows, so it is negated by "keine".
//   [v]          This word is the verb of a main clause.
//   [inv]        The next such verb comes here, before its subject.
//   [end]        The word that follows goes to the end of its clause, before the next comma.

const ARTICLES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  dat: { der: 'dem', die: 'der', das: 'dem' },
  akk: { der: 'den', die: 'die', das: 'das' },
};

/** The nouns of the topics that take -en in every case but the nominative. */
const WEAK_NOUN = /\b(de[mn] Diamant)\b/g;

/** "wohnt in Haus 2" becomes "wohnt nicht in Haus 2", and "sammelt [pl] Münzen" "sammelt keine Münzen". */
export function negated(phrase: string): string {
  return phrase.includes('[pl]')
    ? phrase.replace('[pl]', 'keine')
    : phrase.replace(/^\S+( sich\b)?/, '$& nicht');
}

export function inflected(sentence: string): string {
  // An author's own values stand in quotation marks, and are put back as they were.
  const quotes: string[] = [];
  return sentence
    .replace(/„[^“]*“/g, (quote) => `„${quotes.push(quote) - 1}“`)
    .replace(/\[end\] (\S+) ([^,]*)/g, '$2 $1')
    .replace(/\[inv\] (.+?) \[v\]([\p{L}]+)/gu, '$2 $1')
    .replace(
      /\[(dat|akk)\] (der|die|das) /g,
      (_, kind: string, article: string) => `${ARTICLES[kind][article]} `,
    )
    .replace(/\[(dat|akk|pl|inv)\] |\[v\]/g, '')
    .replace(WEAK_NOUN, '$1en')
    .replace(/\bdas (\p{Ll}+e)n Haus\b/gu, 'das $1 Haus')
    .replace(/\b([Vv]o)n dem /g, '$1m ')
    .replace(/\b([Ii])n dem /g, '$1m ')
    .replace(/,(?=[,;:)?]|$)/g, '')
    .replace(/: \p{Ll}/gu, (start) => start.toUpperCase())
    .replace(/„(\d+)“/g, (_, index: string) => quotes[Number(index)]);
}

/** "A, B und C" */
export function listWith(word: 'und' | 'oder'): (items: readonly unknown[]) => string {
  return (items) =>
    [items.slice(0, -1).join(', '), items.slice(-1).join()].filter(Boolean).join(` ${word} `);
}
