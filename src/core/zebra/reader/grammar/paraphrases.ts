import { either, PEOPLE, PLACES } from '../text/english.js';

const PLACE = either(PLACES);
/** "Exactly two houses": what may stand between two owners, and so be counted. */
const COUNT = `(?:exactly |just |only |precisely )?(?<count>@\\d+|one|an?)(?: other| single)? (?<noun>${either(`${PLACES} ${PEOPLE} runners? others? cars? ships? boats? horses? books? players?`)})`;
const PAIR = '(?<a>[^,]+?) and (?<b>[^,@]*@\\d+[^,]*?)';
const BOTH = `${PAIR}(?: (?:are|were|live|sit|stand))`;
const WITH_BETWEEN = '$<a> is$<not> $<count> $<noun> intervening from $<b>';
const TOUCHING = '(?:next to|adjacent to|beside)';
const NOT = '(?: do(?= not))?(?<not> not)?';

/** Other ways to say what the frames read. Each is turned into the frame's own wording. */
const PARAPHRASES = (
  [
    ['\\b(took|takes?) place\\b', 'happened'],
    ['\\b(would|could) not\\b', 'does not'],
    ['\\bprior to\\b', 'before'],
    ['\\bmore distant\\b', 'farther'],
    ['\\b(closer to|nearer( to)?) the surface(?= than)', 'shallower'],
    ['\\btrail(?:s|ed)(?= (the |@).* by )', 'finished behind'],
    ['^some(?:one|body) other than (@\\d+) (\\w+ (?:the |an? )?@\\d+)$', '$1 does not $2'],
    ['\\b(named|looks|looked) after\\b', '$1 for'],
    ['\\b(who|that) left behind\\b', '$1 dropped'],
    ['\\bout(weigh|scor|earn)(e?s|ed)\\b', '$1$2 more than'],
    ['(?<=(?:ly|day|week|month|year|hour)s? )following(?= the | @)', 'after'],
    ['(?<=(?:ly|just|right|floors?) )under(?:neath)?(?= the | @)', 'below'],
    ['(?<=(?:@\\d+|one) )(?:floors?|stor(?:ies|e?ys?)) (?:up from|above)', 'floors above'],
    ['(?<=(?:@\\d+|one) )(?:floors?|stor(?:ies|e?ys?)) (?:down from|below)', 'floors below'],
    ["(?<=years? )((?:the )?@\\d+) 's senior", 'older than $1'],
    ["(?<=years? )((?:the )?@\\d+) 's junior", 'younger than $1'],
    ['\\ba dozen (?=more|fewer|less)', '12 '],
    ['\\bside by side with\\b', 'next to'],
    [
      '\\b((?:in|at|on) (?:one of the|an?|the)) (?:@\\d+ )?(?:corner|edge|border|extreme)(s?)\\b',
      '$1 end$2',
    ],
    ['\\bone of the (?:@\\d+ )?(?:outer|outermost|corner) ', 'one of the end '],
    ['\\bin this order\\b', 'in that order'],
    ['\\bupstairs (?:from|of)\\b', 'above'],
    ['\\bdownstairs (?:from|of)\\b', 'below'],
    [`\\b${TOUCHING}(?: ,)? and (?:(?:to|on) the )?(left|right) of(?: ,)?`, 'directly $1 of'],
    [`\\b(?:(?:to|on) the )?(left|right) of(?: ,)? and ${TOUCHING}(?: ,)?`, 'directly $1 of'],
    ['(?<=(?:is|lives|sits|ly|just) )(left|right) (?:to|from)\\b', '$1 of'],
    ['\\bin front of\\b', 'ahead of'],
    ['\\b(preced(es|ed)(?! by)|is followed by)\\b', 'comes before'],
    ['\\b(immediately|directly) (comes before)', 'comes $1 before'],
    ['\\b(immediately|directly) follow(s|ed)(?! by)', 'comes $1 after'],
    ['\\bright (?=next|before|after|beside|behind|above|below|between)', 'directly '],
    ['\\b(right|exactly|directly) (?=(in|at) the @)', ''],
    ['\\b(?:an?|one) ([a-z]+) and a half\\b', '1.5 $1'],
    ['\\b(?:(?:a|one) half|half (?:of )?an?) (?=[a-z])', '0.5 '],
    ['\\b(a quarter|quarter of an) hour\\b', '15 minutes'],
    ['\\ba fortnight\\b', '2 weeks'],
    ['\\bsome (time|where)\\b', 'some$1'],
    ['\\b(to|on|at) the (immediate|direct) (left|right)\\b', 'directly $3'],
    [
      "\\b(?:to|on|at) ((?:the )?@\\d+(?: \\w+)?) 's (immediate )?(left|right)(?: hand)?(?: side)?",
      '$2$3 of $1',
    ],
    ['\\bimmediate (?=left|right)', 'directly '],
    [
      '^(.+) has (.+) (directly |immediately )?(?:on|to) (?:his|her|its|their) (left|right)$',
      '$2 is $3$4 of $1',
    ],
    ['\\b(to|of|than) both\\b', '$1'],
    ['^there (?:is|are) (?:no|not an?|not any) (@\\d+) (in|at) ', '$1 is not $2 '],
    [
      `^${PAIR} (?:(?:are|were|live in|share) the same (?:person|house|one)|(?:live|go|belong) together)$`,
      '$<a> is $<b>',
    ],
    ['\\bnext door neighbor', 'neighbor'],
    [
      '^(.+) has a neighbor (?:on|to) (?:his|her|its|their|the) (left|right) (?=who)(.+)$',
      'the one $3 is directly $2 of $1',
    ],
    [
      "((?:the )?@\\d+(?: \\w+)?) 's (left|right)(?: hand)? neighbor\\b",
      'the one directly $2 of $1',
    ],
    ["((?:the )?@\\d+(?: \\w+)?) 's neighbor\\b", 'a neighbor of $1'],
    ['\\b(left|right)(?: hand)? neighbor of\\b', 'one directly $1 of'],
    [
      '\\bdirectly (?:before|left of|above) or (?:directly )?(?:after|right of|below)\\b',
      'next to',
    ],
    [
      `^there (?:is|are) ${COUNT} between ${PAIR}(?: ,)? on the (?<side>left|right)$`,
      '$<b> is $<count> $<noun> intervening $<side> of $<a>',
    ],
    [
      `^there (?:is|are|was|were)${NOT} ${COUNT}(?: standing| sitting)? (?:in )?between ${PAIR}$`,
      WITH_BETWEEN,
    ],
    [
      `^${COUNT}${NOT} (?:separates?|(?:is|are|stands?|lies?|sits?|lives?|finished|came) (?:in )?between) (?<a>[^,]+?) (?:and|from) (?<b>[^,]+)$`,
      WITH_BETWEEN,
    ],
    [`^between ${PAIR}(?: ,)?(?: there)? (?:is|are|stands?|lies?)${NOT} ${COUNT}$`, WITH_BETWEEN],
    [`^${PAIR}${NOT} (?:have|had|live with) ${COUNT} (?:in )?between(?: them)?$`, WITH_BETWEEN],
    [`^${BOTH}${NOT} separated by ${COUNT}$`, WITH_BETWEEN],
    [`^(?<a>.+) is${NOT} separated from (?<b>.+) by ${COUNT}$`, WITH_BETWEEN],
    [
      `^(?<a>.+?) (?:somewhere )?(?:(?:to|on) the )?(?<side>left|right) of (?<b>.+?)(?: ,)? with ${COUNT} (?:in )?between(?: them)?$`,
      '$<a> $<count> $<noun> intervening $<side> of $<b>',
    ],
    [
      `^${PAIR}${NOT} differs?(?: in (?<label>\\w+))? by (?<gap>.+)$`,
      '$<a> is$<not> $<gap> $<label> apart from $<b>',
    ],
    [
      `^the (?:(?<label>\\w+) )?(?:difference|gap) between ${PAIR} is${NOT} (?<gap>.+)$`,
      '$<a> is$<not> $<gap> $<label> apart from $<b>',
    ],
    [
      `^${PAIR} (?<verb>(?:are|were|do|did|live|sit|stand|\\w+ed)\\b[^,]*?)(?:next (?:door )?to (?:each other|one another)|(?:beside|adjacent to) (?:each other|one another)|side by side|neighbors(?: of each other)?|next door|(?:adjacent|neighboring)(?: ${PLACE})?)$`,
      '$<a> $<verb>next to $<b>',
    ],
    [
      `^${PAIR} (?<verb>(?:are|were|do|did|live|sit|stand|will|\\w+ed|[a-z]+(?= (?:exactly )?(?:@|an? |one )))\\b[^,]*?) (?:apart|(?:away |apart )?from (?:each other|one another))(?: in (?<label>\\w+))?$`,
      '$<a> $<verb> $<label> apart from $<b>',
    ],
  ] as const
).map(([pattern, wording]) => [new RegExp(pattern), wording] as const);

