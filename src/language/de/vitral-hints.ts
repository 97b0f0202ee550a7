import type { Color } from '../../core/vitral/die.js';
import type {
  HintWords,
  Mark,
  NamedDie,
  ReasonAhead,
  RuleTerms,
  StepTerms,
} from '../vitral/hints/words.js';
import { listWith } from './grammar.js';

export const COLORS = {
  red: 'rot',
  yellow: 'gelb',
  green: 'grün',
  blue: 'blau',
  purple: 'violett',
};
const COUNTS = 'null ein zwei drei vier fünf sechs'.split(' ');
const NUMBERS = 'Nullen Einsen Zweien Dreien Vieren Fünfen Sechsen'.split(' ');

const [and, or] = (['und', 'oder'] as const).map(listWith);
const named = (marks: readonly Mark[]): unknown[] =>
  marks.map((mark) => (typeof mark === 'number' ? mark : COLORS[mark]));
/** "Rot" or "eine 4", as the thing that is had or asked for. */
const thing = (mark: Mark): string =>
  typeof mark === 'number'
    ? `eine ${mark}`
    : COLORS[mark].replace(/^./, (first) => first.toUpperCase());
/** What a cell is: "rot", "eine 4 oder 5". */
const being = (marks: readonly Mark[]): string =>
  typeof marks[0] === 'number' ? `eine ${or(marks)}` : or(named(marks));
const notBeing = (marks: readonly Mark[]): string =>
  `${typeof marks[0] === 'number' ? 'keine' : 'nicht'} ${or(named(marks))}`;
// A die goes by its number, which is feminine, so the nominative and the accusative are alike.
const bare = ({ color, pips }: NamedDie): string => `${COLORS[color]}e ${pips}`;
const the = (die: NamedDie): string => `${die.copies > 1 ? 'eine' : 'die'} ${bare(die)}`;
const all = (die: NamedDie): string =>
  die.copies > 1
    ? `die ${COUNTS[die.copies] ?? die.copies} ${COLORS[die.color]}en ${NUMBERS[die.pips]}`
    : the(die);
const watch = (line?: string): string => (line ? ` Achte auf ${line}.` : '');
const dice = (count: number, color: Color): string =>
  `${count} ${COLORS[color]}e${count > 1 ? '' : 'n'} Würfel`;
const cellsOf = ({ cells }: StepTerms, join = and): string =>
  join(cells) || 'die markierten Felder';

/** A verb for so many subjects: as it is, or as it would be. */
const verb =
  (...forms: readonly string[]) =>
  ({ isSupposed }: StepTerms, count: number): string =>
    forms[(isSupposed ? 2 : 0) + (count > 1 ? 1 : 0)];
const can = verb('kann', 'können', 'könnte', 'könnten');
const must = verb('muss', 'müssen', 'müsste', 'müssten');

export const hints: HintWords = {
  techniques: {
    'only-die': 'Nur ein Würfel passt',
    'only-cell': 'Nur ein Platz',
    sum: 'Rechne nach',
    order: 'Zähl die Stufen',
    count: 'Zähl die Farbe',
    'one-color': 'Finde die Farbe',
    reserved: 'Woanders gebraucht',
    'wrong-die': 'Falscher Platz',
    broken: 'Verletzte Regel',
    guess: 'Probier es aus',
  },
  findDie: (cell, line) => `In ${cell} passt nur ein Würfel. Findest du ihn?${watch(line)}`,
  findCell: (die, line) =>
    die.copies > 1
      ? `Der Platz reicht gerade für ${all(die)}. Siehst du, wo?${watch(line)}`
      : `Für ${the(die)} gibt es nur einen Platz. Findest du ihn?${watch(line)}`,
  seen,
  moreSeen: 'die anderen markierten Regeln streichen mehr',
  allSeen: (clauses) => `${and(clauses)}.`,
  seeWhatIsLeft: (cell) => `Schau, was für ${cell ?? 'die markierten Felder'} bleibt.`,
  seeCrosses: (die) => `Die Felder mit Kreuz fallen für ${all(die)} weg.`,
  reason,
  outcome(outcome, terms) {
    const { cellCount: count } = terms;
    const so = terms.isSupposed ? 'Dann' : 'Also';
    switch (outcome.type) {
      case 'must-be':
        return `${so} ${must(terms, count)} ${cellsOf(terms)} ${being(outcome.marks)} sein.`;
      case 'cannot-be':
        return `${so} ${can(terms, count)} ${cellsOf(terms)} ${notBeing(outcome.marks)} sein.`;
      case 'not-this-die':
        return `${so} ${can(terms, 1)} ${the(outcome.die)} nicht in ${cellsOf(terms, or)}.`;
      case 'as-shown':
        return `${so} ${terms.isSupposed ? 'fiele' : 'fällt'} das Gestrichene weg.`;
    }
  },
  onlyDie: (die, cell) =>
    die.copies > 1
      ? `Für ${cell} bleiben nur ${all(die)}, also kommt eine dorthin.`
      : `Für ${cell} bleibt nur ${the(die)}, also kommt sie dorthin.`,
  lastInTray: (die, cell) =>
    die.copies > 1
      ? `Im Vorrat sind nur noch ${all(die)}, also kommt eine in Feld ${cell}.`
      : `Im Vorrat ist nur noch ${the(die)}, also kommt sie in Feld ${cell}.`,
  onlyCells: (die, cells) =>
    cells.length > 1
      ? `Für ${all(die)} bleiben nur ${and(cells)}, also kommt in jedes Feld eine.`
      : `Für ${the(die)} bleibt nur ${cells[0]}, also kommt sie dorthin.`,
  breaks: (die, cell) => `Die ${bare(die)} in ${cell} verletzt eine Regel.`,
  wrongDie: (die, cell) =>
    `Die ${bare(die)} gehört nicht in ${cell}, auch wenn noch keine Regel verletzt ist.`,
  findTrouble: 'Siehst du, wo es eng wird?',
  noDie: (cell) => `Für ${cell} bliebe kein Würfel übrig.`,
  noCell: (die) => `Es fehlte der Platz für ${all(die)} im Vorrat.`,
  deadEndBySearch: 'Bleibt sie dort, verletzt jede Art, den Rest zu füllen, eine Regel.',
  takeBack: (die, cell) => `Nimm also die ${bare(die)} aus ${cell} heraus.`,
  guess: (die, cell) =>
    `Kein kurzer Grund entscheidet hier ein Feld. Probier ${the(die)} in ${cell}: Das geht auf.`,
  placed: (die, place) => `Die ${bare(die)} liegt jetzt in ${place}.`,
  placedAll: (die) => `Jetzt liegen ${all(die)} an ihrem Platz.`,
  takenBack: (die) => `Die ${bare(die)} ist wieder im Vorrat.`,
  none: 'Kein Tipp gefunden. Lege ein paar Würfel zurück.',
  cellIs: (letter, place) => `${letter} ist ${place}.`,
  lit: (places) => `Markiert: ${places.join('; ')}.`,
};

