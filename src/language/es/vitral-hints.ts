import type { Color } from '../../core/vitral/die.js';
import type { HintWords, Mark, NamedDie, StepTerms, WordedReason } from '../vitral/hints/words.js';
import { listWith } from './grammar.js';

const COLORS = { red: 'rojo', yellow: 'amarillo', green: 'verde', blue: 'azul', purple: 'morado' };
const COUNTS = 'cero uno dos tres cuatro cinco seis'.split(' ');
const NUMBERS = 'ceros unos doses treses cuatros cincos seises'.split(' ');

/** The colour of so many dice. */
export function colorName(color: Color, count = 1): string {
  if (count < 2) return COLORS[color];
  return color === 'blue' ? 'azules' : `${COLORS[color]}s`;
}

const [and, or, nor] = (['y', 'o', 'ni'] as const).map(listWith);
const named = (marks: readonly Mark[], count = 1): unknown[] =>
  marks.map((mark) => (typeof mark === 'number' ? mark : colorName(mark, count)));
const bare = ({ color, pips }: NamedDie): string => `${pips} ${colorName(color)}`;
const the = (die: NamedDie): string => `${die.copies > 1 ? 'un' : 'el'} ${bare(die)}`;
const all = (die: NamedDie): string =>
  die.copies > 1
    ? `los ${COUNTS[die.copies] ?? die.copies} ${NUMBERS[die.pips]} ${colorName(die.color, 2)}`
    : the(die);
const noPlace = (die: NamedDie, could = 'puede'): string =>
  die.copies > 1 ? `ningún ${bare(die)} ${could} ir` : `${the(die)} no ${could} ir`;
const dice = (count: number, color: Color): string =>
  `${count} ${count > 1 ? 'dados' : 'dado'} ${colorName(color, count)}`;
const cellsOf = ({ cells }: StepTerms): string =>
  and(cells) || 'los dados de las casillas iluminadas';
const into = ({ cells }: StepTerms, join = nor): string =>
  `en ${join(cells) || 'las casillas iluminadas'}`;

/** A verb for so many subjects: as it is, or as it would be. */
const verb =
  (...forms: readonly string[]) =>
  ({ isSupposed }: StepTerms, count: number): string =>
    forms[(isSupposed ? 2 : 0) + (count > 1 ? 1 : 0)];
const can = verb('puede', 'pueden', 'podría', 'podrían');
const must = verb('tiene que', 'tienen que', 'tendría que', 'tendrían que');
const addsUp = verb('suma', 'suman', 'sumaría', 'sumarían');

