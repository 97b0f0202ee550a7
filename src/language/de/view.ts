import { counter, type Counter } from '../counter.js';
import type { ClassroomWords } from '../en/view-classroom.js';
import type { PanelWords } from '../en/view-panels.js';
import type { ViewWords } from '../en/view.js';
import { viewClassroom } from './view-classroom.js';
import { pluralOf, viewPanels } from './view-panels.js';

const counted = counter('.', ',');
const amount: Counter = (count, one, many = one && pluralOf(one)) => counted(count, one, many);

export const view: ViewWords & PanelWords & ClassroomWords = {
  ...viewClassroom,
  ...viewPanels,
  lang: 'de',
  amount,
  row: 'Zeile',
  column: 'Spalte',
  and: 'und',
  the: { row: ['Zeile', 'Zeilen'], column: ['Spalte', 'Spalten'] },
  step: 'Schritt',
  of: 'von',

  start: (hasSecondary, hasColors) =>
    hasSecondary
      ? `Finde Zeilen mit genau einer 1 in jeder primären Spalte. Eine sekundäre Spalte (kursiv) nimmt höchstens eine 1 auf${hasColors ? ' oder beliebig viele in einer Farbe' : ''}.`
      : 'Finde Zeilen, die zusammen in jeder Spalte genau eine 1 haben.',
  fewest: (column, rows, tie, meaning) =>
    `${meaning ? `${meaning} (Spalte ${column} hat die wenigsten Zeilen)` : `Spalte ${column} hat die wenigsten Zeilen: ${amount(rows)}${tie ? ' (bei Gleichstand gilt die erste)' : ''}`}. ${rows > 1 ? 'Probiere sie der Reihe nach.' : 'Diese Zeile ist erzwungen.'}`,
  leftmost: (column, rows, meaning) =>
    `Spalte ${column} ist die erste offene. ${meaning ? `${meaning} (${rows} zum Probieren)` : `Sie hat ${rows} zum Probieren`}.`,
  picked: (column, rows, meaning) =>
    `Du hast Spalte ${column} gewählt, mit ${rows}.${meaning ? ` ${meaning}.` : ''}`,
  fewer: (column, rows) => `Spalte ${column} hat nur ${rows}.`,
  try: (row, columns, rivals, meaning) =>
    `${meaning ? `${meaning} (Zeile ${row}). Das` : `Probiere Zeile ${row}. Sie`} überdeckt ${columns} und ${rivals ? `verdrängt damit ${rivals}` : 'verdrängt keine andere Zeile'}.`,
  deadEnd: (column, meaning) =>
    meaning
      ? `Sackgasse. ${meaning} (Spalte ${column} hat keine Zeilen).`
      : `Sackgasse: Keine Zeile kann Spalte ${column} noch überdecken.`,
  backtrack: (row, column, rows, meaning, columns, rivals) =>
    `Rückschritt: ${meaning ? `${meaning} (Zeile ${row})` : `Nimm Zeile ${row} heraus`}${rivals ? ',' : ' und'} decke ${columns ?? 'die Spalten'} auf${rivals ? ` und hole ${rivals} zurück` : ''}. Spalte ${column} hat ${rows ? `noch ${rows}` : 'nichts mehr'} zum Probieren.`,
  solution: (count, rows, meaning) =>
    `Lösung ${count}: ${meaning ? `${meaning}, und mit` : 'Mit'} ${rows} ist alles überdeckt.`,
  ruleOut: (condition, rows) => `${condition} schließt ${rows} aus.`,
  broken: (condition) => `Sackgasse: ${condition} kann nicht mehr gelten.`,
  exhausted: (solutions) =>
    `Die Suche ist zu Ende: ${solutions ? `${amount(solutions, 'Lösung', 'Lösungen')} insgesamt` : 'Es gibt keine Lösung'}.`,
  givens: 'Das Anfangsgitter',

  matrix: 'Matrix',
  covered: 'überdeckt',
  states: {
    live: 'offen',
    chosen: 'gewählt',
    removed: 'entfernt',
    'ruled-out': 'ausgeschlossen',
    tried: 'schon probiert',
  },
  shown: (rows, allRows, columns, allColumns) =>
    `Zu sehen: ${rows} von ${allRows}, ${columns} von ${allColumns}`,
  whole: 'Ganze Matrix',
  restart: 'Neu beginnen',
  back: 'Schritt zurück',
  play: 'Abspielen',
  pause: 'Anhalten',
  forward: 'Schritt vor',
  nextBacktrack: 'Nächster Rückschritt',
  nextSolution: 'Nächste Lösung',
  speed: 'Tempo',
  full: 'voll',
  more: 'Mehr',

  pure: 'Reine Kodierung',
  solver: 'Algorithmus X',
  you: 'Deine Zeit',
  answer: 'Antwort',
  needsScript: 'Diese Abbildung braucht das Skript exact-cover-view.js.',
};