/** What a rule asks for. */
function rule({ type, family, scope, trait, line, color, count, value }: RuleTerms): string {
  switch (family) {
    case 'each-die':
      if (scope === 'cell')
        return trait === 'color'
          ? `das ${COLORS[color]}e Glas nimmt nur ${thing(color)}`
          : `das ${value}er-Glas nimmt nur ${NUMBERS[value]}`;
      if (type === 'value-none') return `${line} erlaubt keine ${value}`;
      return `${line} erlaubt nur Zahlen ${type === 'values-below' ? 'unter' : 'über'} ${value}`;
    case 'count':
      return `${line} ${count > 0 ? `braucht genau ${dice(count, color)}` : `erlaubt kein ${thing(color)}`}`;
    case 'different':
      return `${scope === 'neighbours' ? 'Nachbarn teilen' : `${line} wiederholt`} keine ${trait === 'color' ? 'Farbe' : 'Zahl'}`;
    case 'same':
      return `${line} ist einfarbig`;
    case 'order':
      return `${line} ${type === 'ascending' ? 'steigt' : 'fällt'} mit jedem Schritt`;
    case 'sum':
      return `${line} muss ${value} ergeben`;
  }
}

function seen(terms: RuleTerms): string {
  const { family, scope, line, color, count, placed } = terms;
  const had = and(placed.map(thing));
  if (placed.length === 0) return rule(terms);
  if (family === 'sum') return needs(terms);
  if (family === 'same') return `${line} erlaubt nur ${had}`;
  if (family === 'count' && count > 0)
    return `${line} ${placed.includes(color) ? 'hat schon genug' : 'braucht noch'} ${thing(color)}`;
  if (family !== 'different') return rule(terms);
  return scope === 'neighbours'
    ? `${had} darf nicht an ${had} grenzen`
    : `${line} hat schon ${had}`;
}

function needs({ line, value, sumSoFar }: RuleTerms): string {
  return `${line} braucht ${sumSoFar > 0 ? 'noch ' : ''}${value - sumSoFar}`;
}

function reason(reason: ReasonAhead, terms: StepTerms): string {
  const { color, marks, struck, die } = terms;
  const from = and(terms.from);
  const isPlural = terms.from.length > 1;
  const may = isPlural ? 'können' : 'kann';
  const but = (fact: string): string => `${rule(terms)}${from && `, und ${from} ${fact}`}.`;
  switch (reason.type) {
    case 'reserved':
      return but(isPlural ? `belegen ${and(named(marks))}` : `muss ${being(marks)} sein`);
    case 'order':
      return `${rule(terms)}, und jedes Feld lässt den anderen Platz.`;
    case 'count-full':
      return but(`${may} nur ${COLORS[color]} sein`);
    case 'count-short':
      return but(`${may} nicht ${COLORS[color]} sein`);
    case 'same-color':
      if (!isPlural && marks.length > struck.length) return but(`kann ${notBeing(struck)} sein`);
      return but(`${may} ${isPlural ? 'gemeinsam ' : ''}nur ${being(marks)} sein`);
    case 'sum-most':
    case 'sum-least': {
      const end = reason.type === 'sum-most' ? 'höchstens' : 'mindestens';
      return `${needs(terms)}, und ${from} ${isPlural ? 'ergeben' : 'ist'} ${end} ${reason.total}.`;
    }
    case 'sum-gap': {
      const rests = struck.map((pips) => reason.needed - Number(pips)).reverse();
      return `${needs(terms)}, und ${from} ${isPlural ? `ergeben nie ${or(rests)}` : `kann nur ${being(reason.totals)} sein`}.`;
    }
    case 'left-over':
      return `${rule(terms)}. Käme ${die ? the(die) : or(struck.map(thing)) || 'etwas Gestrichenes'} in ${or(terms.cells) || 'ein markiertes Feld'}, ginge das mit dem Rest nicht auf.`;
  }
}
