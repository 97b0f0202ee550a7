import type { ByLanguage } from '../../core/shared/language.js';

/** `amount(2, 'row')` is "2 rows". Not by `Intl.NumberFormat`, whose first use takes a whole frame. */
function counter([comma, point]: string): (amount: number, one?: string, many?: string) => string {
  return (amount, one, many = `${one}s`) => {
    const [whole, ...fraction] = String(Number(amount.toFixed(3))).split('.');
    const digits = [whole.replace(/\B(?=(\d{3})+$)/g, comma), ...fraction].join(point);
    return one ? `${digits} ${amount === 1 ? one : many}` : digits;
  };
}

const inEnglish = counter(',.');
const inPortuguese = counter('.,');

const en = {
  lang: 'en',
  amount: inEnglish,
  row: 'row',
  column: 'column',
  and: 'and',
  the: { row: ['row', 'rows'], column: ['column', 'columns'] },
  step: 'step',
  of: 'of',

  start: (hasSecondary: boolean, hasColors: boolean): string =>
    hasSecondary
      ? `Find rows with exactly one 1 in each primary column. A secondary column (in italics) takes one 1 at most${hasColors ? ', or any number in one colour' : ''}.`
      : 'Find rows that together have exactly one 1 in each column.',
  fewest: (column: string, rows: number, tie: boolean): string =>
    `Column ${column} has the fewest rows, ${inEnglish(rows)}${tie ? ' (a tie goes to the leftmost)' : ''}. ${rows > 1 ? 'Try each in turn.' : 'That row is forced.'}`,
  leftmost: (column: string, rows: string): string =>
    `Column ${column} is the leftmost that is open. It has ${rows} to try.`,
  picked: (column: string, rows: string): string => `You chose column ${column}, with ${rows}.`,
  fewer: (column: string, rows: string): string => `Column ${column} has only ${rows}.`,
  try: (row: string, columns: string, rivals?: string): string =>
    `Try row ${row}. It covers ${columns}, ${rivals ? `so ${rivals} would clash and must go` : 'and no row clashes with it'}.`,
  deadEnd: (column: string): string => `Dead end: no row is left to cover column ${column}.`,
  backtrack: (row: string, column: string, rows?: string): string =>
    `Backtrack: take row ${row} out, and put back what it removed. Column ${column} has ${rows ?? 'nothing'} left to try.`,
  solution: (count: string, rows: string): string =>
    `Solution ${count}: nothing is left to cover, with ${rows} chosen.`,
  ruleOut: (condition: string, rows: string): string => `${condition} rules out ${rows}.`,
  broken: (condition: string): string => `Dead end: ${condition} can no longer hold.`,
  exhausted: (solutions: number): string =>
    `The search is exhausted: ${solutions ? `${inEnglish(solutions, 'solution')} in all` : 'there is no solution'}.`,
  givens: 'The starting grid',

  matrix: 'Matrix',
  covered: 'covered',
  states: { live: 'open', chosen: 'chosen', removed: 'removed', 'ruled-out': 'ruled out' },
  restart: 'Restart',
  back: 'Step back',
  play: 'Play',
  pause: 'Pause',
  forward: 'Step forward',
  nextBacktrack: 'Next backtrack',
  nextSolution: 'Next solution',
  speed: 'Speed',
  full: 'full',
  searched: 'searched',

  encoding: 'Encoding',
  compact: 'Compact',
  pure: 'Pure',
  solver: 'Algorithm X',
  you: 'Your time',
  answer: 'Answer',
  needsScript: 'This figure needs the script exact-cover-view.js.',
};

export type Words = typeof en;

const pt: Words = {
  lang: 'pt-BR',
  amount: inPortuguese,
  row: 'linha',
  column: 'coluna',
  and: 'e',
  the: { row: ['a linha', 'as linhas'], column: ['a coluna', 'as colunas'] },
  step: 'passo',
  of: 'de',

  start: (hasSecondary, hasColors) =>
    hasSecondary
      ? `Encontre linhas com exatamente um 1 em cada coluna primária. Uma coluna secundária (em itálico) aceita no máximo um 1${hasColors ? ', ou vários da mesma cor' : ''}.`
      : 'Encontre linhas que, juntas, tenham exatamente um 1 em cada coluna.',
  fewest: (column, rows, tie) =>
    `A coluna ${column} tem o menor número de linhas, ${inPortuguese(rows)}${tie ? ' (no empate, vale a primeira)' : ''}. ${rows > 1 ? 'Tente uma de cada vez.' : 'Essa linha é obrigatória.'}`,
  leftmost: (column, rows) =>
    `A coluna ${column} é a primeira que está aberta. Ela tem ${rows} para tentar.`,
  picked: (column, rows) => `Você escolheu a coluna ${column}, com ${rows}.`,
  fewer: (column, rows) => `A coluna ${column} tem só ${rows}.`,
  try: (row, columns, rivals) =>
    `Tente a linha ${row}. Ela cobre ${columns}, ${rivals ? `e remove ${rivals} por conflito` : 'sem conflito com outra linha'}.`,
  deadEnd: (column) => `Beco sem saída: não resta linha para cobrir a coluna ${column}.`,
  backtrack: (row, column, rows) =>
    `Retrocesso: tire a linha ${row} e devolva o que ela removeu. A coluna ${column} ${rows ? `ainda tem ${rows}` : 'não tem mais nada'} para tentar.`,
  solution: (count, rows) => `Solução ${count}: com ${rows}, não resta nada para cobrir.`,
  ruleOut: (condition, rows) => `${condition} descarta ${rows}.`,
  broken: (condition) => `Beco sem saída: ${condition} já não pode valer.`,
  exhausted: (solutions) =>
    `A busca se esgotou: ${solutions ? `${inPortuguese(solutions, 'solução', 'soluções')} no total` : 'não há solução'}.`,
  givens: 'A grade inicial',

  matrix: 'Matriz',
  covered: 'coberta',
  states: { live: 'aberta', chosen: 'escolhida', removed: 'removida', 'ruled-out': 'descartada' },
  restart: 'Recomeçar',
  back: 'Voltar um passo',
  play: 'Rodar',
  pause: 'Pausar',
  forward: 'Avançar um passo',
  nextBacktrack: 'Próximo retrocesso',
  nextSolution: 'Próxima solução',
  speed: 'Velocidade',
  full: 'máx.',
  searched: 'da busca',

  encoding: 'Codificação',
  compact: 'Compacta',
  pure: 'Pura',
  solver: 'Algoritmo X',
  you: 'Seu tempo',
  answer: 'Resposta',
  needsScript: 'Esta figura precisa do script exact-cover-view.js.',
};

export const WORDS: ByLanguage<Words> = { en, pt };
