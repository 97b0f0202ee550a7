import type { ZebraWords } from '../en/zebra.js';

export const zebra: ZebraWords = {
  grid: 'Logikgitter',
  gridKeys:
    'Pfeiltasten bewegen. Die Leertaste ändert eine Markierung; X streicht, O bestätigt und Entf löscht. ' +
    'Bild ab führt zum nächsten Block, C zu den Hinweisen und zurück, und S liest die bisherigen Antworten vor.',
  looks: {
    blank: 'leer',
    no: 'gestrichen',
    crossed: 'gestrichen',
    yes: 'bestätigt',
    'pencil-no': 'mit Bleistift gestrichen',
    'pencil-yes': 'mit Bleistift bestätigt',
  },
  wrong: 'falsch',
  ticked: 'abgehakt',
  supposed: { yes: 'als wahr angenommen', no: 'als falsch angenommen' },
  blocks: 'Blöcke des Gitters',
  block: (rows, columns) => `${rows} und ${columns}`,
  alsoCrossedOut: (cells) => `Außerdem gestrichen: ${cells}.`,
  ruledOutCells: (count) => `${count} Feld${count > 1 ? 'er' : ''} gestrichen.`,
  figureStep: (step, steps) => `Schritt ${step} von ${steps}`,

  clues: 'Hinweise',
  clueCount: (count) => `${count} insgesamt`,
  clueOf: (clue, count) => `Hinweis ${clue} von ${count}`,
  clueNumber: (clue) => `Hinweis ${clue}`,
  clueKeys: 'Pfeiltasten bewegen. Die Leertaste streicht einen Hinweis durch. C führt zum Gitter.',
  clueStates: { open: 'offen', satisfied: 'erfüllt', broken: 'verletzt' },

  street: 'Deine Straße',
  table: 'Dein Tisch',
  answers: 'Antworten',
  answer: 'Die Lösung',
  answerKey: 'Lösungen',
  pupilName: 'Name',
  placed: (count, all) => `${count} von ${all} gesetzt`,
  nothingYet: 'noch nichts',
  oneOf: (values) => (values.length > 0 ? `möglich: ${values.join(', ')}` : 'nichts ist übrig'),
  place: (value) => `${value} setzen`,
  ruleOut: (value) => `${value} streichen`,

  check: 'Prüfen',
  nothingToCheck: 'Es gibt noch nichts zu prüfen.',
  allRight: 'Bis jetzt stimmt jede Markierung.',
  mistakes: (count) =>
    count > 1 ? `${count} Markierungen sind falsch:` : 'Eine Markierung ist falsch:',
  wrongMark: { yes: (cell) => `der Haken bei ${cell}.`, no: (cell) => `das Kreuz bei ${cell}.` },
  notQuite: 'Fast. Alle Plätze sind besetzt, aber etwas stimmt nicht.',
  cannotCheck: 'Dieses Rätsel ist zu schwer zu prüfen. Erfülle alle Hinweise, dann gewinnst du.',
  pencil: 'Bleistift',
  inkPencil: 'Bleistift mit Tinte nachziehen',
  erasePencil: 'Bleistift wegradieren',

  canTakeBack: 'Ich kann genau diese zurücknehmen.',
  tookBack: 'Die Markierung ist weg, und alle anderen sind geblieben.',
  cluesGiveNoMore: 'Die Hinweise, die ich lesen kann, verraten mir nichts mehr.',
  beyondHints: 'Ab hier braucht es längere Überlegungen, als ein Tipp erklären kann.',
  reveal: 'Ich kann ein Feld aufdecken.',
  revealed: (cell) => `Aufgedeckt: ${cell}.`,
  walkThrough: 'Lösungsweg',
  walkStart:
    'Das ist der ganze Lösungsweg, vom leeren Gitter an. Deine Markierungen bleiben erhalten.',
  next: 'Nächster Schritt',
  play: 'Abspielen',
  pause: 'Anhalten',

  views: { grid: 'Gitter', street: 'Straße', table: 'Tisch', answers: 'Tabelle' },
  enlarge: 'Fenster füllen',
  shrink: 'Zurück zur Seite',
  solverAtWork:
    'Algorithmus X probiert jeden Wert an jedem Platz und kehrt um, wenn ein Hinweis verletzt ist.',
  solverTime: (time) => `Algorithmus X braucht ${time}.`,
  autoCross: 'Ein ✓ streicht den Rest seiner Zeile und Spalte',
  liveClues: 'Zeigen, welche Hinweise erfüllt oder verletzt sind',
  printAnswer: 'Die Lösung auf eine zweite Seite drucken',
  print: 'Drucken',
  copyLink: 'Link kopieren',
  linkCopied: 'Der Link zu diesem Rätsel ist kopiert.',
  link: 'Link zu diesem Rätsel',
  houses: 'Häuser',
  categories: 'Kategorien',
  topic: 'Thema',
  gaveLevel: (level) =>
    `Diese Größe erreicht die gewünschte Stufe nicht. Die Stufe ist deshalb: ${level}.`,
  onPaper: (clues: readonly number[]): string =>
    `Dieses Rätsel spielt sich wie auf Papier, ohne Prüfen und Tipps. An den Autor: ${clues.length > 1 ? 'Die Hinweise' : 'Hinweis'} ${clues.join(', ')} ${clues.length > 1 ? 'ließen' : 'ließ'} sich nicht sicher lesen. Schreibe „Answer:“ unter die Hinweise, mit einer Zeile je Person.`,
  howToMark: 'Tippe einmal für ✗ und zweimal für ✓.',
  howToPlace: 'Tippe auf ein Feld, um etwas zu setzen oder auszuschließen.',
  noGame:
    'Dieser Teil zeigt ein <zebra-puzzle>. Setze ihn in eines hinein oder nenne eines mit for="id".',
};
