import type { HintWords, Mark, NamedDie, StepTerms, WordedReason } from '../vitral/hints/words.js';

const list = (items: readonly unknown[], type: Intl.ListFormatType): string =>
  new Intl.ListFormat('en-GB', { type }).format(items.map(String));
const and = (items: readonly unknown[]): string => list(items, 'conjunction');
const or = (items: readonly unknown[]): string => list(items, 'disjunction');

/** "red", "a 4", "2 or 5" */
const marked = (marks: readonly Mark[], join = or): string =>
  marks.length === 1 && typeof marks[0] === 'number' ? `a ${marks[0]}` : join(marks);
const bare = ({ color, pips }: NamedDie): string => `${color} ${pips}`;
const the = (die: NamedDie): string => `${die.copies > 1 ? 'a' : 'the'} ${bare(die)}`;
const all = (die: NamedDie): string => `the ${COUNTS[die.copies] ?? die.copies} ${bare(die)}s`;
const noPlace = (die: NamedDie, could = 'can', couldNot = 'cannot'): string =>
  die.copies > 1 ? `no ${bare(die)} ${could} go` : `${the(die)} ${couldNot} go`;
const dice = (count: number, kind = ''): string => `${count} ${kind}${count > 1 ? 'dice' : 'die'}`;
const cellsOf = ({ cells }: StepTerms, join = and): string => join(cells) || 'the lit cells';
const can = ({ isSupposed }: StepTerms): string => (isSupposed ? 'could' : 'can');
const cannot = ({ isSupposed }: StepTerms): string => (isSupposed ? 'could not' : 'cannot');
const must = ({ isSupposed }: StepTerms): string => (isSupposed ? 'would have to' : 'must');

const COUNTS: Partial<Record<number, string>> = {
  2: 'two',
  3: 'three',
  4: 'four',
  5: 'five',
  6: 'six',
};

