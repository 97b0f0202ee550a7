import type {
  HintWords,
  Mark,
  NamedDie,
  ReasonAhead,
  RuleTerms,
  StepTerms,
} from '../vitral/hints/words.js';

const list = (items: readonly unknown[], type: Intl.ListFormatType): string =>
  new Intl.ListFormat('en-GB', { type }).format(items.map(String));
const and = (items: readonly unknown[]): string => list(items, 'conjunction');
const or = (items: readonly unknown[]): string => list(items, 'disjunction');

/** "red", "a 4", "2 or 5" */
const marked = (marks: readonly Mark[], join = or): string =>
  marks.length === 1 && typeof marks[0] === 'number' ? `a ${marks[0]}` : join(marks);
const bare = ({ color, pips }: NamedDie): string => `${color} ${pips}`;
const the = (die: NamedDie): string => `${die.copies > 1 ? 'a' : 'the'} ${bare(die)}`;
const all = (die: NamedDie): string =>
  die.copies > 1 ? `the ${COUNTS[die.copies] ?? die.copies} ${bare(die)}s` : the(die);
const watch = (line?: string): string => (line ? ` Keep an eye on ${line}.` : '');

const COUNTS = 'no one two three four five six'.split(' ');

const hints: HintWords = {
  techniques: {
    'only-die': 'Only one die fits',
    'only-cell': 'Only one place',
    sum: 'Add it up',
    order: 'Count the steps',
    count: 'Count the colour',
    'one-color': 'Find the colour',
    reserved: 'Needed elsewhere',
    'wrong-die': 'Wrong place',
    broken: 'Broken rule',
    guess: 'Try one',
  },
  findDie: (cell, line) => `Only one die can go in ${cell}. Can you find it?${watch(line)}`,
  findCell: (die, line) =>
    die.copies > 1
      ? `There is just enough room for ${all(die)}. Can you see where?${watch(line)}`
      : `There is only one place for ${the(die)}. Can you find it?${watch(line)}`,
  seen,
  moreSeen: 'the other lit rules cross out more',
  allSeen: (clauses) =>
    clauses.length > 1
      ? `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}.`
      : `${clauses[0]}.`,
  seeWhatIsLeft: (cell) => `See what that leaves for ${cell ?? 'the lit cells'}.`,
  seeCrosses: (die) => `That keeps ${all(die)} out of the crossed cells.`,
  reason,
  outcome(outcome, terms) {
    const cells = and(terms.cells) || 'the lit cells';
    const said = terms.cellCount > 1 ? or : marked;
    const [so, must, cannot] = terms.isSupposed
      ? ['Then', 'would have to', 'couldn’t']
      : ['So', 'must', 'can’t'];
    switch (outcome.type) {
      case 'must-be':
        return `${so} ${cells} ${must} be ${said(outcome.marks)}.`;
      case 'cannot-be':
        return `${so} ${cells} ${cannot} be ${said(outcome.marks)}.`;
      case 'not-this-die':
        return `${so} ${the(outcome.die)} ${cannot} go in ${or(terms.cells) || cells}.`;
      case 'as-shown':
        return terms.isSupposed
          ? 'Then the crossed-out dice wouldn’t do.'
          : 'So the crossed-out dice won’t do.';
    }
  },
  onlyDie: (die, cell) =>
    die.copies > 1
      ? `That leaves only ${bare(die)}s for ${cell}, so one goes there.`
      : `That leaves only ${the(die)} for ${cell}, so it goes there.`,
  lastInTray: (die, cell) =>
    die.copies > 1
      ? `The tray has nothing but ${bare(die)}s, so one goes in ${cell}.`
      : `The tray has nothing but ${the(die)}, so it goes in ${cell}.`,
  onlyCells: (die, cells) =>
    cells.length > 1
      ? `Only ${and(cells)} are left for ${all(die)}, so each takes one.`
      : `Only ${cells[0]} is left for ${the(die)}, so it goes there.`,
  breaks: (die, cell) => `The ${bare(die)} in ${cell} breaks a rule.`,
  wrongDie: (die, cell) =>
    `The ${bare(die)} doesn’t belong in ${cell}, though no rule is broken yet.`,
  findTrouble: 'Can you see the trouble ahead?',
  noDie: (cell) => `No die would be left for ${cell}.`,
  noCell: (die) => `There would be no room for ${all(die)} in the tray.`,
  deadEndBySearch: 'With it there, every way to fill the rest ends in a broken rule.',
  takeBack: (die, cell) => `So take the ${bare(die)} out of ${cell}.`,
  guess: (die, cell) =>
    `No short reason settles a cell here. Try ${the(die)} in ${cell}: it works.`,
  placed: (die, place) => `The ${bare(die)} is now in ${place}.`,
  placedAll: (die) => `That places ${all(die)}.`,
  takenBack: (die) => `The ${bare(die)} is back in the tray.`,
  none: 'No hint was found. Try taking some dice back.',
  cellIs: (letter, place) => `${letter} is ${place}.`,
  lit: (places) => `Lit: ${places.join('; ')}.`,
};

