import type { ClassroomWords } from '../en/view-classroom.js';

export const viewClassroom: ClassroomWords = {
  buildStart: (columns) =>
    `Notiere zuerst, was gebraucht wird: ${columns}. Jeder Schritt fügt dann eine Zeile an, also eine Wahl.`,
  buildRow: (row, columns, meaning) =>
    `${meaning ? `${meaning}. Diese Wahl ist Zeile ${row}, mit einer` : `Zeile ${row} hat eine`} 1 in ${columns}.`,
  built: 'Die Matrix ist vollständig.',

  raceStart:
    'Zwei Regeln für die Wahl der Spalte durchsuchen dieselbe Matrix, Schritt für Schritt.',
  tried: (tries, solutions, amount) =>
    `${amount(tries, 'Versuch', 'Versuche')} und ${amount(solutions, 'Lösung', 'Lösungen')}`,
  progress: (rule, tried, hasEnded) => `${rule}: ${hasEnded ? 'fertig,' : 'bisher'} ${tried}.`,
  level: 'Ebene',
  firstTries: (count) => `Die ersten ${count} Versuche`,
  estimated: (steps) => `Schritte für alle Lösungen: etwa ${steps} (geschätzt)`,

  unfinished: 'Die Übung ist nicht beendet.',
  keptRule: 'Jede gewählte Spalte hatte die wenigsten Zeilen.',
  leftRule: (steps, areSeveral) =>
    `In ${areSeveral ? 'den Schritten' : 'Schritt'} ${steps} hätte man eine Spalte mit weniger Zeilen wählen können.`,
  later: (count) => `${count} weiteren`,
  copyTranscript: 'Mitschrift kopieren',
  copyLink: 'Link kopieren',
  replayFinished: 'Wiedergabe einer beendeten Übung.',
  replayUnfinished: 'Wiedergabe einer nicht beendeten Übung.',
  closeReplay: 'Wiedergabe schließen',
  otherProblem:
    'Dieser Link gehört zu einer Übung mit einem anderen Problem und lässt sich hier nicht abspielen.',

  yourProblem: 'Dein Problem',
  typeProblem: 'Gib eine Matrix, Mengen, DLX, ein Sudoku oder ein Brett mit seinen Teilen ein.',
  format: 'Format',
  anyFormat: 'Automatisch',
  formats: {
    dlx: 'DLX',
    matrix: 'Matrix',
    sets: 'Mengen',
    sudoku: 'Sudoku',
    polyomino: 'Polyominos',
  },
  readAs: (format) => `Gelesen als: ${format}.`,
  mode: 'In der Abbildung',
  modes: {
    watch: 'Zusehen',
    compare: 'Zwei Regeln',
    build: 'Zeilenweise',
    exercise: 'Übung: erste Lösung',
    'exercise-all': 'Übung: alle Lösungen',
  },
  expected: 'Erwartete Lösungen',
  counting: 'Die Lösungen werden gezählt …',
  solutionCount: (count, amount) => amount(count, 'Lösung', 'Lösungen'),
  countStopped: (found) => `Bisher ${found}. Die Suche ist zu lang, um sie hier zu beenden.`,
  asExpected: (found) => `${found}, wie erwartet.`,
  tooFew: (found, expected) =>
    `Es fehlen Lösungen: Das Problem hat ${found} und sollte ${expected} haben. Suche eine vergessene Zeile oder eine 1 zu viel.`,
  tooMany: (expected, number, rows) =>
    `Eine Lösung zu viel: Das Problem sollte ${expected} haben, und Lösung ${number} ist ${rows}. Prüfe auch die früheren.`,
  showSolution: 'Zeigen',
  copyDraftLink: 'Link hierauf kopieren',
  linkCopied: 'Link kopiert.',
  startOver: 'Von vorn',
};
