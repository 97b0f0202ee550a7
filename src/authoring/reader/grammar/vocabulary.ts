// The words that the reader knows. Any other word is a noun, an adjective or a verb.

export function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Each word with all its regular endings. Forms that English lacks do no harm. */
export function inflected(list: string): ReadonlySet<string> {
  return new Set(
    [...words(list)].flatMap((word) => {
      const stems = [word.replace(/e$/, ''), word + word.slice(-1), word.replace(/y$/, 'i')];
      const plural = word.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=[sho])$/, 'e');
      return [
        word,
        `${word}s`,
        `${plural}s`,
        ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`]),
      ];
    }),
  );
}

/** The small words whose only places are those that the lexicon and the rules give them. */
export const SMALL = words(`the a an this that these those his her its their my our your some any
  each every all both no not never nor neither either or and but yet so also then than one other
  others another else same different distinct separate who whom whose which where when while whereas
  whoever whichever whatever what if unless whether because although though there it he she they
  him them i me we us you someone somebody something anyone anybody anything anywhere everyone
  everybody everything nobody noone none nothing nowhere respectively except true false only just
  exactly precisely directly immediately somewhere sometime somewhat much many very quite too more
  less fewer most least fewest twice half times total together combined altogether next beside
  alongside adjacent neighbor neighbors neighboring between before after ahead behind above below
  beneath under underneath over prior following left right leftmost rightmost middle center central
  end ends apart opposite across within last odd even clockwise anticlockwise counterclockwise`);

export const BE = words('is are was were am be been being');
export const AUXILIARY = words(
  'has have had having do does did will shall can must could would should',
);
export const PREPOSITION = words(
  'in on at of to for from with by as into onto about inside during through per via like',
);
export const DETERMINER = words('the a an this some any');
export const POSSESSIVE = words('his her its their my our your');
export const PARTICLE = words('up down off out over back forth away along');

/** Verbs that tell where somebody is. */
export const STANCE = inflected('live sit sat stand stood reside situate locate');
/** Verbs after which even a person is the subject's own: a name, or a pet that is called by one. */
export const HAVING = inflected(`has have had own keep kept adopt belong name call buy bought sell
  sold ride rode train go goes went dress disguise surname nickname become became`);

export const SAYS = [
  ...inflected('say said claim state insist declare reply answer announce swear swore testify'),
].filter((form) => /(s|ed|said|swore)$/.test(form));
export const OF_LYING =
  /\b(l(ies?|ied|ying|iars?)|fib(s|bed|bing|bers?)?|(un)?truth(ful)?|(dis)?honest)\b/;

/** Irregular forms: those that are only a past tense, those that are only a participle, and both. */
export const PAST = words(`came went took wore ate drank grew gave chose drove flew rode ran sang
  swam spoke wrote saw threw drew dove began broke wove became fell rose stole blew hid knew`);
export const PARTICIPLE = words(`born worn eaten drunk driven taken given chosen grown written seen
  flown ridden sung drawn thrown known done gone spoken stolen broken hidden sewn shown woven due worth`);
export const PAST_OR_PARTICIPLE = words(`sat stood got made won sold sent kept paid spent found held
  bought brought caught taught fought sought dug fed led met read set put cut hit shot lost built cost
  hung slept swept told struck lent bred lit laid`);

export const FEMALE = words('girl girls woman women lady ladies female females');
export const MALE = words('boy boys man men gentleman gentlemen guy guys male males');
