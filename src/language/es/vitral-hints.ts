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
const watch = (line?: string): string => (line ? ` Fíjate en la ${line}.` : '');
const dice = (count: number, color: Color): string =>
  `${count} ${count > 1 ? 'dados' : 'dado'} ${colorName(color, count)}`;
const cellsOf = ({ cells }: StepTerms): string => and(cells) || 'los dados iluminados';
const into = ({ cells }: StepTerms, join = nor): string =>
  `en ${join(cells) || 'las casillas iluminadas'}`;

/** A verb for so many subjects: as it is, or as it would be. */
const verb =
  (...forms: readonly string[]) =>
  ({ isSupposed }: StepTerms, count: number): string =>
    forms[(isSupposed ? 2 : 0) + (count > 1 ? 1 : 0)];
const can = verb('puede', 'pueden', 'podría', 'podrían');
const must = verb('tiene que', 'tienen que', 'tendría que', 'tendrían que');

export const hints: HintWords = {
  techniques: {
    'only-die': 'Solo cabe un dado',
    'only-cell': 'Solo hay un sitio',
    sum: 'Haz la cuenta',
    order: 'Cuenta los peldaños',
    count: 'Cuenta el color',
    'one-color': 'Descubre el color',
    reserved: 'Hace falta en otro sitio',
    'wrong-die': 'Sitio equivocado',
    broken: 'Regla incumplida',
    guess: 'Prueba uno',
  },
  findDie: (cell, line) => `En ${cell} solo cabe un dado. ¿Lo encuentras?${watch(line)}`,
  findCell: (die, line) =>
    die.copies > 1
      ? `Queda el sitio justo para ${all(die)}. ¿Ves dónde?${watch(line)}`
      : `Solo hay un sitio para ${the(die)}. ¿Lo encuentras?${watch(line)}`,
  seen,
  moreSeen: 'las demás reglas iluminadas tachan más',
  allSeen: (clauses) => `${and(clauses)}.`,
  seeWhatIsLeft: (cell) => `Mira qué queda para ${cell ?? 'las casillas iluminadas'}.`,
  seeCrosses: (die) => `Eso deja ${all(die)} fuera de las casillas tachadas.`,
  reason,
  outcome(outcome, terms) {
    const { cellCount: count } = terms;
    const so = terms.isSupposed ? 'Entonces' : 'Así que';
    switch (outcome.type) {
      case 'must-be':
        return `${so} ${cellsOf(terms)} ${must(terms, count)} ser ${or(named(outcome.marks, count))}.`;
      case 'cannot-be':
        return `${so} ${cellsOf(terms)} no ${can(terms, count)} ser ${nor(named(outcome.marks, count))}.`;
      case 'not-this-die':
        return `${so} ${the(outcome.die)} no ${can(terms, 1)} ir ${into(terms)}.`;
      case 'as-shown':
        return `${so} lo tachado no ${terms.isSupposed ? 'serviría' : 'sirve'}.`;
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
  breaks: (die, cell) => `El ${bare(die)} de ${cell} incumple una regla.`,
  wrongDie: (die, cell) => `El ${bare(die)} no va en ${cell}, aunque aún no falla ninguna regla.`,
  findTrouble: '¿Ves el problema que viene?',
  noDie: (cell) => `No quedaría ningún dado para ${cell}.`,
  noCell: (die) => `Faltaría sitio para ${all(die)} de la bandeja.`,
  deadEndBySearch: 'Con él ahí, toda forma de completar la ventana incumple una regla.',
  takeBack: (die, cell) => `Así que saca el ${bare(die)} de ${cell}.`,
  guess: (die, cell) =>
    `Ningún razonamiento corto decide una casilla. Prueba ${the(die)} en ${cell}: funciona.`,
  placed: (die, place) => `El ${bare(die)} está ahora en la ${place}.`,
  placedAll: (die) => `Ya están en su sitio ${all(die)}.`,
  takenBack: (die) => `El ${bare(die)} ha vuelto a la bandeja.`,
  none: 'No se ha encontrado ningún consejo. Prueba a devolver algunos dados.',
  cellIs: (letter, place) => `${letter}: ${place}.`,
  lit: (places) => `Casillas iluminadas: ${places.join('; ')}.`,
};

/** What a rule asks for. */
function rule({ type, family, scope, trait, line, color, count, value }: RuleTerms): string {
  switch (family) {
    case 'each-die':
      if (scope === 'cell')
        return trait === 'color'
          ? `el vidrio ${colorName(color)} solo admite ese color`
          : `el vidrio del ${value} solo admite ${NUMBERS[value]}`;
      if (type === 'value-none') return `la ${line} no admite el ${value}`;
      return `la ${line} solo admite números ${type === 'values-below' ? 'menores' : 'mayores'} que ${value}`;
    case 'count':
      return `la ${line} ${count > 0 ? `lleva justo ${dice(count, color)}` : `no admite el ${colorName(color)}`}`;
    case 'different':
      return `${scope === 'neighbours' ? 'los vecinos no repiten' : `la ${line} no repite`} ${trait === 'color' ? 'color' : 'número'}`;
    case 'same':
      return `la ${line} es de un solo color`;
    case 'order':
      return `la ${line} ${type === 'ascending' ? 'sube' : 'baja'} a cada paso`;
    case 'sum':
      return `la ${line} debe sumar ${value}`;
  }
}

function seen(terms: RuleTerms): string {
  const { family, scope, line, color, count, placed } = terms;
  const had = and(named(placed));
  if (placed.length === 0) return rule(terms);
  if (family === 'sum') return needs(terms);
  if (family === 'same') return `la ${line} solo admite ${had}`;
  if (family === 'count' && count > 0)
    return `la ${line} ${placed.includes(color) ? `ya tiene ${dice(count, color)}` : `aún necesita ${colorName(color)}`}`;
  if (family !== 'different') return rule(terms);
  return scope === 'neighbours' ? `un ${had} no puede tocar otro` : `la ${line} ya tiene ${had}`;
}

function needs({ line, value, sumSoFar }: RuleTerms): string {
  return `la ${line} necesita ${value - sumSoFar}${sumSoFar > 0 ? ' más' : ''}`;
}

function reason(reason: ReasonAhead, terms: StepTerms): string {
  const { color, die } = terms;
  const [marks, struck] = [named(terms.marks), named(terms.struck)];
  const [from, many] = [and(terms.from), terms.from.length];
  const may = many > 1 ? 'pueden' : 'puede';
  const but = (fact: string): string => `${rule(terms)}${from && `, y ${from} ${fact}`}.`;
  switch (reason.type) {
    case 'reserved':
      return but(`${many > 1 ? 'se reparten' : 'tiene que ser'} ${and(marks)}`);
    case 'order':
      return `${rule(terms)}, y cada casilla deja margen a las demás.`;
    case 'count-full':
      return but(`solo ${may} ser ${colorName(color, many)}`);
    case 'count-short':
      return but(`no ${may} ser ${colorName(color, many)}`);
    case 'same-color':
      if (many === 1 && marks.length > struck.length) return but(`no puede ser ${nor(struck)}`);
      return but(`solo ${many > 1 ? 'coinciden en' : 'puede ser'} ${or(marks)}`);
    case 'sum-most':
    case 'sum-least': {
      const end = reason.type === 'sum-most' ? 'mucho' : 'mínimo';
      return `${needs(terms)}, y ${from} ${many > 1 ? 'suman' : 'es'} como ${end} ${reason.total}.`;
    }
    case 'sum-gap': {
      const rests = struck.map((pips) => reason.needed - Number(pips)).reverse();
      return `${needs(terms)}, y ${from} ${many > 1 ? `no suman ${nor(rests)}` : `solo puede ser ${or(reason.totals)}`}.`;
    }
    case 'left-over':
      return `${rule(terms)}. Con ${die ? the(die) : or(struck) || 'un dado tachado'} en ${or(terms.cells) || 'una casilla iluminada'}, los que quedan no bastarían.`;
  }
}
