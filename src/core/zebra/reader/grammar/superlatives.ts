import { anyOf, either, isContent, mayBeVerb, PERSON, PLACE, PLACES } from '../text/english.js';
import { pointsAt } from '../values/surroundings.js';
import { mentionAt, wordsIn } from '../values/sentence.js';
import { axisFor, type Axis } from './axis.js';
import { ordinalAt, rewritten, type Found, type Ranked } from './ranked-values.js';
import { unreadWord } from './refusals.js';
import { OF_THE_ROW } from './row-places.js';
import { senseOfDegree, type Sense } from './senses.js';
import type { Scope } from './statement.js';

const A_PLACE = either(PLACES);
const SYNONYM = new RegExp(
  `(?<=the )(?:(top|bottom)(?:most)?(?= ${A_PLACE}| n?or | [.,;]|$)|(final)(?= ${A_PLACE})|(winner)(?! who| that| from| with| of| in)|(?<=(?:at|in) the )(front|back|rear)(?: of the (?:line|queue)|(?= is | n?or | [.,;]|$)))|\\b(w[io]n)(?: the race)?(?= \\.|$)`,
  'g',
);
const SYNONYMS: Readonly<Record<string, string>> = {
  top: 'highest',
  bottom: 'lowest',
  final: 'last',
};
const IN_A_RANKING: Readonly<Record<string, string>> = {
  winner: 'best',
  win: 'come best',
  won: 'came best',
  front: 'best',
  back: 'worst',
  rear: 'worst',
};

const MIDDLE = new RegExp(
  `(?<=^|\\b(?:the|in|or|nor) )(?:very |exact )?(?:middle|center|central)\\b(?! name)${OF_THE_ROW}`,
  'g',
);
const A_MIDDLE = new RegExp(`one of the (?:@\\d+ )?(?:middle|center) ${A_PLACE}\\b`, 'g');
const SUPERLATIVE =
  /(?:(?<=the |^|is |was |ed |came |in )(@\d+|next) (?:to )?(?=\w+est|most|least|last|worst))?(?:very )?\b(?:(most|least) (expensive|costly|recent(?:ly)?|quickly|slowly)|(\w+est|most|least|worst|last))\b/g;
const NO_SUPERLATIVE = /^last (name|seen|for|@)|^best in\b/;
const TIME_WORD = anyOf('night week month year time summer winter');

const LAST: Sense = {
  usual: 'moment rank',
  otherwise: 'elapsed street',
  ifNamed: 'duration floor',
  isVague: true,
  fitsAnyOrder: true,
};
const IN_A_ROW: Sense = { usual: 'street', otherwise: 'floor rank', fitsAnyOrder: true };

/** Makes values of "the oldest", "the middle house" and "the third to arrive". */
export function withSuperlatives(start: Scope): Scope {
  const hasRanks = start.setting.lists.some(({ scale }) => scale?.measures.includes('rank'));
  const plain = rewritten(start, SYNONYM, ({ match }) => {
    const word = match.slice(1).join('');
    return SYNONYMS[word] ?? (hasRanks ? IN_A_RANKING[word] : undefined);
  });
  const inner = rewritten(plain, A_MIDDLE, () =>
    plain.setting.size === 4 ? 'neither end' : undefined,
  );
  const withMiddles = rewritten(inner, MIDDLE, (found) => middle(found, inner));
  const withEnds = rewritten(withMiddles, SUPERLATIVE, (found) => superlative(found, withMiddles));
  return rewritten(withEnds, /@\d+/g, (found) => ordinal(found, withEnds));
}

function middle(found: Found, scope: Scope): Ranked {
  const { hasStreet, size } = scope.setting;
  const [typed] = found.match;
  const { by } = axisAt(
    hasStreet || PLACE.test(wordsIn(found.after)[0]) ? IN_A_ROW : LAST,
    typed,
    found,
    scope,
  );
  return { typed, by, nth: (size + 1) / 2, isNumbered: true };
}

function superlative(found: Found, scope: Scope): Ranked | undefined {
  const [, mark, degree, adjective, word = degree] = found.match;
  const sense = word === 'last' ? LAST : senseOfDegree(word, adjective).sense;
  const nth = mark === 'next' ? 2 : ordinalAt(scope.sentence, mark);
  if (!sense || NO_SUPERLATIVE.test(word + found.after)) return undefined;
  const [next] = wordsIn(found.after);
  if (word === 'last' && TIME_WORD.test(next) && !found.before.endsWith('the ')) {
    throw unreadWord(`last ${next}`, 'comparison', scope);
  }
  const typed = adjective ? `${word} ${adjective}` : word;
  const { by, isRising } = axisAt(sense, typed, found, scope);
  const isLoose = sense.isVague && by !== scope.setting.street;
  return mark && !nth ? undefined : { typed, by, nth: nth ?? 1, fromTop: isRising, isLoose };
}

/** An ordinal that is in no list counts along one of the orders. */
function ordinal(found: Found, scope: Scope): Ranked | undefined {
  const [mark] = found.match;
  const [mention, nth] = [mentionAt(scope.sentence, mark), ordinalAt(scope.sentence, mark)];
  if (!nth || !mention || mention.options.length > 0) return undefined;
  const { by } = axisAt(LAST, mention.typed, found, scope);
  const isHouse = by === scope.setting.street;
  return { typed: mention.typed, by, nth, isNumbered: isHouse, isLoose: !isHouse };
}

function axisAt(sense: Sense, word: string, { before, after }: Found, scope: Scope): Axis {
  // In "the first or the last house", both share their noun and their verb.
  const following = after
    .replace(/^ n?or( in)?( the)? (last|\w+est|@\d+)/, '')
    .replace(/^ (number|amount) of/, '');
  const leading = before.replace(/(@\d+|last|\w+est) n?or( the)? $/, '');
  return axisFor(
    sense,
    { word, nouns: nounsIn(following, scope), verbs: verbsIn(leading, following) },
    scope,
  );
}

/** The noun of "the lowest test score", but not the verb of "the oldest drinks tea". */
function nounsIn(following: string, { setting }: Scope): string[] {
  const [noun = '', second = ''] = wordsIn(following);
  const hasObject = /^ \w+ (the |an? )?@/.test(following);
  const isVerb =
    hasObject ||
    (mayBeVerb(noun) && /^ \w+ (the |in |to )?(@|next|left|right|direct|some)/.test(following));
  if (!isContent(noun) || isVerb) return [];
  const isLabel =
    !mayBeVerb(second) &&
    isContent(second) &&
    setting.lists.some((list) => list.scale && pointsAt(second, list));
  return [noun, ...(isLabel ? [second] : [])].filter((word) => !PERSON.test(word));
}

/** The verb of "paid the most", or of "the last to arrive". */
function verbsIn(leading: string, following: string): string[] {
  const infinitive = /^ to (\w+)/.exec(following)?.[1];
  if (isContent(infinitive)) return [infinitive];
  const lead =
    leading.split(/@\d+|\b(?:who|is|was|than|and|but|before|after|next to|of)\b/).pop() ?? '';
  return wordsIn(lead).filter(isContent).slice(-1);
}
