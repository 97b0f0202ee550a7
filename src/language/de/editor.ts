import type { EditorWords } from '../en/editor.js';

const inClues = (clues: readonly string[]): string =>
  `${clues.length > 1 ? 'in den Hinweisen' : 'in Hinweis'} ${new Intl.ListFormat('de').format(clues)}`;

export const editor: EditorWords = {
  locale: 'de',
  text: 'Dein Rätsel',
  placeholder: 'Schreibe hier ein Rätsel oder füge eines ein: als Text, Link oder Einbettungscode.',
  howToWrite:
    'Gib jeder Kategorie eine Zeile, etwa „Tier: Katze, Fuchs, Zebra“. Schreibe dann die Hinweise in deinen eigenen Worten, in jeder Sprache.',
  line: 'Zeile',
  clueLabel: (number) => `Hinweis ${number}`,

  houses: 'Häuser',
  categories: 'Kategorien',
  topic: 'Thema',
  generate: 'Erzeugen',
  blankPage: 'Leere Seite',
  original: 'Ausgangstext',
  wouldReplace: 'Das ersetzt, was du geschrieben hast.',
  replace: 'Meinen Text ersetzen',
  keep: 'Meinen Text behalten',
  changedElsewhere: 'Dieser Entwurf wurde in einem anderen Tab oder Editor geändert.',
  otherVersion: 'Es gibt eine andere Fassung dieses Entwurfs, aus einem anderen Tab oder Besuch.',
  openOther: 'Die andere Fassung öffnen',
  bringBack: 'Meine Fassung zurückholen',

  diagnosis: 'Diagnose',
  checking: 'Wird geprüft …',
  empty: 'Noch nichts geschrieben',
  noLists: 'Die Listen fehlen',
  listsNote: 'Ein Rätsel braucht für jede Kategorie eine Zeile mit all ihren Werten.',
  likelyLists:
    'Nach deinem Text sind es wohl diese. Füge sie ein, korrigiere sie und fülle jedes „…“ aus.',
  blankLists: 'Füge diese Zeilen ein und überschreibe jedes „…“.',
  insertLists: 'Diese Listen einfügen',
  fillBlank: 'Schreibe einen Wert an die Stelle von „…“.',
  faults: (count) => (count > 1 ? `${count} Dinge sind zu beheben` : 'Eine Sache ist zu beheben'),
  more: (count) => `Und ${count} mehr.`,

  none: 'Keine Lösung',
  clash: (count) =>
    count > 1
      ? `Diese ${count} Hinweise können nicht zugleich stimmen:`
      : 'Dieser Hinweis kann nicht stimmen:',
  proven: {
    smallest: 'Keine kleinere Auswahl von Hinweisen widerspricht sich.',
    irreducible:
      'Für diesen Widerspruch ist jeder davon nötig. Die Suche hat vorzeitig aufgehört, also kann es einen kleineren geben.',
    clashing:
      'Die Suche hat vorzeitig aufgehört, also sind manche vielleicht nicht am Widerspruch beteiligt.',
  },
  many: 'Viele Lösungen',
  solutions: (count) => `${count} Lösungen`,
  stillOpen: 'Noch offen:',
  moreMayBeOpen: 'Die Suche hat vorzeitig aufgehört, also kann noch mehr offen sein.',
  wouldSettle: (count) =>
    count > 1
      ? `Diese ${count} Hinweise würden es entscheiden:`
      : 'Dieser Hinweis würde es entscheiden:',
  wouldNarrow: 'Es fehlen noch mehrere Hinweise. Dieser wäre ein Anfang:',
  addClues: (count) => (count > 1 ? 'Diese Hinweise hinzufügen' : 'Diesen Hinweis hinzufügen'),
  directly: (clues) =>
    `Ein bloßes „left of“ oder „right of“ heißt: irgendwo auf dieser Seite. Mit „directly“ ${inClues(clues)} gibt es genau eine Lösung.`,
  writeDirectly: (clues) => `„directly“ ${inClues(clues)} ergänzen`,
  unique: 'Eine Lösung',
  beyondHints: 'Es braucht längere Überlegungen, als die Tipps erklären können.',
  spare: (count) =>
    count > 1
      ? 'Einen beliebigen dieser Hinweise könntest du weglassen:'
      : 'Diesen Hinweis könntest du weglassen:',
  noSpare: 'Jeder Hinweis wird gebraucht.',
  moreMayBeSpare: 'Die Suche hat aufgehört, bevor sie jeden Hinweis einmal weggelassen hatte.',
  solution: 'Die Lösung',
  undecided: 'Zu schwer zu prüfen',
  undecidedNote:
    'Die Suche hat aufgehört, bevor sie die Zahl der Lösungen kannte. Das Rätsel lässt sich trotzdem spielen und ist gelöst, wenn alle Hinweise erfüllt sind. Ein Hinweis, der einen Wert festlegt, würde helfen.',

  understanding: 'So wurde es gelesen',
  notUnderstood: 'Nicht verstanden',
  onlyStory: 'Als Teil der Geschichte gelesen',
  game: 'Spiel es',
  noGame: 'Das Spiel erscheint hier, sobald nichts mehr zu beheben ist.',

  isThisAnswer: 'Ist das deine Lösung?',
  followsFromGuesses: 'Manches wurde nicht sicher gelesen. Diese Lösung folgt daraus:',
  yesAnswer: 'Ja, das ist meine Lösung',
  noAnswer: 'Nein, ich gebe meine ein',
  guessed: (count) =>
    count > 1
      ? `Bei diesen ${count} Hinweisen wurde geraten:`
      : 'Bei diesem Hinweis wurde geraten:',
  unread: (count) =>
    count > 1
      ? `Diese ${count} Hinweise wurden nicht verstanden:`
      : 'Dieser Hinweis wurde nicht verstanden:',
  needsAnswer: 'Deine Lösung fehlt noch',
  needsAnswerNote:
    'Mit deiner Lösung lässt sich das Spiel prüfen und gewinnen. Du musst keinen Hinweis umformulieren.',
  asRead: {
    none: 'So, wie sie gelesen wurden, haben die Hinweise keine Lösung.',
    many: 'So, wie sie gelesen wurden, haben die Hinweise mehrere Lösungen. Vielleicht wurde beim Raten etwas übersehen, oder es fehlt ein Hinweis.',
  },
  confirmed: 'Durch deine Lösung bestätigt',
  confirmedNote:
    'Das Geratene führt genau zu deiner Lösung. Das Spiel hat also alle Tipps und den Algorithmus.',
  byAnswer: 'Es gilt deine Lösung',
  byAnswerNote:
    'Das Spiel lässt sich prüfen und gewinnen, und die Tipps nutzen die sicheren Hinweise. Für alle Tipps und den Algorithmus sage, was die folgenden Hinweise bedeuten.',
  misread: (count) =>
    count > 1
      ? `Diese ${count} Hinweise wurden falsch gelesen. So widersprechen sie deiner Lösung:`
      : 'Dieser Hinweis wurde falsch gelesen. So widerspricht er deiner Lösung:',
  againstAnswer: 'Hinweise und Lösung widersprechen sich',
  falseInAnswer: (count) =>
    count > 1
      ? `Diese ${count} Hinweise stimmen in deiner Lösung nicht:`
      : 'Dieser Hinweis stimmt in deiner Lösung nicht:',
  enterAnswer: 'Lösung eingeben',
  changeAnswer: 'Andere Lösung eingeben',
  answerTitle: 'Deine Lösung',
  answerNote: 'Drücke zweimal auf ein Feld, um ein ✓ zu setzen. Wer spielt, sieht das nie.',
  housesAreOptional: 'Hat dein Rätsel keine Häuser, lass deren Felder leer.',
  entered: {
    partial: 'Markiere, was zusammengehört, bis nur eine Möglichkeit bleibt.',
    contradictory: 'Diese Markierungen widersprechen sich.',
    whole: 'Die Lösung ist vollständig.',
  },
  saveAnswer: 'Lösung speichern',
  onPaper:
    'Ohne deine Lösung wird es wie auf Papier veröffentlicht: Man kann das Gitter ausfüllen, aber nicht prüfen, keine Tipps bekommen und nicht gewinnen.',

  noClues: 'Bereit für Hinweise',
  noCluesNote: 'Schreibe eigene unter die Listen, oder lass sie unten für dich schreiben.',
  writer: 'Hinweise vom Editor schreiben lassen',
  setAnswer: 'Lösung festlegen',
  anyPart: 'Setze ein ✓, wo es dir wichtig ist. Der Rest wird für dich gewählt.',
  clueKindsLabel: 'Arten von Hinweisen',
  clueKinds: {
    matches: 'Ist oder ist nicht',
    choices: 'Entweder … oder',
    order: 'Vor und nach',
    groups: 'Gruppen',
    bounds: 'Mindestens, höchstens',
    conditions: 'Wenn … dann',
    counts: 'Wie viele',
    sums: 'Summen',
    rings: 'Im Kreis',
    liars: 'Jemand lügt',
  },
  writeClues: 'Hinweise schreiben',
  nextPuzzle: 'Rätsel für nächste Woche',
  wroteClues: (count) =>
    count === 0
      ? 'Es fehlt kein Hinweis.'
      : count > 1
        ? `${count} Hinweise wurden geschrieben.`
        : 'Ein Hinweis wurde geschrieben.',
  otherLevel: (level) => `Mit diesen Listen und Hinweisen ist die Stufe „${level}“.`,
  keepClue: 'Behalten',
  keepNote: '„Hinweise schreiben“ ersetzt alle, die du nicht behältst. Die Lösung bleibt.',
  swapClue: (number) => `Hinweis ${number} austauschen`,
  rewordClue: (number) => `Hinweis ${number} umformulieren`,
  rewordTitle: 'Sag es auf deine Art',
  mustMean: 'Es muss bedeuten',
  ownWords: 'Deine Worte',
  notOneClue: 'Das würde nicht als ein Hinweis gelesen. Versuche es mit einem einzigen Satz.',

  explain: (number) => `Sagen, was Hinweis ${number} bedeutet`,
  formTitle: (number) => `Was bedeutet Hinweis ${number}?`,
  modes: { pick: 'Auswählen', write: 'Schreiben' },
  factLabel: (number) => `Aussage ${number}`,
  valueLabel: (number) => `Wert ${number}`,
  kindLabel: 'Beziehung',
  kinds: {
    same: 'gehört zu',
    either: 'gehört zu genau einem von',
    neither: 'gehört zu keinem von',
    pairs: 'und Wert 2 verteilen sich auf 3 und 4',
    'all-different': 'und diese sind alle verschieden',
    among: 'gehört zu einem von',
    before: 'ist links von oder weniger als',
    after: 'ist rechts von oder mehr als',
    apart: 'hat einen Abstand zu',
    'just-before': 'ist direkt links von oder vor',
    'just-after': 'ist direkt rechts von oder nach',
    'next-to': 'ist neben',
    opposite: 'ist gegenüber von',
    first: 'kommt zuerst oder hat am wenigsten',
    last: 'kommt zuletzt oder hat am meisten',
    'at-end': 'ist an einem Ende',
    between: 'ist zwischen',
    'between-in-order': 'ist, in dieser Reihenfolge, zwischen',
    sum: 'ergibt eine Summe mit',
    ratio: 'ist ein Vielfaches von',
  },
  orderLabel: 'Verglichen nach',
  whichOrder: 'Nach welcher Liste wird hier verglichen?',
  makeOrder: (list) => `${list} (zur Reihenfolge machen)`,
  becomesOrder: (list, values) =>
    `„${list}“ wird zur Reihenfolge, so wie du sie aufgezählt hast: ${values}.`,
  numbers: {
    gap: 'Um genau',
    minGap: 'Um mindestens',
    maxGap: 'Um höchstens',
    min: 'Mindestens',
    max: 'Höchstens',
    amount: 'Summe',
    factor: 'Mal',
  },
  denied: 'Stimmt nicht',
  moreValues: 'Einen Wert hinzufügen',
  fewerValues: 'Den letzten Wert entfernen',
  addFact: 'Eine Aussage hinzufügen',
  removeFact: 'Die letzte Aussage entfernen',
  joiningLabel: 'Für diese Aussagen gilt',
  joinings: {
    all: 'alle sind wahr',
    any: 'mindestens eine ist wahr',
    one: 'genau eine ist wahr',
    if: 'ist die erste wahr, dann auch die übrigen',
  },
  sentenceLabel: 'Die Bedeutung in einfachem Englisch',
  readAs: 'Gelesen als',
  meaningIsFalse: 'Das stimmt in deiner Lösung nicht.',
  picksAreGuessed:
    'Diese Auswahl ist nur geraten. Prüfe sie, und füge für alles Weitere im Hinweis eine Aussage hinzu.',
  meaningIsHidden: 'Wer spielt, sieht nur deinen eigenen Satz.',
  saveMeaning: 'Speichern',
  saveAndNext: 'Speichern und weiter',
  removeMeaning: 'Die Bedeutung entfernen',
  cancel: 'Abbrechen',

  assistant: 'Von einem Assistenten lesen lassen',
  assistantNote:
    'Jeder Chat-Assistent kann sagen, was deine Hinweise bedeuten, in jeder Sprache. Der Editor prüft seine Antwort, und du bestätigst jeden Hinweis. Deine Sätze bleiben, wie sie sind.',
  ask: 'Den Assistenten fragen',
  stopAsking: 'Anhalten',
  waiting: 'In Arbeit …',
  copyPrompt: 'Anfrage kopieren',
  pasteToAssistant: 'Füge sie in den Chat ein und bring die Antwort zurück.',
  replyLabel: 'Die Antwort des Assistenten',
  checkReply: 'Antwort prüfen',
  assistantFailed: 'Das hat nicht geklappt.',
  replyHasFaults: 'Die Antwort stimmt noch nicht',
  copyFeedback: 'Rückmeldung kopieren',
  confirmTitle: 'Ist das die Bedeutung jedes Hinweises?',
  yourClue: 'Dein Hinweis',
  confirmNote: 'Ein Assistent kann sich irren. Du kannst jeden Hinweis später noch korrigieren.',
  confirm: 'Ja, diese Bedeutungen verwenden',
  discard: 'Verwerfen',

  publish: 'Veröffentlichen',
  moreWays: 'Mehr',
  formats: {
    embed: 'Code kopieren',
    link: 'Link kopieren',
    iframe: 'iframe kopieren',
    file: 'Als HTML speichern',
    print: 'Arbeitsblatt drucken',
    solution: 'Lösungsweg kopieren',
    json: 'JSON kopieren',
    dlx: 'DLX kopieren',
  },
  uses: {
    embed: 'Füge ihn in deinen Beitrag ein, als HTML oder in Markdown.',
    link: 'Das ganze Rätsel steckt im Link.',
    iframe: 'Das ist für eine Website, die keine Skripte erlaubt.',
    file: 'Die Datei liegt in deinen Downloads. Sie läuft von der Festplatte und von jeder Website.',
    print: 'Ist die Lösung bekannt, steht sie auf der letzten Seite des Arbeitsblatts.',
    solution:
      'Das ist der Lösungsweg als Beitrag, mit dem Gitter nach jedem Absatz. Füge ihn als HTML oder in Markdown ein.',
    json: 'Das ist das Rätsel als Daten.',
    dlx: 'Das ist das Rätsel als Problem der exakten Überdeckung, in Knuths Format.',
  },
  options: {
    title: 'Optionen des Spiels',
    hints: 'Tipps',
    check: 'Prüfen',
    solver: 'Algorithmus',
    lang: 'Bedienung auf',
    scheme: 'Farben',
    asPage: 'Wie die Seite',
    light: 'Hell',
    dark: 'Dunkel',
  },
  outcomes: {
    copied: 'Kopiert.',
    refused: 'Der Browser hat das Kopieren nicht erlaubt. Kopiere es aus dem Feld.',
  },
  output: 'Text zum Kopieren',
  localAddress: (address) =>
    `Deine Leser können ${address} nicht erreichen. Stelle die Website dieses Editors online und kopiere von dort, oder nutze „Als HTML speichern“.`,
  noImagesInLink:
    'Ein Rätsel aus einem Link zeigt keine Bilder, nur ihre Namen. Der Code zum Einbetten zeigt sie.',
  noGamePage: (address) =>
    `Die Datei ließ sich nicht erstellen, weil ${address} nicht geladen wurde.`,
  untitled: 'Logikrätsel',
};
