import type { EditorWords } from '../en/editor.js';

const inClues = (clues: readonly string[]): string =>
  `${clues.length > 1 ? 'en las pistas' : 'en la pista'} ${new Intl.ListFormat('es').format(clues)}`;

export const editor: EditorWords = {
  locale: 'es',
  text: 'Tu acertijo',
  placeholder: 'Escribe aquí un acertijo, o pega uno: como texto, enlace o código para insertar.',
  howToWrite:
    'Dale una línea a cada categoría, como «Mascota: gato, zorro, cebra». Luego escribe las pistas con tus palabras, en cualquier idioma.',
  line: 'Línea',
  clueLabel: (number) => `Pista ${number}`,

  houses: 'Casas',
  categories: 'Categorías',
  topic: 'Tema',
  generate: 'Generar',
  blankPage: 'Página en blanco',
  original: 'Texto inicial',
  wouldReplace: 'Esto sustituye lo que has escrito.',
  replace: 'Sustituir mi texto',
  keep: 'Conservar mi texto',
  changedElsewhere: 'Este borrador se ha cambiado en otra pestaña u otro editor.',
  otherVersion: 'Hay otra versión de este borrador, de otra pestaña u otra visita.',
  openOther: 'Abrir la otra versión',
  bringBack: 'Recuperar mi versión',

  diagnosis: 'Diagnóstico',
  checking: 'Comprobando…',
  empty: 'Todavía no hay nada escrito',
  noLists: 'Faltan las listas',
  listsNote: 'Un acertijo necesita una línea por categoría, con todos sus valores.',
  likelyLists: 'Por tu texto, parecen estas. Insértalas, corrígelas y rellena cada «…».',
  blankLists: 'Inserta estas líneas y escribe sobre cada «…».',
  insertLists: 'Insertar estas listas',
  fillBlank: 'Escribe un valor en lugar de «…».',
  faults: (count) => (count > 1 ? `${count} cosas que corregir` : 'Una cosa que corregir'),
  more: (count) => `Y ${count} más.`,

  none: 'Sin solución',
  clash: (count) =>
    count > 1
      ? `Estas ${count} pistas no pueden ser ciertas a la vez:`
      : 'Esta pista no puede ser cierta:',
  proven: {
    smallest: 'Ningún conjunto menor de pistas se contradice.',
    irreducible:
      'Todas hacen falta para esta contradicción. La búsqueda se detuvo antes de tiempo, así que puede haber otra menor.',
    clashing:
      'La búsqueda se detuvo antes de tiempo, así que puede que alguna no intervenga en la contradicción.',
  },
  many: 'Muchas soluciones',
  solutions: (count) => `${count} soluciones`,
  stillOpen: 'Sigue sin decidir:',
  moreMayBeOpen: 'La búsqueda se detuvo antes de tiempo, así que puede quedar más sin decidir.',
  wouldSettle: (count) =>
    count > 1 ? `Estas ${count} pistas lo resolverían:` : 'Esta pista lo resolvería:',
  wouldNarrow: 'Faltan varias pistas más. Esta sería un comienzo:',
  addClues: (count) => (count > 1 ? 'Añadir estas pistas' : 'Añadir esta pista'),
  directly: (clues) =>
    `«left of» o «right of», sin más, significa en cualquier lugar de ese lado. Con «directly» ${inClues(clues)}, hay una sola solución.`,
  writeDirectly: (clues) => `Escribir «directly» ${inClues(clues)}`,
  unique: 'Una solución',
  beyondHints: 'Exige un razonamiento más largo de lo que los consejos pueden explicar.',
  spare: (count) =>
    count > 1 ? 'Podrías quitar una cualquiera de estas pistas:' : 'Podrías quitar esta pista:',
  noSpare: 'Todas las pistas hacen falta.',
  moreMayBeSpare: 'La búsqueda se detuvo antes de probar a quitar cada pista.',
  solution: 'La solución',
  undecided: 'Demasiado difícil de comprobar',
  undecidedNote:
    'La búsqueda se detuvo antes de saber cuántas soluciones hay. El acertijo se puede jugar, y se gana al cumplir todas las pistas. Ayudaría una pista que coloque un valor.',

  understanding: 'Cómo se ha leído',
  notUnderstood: 'No se ha entendido',
  onlyStory: 'Leída como parte de la historia',
  game: 'Juégalo',
  noGame: 'El juego aparece aquí cuando no queda nada que corregir.',

  isThisAnswer: '¿Es esta tu solución?',
  followsFromGuesses: 'Parte de la lectura no es segura. De ella sale esta solución:',
  yesAnswer: 'Sí, es mi solución',
  noAnswer: 'No, quiero poner la mía',
  guessed: (count) =>
    count > 1
      ? `Estas ${count} pistas se leyeron con una suposición:`
      : 'Esta pista se leyó con una suposición:',
  unread: (count) =>
    count > 1 ? `Estas ${count} pistas no se entendieron:` : 'Esta pista no se entendió:',
  needsAnswer: 'Falta tu solución',
  needsAnswerNote:
    'Con tu solución, el juego se puede revisar y ganar. No hace falta reescribir ninguna pista.',
  asRead: {
    none: 'Tal como se leyeron, las pistas no tienen solución.',
    many: 'Tal como se leyeron, las pistas tienen varias soluciones. Quizá una suposición pasó algo por alto, o falta una pista.',
  },
  confirmed: 'Confirmado por tu solución',
  confirmedNote:
    'Las suposiciones llevan justo a tu solución, así que el juego tiene todos los consejos y el algoritmo.',
  byAnswer: 'Se juega con tu solución',
  byAnswerNote:
    'El juego se puede revisar y ganar, y los consejos usan las pistas seguras. Para tener todos los consejos y el algoritmo, di qué significan las pistas de abajo.',
  misread: (count) =>
    count > 1
      ? `Estas ${count} pistas se leyeron mal. Leídas así, son falsas en tu solución:`
      : 'Esta pista se leyó mal. Leída así, es falsa en tu solución:',
  againstAnswer: 'Las pistas y tu solución no coinciden',
  falseInAnswer: (count) =>
    count > 1
      ? `Estas ${count} pistas son falsas en tu solución:`
      : 'Esta pista es falsa en tu solución:',
  enterAnswer: 'Poner la solución',
  changeAnswer: 'Poner otra solución',
  answerTitle: 'Tu solución',
  answerNote: 'Pulsa dos veces una casilla para ponerle un ✓. Quien juega nunca ve esto.',
  housesAreOptional: 'Si tu acertijo no tiene casas, deja sus casillas en blanco.',
  entered: {
    partial: 'Marca lo que va junto, hasta que quede una sola posibilidad.',
    contradictory: 'Estas marcas se contradicen.',
    whole: 'La solución está completa.',
  },
  saveAnswer: 'Guardar la solución',
  onPaper:
    'Sin tu solución, se publica como en papel: se puede marcar la cuadrícula, pero no revisar, pedir consejos ni ganar.',

  noClues: 'Listo para las pistas',
  noCluesNote: 'Escribe las tuyas bajo las listas, o pide abajo que se escriban solas.',
  writer: 'Deja que el editor escriba pistas',
  setAnswer: 'Fijar la solución',
  anyPart: 'Pon un ✓ en lo que te importe. El resto se elige por ti.',
  clueKindsLabel: 'Tipos de pista',
  clueKinds: {
    matches: 'Es o no es',
    choices: 'O bien… o bien',
    order: 'Antes y después',
    groups: 'Grupos',
    bounds: 'Al menos, como mucho',
    conditions: 'Si… entonces',
    counts: 'Cuántos',
    sums: 'Sumas',
    rings: 'En círculo',
    liars: 'Alguien miente',
  },
  writeClues: 'Escribir las pistas',
  nextPuzzle: 'El de la próxima semana',
  wroteClues: (count) =>
    count === 0
      ? 'No hacen falta más pistas.'
      : count > 1
        ? `Se escribieron ${count} pistas.`
        : 'Se escribió una pista.',
  otherLevel: (level) => `Con estas listas y pistas, el nivel es «${level}».`,
  keepClue: 'Conservar',
  keepNote: '«Escribir las pistas» reemplaza las que no conserves, y deja la solución como está.',
  swapClue: (number) => `Cambiar la pista ${number} por otra`,
  rewordClue: (number) => `Reescribir la pista ${number}`,
  rewordTitle: 'Dilo a tu manera',
  mustMean: 'Tiene que significar',
  ownWords: 'Tus palabras',
  notOneClue: 'Eso no se leería como una sola pista. Prueba con una sola frase.',

  explain: (number) => `Decir qué significa la pista ${number}`,
  formTitle: (number) => `¿Qué significa la pista ${number}?`,
  modes: { pick: 'Elegirlo', write: 'Escribirlo' },
  factLabel: (number) => `Afirmación ${number}`,
  valueLabel: (number) => `Valor ${number}`,
  kindLabel: 'Relación',
  kinds: {
    same: 'va con',
    either: 'va solo con uno de',
    neither: 'no va con ninguno de',
    pairs: 'y el valor 2 se emparejan con el 3 y el 4',
    'all-different': 'y estos son todos distintos',
    among: 'va con uno de',
    before: 'está a la izquierda de, o es menor que',
    after: 'está a la derecha de, o es mayor que',
    apart: 'está a cierta distancia de',
    'just-before': 'está justo a la izquierda o antes de',
    'just-after': 'está justo a la derecha o después de',
    'next-to': 'está al lado de',
    opposite: 'está enfrente de',
    first: 'es el primero, o el menor',
    last: 'es el último, o el mayor',
    'at-end': 'está en un extremo',
    between: 'está entre',
    'between-in-order': 'está entre, en este orden',
    sum: 'suma un total con',
    ratio: 'es múltiplo de',
  },
  orderLabel: 'Comparados por',
  whichOrder: '¿Según qué lista se compara?',
  makeOrder: (list) => `${list} (convertir en un orden)`,
  becomesOrder: (list, values) =>
    `«${list}» pasa a ser un orden, tal como lo escribiste: ${values}.`,
  numbers: {
    gap: 'Diferencia exacta',
    minGap: 'Diferencia mínima',
    maxGap: 'Diferencia máxima',
    min: 'Al menos',
    max: 'Como mucho',
    amount: 'Total',
    factor: 'Veces',
  },
  denied: 'No es cierto',
  moreValues: 'Añadir un valor',
  fewerValues: 'Quitar el último valor',
  addFact: 'Añadir una afirmación',
  removeFact: 'Quitar la última afirmación',
  joiningLabel: 'De estas afirmaciones',
  joinings: {
    all: 'todas son ciertas',
    any: 'al menos una es cierta',
    one: 'exactamente una es cierta',
    if: 'si la primera es cierta, las demás también',
  },
  sentenceLabel: 'Su significado en inglés sencillo',
  readAs: 'Se lee como',
  meaningIsFalse: 'Esto es falso en tu solución.',
  picksAreGuessed:
    'Esta selección es solo una suposición. Revísala y añade una afirmación por cada otra cosa que diga la pista.',
  meaningIsHidden: 'Los jugadores solo ven tu propia frase.',
  saveMeaning: 'Guardar',
  saveAndNext: 'Guardar y seguir',
  removeMeaning: 'Quitar el significado',
  cancel: 'Cancelar',

  assistant: 'Que lo lea un asistente',
  assistantNote:
    'Cualquier asistente de chat puede decir qué significan tus pistas, en cualquier idioma. El editor comprueba su respuesta, y tú confirmas cada pista. Tus frases no cambian.',
  ask: 'Preguntar al asistente',
  stopAsking: 'Parar',
  waiting: 'Trabajando…',
  copyPrompt: 'Copiar la petición',
  pasteToAssistant: 'Pégala en el chat y trae la respuesta.',
  replyLabel: 'La respuesta del asistente',
  checkReply: 'Comprobar la respuesta',
  assistantFailed: 'No ha funcionado.',
  replyHasFaults: 'La respuesta aún no está bien',
  copyFeedback: 'Copiar las correcciones',
  confirmTitle: '¿Es esto lo que significa cada pista?',
  yourClue: 'Tu pista',
  confirmNote: 'Un asistente puede equivocarse. Después podrás corregir cualquier pista.',
  confirm: 'Sí, usar estos significados',
  discard: 'Descartar',

  publish: 'Publicar',
  moreWays: 'Más',
  formats: {
    embed: 'Copiar código',
    link: 'Copiar enlace',
    iframe: 'Copiar iframe',
    file: 'Guardar como HTML',
    print: 'Imprimir ficha',
    solution: 'Copiar resolución',
    json: 'Copiar JSON',
    dlx: 'Copiar DLX',
  },
  uses: {
    embed: 'Pégalo en tu entrada, como HTML o en Markdown.',
    link: 'El acertijo entero va en el enlace.',
    iframe: 'Sirve para un sitio que no admite scripts.',
    file: 'El archivo está en tus descargas. Funciona desde el disco o desde cualquier sitio.',
    print: 'Si se conoce la solución, está en la última página de la ficha.',
    solution:
      'Es la resolución como una entrada, con la cuadrícula tras cada párrafo. Pégala como HTML o en Markdown.',
    json: 'Es el acertijo en forma de datos.',
    dlx: 'Es el acertijo como problema de cobertura exacta, en el formato de Knuth.',
  },
  options: {
    title: 'Opciones del juego',
    hints: 'Consejos',
    check: 'Revisar',
    solver: 'Algoritmo',
    lang: 'Controles en',
    scheme: 'Colores',
    asPage: 'Como la página',
    light: 'Claros',
    dark: 'Oscuros',
  },
  outcomes: {
    copied: 'Copiado.',
    refused: 'El navegador no ha permitido copiar. Cópialo del recuadro.',
  },
  output: 'Texto para copiar',
  localAddress: (address) =>
    `Tus lectores no pueden acceder a ${address}. Publica el sitio de este editor y copia desde allí, o usa «Guardar como HTML».`,
  noImagesInLink:
    'Un acertijo abierto desde un enlace no muestra imágenes, solo sus nombres. El código para insertar sí las muestra.',
  noGamePage: (address) => `No se ha podido crear el archivo, porque ${address} no se ha cargado.`,
  untitled: 'Acertijo de lógica',
};
