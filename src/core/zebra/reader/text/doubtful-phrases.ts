/** Plain words that together deny, weaken or bound what a clue says. No frame reads them. */
const DENIALS = [
  /not ((the )?only|always|all|much|far|a lot|necessarily(?! in that))/,
  /not just(?! left| right| to| before| after)/,
  /(so|as|nor|neither) (is|was|does|did|has)(?! s?he| not)/,
  /(ruled|left|opt\w*|cross\w+|is|ran|runs?) out/,
  /(gave|gives?|given) up|turn\w+ down|pass\w+ (up|on)/,
  /(done|fed up|through) with|has little|used to|objects? to|too \w+ (to|for)/,
  /(thr[eo]ws?|sp[ai]ts?|toss\w+) (out|up)|turn\w+ (up )?\w+ nose/,
  // A mistyped "not".
  /(do|does|did) (n\w\w?|\wot|ont)(?<!not|now)(?= )/,
];
const BOUNDS = [
  /at (least|most)|at (a |the )?m(ax|in)imum(?! \w)/,
  /only \w+(?= (who \w+ )?(\w+er than|before|after|ahead|behind|(to the )?(left|right) of)\b)(?<=the only \w+)/,
  /a (quarter|dime|nickel)(?= more| less| \w+er than)/,
  /as \w+( \w+)? as/,
  /(?<=@\d+ )times(?= \w+er| more| less| as| the)/,
  /about(?= @\d+ (years|dollars))/,
];

/** Places where a doubtful word means nothing for the puzzle. Each matches that word alone. */
const IDIOMS = [
  /(?<!(is|lives?|sits?|@\d+|one|houses?|floors?|doors?) )up(?! from| the (street|road|row|hill|line))/,
  /(?<=(sets?|took|takes?|dropped|kick\w*|paid|show\w*|percent|dollars) )off|off(?= to | for | at | the coast)/,
  /(?<=(miles?|years?|km|kilomet\w+|met[er]+s|feet|ft|yards|minutes|hours) )(away|distant|across(?! from))/,
  /over(?= from | to | at )|(?<=(took|takes?|handed) )over/,
  /(?<=(sat|cut|marked|shot|touched|wrote|tracked|broke|put|laid|closed|shut) )down|(?<=(went|goes|dove|dived|dives) )down(?= @| to | in | at | near | $)/,
  /(?<=(brought|brings?|came|comes?|sent|due|date[sd]|dating) )(back|along)/,
  /(?<!(the|on|to|at|far|is|'s|his|her|its|their|lives?|sits?|stands?|lies|sat|stood|seated|situated|located|parked|ly|just|where|houses?|doors?) )left(?= at | from | on | in | for | with | an? | the | @| $)/,
  /(?<=(to|in|of|from|the) )(north|south|east|west)\w*(?! of| from| side| end| house)/,
  /(?<=(will|to|not|was) )last(?= @| for| seen| $)|last(?= name)/,
  /(?<!(the|both|two) )ends(?= at | on | in )|stop(s|ped)(?= at | in )/,
  /(?<=(went|gone|reported) )missing|follow(?= up)|(abandoned|discontinued|dismantled|quit)(?= in @)/,
  /(?<=(came|come|comes) )down(?= with)|ends?(?= up )|under(?= the \w+ of @)|should(?= be \w+ed (at|for|with|in|on) )/,
  /(exactly|precisely)(?= @)/,
  /side(?= dish| order)|top(?= speed| hat)|final(?= score| grade| price| bill| bid| total| tally)|best(?= in)/,
  /(each|every)(?= day| week| month| year| morning| evening| night)|(?<=dollars )each/,
];

const [DENIAL, BOUND] = [DENIALS, BOUNDS].map((patterns) => oneOf(patterns));
const IDIOM = oneOf(IDIOMS, 'g');

export function doubtfulPhraseIn(
  text: string,
): { phrase: string; doubt: 'negative' | 'comparison' } | undefined {
  const [denial, bound] = [DENIAL.exec(text), BOUND.exec(text)];
  if (denial) return { phrase: denial[0], doubt: 'negative' };
  return bound ? { phrase: bound[0], doubt: 'comparison' } : undefined;
}

export function withoutIdioms(text: string): string {
  return `${text} `.replace(IDIOM, '');
}

function oneOf(patterns: readonly RegExp[], flags?: string): RegExp {
  return new RegExp(`\\b(?:${patterns.map(({ source }) => source).join('|')})\\b`, flags);
}
