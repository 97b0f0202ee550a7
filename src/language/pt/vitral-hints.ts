import type { Color } from '../../core/vitral/die.js';
import type { HintWords, Mark, NamedDie, StepTerms, WordedReason } from '../vitral/hints/words.js';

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
const noPlace = (die: NamedDie, could = 'pode'): string =>
  die.copies > 1 ? `nenhum ${bare(die)} ${could} ir` : `${the(die)} não ${could} ir`;
const dice = (count: number, color: Color): string =>
  `${count} ${count > 1 ? 'dados' : 'dado'} ${colorName(color, count)}`;
const cellsOf = ({ cells }: StepTerms): string => and(cells) || 'os dados das casas acesas';
const into = ({ cells }: StepTerms, join = nor): string =>
  cells.length > 0 ? `em ${join(cells)}` : 'nas casas acesas';

/** A verb for so many subjects: as it is, or as it would be. */
const verb =
  (...forms: readonly string[]) =>
  ({ isSupposed }: StepTerms, count: number): string =>
    forms[(isSupposed ? 2 : 0) + (count > 1 ? 1 : 0)];
const can = verb('pode', 'podem', 'poderia', 'poderiam');
const must = verb('tem de', 'têm de', 'teria de', 'teriam de');
const addsUp = verb('soma', 'somam', 'somaria', 'somariam');