/** Remarks and idioms that would be taken for places, so that they must go before anything else. */
export function withoutRemarks(text: string): string {
  return (
    text
      .replace(
        / [(,] (your (left|right)|(but )?not necessarily (directly|immediately|next to \w+|adjacent))( [),]|(?= \.)|$)/g,
        '',
      )
      .replace(
        /\bin the middle of (?!the (street|row|road|line))(?=[^.,;]*@\d+[^.,;]* and )/g,
        'between ',
      )
      // No two amounts are equal, so "not as old as" is "less old than".
      .replace(
        /\bnot( (?!nearly|only|just)\w+)?? (?:quite )?(?:as|so)(?: much| many)?((?: [a-z]+)?) as\b/g,
        '$1 less$2 than',
      )
      .replace(
        / above sea level|(?<=dollars) an? (hour|day|night|week|month|year)\b|(?<=more|less) off\b/g,
        '',
      )
      .replace(/ or else /g, ' or ')
      .replace(/ +/g, ' ')
      .replace(
        / \( (?:next door|adjacent|next to it|directly|immediately) \)(?= \.|$)/,
        ' , adjacent',
      )
      .replace(/\bfrom (left|right)\b(?! to)/g, 'from the $1')
      .replace(/(?<=dollars )\//g, 'per')
  );
}

export function paraphrased(clause: string): string {
  return PARAPHRASES.reduce((text, [pattern, wording]) => text.replace(pattern, wording), clause)
    .replace(/ +/g, ' ')
    .trim();
}
