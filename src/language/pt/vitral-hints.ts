import type { Color } from '../../core/vitral/die.js';
import type {
  HintWords,
  Mark,
  NamedDie,
  ReasonAhead,
  RuleTerms,
  StepTerms,
} from '../vitral/hints/words.js';

const COLORS = { red: 'vermelho', yellow: 'amarelo', green: 'verde', blue: 'azul', purple: 'roxo' };
const COUNTS: Partial<Record<number, string>> = {
  2: 'dois',
  3: 'três',
  4: 'quatro',
  5: 'cinco',
  6: 'seis',
};

/** The colour of so many dice. */
export function colorName(color: Color, count = 1): string {
  if (count < 2) return COLORS[color];
  return color === 'blue' ? 'azuis' : `${COLORS[color]}s`;
}

const list =
  (word: string) =>
  (items: readonly unknown[]): string =>
    [items.slice(0, -1).join(', '), items.slice(-1).join()].filter(Boolean).join(` ${word} `);
const [and, or, nor] = ['e', 'ou', 'nem'].map(list);

const named = (marks: readonly Mark[], count = 1): unknown[] =>
  marks.map((mark) => (typeof mark === 'number' ? mark : colorName(mark, count)));
const bare = ({ color, pips }: NamedDie): string => `${pips} ${colorName(color)}`;
const the = (die: NamedDie): string => `${die.copies > 1 ? 'um' : 'o'} ${bare(die)}`;
const all = (die: NamedDie): string =>
  die.copies > 1
    ? `os ${COUNTS[die.copies] ?? die.copies} dados ${colorName(die.color, 2)} de ${die.pips}`
    : the(die);
const watch = (line?: string): string => (line ? ` Fique de olho na ${line}.` : '');
const dice = (count: number, color: Color): string =>
  `${count} ${count > 1 ? 'dados' : 'dado'} ${colorName(color, count)}`;
const cellsOf = ({ cells }: StepTerms): string => and(cells) || 'os dados acesos';
const into = ({ cells }: StepTerms, join = nor): string =>
  cells.length > 0 ? `em ${join(cells)}` : 'nas casas acesas';

/** A verb for so many subjects: as it is, or as it would be. */
const verb =
  (...forms: readonly string[]) =>
  ({ isSupposed }: StepTerms, count: number): string =>
    forms[(isSupposed ? 2 : 0) + (count > 1 ? 1 : 0)];
const can = verb('pode', 'podem', 'poderia', 'poderiam');
const must = verb('tem de', 'têm de', 'teria de', 'teriam de');

export const hints: HintWords = {
  techniques: {
    'only-die': 'Só cabe um dado',
    'only-cell': 'Só há um lugar',
    sum: 'Faça a conta',
    order: 'Conte os degraus',
    count: 'Conte a cor',
    'one-color': 'Descubra a cor',
    reserved: 'Faz falta em outra casa',
    'wrong-die': 'Lugar errado',
    broken: 'Regra quebrada',
    guess: 'Experimente',
  },
  findDie: (cell, line) => `Só um dado cabe em ${cell}. Consegue achar qual?${watch(line)}`,
  findCell: (die, line) =>
    die.copies > 1
      ? `O espaço dá certinho para ${all(die)}. Consegue ver onde?${watch(line)}`
      : `Só há um lugar para ${the(die)}. Consegue achar?${watch(line)}`,
  seen,
  moreSeen: 'as outras regras acesas riscam mais',
  allSeen: (clauses) => `${and(clauses)}.`,
  seeWhatIsLeft: (cell) => `Veja o que sobra para ${cell ?? 'as casas acesas'}.`,
  seeCrosses: (die) => `Isso deixa ${all(die)} fora das casas riscadas.`,
  reason,
  outcome(outcome, terms) {
    const { cellCount: count } = terms;
    const so = terms.isSupposed ? 'Aí' : 'Então';
    switch (outcome.type) {
      case 'must-be':
        return `${so} ${cellsOf(terms)} ${must(terms, count)} ser ${or(named(outcome.marks, count))}.`;
      case 'cannot-be':
        return `${so} ${cellsOf(terms)} não ${can(terms, count)} ser ${nor(named(outcome.marks, count))}.`;
      case 'not-this-die':
        return `${so} ${the(outcome.die)} não ${can(terms, 1)} ir ${into(terms)}.`;
      case 'as-shown':
        return `${so} os dados riscados não ${terms.isSupposed ? 'serviriam' : 'servem'}.`;
    }
  },
  onlyDie: (die, cell) =>
    die.copies > 1
      ? `Para ${cell} só sobram ${all(die)}, então um deles vai ali.`
      : `Para ${cell} só sobra ${the(die)}, então ele vai ali.`,
  lastInTray: (die, cell) =>
    die.copies > 1
      ? `Na bandeja só restam ${all(die)}, então um deles vai em ${cell}.`
      : `Na bandeja só resta ${the(die)}, então ele vai em ${cell}.`,
  onlyCells: (die, cells) =>
    cells.length > 1
      ? `Para ${all(die)} só sobram ${and(cells)}, então vai um em cada casa.`
      : `Para ${the(die)} só sobra a casa ${cells[0]}, então ele vai ali.`,
  breaks: (die, cell) => `O ${bare(die)} em ${cell} quebra uma regra.`,
  wrongDie: (die, cell) =>
    `O lugar do ${bare(die)} não é ${cell}, embora ainda não quebre regra alguma.`,
  findTrouble: 'Consegue ver o problema?',
  noDie: (cell) => `Não sobraria nenhum dado para ${cell}.`,
  noCell: (die) => `Faltaria casa para ${all(die)} da bandeja.`,
  deadEndBySearch: 'Com ele ali, todo jeito de completar a janela quebra uma regra.',
  takeBack: (die, cell) => `Então tire o ${bare(die)} de ${cell}.`,
  guess: (die, cell) =>
    `Nenhum raciocínio curto decide uma casa. Experimente ${the(die)} em ${cell}: dá certo.`,
  placed: (die, place) => `O ${bare(die)} agora está na ${place}.`,
  placedAll: (die) => `Agora ${all(die)} estão no lugar.`,
  takenBack: (die) => `O ${bare(die)} voltou para a bandeja.`,
  none: 'Nenhuma dica encontrada. Tente devolver alguns dados.',
  cellIs: (letter, place) => `${letter}: ${place}.`,
  lit: (places) => `Casas acesas: ${places.join('; ')}.`,
};

