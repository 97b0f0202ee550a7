import { anyOf } from './english.js';
import { editsBetween } from './spelling.js';

/**
 * How a word can change what a clue means. The grammar reads some of these words in their proper
 * places. Anywhere else they are refused, for a clue that is read without them is another clue.
 */
export type Doubt =
  'negative' | 'dislike' | 'comparison' | 'position' | 'hedge' | 'link' | 'number' | 'pronoun';

const DOUBTS: readonly (readonly [Doubt, RegExp])[] = [
  [
    'negative',
    anyOf(`not no never none nobody nothing nowhere noone neither nor non nope nil nay without sans
      hardly scarcely barely rarely seldom except\\w* exclud\\w+ unlike instead rather besides
      else anything anyone anybody anywhere false untrue wrong incorrect impossible different
      differs? distinct separate other another \\w+'t
      (?:do|does|did|is|was|were|ai|can|ha[sd]v?e?)n?t(?<!dot|hat) nt nto zero`),
  ],
  [
    'dislike',
    anyOf(`lack\\w* avoid\\w* hat(e[sd]?|ing|ers?|red) detest\\w* loath\\w* despis\\w+ abhor\\w*
      shun\\w* eschew\\w* refus\\w+ reject\\w* den(y|ie[sd]) declin\\w+ fail\\w* abstain\\w*
      refrain\\w* fore?(go\\w*|went|s[aow]\\w+|bid\\w*|bade|got\\w*) skip(s|ped)? spurn\\w*
      scorn\\w* resist\\w* resent\\w* boycott\\w* ignor\\w+ neglect\\w* omit\\w* renounc\\w+
      abandon\\w* ditch\\w+ dodg\\w+ evad\\w+ oppos\\w+ against allerg\\w+ intoleran\\w+ afraid
      scared terrified frightened fear\\w* dread\\w* avers\\w+ banned barred prohibit\\w+
      quits? stop(s|ped) ceas\\w+ former ex free rid devoid absen\\w+ bereft deprived
      ineligible incapable innocent stranger clear off enough minus minds? forget\\w* sick\\w*
      revolt\\w+ repuls\\w+ repel\\w* awful horrible vile nasty tired bored wary weary
      indifferent waiv\\w+ veto\\w* withh\\w+ forfeit\\w* relinquish\\w* surrender\\w*
      exempt\\w* eliminated negat\\w+ teetotal\\w* \\w*phobi[ac] miss(es|ed|ing) \\w{3,}less
      ill queasy nause\\w+ sneez\\w+ vomit\\w* yuck\\w*
      (?!under(neath)?$)(?:un|non|dis|mis|anti)\\w{3,}`),
  ],
  [
    'comparison',
    anyOf(`than more less fewer most least fewest better worse worst same equal\\w* twice double
      half triple
      (old|eld|young|new|earl|lat|soon|cheap|pric|costl|dear|rich|poor|heav|light)i?er
      (tall|short|long|wid|broad|thick|thinn|narrow|farth|furth|clos|near|deep|shallow)er
      (fast|quick|slow|loud|quiet|hott|warm|cold|bigg|larg|great|small|high|low|strong|weak)er
      \\w{3,}est senior junior superior inferior prior previous\\w* subsequent\\w* then
      afterwards? beforehand ago until since beats? beaten defeat\\w+ exceed\\w* surpass\\w*
      overt[ao]\\w+ out(?!ing|fit|door|let|post|line|er|field)\\w{3,} trail(s|ed|ing)
      preced\\w+ (pre|post|ante)dat\\w+ succeed\\w* follow\\w* lag(s|ged) ahead behind before after above below
      beneath under\\w{0,5}(?<!took|stood) over consecutive successive`),
  ],
  [
    'position',
    anyOf(`left right \\w+most (left|right|up|down|back|for)wards? (up|down)(stairs|hill|stream)
      next beside alongside adjacent adjoin\\w* abut\\w* border(s|ed|ing) flank\\w*
      neighbor\\w* near\\w* close far distant opposite across fac(es|ing) beyond past between
      among\\w* amid\\w* betwixt apart away middle center central midway halfway ends? edges?
      corners? sides? extreme\\w* outer inner front back rear top bottom atop last final
      penultimate odd even (north|south|east|west)\\w* (anti|counter)?clockwise within along
      toward\\w* up down`),
  ],
  [
    'hedge',
    anyOf(`if unless whether when whenever because although though provided otherwise maybe perhaps
      may might could would should ought seems? thinks? thought believe[sd]? says said
      claim(s|ed) lied pretend\\w* doubt\\w* wish\\w* once sometimes almost around approx\\w*
      circa soon guess suppose reckons? assumes? rumou?r\\w* (?:\\w{3,}ly)`),
  ],
  ['link', anyOf('and or but while whereas yet either both vice versa respectively')],
  // Commas, brackets and signs such as ≠.
  ['link', /^[^\p{L}\d@:']/u],
  [
    'number',
    anyOf(
      'couple several few dozens? hundreds? thousands? millions? plus sum every each all \\d.*',
    ),
  ],
  ['pronoun', anyOf('s?he him them latter')],
];

/** Ordinary words that the patterns above would catch by their beginnings or endings. */
const HARMLESS =
  anyOf(`uni(?![nm])\\w+ uncles? un(cover|earth|veil|wrap|load|pack|lock|dergo|derwent)\\w*
  dis(cover|cus|pla[yi]|guis|tanc|tri[bc]|patch|till|ease|ciplin|count|sert|sect|aster|pens|appear)\\w* dis(co|h|he|k|c)s?
  miss(ion|ile)\\w* mister antiqu\\w+ wireless stainless under(water|ground) out(put|post|law)s?
  (\\w*for|cont|harv|inter|requ|prot|sugg|inv|hon|mod|conqu|arr|pri|temp|dig)est
  (actu|re|origin|fin|norm|usu|typic|natur|e?speci|person|offici|addition|annu|initi|eventu|loc)ally
  (current|definite|certain|sure|happi|proud|regular|recent|successful|main|simp|clear|new|fresh)ly
  (private|ultimate|safe|quiet|proper|exclusive|dai|week|month|year|love|friend|live|cur)ly
  \\w*(family|fly|jelly|belly|holly|rally|lolly|supply|assembly|monopoly)`);

/** A slip in one of these would turn it into an ordinary unknown word. */
const TYPO_PRONE = 'never neither doesnt without between directly nothing'.split(' ');

export function doubtAbout(word: string): Doubt | undefined {
  if (HARMLESS.test(word)) return undefined;
  const doubt = DOUBTS.find(([, words]) => words.test(word))?.[0];
  return doubt ?? (TYPO_PRONE.some((other) => isSlipFor(word, other)) ? 'negative' : undefined);
}

export function isDoubtful(word: string): boolean {
  return doubtAbout(word) !== undefined;
}

function isSlipFor(word: string, other: string): boolean {
  return word[0] === other[0] && word.length < 10 && editsBetween(word, other) <= 1;
}