const hints: HintWords = {
  techniques: {
    'only-die': 'Only one die fits',
    'only-cells': 'Only one place',
    sum: 'Add it up',
    order: 'Count the steps',
    count: 'Count the colour',
    'one-color': 'Find the colour',
    reserved: 'Needed elsewhere',
    'dead-end': 'Dead end',
    broken: 'Broken rule',
    guess: 'Try one',
  },
  lookAtCell: (cell) => `Look at cell ${cell}. Which die can go there?`,
  lookAtDie: (die) =>
    die.copies > 1
      ? `Look at ${all(die)} in the tray. Where can they go?`
      : `Look at ${the(die)} in the tray. Where can it go?`,
  suppose: 'No rule is broken yet, but there is trouble ahead. Suppose these dice stay put.',
  glass(asks, die) {
    const wishes = and(asks.map(([cell, mark]) => `${marked([mark])} at ${cell}`));
    const so = die ? `So ${noPlace(die)} there.` : 'Other dice cannot go there.';
    return `The glass asks for ${wishes}. ${so}`;
  },
  noneLeft(marks, cells, isSupposed) {
    const kind = typeof marks[0] === 'number' ? and(marks) : `${and(marks)} die`;
    return `Every ${kind} in the tray ${isSupposed ? 'would now be' : 'is now'} ruled out for ${and(cells)}.`;
  },
  reason,
  outcome(outcome, terms) {
    const cells = cellsOf(terms);
    const said = terms.cellCount > 1 ? or : marked;
    switch (outcome.type) {
      case 'must-be':
        return `So ${cells} ${must(terms)} be ${said(outcome.marks)}.`;
      case 'cannot-be':
        return `So ${cells} ${cannot(terms)} be ${said(outcome.marks)}.`;
      case 'not-below':
        return `So ${cells} ${cannot(terms)} be below ${outcome.pips}.`;
      case 'not-above':
        return `So ${cells} ${cannot(terms)} be above ${outcome.pips}.`;
      case 'only-this-die':
        return `So no other die ${can(terms)} go in ${cellsOf(terms, or)}.`;
      case 'not-this-die':
        return `So ${noPlace(terms.die, can(terms), cannot(terms))} in ${cellsOf(terms, or)}.`;
      case 'no-die':
        return `So no number would do for ${cells}.`;
    }
  },
  onlyDie: (die, cell) =>
    die.copies > 1
      ? `Only ${bare(die)}s are left for ${cell}, so one goes there.`
      : `Only ${the(die)} is left for ${cell}, so it goes there.`,
  lastInTray: (die, cell) =>
    die.copies > 1
      ? `The tray has nothing but ${bare(die)}s, so one goes in ${cell}.`
      : `The tray has nothing but ${the(die)}, so it goes in ${cell}.`,
  onlyCells: (die, cells) =>
    cells.length > 1
      ? `Only ${and(cells)} are left for ${all(die)}, so each takes one.`
      : `Only ${cells[0]} is left for ${the(die)}, so it goes there.`,
  noDie: (cell) => `Then no die would be left for ${cell}. That is a dead end.`,
  noCell: (die, cells) =>
    `Then ${die.copies > 1 ? all(die) : the(die)} in the tray would have ${cells > 0 ? 'too few cells' : 'nowhere to go'}. That is a dead end.`,
  takeBack: (die, cell) => `So a die has to move. Take the ${bare(die)} out of ${cell}.`,
  broken: (rule) => `The lit dice break this rule. ${rule}.`,
  deadEndBySearch: 'Every way to fill the rest breaks a rule, though no short reason shows it.',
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

function reason(reason: WordedReason, terms: StepTerms): string {
  const { line, color, count, marks, isFromPlaced } = terms;
  const from = and(terms.from);
  switch (reason.type) {
    case 'forbidden':
      return forbidden(terms);
    case 'repeat': {
      const seen = marked(marks, and);
      if (terms.scope === 'line') return `${noRepeats(terms)}, which has ${seen} already.`;
      const [one, many] =
        terms.scope === 'lines' ? ['is in line with', 'are in line with'] : ['touches', 'touch'];
      const rule = noRepeats({ ...terms, line: 'a row or column' });
      return `${rule}, and ${and(terms.cells) || 'each lit cell'} ${terms.cells.length > 1 ? many : one} ${seen}.`;
    }
    case 'reserved': {
      const claim = marks.length > 1 ? `take ${and(marks)} between them` : `be ${marked(marks)}`;
      return `${noRepeats(terms)}, and ${from} ${must(terms)} ${claim}.`;
    }
    case 'order-least':
    case 'order-most': {
      const way = terms.type === 'ascending' ? 'rises' : 'falls';
      const side = reason.type === 'order-least' ? 'below' : 'above';
      const bound = isFromPlaced ? 'is a' : `${cannot(terms)} be ${side}`;
      const isFar = terms.cellCount === 1 && terms.distance > 1;
      const away = isFar ? `, ${COUNTS[terms.distance]} steps from ${terms.cells[0]},` : '';
      return `${line} ${way} at every step, and ${from}${away} ${bound} ${reason.pips}.`;
    }
    case 'count-full': {
      const claim = isFromPlaced ? (count > 1 ? 'are' : 'is') : `${must(terms)} be`;
      return `${line} takes exactly ${dice(count, `${color} `)}, and ${from} ${claim} ${color}.`;
    }
    case 'count-short': {
      const needs = `${line} needs ${dice(count, `${color} `)}`;
      const placed = terms.from.length > 1 ? 'are not' : 'is not';
      if (!from) return `${needs}, one in each cell.`;
      return `${needs}, and ${from} ${isFromPlaced ? placed : `${cannot(terms)} be`} ${color}.`;
    }
    case 'same-color':
      return `${line} is all one colour, and ${from} ${isFromPlaced ? 'is' : `${can(terms)} only be`} ${or(marks)}.`;
    case 'too-few':
      return `${line} needs ${dice(terms.empty)} of one colour, and the tray has too few ${and(marks)} ones.`;
    case 'sum-last':
      return `${line} must add up to ${terms.value}, and has ${terms.value - reason.needed} so far.`;
    case 'sum-most':
    case 'sum-least': {
      const [side, end] = reason.type === 'sum-most' ? ['above', 'most'] : ['below', 'least'];
      const makes = terms.isSupposed ? 'would make' : 'make';
      const bound =
        terms.empty > 2
          ? `${others(terms)} ${makes} at ${end}`
          : `${otherCannot(terms)} be ${side}`;
      return `${needs(reason.needed, terms)} ${bound} ${reason.total}.`;
    }
    case 'sum-gap': {
      const totals = marks.map((pips) => reason.needed - Number(pips));
      const gap =
        terms.empty > 2 ? `${others(terms)} ${cannot(terms)} make` : `${otherCannot(terms)} be`;
      return `${needs(reason.needed, terms)} ${gap} ${terms.empty > 2 ? or(totals) : marked(totals)}.`;
    }
    case 'left-over':
      return `If ${the(terms.die)} went in ${or(terms.cells) || 'a lit cell'}, ${shortage(terms)}.`;
    case 'last-cells':
      return `${terms.die.copies > 1 ? all(terms.die) : the(terms.die)} would have only ${from} left.`;
    case 'taken':
      return `${from} would need ${terms.from.length > 1 ? all(terms.die) : the(terms.die)}, and the tray has no more.`;
  }
}

function forbidden({ type, line, color, value }: StepTerms): string {
  if (type === 'color-count') return `${line} allows no ${color}.`;
  if (type === 'value-none') return `${line} allows no ${value}s.`;
  return `${line} allows only numbers ${type === 'values-below' ? 'below' : 'above'} ${value}.`;
}

function noRepeats({ scope, trait, line }: StepTerms): string {
  const noun = trait === 'color' ? 'colour' : 'number';
  return scope === 'neighbours' ? `neighbours differ in ${noun}` : `no ${noun} repeats in ${line}`;
}

function needs(needed: number, { line, isBegun, empty, from }: StepTerms): string {
  const opening = `${line} needs ${needed}${isBegun ? ' more' : ''} from ${COUNTS[empty]} dice`;
  return from.length === 0 && empty > 2 ? `${opening}. Pick any lit cell:` : `${opening}, and`;
}

function others({ from, empty }: StepTerms): string {
  return and(from) || `the other ${COUNTS[empty - 1] ?? 'one'}`;
}

function otherCannot(terms: StepTerms): string {
  return terms.from.length > 0 ? `${terms.from[0]} ${cannot(terms)}` : `neither ${can(terms)}`;
}

function shortage(terms: StepTerms): string {
  const { type, line, value, count, color, sumSoFar, die } = terms;
  const left = `no ${terms.empty > 2 ? 'dice' : 'die'} left`;
  const rest = value - sumSoFar - die.pips;
  if (type === 'sum' && rest <= 0) return `${line} would reach ${value} too soon`;
  if (type === 'sum')
    return `${line} would need ${rest} from ${others(terms)}, and ${left} could make that`;
  if (type === 'colors-same') return `too few of its colour would be left for ${others(terms)}`;
  if (count > 0)
    return `${left} for ${others(terms)} could give ${line} exactly ${dice(count, `${color} `)}`;
  return `too few dice would be left for ${others(terms)}`;
}