export const vitralHints = { hints };

/** What a rule asks for. */
function rule({ type, family, scope, trait, line, color, count, value }: RuleTerms): string {
  switch (family) {
    case 'each-die':
      if (scope === 'cell')
        return trait === 'color'
          ? `the ${color} glass takes only ${color}`
          : `the glass marked ${value} takes only ${value}s`;
      if (type === 'value-none') return `${line} allows no ${value}s`;
      return `${line} takes only numbers ${type === 'values-below' ? 'below' : 'above'} ${value}`;
    case 'count':
      if (count === 0) return `${line} allows no ${color}`;
      return `${line} needs exactly ${COUNTS[count]} ${color} ${count > 1 ? 'dice' : 'die'}`;
    case 'different': {
      const noun = trait === 'color' ? 'colour' : 'number';
      return scope === 'neighbours'
        ? `neighbours can’t share a ${noun}`
        : `no ${noun} repeats in ${line}`;
    }
    case 'same':
      return `${line} is all one colour`;
    case 'order':
      return `${line} goes ${type === 'ascending' ? 'up' : 'down'} at every step`;
    case 'sum':
      return `${line} must add up to ${value}`;
  }
}

function seen(terms: RuleTerms): string {
  const { family, scope, line, color, count, placed } = terms;
  if (placed.length === 0) return rule(terms);
  if (family === 'sum') return needs(terms);
  if (family === 'same') return `${line} must be all ${placed[0]}`;
  if (family === 'count' && count > 0)
    return placed.includes(color)
      ? `${line} has all the ${color} it needs`
      : `${line} still needs ${color}`;
  if (family !== 'different') return rule(terms);
  const had = marked(placed, and);
  return scope === 'neighbours' ? `${had} can’t touch ${had}` : `${line} has ${had} already`;
}

function needs({ line, value, sumSoFar }: RuleTerms): string {
  return `${line} needs ${value - sumSoFar}${sumSoFar > 0 ? ' more' : ' in all'}`;
}

function reason(reason: ReasonAhead, terms: StepTerms): string {
  const { color, marks, struck, die } = terms;
  const from = and(terms.from);
  const isPlural = terms.from.length > 1;
  const but = (fact: string): string => `${rule(terms)}, and ${from} ${fact}.`;
  switch (reason.type) {
    case 'reserved':
      return but(isPlural ? `use up ${and(marks)}` : `has to be ${marked(marks)}`);
    case 'order':
      return `${rule(terms)}, and ${terms.cellCount > 1 ? 'each cell' : terms.cells[0]} has to leave room for the others.`;
    case 'count-full':
      return from ? but(`can only be ${color}`) : `${rule(terms)}.`;
    case 'count-short':
      return from ? but(`can’t be ${color}`) : `${rule(terms)}.`;
    case 'same-color':
      if (!isPlural && marks.length > struck.length) return but(`can’t be ${or(struck)}`);
      return but(isPlural ? `can only match in ${or(marks)}` : `can only be ${or(marks)}`);
    case 'sum-most':
    case 'sum-least': {
      const end = reason.type === 'sum-most' ? 'most' : 'least';
      return `${needs(terms)}, and ${from} ${isPlural ? 'make' : 'is'} at ${end} ${reason.total}.`;
    }
    case 'sum-gap': {
      const rests = struck.map((pips) => reason.needed - Number(pips)).reverse();
      const gap = isPlural ? `can’t make ${or(rests)}` : `can only be ${marked(reason.totals)}`;
      return `${needs(terms)}, and ${from} ${gap}.`;
    }
    case 'left-over':
      return `${rule(terms)}. With ${die ? the(die) : marked(struck) || 'a crossed-out die'} in ${or(terms.cells) || 'a lit cell'}, the dice left over couldn’t manage that.`;
  }
}
