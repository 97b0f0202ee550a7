import { counter } from '../counter.js';
import type { ClassroomWords } from '../en/view-classroom.js';
import type { PanelWords } from '../en/view-panels.js';
import type { ViewWords } from '../en/view.js';
import { viewClassroom } from './view-classroom.js';
import { viewPanels } from './view-panels.js';

const amount = counter('.', ',');

export const view: ViewWords & PanelWords & ClassroomWords = {
  ...viewClassroom,
  ...viewPanels,
  lang: 'es',
  amount,
  row: 'fila',
  column: 'columna',
  and: 'y',
  the: { row: ['la fila', 'las filas'], column: ['la columna', 'las columnas'] },
  step: 'paso',
  of: 'de',

  start: (hasSecondary, hasColors) =>
    hasSecondary
      ? `Busca filas con exactamente un 1 en cada columna primaria. Una columna secundaria (en cursiva) admite un 1 como mucho${hasColors ? ', o varios del mismo color' : ''}.`
      : 'Busca filas que, juntas, tengan exactamente un 1 en cada columna.',
  fewest: (column, rows, tie, meaning) =>
    `${meaning ? `${meaning} (la columna ${column} es la que tiene menos filas)` : `La columna ${column} es la que tiene menos filas: ${amount(rows)}${tie ? ' (si hay empate, gana la primera)' : ''}`}. ${rows > 1 ? 'Pruébalas de una en una.' : 'Esa fila es obligada.'}`,
  leftmost: (column, rows, meaning) =>
    `La columna ${column} es la primera que está abierta. ${meaning ? `${meaning} (${rows} por probar)` : `Tiene ${rows} por probar`}.`,
  picked: (column, rows, meaning) =>
    `Has elegido la columna ${column}, con ${rows}.${meaning ? ` ${meaning}.` : ''}`,
  fewer: (column, rows) => `La columna ${column} solo tiene ${rows}.`,
  try: (row, columns, rivals, meaning) =>
    `${meaning ? `${meaning} (fila ${row})` : `Prueba la fila ${row}`}. Cubre ${columns}, ${rivals ? `y elimina ${rivals} por conflicto` : 'sin chocar con otra fila'}.`,
  deadEnd: (column, meaning) =>
    meaning
      ? `Callejón sin salida. ${meaning} (la columna ${column} no tiene filas).`
      : `Callejón sin salida: no queda ninguna fila que cubra la columna ${column}.`,
  backtrack: (row, column, rows, meaning, columns, rivals) =>
    `Retroceso: ${meaning ? `${meaning} (fila ${row})` : `quita la fila ${row}`}${rivals ? ',' : ' y'} descubre ${columns ?? 'sus columnas'}${rivals ? ` y devuelve ${rivals}` : ''}. La columna ${column} ${rows ? `aún tiene ${rows}` : 'no tiene nada más'} por probar.`,
  solution: (count, rows, meaning) =>
    `Solución ${count}: ${meaning ? `${meaning} y, ` : ''}con ${rows}, no queda nada por cubrir.`,
  ruleOut: (condition, rows) => `${condition} descarta ${rows}.`,
  broken: (condition) => `Callejón sin salida: ${condition} ya no puede cumplirse.`,
  exhausted: (solutions) =>
    `La búsqueda ha terminado: ${solutions ? `${amount(solutions, 'solución', 'soluciones')} en total` : 'no hay solución'}.`,
  givens: 'La cuadrícula inicial',

  matrix: 'Matriz',
  covered: 'cubierta',
  states: {
    live: 'abierta',
    chosen: 'elegida',
    removed: 'eliminada',
    'ruled-out': 'descartada',
    tried: 'ya probada',
  },
  shown: (rows, allRows, columns, allColumns) =>
    `A la vista: ${rows} de ${allRows}, ${columns} de ${allColumns}`,
  whole: 'Matriz entera',
  restart: 'Reiniciar',
  back: 'Un paso atrás',
  play: 'Reproducir',
  pause: 'Pausar',
  forward: 'Un paso adelante',
  nextBacktrack: 'Siguiente retroceso',
  nextSolution: 'Siguiente solución',
  speed: 'Velocidad',
  full: 'máxima',
  more: 'Más',

  pure: 'Codificación pura',
  solver: 'Algoritmo X',
  you: 'Tu tiempo',
  answer: 'Respuesta',
  needsScript: 'Esta figura necesita el script exact-cover-view.js.',
};
