import type { Color } from '../../core/vitral/die.js';
import type { HintWords, Mark, NamedDie, StepTerms, WordedReason } from '../vitral/hints/words.js';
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
// A die goes by its number, which is feminine, so the nominative and the accusative are alike.
const bare = ({ color, pips }: NamedDie): string => `${COLORS[color]}e ${pips}`;
const the = (die: NamedDie): string => `${die.copies > 1 ? 'eine' : 'die'} ${bare(die)}`;
const all = (die: NamedDie): string =>
  die.copies > 1
    ? `die ${COUNTS[die.copies] ?? die.copies} ${COLORS[die.color]}en ${NUMBERS[die.pips]}`
    : the(die);
/** What follows the verb where a die does not fit a place. */
const notIn = (die: NamedDie, place: string): string =>
  die.copies > 1 ? `keine ${bare(die)} ${place}` : `${the(die)} nicht ${place}`;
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
const fits = ({ isSupposed }: StepTerms, what: string): string =>
  isSupposed ? `Also würde ${what} passen.` : `Also passt ${what}.`;
const addsUp = verb('ergibt', 'ergeben', 'ergäbe', 'ergäben');

export const hints: HintWords = {
  techniques: {
    'only-die': 'Nur ein Würfel passt',
    'only-cells': 'Nur ein Platz',
    sum: 'Rechne nach',
    order: 'Zähl die Stufen',
    count: 'Zähl die Farbe',
    'one-color': 'Finde die Farbe',
    reserved: 'Woanders gebraucht',
    'dead-end': 'Sackgasse',
    broken: 'Verletzte Regel',
    guess: 'Probier es aus',
  },
  lookAtCell: (cell) => `Sieh dir Feld ${cell} an. Welcher Würfel passt dorthin?`,
  lookAtDie: (die) =>
    `Sieh dir ${all(die)} im Vorrat an. Wohin ${die.copies > 1 ? 'passen' : 'passt'} sie?`,
  suppose:
    'Noch ist keine Regel verletzt, aber es wird eng. Stell dir vor, diese Würfel bleiben liegen.',
  glass(asks, die) {
    const so = die ? `Also passt ${notIn(die, 'dorthin')}.` : 'Andere Würfel passen dort nicht.';
    return `Das Glas verlangt ${and(asks.map(([cell, mark]) => `${thing(mark)} in ${cell}`))}. ${so}`;
  },
  noneLeft(marks, cells, isSupposed) {
    const kind =
      typeof marks[0] === 'number'
        ? `keine ${or(marks)}`
        : `kein ${or(named(marks).map((color) => `${String(color)}er`))} Würfel`;
    return `Damit ${isSupposed ? 'bliebe' : 'bleibt'} im Vorrat ${kind} für ${or(cells)}.`;
  },
  reason,
  outcome(outcome, terms) {
    const { cellCount: count } = terms;
    const cannotBe = (what: string): string =>
      `Also ${can(terms, count)} ${cellsOf(terms)} nicht ${what} sein.`;
    switch (outcome.type) {
      case 'must-be':
        return `Also ${must(terms, count)} ${cellsOf(terms)} ${being(outcome.marks)} sein.`;
      case 'cannot-be':
        return typeof outcome.marks[0] === 'number'
          ? `Also ${can(terms, count)} ${cellsOf(terms)} keine ${or(outcome.marks)} sein.`
          : cannotBe(being(outcome.marks));
      case 'not-below':
        return cannotBe(`kleiner als ${outcome.pips}`);
      case 'not-above':
        return cannotBe(`größer als ${outcome.pips}`);
      case 'only-this-die':
        return fits(terms, `kein anderer Würfel in ${cellsOf(terms, or)}`);
      case 'not-this-die':
        return fits(terms, notIn(terms.die, `in ${cellsOf(terms, or)}`));
      case 'no-die':
        return `Also würde keine Zahl in ${cellsOf(terms)} passen.`;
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
  noDie: (cell) => `Dann bliebe kein Würfel für ${cell}. Das ist eine Sackgasse.`,
  noCell: (die) => `Dann fehlte der Platz für ${all(die)} im Vorrat. Das ist eine Sackgasse.`,
  takeBack: (die, cell) =>
    `Also muss ein Würfel weichen. Nimm die ${bare(die)} aus ${cell} heraus.`,
  broken: (rule) => `Die markierten Würfel verletzen diese Regel. ${rule}.`,
  deadEndBySearch:
    'Jede Art, den Rest zu füllen, verletzt eine Regel. Einen kurzen Grund dafür gibt es nicht.',
  guess: (die, cell) =>
    `Kein kurzer Grund entscheidet hier ein Feld. Probier ${the(die)} in ${cell}: Das geht auf.`,
  placed: (die, place) => `Die ${bare(die)} liegt jetzt in ${place}.`,
  placedAll: (die) => `Jetzt liegen ${all(die)} an ihrem Platz.`,
  takenBack: (die) => `Die ${bare(die)} ist wieder im Vorrat.`,
  none: 'Kein Tipp gefunden. Lege ein paar Würfel zurück.',
  cellIs: (letter, place) => `${letter} ist ${place}.`,
  lit: (places) => `Markiert: ${places.join('; ')}.`,
};

function reason(reason: WordedReason, terms: StepTerms): string {
  const { line, color, count, isFromPlaced, die } = terms;
  const marks = named(terms.marks);
  const isLongList = terms.trait === 'value' && marks.length > 2;
  const things = and(isLongList ? marks : terms.marks.map(thing));
  const [from, many] = [and(terms.from), terms.from.length];
  const is = many > 1 ? 'sind' : 'ist';
  switch (reason.type) {
    case 'forbidden':
      return forbidden(terms);
    case 'repeat': {
      if (terms.scope === 'line') return `${noRepeats(terms)}, und sie hat schon ${things}.`;
      const [one, several] =
        terms.scope === 'lines'
          ? ['trifft dort auf', 'treffen dort auf']
          : ['grenzt an', 'grenzen an'];
      const rule = noRepeats({ ...terms, line: 'Zeile und Spalte' });
      return `${rule}, und ${and(terms.cells) || 'jedes markierte Feld'} ${terms.cells.length > 1 ? several : one} ${things}.`;
    }
    case 'reserved':
      return `${noRepeats(terms)}, und ${from} ${must(terms, many)} ${many > 1 ? `sich ${things} teilen` : `${being(terms.marks)} sein`}.`;
    case 'order-least':
    case 'order-most': {
      const way = terms.type === 'ascending' ? 'steigt' : 'fällt';
      const side = reason.type === 'order-least' ? 'kleiner' : 'größer';
      const bound = isFromPlaced
        ? `ist eine ${reason.pips}`
        : `${can(terms, 1)} nicht ${side} als ${reason.pips} sein`;
      const isFar = terms.cellCount === 1 && terms.distance > 1;
      const away = isFar ? `, ${COUNTS[terms.distance]} Schritte von ${terms.cells[0]},` : '';
      return `${line} ${way} bei jedem Schritt, und ${from}${away} ${bound}.`;
    }
    case 'count-full': {
      const claim = isFromPlaced
        ? `${is} schon ${COLORS[color]}`
        : `${must(terms, many)} ${COLORS[color]} sein`;
      return `${line} braucht genau ${dice(count, color)}, und ${from} ${claim}.`;
    }
    case 'count-short': {
      const needs = `${line} braucht ${dice(count, color)}`;
      if (!from) return `${needs}, in jedem Feld einen.`;
      return `${needs}, und ${from} ${isFromPlaced ? `${is} nicht ${COLORS[color]}` : `${can(terms, many)} nicht ${COLORS[color]} sein`}.`;
    }
    case 'same-color':
      return `${line} ist einfarbig, und ${from} ${isFromPlaced ? `ist ${or(marks)}` : `${can(terms, 1)} nur ${or(marks)} sein`}.`;
    case 'too-few':
      return `${line} braucht ${terms.empty} Würfel einer Farbe, und der Vorrat hat zu wenige ${and(marks.map((mark) => `${String(mark)}e`))}.`;
    case 'sum-last':
      return `${line} muss ${terms.value} ergeben und hat bisher ${terms.value - reason.needed}.`;
    case 'sum-most':
    case 'sum-least': {
      const [side, end] =
        reason.type === 'sum-most' ? ['größer', 'höchstens'] : ['kleiner', 'mindestens'];
      const bound =
        terms.empty > 2
          ? `${others(terms)} ${addsUp(terms, 2)} ${end} ${reason.total}`
          : `${otherCannot(terms)} ${side} als ${reason.total} sein`;
      return `${needs(reason.needed, terms)} ${bound}.`;
    }
    case 'sum-gap': {
      const totals = or(terms.marks.map((pips) => reason.needed - Number(pips)));
      const gap =
        terms.empty > 2
          ? `${others(terms)} ${can(terms, 2)} nicht ${totals} ergeben`
          : `${otherCannot(terms)} ${totals} sein`;
      return `${needs(reason.needed, terms)} ${gap}.`;
    }
    case 'left-over':
      return `Käme ${the(die)} in ${or(terms.cells) || 'ein markiertes Feld'}, ${shortage(terms)}.`;
    case 'last-cells':
      return `für ${all(die)} ${many > 1 ? 'blieben' : 'bliebe'} nur ${from}.`;
    case 'taken':
      return `${from} ${many > 1 ? 'bräuchten' : 'bräuchte'} ${all(die)}, und mehr hat der Vorrat nicht.`;
  }
}

function forbidden({ type, line, color, value }: StepTerms): string {
  if (type === 'color-count') return `${line} erlaubt kein ${thing(color)}.`;
  if (type === 'value-none') return `${line} erlaubt keine ${value}.`;
  return `${line} erlaubt nur Zahlen ${type === 'values-below' ? 'unter' : 'über'} ${value}.`;
}

function noRepeats({ scope, trait, line }: StepTerms): string {
  const [one, many] = trait === 'color' ? ['Farbe', 'Farben'] : ['Zahl', 'Zahlen'];
  return scope === 'neighbours'
    ? `Nachbarn haben verschiedene ${many}`
    : `in ${line} kommt keine ${one} doppelt vor`;
}

function needs(needed: number, { line, isBegun, empty, from }: StepTerms): string {
  const opening = `${line} braucht ${isBegun ? 'noch ' : ''}${needed} aus ${COUNTS[empty]} Würfeln`;
  return from.length === 0 && empty > 2
    ? `${opening}. Egal welches markierte Feld du weglässt,`
    : `${opening}, und`;
}

function others({ from, empty }: StepTerms): string {
  return and(from) || (empty > 2 ? `die anderen ${COUNTS[empty - 1]}` : 'das andere Feld');
}

function otherCannot(terms: StepTerms): string {
  return terms.from.length > 0
    ? `${terms.from[0]} ${can(terms, 1)} nicht`
    : `keiner ${can(terms, 1)}`;
}

function shortage(terms: StepTerms): string {
  const { type, line, value, count, color, sumSoFar, die } = terms;
  const left = `bliebe für ${others(terms)}`;
  const rest = value - sumSoFar - die.pips;
  if (type === 'sum' && rest <= 0) return `wäre ${line} zu früh bei ${value}`;
  if (type === 'sum')
    return `bräuchte ${line} noch ${rest}, und für ${others(terms)} bliebe nichts, was das ergibt`;
  if (type === 'colors-same') return `${left} zu wenig von ihrer Farbe`;
  return count > 0
    ? `${left} nichts, was ${line} auf genau ${dice(count, color)} bringt`
    : `${left} zu wenig übrig`;
}