export const hints: HintWords = {
  techniques: {
    'only-die': 'Solo cabe un dado',
    'only-cells': 'Solo hay un sitio',
    sum: 'Haz la cuenta',
    order: 'Cuenta los peldaños',
    count: 'Cuenta el color',
    'one-color': 'Descubre el color',
    reserved: 'Hace falta en otro sitio',
    'dead-end': 'Callejón sin salida',
    broken: 'Regla incumplida',
    guess: 'Prueba uno',
  },
  lookAtCell: (cell) => `Mira la casilla ${cell}. ¿Qué dado puede ir ahí?`,
  lookAtDie: (die) =>
    `Mira ${all(die)} de la bandeja. ¿Dónde ${die.copies > 1 ? 'pueden' : 'puede'} ir?`,
  suppose:
    'Aún no falla ninguna regla, pero se acerca un problema. Imagina que estos dados se quedan donde están.',
  glass(asks, die) {
    const wishes = asks.map(
      ([cell, mark]) => `${typeof mark === 'number' ? `un ${mark}` : colorName(mark)} en ${cell}`,
    );
    const so = die ? `Así que ${noPlace(die)} ahí.` : 'Otros dados no sirven ahí.';
    return `El vidrio pide ${and(wishes)}. ${so}`;
  },
  noneLeft: (marks, cells, isSupposed) =>
    `Con eso, no ${isSupposed ? 'quedaría' : 'queda'} en la bandeja ningún ${typeof marks[0] === 'number' ? '' : 'dado '}${nor(named(marks))} para ${nor(cells)}.`,
  reason,
  outcome(outcome, terms) {
    const { cellCount: count } = terms;
    const cannotBe = `Así que ${cellsOf(terms)} no ${can(terms, count)} ser`;
    const plural = count > 1 ? 'es' : '';
    switch (outcome.type) {
      case 'must-be':
        return `Así que ${cellsOf(terms)} ${must(terms, count)} ser ${or(named(outcome.marks, count))}.`;
      case 'cannot-be':
        return `${cannotBe} ${nor(named(outcome.marks, count))}.`;
      case 'not-below':
        return `${cannotBe} menor${plural} que ${outcome.pips}.`;
      case 'not-above':
        return `${cannotBe} mayor${plural} que ${outcome.pips}.`;
      case 'only-this-die':
        return `Así que ningún otro dado ${can(terms, 1)} ir ${into(terms)}.`;
      case 'not-this-die':
        return `Así que ${noPlace(terms.die, can(terms, 1))} ${into(terms)}.`;
      case 'no-die':
        return `Así que ningún número serviría ${into(terms)}.`;
    }
  },
  onlyDie: (die, cell) =>
    die.copies > 1
      ? `Para ${cell} solo quedan ${all(die)}, así que ahí va uno de ellos.`
      : `Para ${cell} solo queda ${the(die)}, así que va ahí.`,
  lastInTray: (die, cell) =>
    die.copies > 1
      ? `En la bandeja solo quedan ${all(die)}, así que uno de ellos va en ${cell}.`
      : `En la bandeja solo queda ${the(die)}, así que va en ${cell}.`,
  onlyCells: (die, cells) =>
    cells.length > 1
      ? `Para ${all(die)} solo quedan ${and(cells)}, así que va uno en cada casilla.`
      : `Para ${the(die)} solo queda la casilla ${cells[0]}, así que va ahí.`,
  noDie: (cell) => `Entonces no quedaría ningún dado para ${cell}. Es un callejón sin salida.`,
  noCell: (die) =>
    `Entonces faltaría sitio para ${all(die)} de la bandeja. Es un callejón sin salida.`,
  takeBack: (die, cell) =>
    `Así que hay que mover un dado. Saca el ${bare(die)} de la casilla ${cell}.`,
  broken: (rule) => `Los dados iluminados incumplen esta regla. ${rule}.`,
  deadEndBySearch:
    'Toda forma de completar la ventana incumple una regla, aunque no hay una explicación corta.',
  guess: (die, cell) =>
    `Ningún razonamiento corto decide una casilla. Prueba ${the(die)} en ${cell}: funciona.`,
  placed: (die, place) => `El ${bare(die)} está ahora en la ${place}.`,
  placedAll: (die) => `Ya están en su sitio ${all(die)}.`,
  takenBack: (die) => `El ${bare(die)} ha vuelto a la bandeja.`,
  none: 'No se ha encontrado ningún consejo. Prueba a devolver algunos dados.',
  cellIs: (letter, place) => `${letter}: ${place}.`,
  lit: (places) => `Casillas iluminadas: ${places.join('; ')}.`,
};

