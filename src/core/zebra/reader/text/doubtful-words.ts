import { distance } from 'fastest-levenshtein';
import { anyOf } from './english.js';

/**
 * How a word can change what a clue means. The grammar reads some of these words in their proper
 * places. Anywhere else they are refused, for a clue that is read without them is another clue.
 */
export type Doubt =
  'negative' | 'dislike' | 'comparison' | 'position' | 'hedge' | 'link' | 'number' | 'pronoun';

const DOUBTS: readonly (readonly [Doubt, RegExp])[] = [
  [
    'negative',
    anyOf(`not no never none nobody nothing nowhere noone neither nor non nope nil nay without sans hardly
      scarcely barely rarely seldom except\\w* exclud\\w+ unlike instead rather besides else anything anyone
      anybody anywhere false untrue wrong incorrect impossible different differs? distinct separate other
      another \\w+'t (?:do|does|did|is|was|were|ai|ha[sd]v?e?)n?t(?<!dot|hat) nt nto zero`),
  ],
  [
    'dislike',
    anyOf(`lack\\w* avoid\\w* hat(e[sd]?|ing|ers?|red) detest\\w* loath\\w* despis\\w+ abhor\\w* shun\\w* eschew\\w*
      refus\\w+ reject\\w* den(y|ie[sd]) declin\\w+ fail\\w* abstain\\w* refrain\\w* fore?(go\\w*|went|s[aow]\\w+|bid\\w*|bade|got\\w*)
      skip(s|ped)? spurn\\w* scorn\\w* resist\\w* resent\\w* boycott\\w* ignor\\w+ neglect\\w* omit\\w* renounc\\w+
      abandon\\w* ditch\\w+ dodg\\w+ evad\\w+ oppos\\w+ against allerg\\w+ intoleran\\w+ afraid scared
      terrified frightened fear\\w* dread\\w* avers\\w+ banned barred prohibit\\w+ quits? stop(s|ped) ceas\\w+
      former ex free rid devoid absen\\w+ bereft deprived ineligible incapable innocent stranger clear off enough minus
      minds? forget\\w* sick\\w* revolt\\w+ repuls\\w+ repel\\w* awful horrible vile nasty tired bored wary weary indifferent
      waiv\\w+ veto\\w* withh\\w+ forfeit\\w* relinquish\\w* surrender\\w* exempt\\w* eliminated negat\\w+ teetotal\\w* \\w*phobi[ac]
      miss(es|ed|ing) \\w{3,}less (?:un|non|dis|mis|anti)\\w{3,}`),
  ],
  [
    'comparison',
    anyOf(`than more less fewer most least fewest better worse worst same equal\\w* twice double half triple times
      (old|eld|young|new|earl|lat|soon|cheap|pric|costl|dear|rich|poor|heav|light|tall|short|long|wid|broad|thick|thinn|narrow|farth|furth|clos|near|deep|shallow|fast|quick|slow|loud|quiet|hott|warm|cold|bigg|larg|great|small|high|low|strong|weak)i?er
      \\w{3,}est senior junior superior inferior prior previous\\w* subsequent\\w* then afterwards? beforehand ago until since
      beats? beaten defeat\\w+ exceed\\w* surpass\\w* overt[ao]\\w+ out(?!ing|fit|door|let|post|line|er|field)\\w{3,} trail(s|ed|ing) preced\\w+ succeed\\w* follow\\w* lag(s|ged)
      ahead behind before after above below beneath under\\w{0,5}(?<!took|stood) over consecutive successive`),
  ],
  [
    'position',
    anyOf(`left right \\w+most (left|right|up|down|back|for)wards? (up|down)(stairs|hill|stream) next beside alongside adjacent adjoin\\w* abut\\w* border(s|ed|ing) flank\\w*
      neighbor\\w* near\\w* close far distant opposite across fac(es|ing) beyond past between among\\w* amid\\w* betwixt apart away
      middle center central midway halfway ends? edges? corners? sides? extreme\\w* outer inner front back rear top bottom atop
      last final penultimate odd even (north|south|east|west)\\w* (anti|counter)?clockwise within along toward\\w* up down`),
  ],
  [
    'hedge',
    anyOf(`if unless whether when whenever because although though provided otherwise maybe perhaps may might could would
      should ought seems? thinks? thought believe[sd]? says said claim(s|ed) lied pretend\\w* doubt\\w* wish\\w* once sometimes
      almost around approx\\w* circa (?:\\w{3,}ly)`),
  ],
  [
    'link',
    anyOf(
      "and or but while whereas yet either both vice versa respectively [^\\p{L}\\d@:'].*".replace(
        '\\p{L}',
        'a-z\\u00df-\\u1fff\\u3040-\\ud7ff',
      ),
    ),
  ],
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
  anyOf(`uni\\w+ uncles? uncover\\w* unearth\\w* unveil\\w* unwrap\\w* un(load|pack|lock)\\w* undergo\\w* underwent
  dis(cover|cus|pla|guis|tan|tri|patch|till|co|h|k|c(?=s)|ease|ciplin)\\w* miss(ion|ile)\\w* mister antiqu\\w+ wireless stainless
  (for|cont|harv|inter|requ|prot|sugg|inv|hon|mod|conqu|arr|pri|temp)est
  (actu|re|origin|fin|norm|usu|typic|natur|speci|especi|person|offici|addition|occasion|annu|especi)ally
  (current|definite|certain|sure|happi|proud|regular|recent|successful|main|dai|week|month|year|love|friend|live|simp|high|cur|clear|new|fresh|local|private|actual|real|initial|eventual|ultimate|safe|quiet|proper|complete|entire|total|exclusive)ly
  \\w*(family|fly|jelly|belly|holly|rally|lolly|supply|assembly|monopoly)`);

const TYPO_PRONE = [
  'never',
  'neither',
  'doesnt',
  'cannot',
  'without',
  'between',
  'directly',
  'nothing',
];

export function doubtAbout(word: string): Doubt | undefined {
  if (HARMLESS.test(word) && word !== 'distant') return undefined;
  const doubt = DOUBTS.find(([, words]) => words.test(word))?.[0];
  const isTypo = (other: string): boolean =>
    word[0] === other[0] && distance(word, other) <= (word.length > 5 ? 2 : 1);
  return (
    doubt ??
    (word.length > 3 &&
    word.length < 10 &&
    !/^(cann?on|carrot|netting|notin|nether)/.test(word) &&
    !/^direct(ed|ors?|s|ing)$/.test(word) &&
    TYPO_PRONE.some(isTypo)
      ? 'negative'
      : undefined)
  );
}

export function isDoubtful(word: string): boolean {
  return doubtAbout(word) !== undefined;
}