export const hints: HintWords = {
  techniques: {
    'only-die': 'Só cabe um dado',
    'only-cells': 'Só há um lugar',
    sum: 'Faça a conta',
    order: 'Conte os degraus',
    count: 'Conte a cor',
    'one-color': 'Descubra a cor',
    reserved: 'Faz falta em outra casa',
    'dead-end': 'Beco sem saída',
    broken: 'Regra quebrada',
    guess: 'Experimente',
  },
  lookAtCell: (cell) => `Olhe para a casa ${cell}. Que dado pode ir nela?`,
  lookAtDie: (die) =>
    `Olhe para ${all(die)} na bandeja. Onde ${die.copies > 1 ? 'eles podem' : 'ele pode'} ir?`,
  suppose:
    'Nenhuma regra foi quebrada, mas há um problema adiante. Suponha que estes dados fiquem onde estão.',
  glass(asks, die) {
    const wishes = asks.map(
      ([cell, mark]) => `${typeof mark === 'number' ? `um ${mark}` : colorName(mark)} em ${cell}`,
    );
    const so = die ? `Então ${noPlace(die)} ali.` : 'Outros dados não servem ali.';
    return `O vidro pede ${and(wishes)}. ${so}`;
  },
  noneLeft: (marks, cells, isSupposed) =>
    `Com isso, não ${isSupposed ? 'sobraria' : 'sobra'} na bandeja nenhum dado ${nor(named(marks))} para ${nor(cells)}.`,
  reason,
  outcome(outcome, terms) {
    const { cellCount: count } = terms;
    const cannotBe = `Então ${cellsOf(terms)} não ${can(terms, count)} ser`;
    const plural = count > 1 ? 'es' : '';
    switch (outcome.type) {
      case 'must-be':
        return `Então ${cellsOf(terms)} ${must(terms, count)} ser ${or(named(outcome.marks, count))}.`;
      case 'cannot-be':
        return `${cannotBe} ${nor(named(outcome.marks, count))}.`;
      case 'not-below':
        return `${cannotBe} menor${plural} que ${outcome.pips}.`;
      case 'not-above':
        return `${cannotBe} maior${plural} que ${outcome.pips}.`;
      case 'only-this-die':
        return `Então nenhum outro dado ${can(terms, 1)} ir ${into(terms)}.`;
      case 'not-this-die':
        return `Então ${noPlace(terms.die, can(terms, 1))} ${into(terms)}.`;
      case 'no-die':
        return `Então nenhum número serviria ${into(terms)}.`;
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
  noDie: (cell) => `Aí não sobraria nenhum dado para ${cell}. É um beco sem saída.`,
  noCell: (die) => `Aí faltaria casa para ${all(die)} da bandeja. É um beco sem saída.`,
  takeBack: (die, cell) => `Então um dado tem de sair. Tire o ${bare(die)} da casa ${cell}.`,
  broken: (rule) => `Os dados acesos quebram esta regra. ${rule}.`,
  deadEndBySearch:
    'Todo jeito de completar a janela quebra uma regra, mas não há explicação curta.',
  guess: (die, cell) =>
    `Nenhum raciocínio curto decide uma casa. Experimente ${the(die)} em ${cell}: dá certo.`,
  placed: (die, place) => `O ${bare(die)} agora está na ${place}.`,
  placedAll: (die) => `Agora ${all(die)} estão no lugar.`,
  takenBack: (die) => `O ${bare(die)} voltou para a bandeja.`,
  none: 'Nenhuma dica encontrada. Tente devolver alguns dados.',
  cellIs: (letter, place) => `${letter}: ${place}.`,
  lit: (places) => `Casas acesas: ${places.join('; ')}.`,
};

function reason(reason: WordedReason, terms: StepTerms): string {
  const { color, count, isFromPlaced, die } = terms;
  const line = `a ${terms.line}`;
  const marks = named(terms.marks);
  const [from, many] = [and(terms.from), terms.from.length];
  const is = many > 1 ? 'são' : 'é';
  switch (reason.type) {
    case 'forbidden':
      return forbidden(terms);
    case 'repeat': {
      if (terms.scope === 'line') return `${noRepeats(terms)}, que já tem ${and(marks)}.`;
      const cells = and(terms.cells) || 'cada casa acesa';
      const [one, several] =
        terms.scope === 'lines' ? ['se alinha com', 'se alinham com'] : ['toca', 'tocam'];
      const seen = and(marks.length > 2 ? marks : marks.map((mark) => `um ${String(mark)}`));
      return `${noRepeats(terms, 'em linhas nem colunas')}, e ${cells} ${terms.cells.length > 1 ? several : one} ${seen}.`;
    }
    case 'reserved':
      return `${noRepeats(terms)}, e ${from} ${must(terms, many)} ${many > 1 ? 'ficar com' : 'ser'} ${and(marks)}.`;
    case 'order-least':
    case 'order-most': {
      const way = terms.type === 'ascending' ? 'sobe' : 'desce';
      const side = reason.type === 'order-least' ? 'menor' : 'maior';
      const bound = isFromPlaced ? 'é' : `não ${can(terms, 1)} ser ${side} que`;
      const isFar = terms.cellCount === 1 && terms.distance > 1;
      const away = isFar ? `, a ${COUNTS[terms.distance]} passos de ${terms.cells[0]},` : '';
      return `${line} ${way} a cada passo, e ${from}${away} ${bound} ${reason.pips}.`;
    }
    case 'count-full': {
      const claim = isFromPlaced ? `já ${is}` : `${must(terms, many)} ser`;
      return `${line} leva exatamente ${dice(count, color)}, e ${from} ${claim} ${colorName(color, many)}.`;
    }
    case 'count-short': {
      const needs = `${line} precisa de ${dice(count, color)}`;
      if (!from) return `${needs}, um em cada casa.`;
      return `${needs}, e ${from} não ${isFromPlaced ? is : `${can(terms, many)} ser`} ${colorName(color, many)}.`;
    }
    case 'same-color':
      return `${line} é de uma só cor, e ${from} ${isFromPlaced ? 'é' : `só ${can(terms, 1)} ser`} ${or(marks)}.`;
    case 'too-few':
      return `${line} precisa de ${terms.empty} dados da mesma cor, e a bandeja não tem tantos ${nor(named(terms.marks, 2))}.`;
    case 'sum-last':
      return `${line} deve somar ${terms.value} e já tem ${terms.value - reason.needed}.`;
    case 'sum-most':
    case 'sum-least': {
      const [side, end] = reason.type === 'sum-most' ? ['maior', 'máximo'] : ['menor', 'mínimo'];
      const bound =
        terms.empty > 2
          ? `${others(terms)} ${addsUp(terms, 2)} no ${end}`
          : `${otherCannot(terms)} ser ${side} que`;
      return `${needs(reason.needed, terms)} ${bound} ${reason.total}.`;
    }
    case 'sum-gap': {
      const totals = terms.marks.map((pips) => reason.needed - Number(pips));
      const gap =
        terms.empty > 2
          ? `${others(terms)} não ${can(terms, 2)} somar`
          : `${otherCannot(terms)} ser`;
      return `${needs(reason.needed, terms)} ${gap} ${nor(totals)}.`;
    }
    case 'left-over':
      return `Se ${the(die)} ficasse ${terms.cells.length > 0 ? into(terms, or) : 'numa casa acesa'}, ${shortage(terms)}.`;
    case 'last-cells':
      return `para ${all(die)} só ${many > 1 ? 'sobrariam' : 'sobraria'} ${from}.`;
    case 'taken':
      return `${from} ${must(terms, many)} ficar com ${all(die)}, e a bandeja não tem outro.`;
  }
}

function forbidden({ type, line, color, value }: StepTerms): string {
  if (type === 'color-count') return `a ${line} não aceita ${colorName(color)}.`;
  if (type === 'value-none') return `a ${line} não aceita ${value}.`;
  return `a ${line} só aceita números ${type === 'values-below' ? 'menores' : 'maiores'} que ${value}.`;
}

function noRepeats({ scope, trait, line }: StepTerms, where = `na ${line}`): string {
  const isColor = trait === 'color';
  if (scope !== 'neighbours')
    return `${isColor ? 'as cores' : 'os números'} não se repetem ${where}`;
  return `dados vizinhos têm ${isColor ? 'cores' : 'números'} diferentes`;
}

function needs(needed: number, { line, isBegun, empty, from }: StepTerms): string {
  const opening = `a ${line} precisa somar ${isBegun ? 'mais ' : ''}${needed} com ${COUNTS[empty]} dados`;
  return from.length === 0 && empty > 2
    ? `${opening}. Escolha qualquer casa acesa:`
    : `${opening}, e`;
}

function others({ from, empty }: StepTerms): string {
  return (
    and(from) ||
    (empty > 2 ? (empty > 3 ? `as outras ${COUNTS[empty - 1]}` : 'as outras duas') : 'a outra casa')
  );
}

function otherCannot(terms: StepTerms): string {
  return `${terms.from.length > 0 ? `${terms.from[0]} não` : 'nenhum deles'} ${can(terms, 1)}`;
}

function shortage(terms: StepTerms): string {
  const { type, line, value, count, color, sumSoFar, die } = terms;
  const left = `o que sobra para ${others(terms)} não`;
  const rest = value - sumSoFar - die.pips;
  if (type === 'sum' && rest <= 0) return `a ${line} chegaria a ${value} cedo demais`;
  if (type === 'sum') return `a ${line} precisaria de ${rest}, e ${left} dá isso`;
  if (type === 'colors-same') return `faltariam dados dessa cor para ${others(terms)}`;
  return count > 0
    ? `${left} deixaria a ${line} com ${dice(count, color)}`
    : `faltariam dados para ${others(terms)}`;
}
