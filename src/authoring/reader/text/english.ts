import { PAST, PAST_OR_PARTICIPLE } from '../grammar/vocabulary.js';

/** Matches a whole word from a list with spaces between. An entry may be a pattern. */
export function anyOf(list: string): RegExp {
  return new RegExp(`^${either(list)}$`);
}

/** The same list, as part of a larger pattern. */
export function either(list: string): string {
  return `(?:${list.trim().split(/\s+/).join('|')})`;
}

const AUXILIARIES = 'is are was were be been being has have had do does did will can must may';
const PREPOSITIONS = 'in on at of to for from with by as into about';
/** What stands side by side in a row. */
export const ROW_PLACES = `houses? homes? doors? positions? places? spots? seats? chairs? spaces? slots? lanes?
  rooms? desks? tables? stalls? booths? lockers? cabins? cottages? buildings? apartments? flats? offices?
  plots? tents? cages? bays? berths?`;

export const PERSON =
  anyOf(`persons? people m[ae]n wom[ae]n boys? girls? guys? lad(?:y|ies) gentleman kids?
  child(?:ren)? owners? residents? occupants? friends? guests? students? customers? suspects?`);

export const ARTICLE = anyOf('the an?');
export const PREPOSITION = anyOf(PREPOSITIONS);
export const PLACE = anyOf(`${ROW_PLACES} floors? store?ys? shel(?:f|ves)`);

export const AUXILIARY = anyOf(AUXILIARIES);
export const TITLE = anyOf('mrs? ms miss dr prof sir');

const SMALL_WORD = anyOf(`the an? ${PREPOSITIONS} ${AUXILIARIES} who whom whose that which where
  and or nor but not no either neither both than one other there it its
  his her their s?he they i we us this so also too while between next beside before after somewhere
  directly exactly immediately just someone somebody whoever`);

/** A noun, a verb or an adjective: not one of the small words that hold a sentence together. */
export function isContent(word: string | undefined): word is string {
  return word !== undefined && /^\p{L}/u.test(word) && !SMALL_WORD.test(word);
}

/** It has the form of a verb with a subject of its own: "lives", "played", "drank". */
export function looksFinite(word: string): boolean {
  return PAST.has(word) || PAST_OR_PARTICIPLE.has(word) || /^\p{L}+([^su]s|ed)$/u.test(word);
}

export function mayBeVerb(word: string): boolean {
  return AUXILIARY.test(word) || looksFinite(word);
}
