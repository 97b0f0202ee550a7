/** A line that starts the clues: their heading, a number, a bullet, or an HTML list. */
const MARKED =
  /^[ #*]*(?:the )?(?:clues|hints|facts)[:* ]*$|^ *(?:(?:clue )?[(#[]?\d{1,2}[.):\]]|[-*+•]) |<[ou]l\b/im;
const COUNT = 'two|three|four|five|six|seven|eight|nine|ten|\\d';
const SETS_THE_SCENE = new RegExp(
  `\\b(?:each|every\\w*|a different|(?:${COUNT}) (?!\\w+ (?:between|away|apart|to|from|older|younger|more|less)\\b)\\p{L}+)\\b|, \\p{L}+,? and \\p{L}`,
  'iu',
);
const SENTENCE = /[^.!?\n]+[.!?]*["”]?\s*/g;
/** Past so many sentences of a paragraph, "each" and "three" are as likely to be in a clue. */
const OPENING_SENTENCES = 3;

/** The length of a text's title, with the space after it. */
export function titleLength(text: string): number {
  const [title = ''] =
    /^\s*(?:#.*|<h\d.*|(?![-•\d])(?:[^\s,]+ ){0,7}[^\s,]*[^\s.,;:] *)\n\s*(?![\s\p{Ll}])/u.exec(
      text,
    ) ?? [];
  return /^[^#<]* (?:is|has|lives|not) /.test(title) ? 0 : title.length;
}

/** Where the title and story of a text with no lists end, and its clues begin. */
export function storyEnd(text: string): number {
  const marked = text.search(MARKED);
  if (marked >= 0) return marked;
  let end = titleLength(text);
  const paragraphs = text.slice(end).split(/(?<=\n\s*\n)(?=\S)/);
  const sentencesOf = (paragraph: string): string[] => paragraph.match(SENTENCE) ?? [];
  const sizes = paragraphs.map((paragraph) => sentencesOf(paragraph).length);
  for (const [index, paragraph] of paragraphs.entries()) {
    const opening = sentencesOf(paragraph).slice(0, OPENING_SENTENCES);
    const count = opening.findLastIndex((sentence) => SETS_THE_SCENE.test(sentence)) + 1;
    const isOneLine = !paragraph.trim().includes('\n');
    const later = paragraphs.slice(index + 1).filter((other) => !/^[^.]*\?\s*$/.test(other));
    const isOutweighed = isOneLine && sizes.slice(index + 1).some((size) => size > sizes[index]);
    if (later.length === 0 || !(count > 0 || isOutweighed)) {
      return end + opening.slice(0, count).join('').length;
    }
    end += paragraph.length;
  }
  return end;
}
