import type { PanelWords } from '../en/view-panels.js';

export const viewPanels: PanelWords = {
  titles: {
    picture: 'Tablero',
    code: 'Código',
    solutions: 'Soluciones',
    tree: 'Árbol de búsqueda',
    links: 'Enlaces danzantes',
    trace: 'Traza',
    settings: 'Ajustes',
  },

  needs: {
    rank: ['casilla', (rank) => `en la horizontal ${rank}`],
    file: ['casilla', (file) => `en la vertical ${file}`],
    diagonal: ['casilla', (diagonal) => `en la diagonal ${diagonal}`],
    cell: ['cifra', (cell) => `para la celda ${cell}`],
    digitInRow: ['celda', (digit, row) => `para el ${digit} en la fila ${row} de la cuadrícula`],
    digitInColumn: [
      'celda',
      (digit, column) => `para el ${digit} en la columna ${column} de la cuadrícula`,
    ],
    digitInBox: ['celda', (digit, box) => `para el ${digit} en el bloque ${box}`],
    pair: ['manera', (pair) => `de poner la pareja del ${pair}`],
    place: ['manera', (place) => `de ocupar el puesto ${place}`],
    piece: ['manera', (piece) => `de poner la pieza ${piece}`],
    square: ['manera', (square) => `de ocupar la casilla ${square}`],
  },
  left: (count, noun, purpose) =>
    `${count > 1 ? `Quedan ${count} ${noun}s` : `${count ? 'Queda una' : 'No queda ninguna'} ${noun}`} ${purpose}`,
  moves: {
    queen: [(square) => `Pon una dama en ${square}`, (square) => `quita la dama de ${square}`],
    digit: [
      (digit, cell) => `Escribe ${digit} en la celda ${cell}`,
      (digit, cell) => `borra el ${digit} de ${cell}`,
    ],
    given: [
      (digit, cell) => `Escribe el ${digit} inicial en la celda ${cell}`,
      (digit, cell) => `retira el ${digit} inicial de ${cell}`,
    ],
    pair: [
      (pair, one, other) => `Pon la pareja del ${pair} en los puestos ${one} y ${other}`,
      (pair) => `quita la pareja del ${pair}`,
    ],
    piece: [
      (piece, square) => `Pon la pieza ${piece} a partir de ${square}`,
      (piece) => `levanta la pieza ${piece}`,
    ],
  },
  goals: {
    queens:
      'Coloca damas sin que se ataquen. Cada horizontal y vertical (columna primaria) pide una; cada diagonal (secundaria), una como mucho.',
    sudoku:
      'Completa la cuadrícula. Una fila, como r2c1#3, escribe una cifra en una celda. Una columna es una celda, o una cifra en una fila, columna o bloque.',
    langford:
      'Alinea las parejas, con una cifra entre los 1, dos entre los 2, etc. La fila 1@2 empieza la pareja del 1 en el puesto 2, que es la columna @2.',
    polyomino:
      'Llena el tablero usando cada pieza una vez. Una fila coloca una pieza, y una columna es una pieza o una casilla.',
  },
  boardSolved: 'el tablero está completo',
  skipGivens: 'Saltar las cifras iniciales',

  lines: {
    search: 'buscar:',
    solution: 'si no hay columnas abiertas: solución; volver',
    choose: 'elegir una columna abierta c',
    'dead-end': 'si c no tiene filas: sin salida; volver',
    loop: 'para cada fila r de c:',
    try: 'elegir r, cubrir sus columnas, eliminar las filas que chocan',
    'rule-out': 'eliminar las filas que descarta una condición',
    broken: 'salvo que falle una condición:',
    recurse: 'buscar',
    backtrack: 'quitar r, descubrir sus columnas, devolver esas filas',
  },
  chosenSoFar: 'Elegidas hasta ahora',
  none: 'ninguna',
  root: 'inicio',
  tries: 'intentos',
  leaves: { failed: 'sin salida', solved: 'solución' },
  tooLarge: 'Esta matriz es demasiado grande para eso.',
  needsClassroom: 'Esto necesita el script classroom.js, que no se pudo cargar.',

  nextPointer: 'Puntero siguiente',
  lastPointer: 'Puntero anterior',
  pointers: (count) => `Este paso cambia ${count} punteros.`,
  noPointers: 'Solo un intento o un retroceso cambia punteros.',
  pointer: (at, count, row, column) =>
    `${at} de ${count}: node es la fila ${row} en la columna ${column}.`,

  settings: {
    rule: 'Regla de columna',
    solutions: 'Buscar',
    covered: 'Partes cubiertas',
    mode: 'Quién elige',
  },
  values: {
    fewest: 'Menos filas',
    leftmost: 'La primera',
    first: 'Primera solución',
    all: 'Todas las soluciones',
    dim: 'Atenuar',
    fold: 'Plegar',
    watch: 'El algoritmo',
    choose: 'Tú',
  },

  askColumn: 'Elige una columna:',
  askRow: 'Elige una fila:',
  takeBack: 'Retroceder',
  finished: 'Has terminado el ejercicio.',
  refusals: {
    needsColumn: 'Elige primero una columna, y luego una de sus filas.',
    needsStep: 'Aquí no hay nada que elegir. Da primero el paso siguiente.',
    needsRow: (column) => `Estás en la columna ${column}. Elige una de sus filas.`,
    covered: (column, row) => `La columna ${column} ya está cubierta por la fila ${row}.`,
    secondary: (column) =>
      `La columna ${column} es secundaria. No hace falta cubrirla, así que la búsqueda nunca se ramifica en ella.`,
    chosen: (row) => `La fila ${row} ya está elegida.`,
    tried: (row) => `La fila ${row} ya se ha probado aquí.`,
    ruledOut: (row) => `Una condición del acertijo descarta la fila ${row}.`,
    clashes: (row, other, column) =>
      `No se puede elegir la fila ${row}: choca con la fila ${other} en la columna ${column}.`,
    elsewhere: (row, column) =>
      `No se puede elegir la fila ${row}: no tiene un 1 en la columna ${column}.`,
  },

  copyDlx: 'Copiar como DLX',
  copyTrace: 'Copiar la traza',
  printTrace: 'Imprimir la traza',
  copied: 'Copiado.',
  notCopied: 'Cópialo de aquí:',
  edit: 'Editar la matriz',
  add: 'Añadir',
  delete: 'Eliminar',
  rename: 'Nombre de',
  undo: 'Deshacer',
  redo: 'Rehacer',
  nameTaken: 'Cada columna necesita un nombre propio.',
};
