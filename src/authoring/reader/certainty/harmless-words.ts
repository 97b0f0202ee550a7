// The one list of words that cannot change what a clue means. Any word that is not here, in the
// puzzle's own lists or in the grammar makes a guess, so a word that is missing does no harm.
import { inflected, STANCE, words } from '../grammar/vocabulary.js';

/** They join an owner to a thing, and not to a person, a house or a place in an order. */
export const LIKING = inflected('like love enjoy prefer adore favor fancy');

/** They tell where somebody is, so they may lead to a house. */
export const DWELLING = new Set([
  ...STANCE,
  ...inflected('has have had own occupy inhabit dwell dwelt stay seat rent belong keep kept'),
]);

/** They lead to an amount or a place in an order, and take no thing as their object. */
export const MEASURING = inflected(`cost pay paid spend spent weigh measure score finish rank place
  come came go goes went gone arrive travel happen end work born age`);

/** "The house is painted red" joins its values, and "Ada painted the red house" may not. */
export const PASSIVE = words(`named called nicknamed painted colored numbered priced sold found
  dressed parked scheduled booked served made built`);

export const VERBS = new Set([
  ...LIKING,
  ...DWELLING,
  ...MEASURING,
  ...inflected(`do does did done having possess raise rear breed bred adopt grow grew grown collect
    drink drank drunk sip eat ate eaten smoke wear wore worn drive drove driven ride rode ridden play
    use carry get got gotten take took taken bring brought hold held buy bought purchase order
    choose chose chosen pick select receive win won`),
]);

/** The verbs that say no more with the word after them. */
export const WITH_PARTICLE = /^(pick\w* (up|out)|end\w* up|sat down|t(ake|ook)s? place)$/;

/** Words that are harmless beside a list with such a name, and may mean something else elsewhere. */
export const OF_TOPICS: readonly (readonly [label: RegExp, words: ReadonlySet<string>])[] = [
  [/drink|beverage|smoothie/i, inflected('cup mug glass bottle pot juice hot iced fresh strong')],
  [
    /food|meal|lunch|dinner|breakfast|dish|snack|dessert|fruit|cake|pie|flavou?r/i,
    inflected('bake cook make bowl plate slice piece soup cake pie hot fresh'),
  ],
  [/pet|animal/i, inflected('aquarium tank')],
  [/flower|plant|tree/i, inflected('bunch bouquet vase arrangement plant')],
  [/music|song|band|instrument/i, inflected('listen sing sang sung practice practise music song')],
  [/book|novel|author|genre|paper|magazine/i, inflected('read book novel')],
  [/film|movie|show/i, inflected('watch see saw seen film movie')],
  [/sport|hobby|game|activity/i, inflected('practice practise game lesson class')],
  [/language/i, inflected('speak spoke spoken study learn')],
  [
    /subject|major|course|school|college|education/i,
    inflected('study attend teach taught class course degree diploma'),
  ],
  [
    /vacation|holiday|trip|destination|city|country/i,
    inflected('visit fly flew flown holiday vacation trip tour break retreat'),
  ],
  [/cigar|smoke/i, inflected('cigarette cigar')],
  [/house|home/i, inflected('villa')],
  [/salary|wage|income/i, inflected('earn make made')],
  [/time|day|date|month|year/i, inflected('start begin began begun leave left depart visit shop')],
];

/** A person by what they own or do: "the cat owner", "the owner of the cat". */
export const AGENTS =
  inflected(`owner keeper resident occupant inhabitant tenant lover fan enthusiast
  buff drinker eater smoker wearer driver rider player reader user collector grower buyer`);

/** After a value, these name another thing: "dog food" is no dog. */
export const THINGS = inflected(`street row line queue race finish name surname pet animal drink
  beverage food meal lunch breakfast dinner dessert snack hobby birthday thing item`);

/** Beside these, the nouns for people and for places in a row are harmless. */
export const NOUNS = new Set([
  ...AGENTS,
  ...THINGS,
  ...inflected(`individual fellow pupil runner racer contestant competitor number age color favorite
  choice kind type sort style brand variety flavor job profession occupation nationality purchase pair
  mr mrs ms miss dr prof sir o'clock`),
]);

/** The names of lists whose values a person can be: "Ada is tall". */
export const TRAITS = /height|size|build|hair|mood|status|sex|gender|role|title|rank/i;

/** The names of lists whose values describe any thing: "the red house". */
export const LOOKS = /colou?r|paint|style|material|size/i;

export const ADJECTIVES =
  words(`own little tiny big beloved dear lovely nice pretty beautiful handsome
  cute sweet friendly happy cheerful proud lucky clever smart brave kind gentle playful lively sleepy
  fluffy furry cozy cosy charming elegant fine tasty delicious loyal faithful keen avid
  unique colored old`);

/** The adjectives that lead to a value: "fond of tea". */
export const FONDNESS = words('fond partial keen');

export const ADVERBS = words(`also still always now indeed even only just ever there very quite
  himself herself itself themselves therefore thus however meanwhile today tonight really actually
  definitely certainly clearly obviously surely naturally absolutely simply currently
  happily proudly gladly dearly finally`);

/** The prepositions that only join. The others may tell a direction, a cause or a nearness. */
export const PREPOSITIONS = words('in on at of to for from with by as inside');
