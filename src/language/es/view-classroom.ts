import type { ClassroomWords } from '../en/view-classroom.js';

export const viewClassroom: ClassroomWords = {
  buildStart: (columns) =>
    `Primero anota lo que hace falta: ${columns}. Luego cada paso añade una fila, que es una elección.`,
  buildRow: (row, columns, meaning) =>
    `${meaning ? `${meaning}. Esa elección es la fila ${row}, con` : `La fila ${row} tiene`} un 1 en ${columns}.`,
  built: 'La matriz está completa.',

  raceStart: 'Dos reglas para elegir columna recorren la misma matriz, paso a paso.',
  tried: (tries, solutions, amount) =>
    `${amount(tries, 'intento')} y ${amount(solutions, 'solución', 'soluciones')}`,
  progress: (rule, tried, hasEnded) =>
    `${rule}: ${hasEnded ? `ha terminado, con ${tried}` : `${tried} hasta ahora`}.`,
  level: 'nivel',
  firstTries: (count) => `Los primeros ${count} intentos`,
  estimated: (steps) => `Pasos para hallarlas todas: cerca de ${steps} (estimación)`,

  unfinished: 'El ejercicio está sin terminar.',
  keptRule: 'Cada columna elegida era la de menos filas.',
  leftRule: (steps, areSeveral) =>
    `En ${areSeveral ? 'los pasos' : 'el paso'} ${steps} se podía elegir una columna con menos filas.`,
  later: (count) => `${count} más`,
  copyTranscript: 'Copiar la transcripción',
  copyLink: 'Copiar el enlace',
  replayFinished: 'Repetición de un ejercicio terminado.',
  replayUnfinished: 'Repetición de un ejercicio sin terminar.',
  closeReplay: 'Cerrar la repetición',
  otherProblem: 'Este enlace es de un ejercicio sobre otro problema, y no se puede repetir aquí.',

  yourProblem: 'Tu problema',
  typeProblem: 'Escribe una matriz, conjuntos, DLX, un sudoku, o un tablero y sus piezas.',
  format: 'Formato',
  anyFormat: 'Automático',
  formats: {
    dlx: 'DLX',
    matrix: 'Matriz',
    sets: 'Conjuntos',
    sudoku: 'Sudoku',
    polyomino: 'Poliominós',
  },
  readAs: (format) => `Leído como: ${format}.`,
  mode: 'En la figura',
  modes: {
    watch: 'Mirar',
    compare: 'Dos reglas',
    build: 'Fila a fila',
    exercise: 'Ejercicio: primera solución',
    'exercise-all': 'Ejercicio: todas las soluciones',
  },
  expected: 'Soluciones esperadas',
  counting: 'Contando las soluciones…',
  solutionCount: (count, amount) => amount(count, 'solución', 'soluciones'),
  countStopped: (found) =>
    `${found} hasta ahora. La búsqueda es demasiado larga para terminarla aquí.`,
  asExpected: (found) => `${found}, como se esperaba.`,
  tooFew: (found, expected) =>
    `Faltan soluciones: el problema tiene ${found}, y debería tener ${expected}. Busca una fila olvidada, o un 1 de más.`,
  tooMany: (expected, number, rows) =>
    `Sobra una solución: el problema debería tener ${expected}, y la solución ${number} es ${rows}. Revisa también las anteriores.`,
  showSolution: 'Mostrarla',
  copyDraftLink: 'Copiar un enlace a esto',
  linkCopied: 'Enlace copiado.',
  startOver: 'Volver a empezar',
};
