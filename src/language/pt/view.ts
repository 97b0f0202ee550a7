import { counter } from '../counter.js';
import type { ViewWords } from '../en/view.js';

const amount = counter('.', ',');

export const view: ViewWords = {
  lang: 'pt-BR',
  amount,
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
  fewest: (column, rows, tie, meaning) =>
    `${meaning ? `${meaning} (a coluna ${column} tem o menor número de linhas)` : `A coluna ${column} tem o menor número de linhas, ${amount(rows)}${tie ? ' (no empate, vale a primeira)' : ''}`}. ${rows > 1 ? 'Tente uma de cada vez.' : 'Essa linha é obrigatória.'}`,
  leftmost: (column, rows, meaning) =>
    `A coluna ${column} é a primeira que está aberta. ${meaning ? `${meaning} (${rows} para tentar)` : `Ela tem ${rows} para tentar`}.`,
  picked: (column, rows, meaning) =>
    `Você escolheu a coluna ${column}, com ${rows}.${meaning ? ` ${meaning}.` : ''}`,
  fewer: (column, rows) => `A coluna ${column} tem só ${rows}.`,
  try: (row, columns, rivals, meaning) =>
    `${meaning ? `${meaning} (linha ${row}). Isso` : `Tente a linha ${row}. Ela`} cobre ${columns}, ${rivals ? `e remove ${rivals} por conflito` : 'sem conflito com outra linha'}.`,
  deadEnd: (column, meaning) =>
    meaning
      ? `Beco sem saída. ${meaning} (a coluna ${column} não tem linhas).`
      : `Beco sem saída: não resta linha para cobrir a coluna ${column}.`,
  backtrack: (row, column, rows, meaning, columns, rivals) =>
    `Retrocesso: ${meaning ? `${meaning} (linha ${row})` : `tire a linha ${row}`}${rivals ? ',' : ' e'} descubra ${columns ?? 'suas colunas'}${rivals ? ` e devolva ${rivals}` : ''}. A coluna ${column} ${rows ? `ainda tem ${rows}` : 'não tem mais nada'} para tentar.`,
  solution: (count, rows, meaning) =>
    `Solução ${count}: ${meaning ? `${meaning} e, ` : ''}com ${rows}, não resta nada para cobrir.`,
  ruleOut: (condition, rows) => `${condition} descarta ${rows}.`,
  broken: (condition) => `Beco sem saída: ${condition} já não pode valer.`,
  exhausted: (solutions) =>
    `A busca se esgotou: ${solutions ? `${amount(solutions, 'solução', 'soluções')} no total` : 'não há solução'}.`,
  givens: 'A grade inicial',

  matrix: 'Matriz',
  covered: 'coberta',
  states: {
    live: 'aberta',
    chosen: 'escolhida',
    removed: 'removida',
    'ruled-out': 'descartada',
    tried: 'já tentada',
  },
  shown: (rows, allRows, columns, allColumns) =>
    `À vista: ${rows} de ${allRows}, ${columns} de ${allColumns}`,
  whole: 'Matriz inteira',
  restart: 'Recomeçar',
  back: 'Voltar um passo',
  play: 'Rodar',
  pause: 'Pausar',
  forward: 'Avançar um passo',
  nextBacktrack: 'Próximo retrocesso',
  nextSolution: 'Próxima solução',
  speed: 'Velocidade',
  full: 'máx.',
  more: 'Mais',

  pure: 'Codificação pura',
  solver: 'Algoritmo X',
  you: 'Seu tempo',
  answer: 'Resposta',
  needsScript: 'Esta figura precisa do script exact-cover-view.js.',
};
