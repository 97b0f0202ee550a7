// The one list of words that cannot change what a clue means. Any word that is not here, in the
// puzzle's own lists or in the grammar makes a guess, so a word that is missing does no harm.
import { inflected, STANCE, words } from '../grammar/vocabulary.js';

/** They join an owner to a thing, and not to a person, a house or a place in an order. */
export const LIKING = inflected('like love enjoy prefer adore favor fancy');

/** They tell where somebody is, or what they are called, so they may lead to a house. */
export const DWELLING = new Set([
  ...STANCE,
  ...inflected(`has have had own occupy inhabit dwell dwelt stay seat rent belong paint color number
    name call find found keep kept finish rank place park stop end`),
]);

export const VERBS = new Set([
  ...LIKING,
  ...DWELLING,
  ...inflected(`do does did done possess raise rear breed bred adopt grow grew grown collect carry
    drink drank drunk sip eat ate eaten smoke wear wore worn dress drive drove driven ride rode ridden
    fly flew flown play practice practise study read listen watch speak spoke spoken use work attend teach taught
    make made bake cook build built write wrote written sing sang sung perform
    get got gotten take took taken bring brought hold held buy bought purchase order choose chose chosen
    pick select receive win won earn score cost pay paid spend spent price weigh measure last
    come came go goes went gone arrive leave left depart start begin began begun travel run ran
    happen schedule born age`),
]);

/** The verbs that say no more with the word after them. */
export const WITH_PARTICLE =
  /^(pick\w* (up|out)|(end|show|turn)\w* up|sat down|t(ake|ook)s? place)$/;

/** A person by what they own or do: "the cat owner", "the owner of the cat". */
export const AGENTS =
  inflected(`owner keeper resident occupant inhabitant tenant lover fan enthusiast
  buff drinker eater smoker wearer driver rider player reader user collector grower buyer`);

export const NOUNS = new Set([
  ...AGENTS,
  ...inflected(`person people individual man men woman women boy girl guy lady gentleman gentlemen fellow
    kid child children friend guest student pupil customer suspect runner racer contestant competitor
    house home cottage building apartment flat room floor door seat chair place position spot street row
    line queue race finish name surname age color favorite choice kind type sort style brand variety flavor
    pet animal drink beverage food meal lunch breakfast dinner dessert snack dish hobby sport job
    profession occupation nationality birthday thing item
    cup mug glass bottle bowl plate slice piece pair aquarium tank bunch bouquet vase arrangement
    mr mrs ms miss dr prof sir o'clock`),
]);

/** They only tell what kind of thing the value before them is: "jazz music", "a beach holiday". */
export const KINDS = inflected(`degree diploma certificate holiday vacation trip tour break retreat
  music song book novel film movie game lesson class course cigarette juice smoothie soup cake pie
  villa hair`);

export const ADJECTIVES =
  words(`own little tiny big beloved dear lovely nice pretty beautiful handsome
  cute sweet friendly happy cheerful proud lucky clever smart brave kind gentle playful lively sleepy
  fluffy furry cozy cosy charming elegant fine good bright fresh hot iced tasty delicious strong
  loyal faithful keen avid fond partial unique colored old`);

export const ADVERBS = words(`also still always now indeed even only just ever there very quite
  himself herself itself themselves therefore thus however meanwhile today tonight really actually
  definitely certainly clearly obviously surely naturally absolutely simply currently usually regularly
  happily proudly gladly dearly finally`);

/** The prepositions that only join. The others may tell a direction, a cause or a nearness. */
export const PREPOSITIONS = words('in on at of to for from with by as inside');