/** What a rule asks for. */
function rule({ type, family, scope, trait, line, color, count, value }: RuleTerms): string {
  switch (family) {
    case 'each-die':
      if (scope === 'cell')
        return trait === 'color'
          ? `o vidro ${colorName(color)} só aceita essa cor`
          : `o vidro do ${value} só aceita ${value}`;
      if (type === 'value-none') return `a ${line} não aceita ${value}`;
      return `a ${line} só aceita números ${type === 'values-below' ? 'menores' : 'maiores'} que ${value}`;
    case 'count':
      return `a ${line} ${count > 0 ? `leva exatamente ${dice(count, color)}` : `não aceita ${colorName(color)}`}`;
    case 'different':
      return `${scope === 'neighbours' ? 'vizinhos não repetem' : `a ${line} não repete`} ${trait === 'color' ? 'cor' : 'número'}`;
    case 'same':
      return `a ${line} é de uma só cor`;
    case 'order':
      return `a ${line} ${type === 'ascending' ? 'sobe' : 'desce'} a cada passo`;
    case 'sum':
      return `a ${line} deve somar ${value}`;
  }
}

function seen(terms: RuleTerms): string {
  const { family, scope, line, color, count, placed } = terms;
  const had = and(named(placed));
  if (placed.length === 0) return rule(terms);
  if (family === 'sum') return needs(terms);
  if (family === 'same') return `a ${line} só aceita ${had}`;
  if (family === 'count' && count > 0)
    return `a ${line} ${placed.includes(color) ? `já tem ${dice(count, color)}` : `ainda precisa de ${colorName(color)}`}`;
  if (family !== 'different') return rule(terms);
  return scope === 'neighbours' ? `${had} não pode tocar ${had}` : `a ${line} já tem ${had}`;
}

function needs({ line, value, sumSoFar }: RuleTerms): string {
  return `a ${line} precisa de ${sumSoFar > 0 ? 'mais ' : ''}${value - sumSoFar}`;
}

function reason(reason: ReasonAhead, terms: StepTerms): string {
  const { color, die } = terms;
  const [marks, struck] = [named(terms.marks), named(terms.struck)];
  const [from, many] = [and(terms.from), terms.from.length];
  const may = many > 1 ? 'podem' : 'pode';
  const but = (fact: string): string => `${rule(terms)}${from && `, e ${from} ${fact}`}.`;
  switch (reason.type) {
    case 'reserved':
      return but(`${many > 1 ? 'ficam' : 'fica'} com ${and(marks)}`);
    case 'order':
      return `${rule(terms)}, e cada casa deixa espaço para as outras.`;
    case 'count-full':
      return but(`só ${may} ser ${colorName(color, many)}`);
    case 'count-short':
      return but(`não ${may} ser ${colorName(color, many)}`);
    case 'same-color':
      if (many === 1 && marks.length > struck.length) return but(`não pode ser ${nor(struck)}`);
      return but(`só ${many > 1 ? 'combinam em' : 'pode ser'} ${or(marks)}`);
    case 'sum-most':
    case 'sum-least': {
      const end = reason.type === 'sum-most' ? 'máximo' : 'mínimo';
      return `${needs(terms)}, e ${from} ${many > 1 ? 'somam' : 'é'} no ${end} ${reason.total}.`;
    }
    case 'sum-gap': {
      const rests = struck.map((pips) => reason.needed - Number(pips)).reverse();
      return `${needs(terms)}, e ${from} ${many > 1 ? `não somam ${nor(rests)}` : `só pode ser ${or(reason.totals)}`}.`;
    }
    case 'left-over':
      return `${rule(terms)}. Com ${die ? the(die) : or(struck) || 'um dado riscado'} ${terms.cells.length > 0 ? into(terms, or) : 'numa casa acesa'}, os que sobram não dariam conta.`;
  }
}