function reason(reason: WordedReason, terms: StepTerms): string {
  const { color, count, isFromPlaced, die } = terms;
  const line = `la ${terms.line}`;
  const marks = named(terms.marks);
  const [from, many] = [and(terms.from), terms.from.length];
  const is = many > 1 ? 'son' : 'es';
  switch (reason.type) {
    case 'forbidden':
      return forbidden(terms);
    case 'repeat': {
      const seen = and(marks.length > 2 ? marks : marks.map((mark) => `un ${String(mark)}`));
      if (terms.scope === 'line') return `${noRepeats(terms)}, que ya tiene ${seen}.`;
      const cells = and(terms.cells) || 'cada casilla iluminada';
      const [one, several] =
        terms.scope === 'lines' ? ['se alinea con', 'se alinean con'] : ['toca', 'tocan'];
      return `${noRepeats(terms, 'en filas ni columnas')}, y ${cells} ${terms.cells.length > 1 ? several : one} ${seen}.`;
    }
    case 'reserved':
      return `${noRepeats(terms)}, y ${from} ${must(terms, many)} ${many > 1 ? 'repartirse' : 'ser'} ${and(marks)}.`;
    case 'order-least':
    case 'order-most': {
      const way = terms.type === 'ascending' ? 'sube' : 'baja';
      const side = reason.type === 'order-least' ? 'menor' : 'mayor';
      const bound = isFromPlaced ? 'es un' : `no ${can(terms, 1)} ser ${side} que`;
      const isFar = terms.cellCount === 1 && terms.distance > 1;
      const away = isFar ? `, a ${COUNTS[terms.distance]} pasos de ${terms.cells[0]},` : '';
      return `${line} ${way} a cada paso, y ${from}${away} ${bound} ${reason.pips}.`;
    }
    case 'count-full': {
      const claim = isFromPlaced ? `ya ${is}` : `${must(terms, many)} ser`;
      return `${line} lleva exactamente ${dice(count, color)}, y ${from} ${claim} ${colorName(color, many)}.`;
    }
    case 'count-short': {
      const needs = `${line} necesita ${dice(count, color)}`;
      if (!from) return `${needs}, uno en cada casilla.`;
      return `${needs}, y ${from} no ${isFromPlaced ? is : `${can(terms, many)} ser`} ${colorName(color, many)}.`;
    }
    case 'same-color':
      return `${line} es de un solo color, y ${from} ${isFromPlaced ? 'es' : `solo ${can(terms, 1)} ser`} ${or(marks)}.`;
    case 'too-few':
      return `${line} necesita ${terms.empty} dados del mismo color, y la bandeja no tiene tantos ${nor(named(terms.marks, 2))}.`;
    case 'sum-last':
      return `${line} debe sumar ${terms.value} y ya lleva ${terms.value - reason.needed}.`;
    case 'sum-most':
    case 'sum-least': {
      const [side, end] = reason.type === 'sum-most' ? ['mayor', 'mucho'] : ['menor', 'mínimo'];
      const bound =
        terms.empty > 2
          ? `${others(terms)} ${addsUp(terms, 2)} como ${end}`
          : `${otherCannot(terms)} ser ${side} que`;
      return `${needs(reason.needed, terms)} ${bound} ${reason.total}.`;
    }
    case 'sum-gap': {
      const totals = terms.marks.map((pips) => reason.needed - Number(pips));
      const gap =
        terms.empty > 2
          ? `${others(terms)} no ${can(terms, 2)} sumar`
          : `${otherCannot(terms)} ser`;
      return `${needs(reason.needed, terms)} ${gap} ${nor(totals)}.`;
    }
    case 'left-over':
      return `Si ${the(die)} fuera en ${or(terms.cells) || 'una casilla iluminada'}, ${shortage(terms)}.`;
    case 'last-cells':
      return `para ${all(die)} solo ${many > 1 ? 'quedarían' : 'quedaría'} ${from}.`;
    case 'taken':
      return `${from} ${must(terms, many)} quedarse con ${all(die)}, y en la bandeja no hay más.`;
  }
}

function forbidden({ type, line, color, value }: StepTerms): string {
  if (type === 'color-count') return `la ${line} no admite el ${colorName(color)}.`;
  if (type === 'value-none') return `la ${line} no admite el ${value}.`;
  return `la ${line} solo admite números ${type === 'values-below' ? 'menores' : 'mayores'} que ${value}.`;
}

function noRepeats({ scope, trait, line }: StepTerms, where = `en la ${line}`): string {
  const noun = trait === 'color' ? 'colores' : 'números';
  return scope === 'neighbours'
    ? `los dados vecinos tienen ${noun} distintos`
    : `los ${noun} no se repiten ${where}`;
}

function needs(needed: number, { line, isBegun, empty, from }: StepTerms): string {
  const opening = `la ${line} debe sumar ${needed}${isBegun ? ' más' : ''} con ${COUNTS[empty]} dados`;
  return from.length === 0 && empty > 2
    ? `${opening}. Elige cualquier casilla iluminada:`
    : `${opening}, y`;
}

function others({ from, empty }: StepTerms): string {
  return and(from) || (empty > 2 ? `las otras ${COUNTS[empty - 1]}` : 'la otra casilla');
}

function otherCannot(terms: StepTerms): string {
  return `${terms.from.length > 0 ? `${terms.from[0]} no` : 'ninguno'} ${can(terms, 1)}`;
}

function shortage(terms: StepTerms): string {
  const { type, line, value, count, color, sumSoFar, die } = terms;
  const left = `lo que queda para ${others(terms)} no`;
  const rest = value - sumSoFar - die.pips;
  if (type === 'sum' && rest <= 0) return `la ${line} llegaría a ${value} antes de tiempo`;
  if (type === 'sum') return `la ${line} necesitaría ${rest}, y ${left} da eso`;
  if (type === 'colors-same') return `faltarían dados de ese color para ${others(terms)}`;
  return count > 0
    ? `${left} dejaría la ${line} con ${dice(count, color)}`
    : `faltarían dados para ${others(terms)}`;
}
