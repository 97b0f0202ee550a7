import type { PanelWords } from '../en/view-panels.js';

const PLURALS: Readonly<Partial<Record<string, string>>> = {
  Schritt: 'Schritte',
  Möglichkeit: 'Möglichkeiten',
};

/** Of a noun that the view counts. All but these two take -n. */
export const pluralOf = (noun: string): string => PLURALS[noun] ?? `${noun}n`;

export const viewPanels: PanelWords = {
  titles: {
    picture: 'Brett',
    code: 'Code',
    solutions: 'Lösungen',
    tree: 'Suchbaum',
    links: 'Dancing Links',
    trace: 'Protokoll',
    settings: 'Einstellungen',
  },

  // Every noun is feminine.
  needs: {
    rank: ['Stelle', (rank) => `in Reihe ${rank}`],
    file: ['Stelle', (file) => `auf Linie ${file}`],
    diagonal: ['Stelle', (diagonal) => `auf Diagonale ${diagonal}`],
    cell: ['Ziffer', (cell) => `für Zelle ${cell}`],
    digitInRow: ['Zelle', (digit, row) => `für die ${digit} in Gitterzeile ${row}`],
    digitInColumn: ['Zelle', (digit, column) => `für die ${digit} in Gitterspalte ${column}`],
    digitInBox: ['Zelle', (digit, box) => `für die ${digit} in Block ${box}`],
    pair: ['Lage', (pair) => `für das ${pair}er-Paar`],
    place: ['Möglichkeit', (place) => `für Platz ${place}`],
    piece: ['Lage', (piece) => `für Teil ${piece}`],
    square: ['Möglichkeit', (square) => `für Feld ${square}`],
  },
  left: (count, noun, purpose) =>
    `${count > 1 ? `Es bleiben ${count} ${pluralOf(noun)}` : `Es bleibt ${count ? 'eine' : 'keine'} ${noun}`} ${purpose}`,
  moves: {
    queen: [
      (square) => `Stelle eine Dame auf ${square}`,
      (square) => `Nimm die Dame von ${square}`,
    ],
    digit: [
      (digit, cell) => `Schreibe ${digit} in Zelle ${cell}`,
      (digit, cell) => `Lösche die ${digit} in ${cell}`,
    ],
    given: [
      (digit, cell) => `Schreibe die vorgegebene ${digit} in Zelle ${cell}`,
      (digit, cell) => `Lösche die vorgegebene ${digit} in ${cell}`,
    ],
    pair: [
      (pair, one, other) => `Lege das ${pair}er-Paar auf die Plätze ${one} und ${other}`,
      (pair) => `Entferne das ${pair}er-Paar`,
    ],
    piece: [
      (piece, square) => `Lege Teil ${piece} ab Feld ${square}`,
      (piece) => `Entferne Teil ${piece}`,
    ],
  },
  goals: {
    queens:
      'Setze Damen, die einander nicht angreifen: eine je Reihe und Linie (primäre Spalten), höchstens eine je Diagonale (sekundär).',
    sudoku:
      'Fülle das Gitter. Eine Zeile wie r2c1#3 schreibt eine Ziffer in eine Zelle. Eine Spalte ist eine Zelle oder eine Ziffer je Zeile, Spalte oder Block.',
    langford:
      'Reihe die Paare auf: eine Ziffer zwischen den Einsen, zwei zwischen den Zweien usw. Zeile 1@2 beginnt die Einsen auf Platz 2, der Spalte @2.',
    polyomino:
      'Fülle das Brett mit jedem Teil genau einmal. Eine Zeile legt ein Teil, und eine Spalte ist ein Teil oder ein Feld.',
  },
  boardSolved: 'Das Brett ist vollständig',
  skipGivens: 'Vorgaben überspringen',

  lines: {
    search: 'suche:',
    solution: 'falls keine Spalte offen ist: Lösung; zurück',
    choose: 'wähle eine offene Spalte c',
    'dead-end': 'falls c keine Zeile hat: Sackgasse; zurück',
    loop: 'für jede Zeile r von c:',
    try: 'wähle r, überdecke ihre Spalten, entferne störende Zeilen',
    'rule-out': 'entferne Zeilen, die eine Bedingung ausschließt',
    broken: 'sofern keine Bedingung verletzt ist:',
    recurse: 'suche',
    backtrack: 'nimm r heraus, decke ihre Spalten auf, hole die Zeilen zurück',
  },
  chosenSoFar: 'Bisher gewählt',
  none: 'keine',
  root: 'Start',
  tries: 'Versuche',
  leaves: { failed: 'Sackgasse', solved: 'Lösung' },
  tooLarge: 'Dafür ist diese Matrix zu groß.',
  needsClassroom: 'Das Skript classroom.js, das dafür gebraucht wird, ließ sich nicht laden.',

  nextPointer: 'Nächster Zeiger',
  lastPointer: 'Voriger Zeiger',
  pointers: (count) => `Dieser Schritt ändert ${count} Zeiger.`,
  noPointers: 'Nur ein Versuch oder ein Rückschritt ändert Zeiger.',
  pointer: (at, count, row, column) =>
    `${at} von ${count}: node ist Zeile ${row} in Spalte ${column}.`,

  settings: {
    rule: 'Spaltenregel',
    solutions: 'Gesucht',
    covered: 'Überdeckte Teile',
    mode: 'Wer wählt',
  },
  values: {
    fewest: 'Wenigste Zeilen',
    leftmost: 'Ganz links',
    first: 'Erste Lösung',
    all: 'Alle Lösungen',
    dim: 'Abblenden',
    fold: 'Einklappen',
    watch: 'Der Algorithmus',
    choose: 'Du',
  },

  askColumn: 'Wähle eine Spalte:',
  askRow: 'Wähle eine Zeile:',
  takeBack: 'Rückschritt',
  finished: 'Du hast die Übung beendet.',
  refusals: {
    needsColumn: 'Wähle zuerst eine Spalte und dann eine ihrer Zeilen.',
    needsStep: 'Hier gibt es nichts zu wählen. Mach zuerst den nächsten Schritt.',
    needsRow: (column) => `Du bist bei Spalte ${column}. Wähle eine ihrer Zeilen.`,
    covered: (column, row) => `Spalte ${column} ist schon von Zeile ${row} überdeckt.`,
    secondary: (column) =>
      `Spalte ${column} ist sekundär. Sie muss nicht überdeckt werden, also verzweigt die Suche dort nie.`,
    chosen: (row) => `Zeile ${row} ist schon gewählt.`,
    tried: (row) => `Zeile ${row} wurde hier schon probiert.`,
    ruledOut: (row) => `Eine Bedingung des Rätsels schließt Zeile ${row} aus.`,
    clashes: (row, other, column) =>
      `Zeile ${row} geht nicht: Sie stößt in Spalte ${column} mit Zeile ${other} zusammen.`,
    elsewhere: (row, column) => `Zeile ${row} geht nicht: Sie hat keine 1 in Spalte ${column}.`,
  },

  copyDlx: 'Als DLX kopieren',
  copyTrace: 'Protokoll kopieren',
  printTrace: 'Protokoll drucken',
  copied: 'Kopiert.',
  notCopied: 'Kopiere es von hier:',
  edit: 'Matrix bearbeiten',
  add: 'Hinzufügen:',
  delete: 'Löschen:',
  rename: 'Name von',
  undo: 'Rückgängig',
  redo: 'Wiederholen',
  nameTaken: 'Jede Spalte braucht einen eigenen Namen.',
};
