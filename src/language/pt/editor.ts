import type { EditorWords } from '../en/editor.js';

const inClues = (clues: readonly string[]): string =>
  `${clues.length > 1 ? 'nas pistas' : 'na pista'} ${new Intl.ListFormat('pt').format(clues)}`;

export const editor: EditorWords = {
  locale: 'pt-BR',
  text: 'Seu desafio',
  placeholder: 'Digite aqui um desafio, ou cole um: como texto, link ou código.',
  howToWrite:
    'Dê uma linha a cada categoria, como “Animal: gato, raposa, zebra”. Depois escreva as pistas com as suas palavras, em qualquer idioma.',
  line: 'Linha',
  clueLabel: (number) => `Pista ${number}`,

  houses: 'Casas',
  categories: 'Categorias',
  topic: 'Tema',
  generate: 'Gerar',
  blankPage: 'Página em branco',
  original: 'Texto inicial',
  wouldReplace: 'Isto substitui o que você escreveu.',
  replace: 'Substituir meu texto',
  keep: 'Manter meu texto',
  changedElsewhere: 'Este rascunho foi alterado em outra aba ou em outro editor.',
  otherVersion: 'Há outra versão deste rascunho, de outra aba ou de outra visita.',
  openOther: 'Abrir a outra versão',
  bringBack: 'Recuperar minha versão',

  diagnosis: 'Diagnóstico',
  checking: 'Verificando…',
  empty: 'Nada escrito ainda',
  noLists: 'Faltam as listas',
  listsNote: 'Um desafio precisa de uma linha para cada categoria, com todos os seus valores.',
  likelyLists: 'Pelo seu texto, devem ser estas. Insira as listas, corrija-as e preencha cada “…”.',
  blankLists: 'Insira este modelo e escreva no lugar de cada “…”.',
  insertLists: 'Inserir estas listas',
  fillBlank: 'Digite um valor no lugar de “…”.',
  faults: (count) => (count > 1 ? `${count} pontos a corrigir` : 'Um ponto a corrigir'),
  more: (count) => `E mais ${count}.`,

  none: 'Sem solução',
  clash: (count) =>
    count > 1
      ? `Estas ${count} pistas não podem ser verdadeiras ao mesmo tempo:`
      : 'Esta pista não pode ser verdadeira:',
  proven: {
    smallest: 'Nenhum conjunto menor de pistas entra em conflito.',
    irreducible:
      'Todas fazem parte deste conflito. A busca parou antes do fim, então pode haver um menor.',
    clashing: 'A busca parou antes do fim, então algumas podem não fazer parte do conflito.',
  },
  many: 'Muitas soluções',
  solutions: (count) => `${count} soluções`,
  stillOpen: 'Ainda em aberto:',
  moreMayBeOpen: 'A busca parou antes do fim, então pode haver mais em aberto.',
  wouldSettle: (count) =>
    count > 1 ? `Estas ${count} pistas resolveriam:` : 'Esta pista resolveria:',
  wouldNarrow: 'Faltam várias pistas. Esta seria um começo:',
  addClues: (count) => (count > 1 ? 'Adicionar estas pistas' : 'Adicionar esta pista'),
  directly: (clues) =>
    `Sozinho, “left of” ou “right of” vale para qualquer lugar daquele lado. Com “directly” ${inClues(clues)}, há uma única solução.`,
  writeDirectly: (clues) => `Escrever “directly” ${inClues(clues)}`,
  unique: 'Uma única solução',
  beyondHints: 'Ele exige um raciocínio mais longo do que as dicas conseguem explicar.',
  spare: (count) =>
    count > 1 ? 'Você pode tirar qualquer uma destas pistas:' : 'Você pode tirar esta pista:',
  noSpare: 'Todas as pistas são necessárias.',
  moreMayBeSpare: 'A busca parou antes de testar se cada pista é necessária.',
  solution: 'A solução',
  undecided: 'Difícil demais para verificar',
  undecidedNote:
    'A busca parou antes de saber quantas soluções existem. Ainda dá para jogar: vence quem satisfizer todas as pistas. Uma pista que fixe um valor ajudaria.',

  understanding: 'Como foi lido',
  notUnderstood: 'Não foi entendida',
  onlyStory: 'Lida como parte da história',
  game: 'Jogue',
  noGame: 'O jogo aparece aqui quando não houver mais nada a corrigir.',

  isThisAnswer: 'Esta é a sua resposta?',
  followsFromGuesses: 'Parte da leitura é incerta. Dela sai esta solução:',
  yesAnswer: 'Sim, é a minha resposta',
  noAnswer: 'Não, quero marcar a minha',
  guessed: (count) =>
    count > 1
      ? `Estas ${count} pistas foram lidas por suposição:`
      : 'Esta pista foi lida por suposição:',
  unread: (count) =>
    count > 1 ? `Estas ${count} pistas não foram entendidas:` : 'Esta pista não foi entendida:',
  needsAnswer: 'Falta a sua resposta',
  needsAnswerNote:
    'Com a sua resposta, dá para conferir e vencer o jogo. Não é preciso reescrever nenhuma pista.',
  asRead: {
    none: 'Do jeito que foram lidas, as pistas não têm solução.',
    many: 'Do jeito que foram lidas, as pistas têm várias soluções. Uma suposição pode ter deixado passar algo, ou pode faltar uma pista.',
  },
  confirmed: 'Confirmado pela sua resposta',
  confirmedNote:
    'As suposições levam exatamente à sua resposta, então o jogo tem todas as dicas e o resolvedor.',
  byAnswer: 'Vale a sua resposta',
  byAnswerNote:
    'Dá para conferir e vencer, e as dicas usam as pistas lidas com certeza. Para ter todas as dicas e o resolvedor, diga o que significam as pistas abaixo.',
  misread: (count) =>
    count > 1
      ? `Estas ${count} pistas foram mal lidas. Lidas assim, são falsas na sua resposta:`
      : 'Esta pista foi mal lida. Lida assim, é falsa na sua resposta:',
  againstAnswer: 'As pistas e a sua resposta não batem',
  falseInAnswer: (count) =>
    count > 1
      ? `Estas ${count} pistas são falsas na sua resposta:`
      : 'Esta pista é falsa na sua resposta:',
  enterAnswer: 'Marcar a resposta',
  changeAnswer: 'Marcar outra resposta',
  answerTitle: 'A sua resposta',
  answerNote: 'Toque duas vezes numa célula para pôr um ✓. Quem joga nunca vê isto.',
  housesAreOptional: 'Se o seu desafio não tem casas, deixe as células delas em branco.',
  entered: {
    partial: 'Marque o que fica junto, até sobrar uma só possibilidade.',
    contradictory: 'Estas marcas se contradizem.',
    whole: 'A resposta está completa.',
  },
  saveAnswer: 'Salvar a resposta',
  onPaper:
    'Sem a sua resposta, ele é publicado como no papel: dá para marcar a grade, mas não para conferir, pedir dicas ou vencer.',

  noClues: 'Pronto para as pistas',
  noCluesNote:
    'Escreva as suas abaixo das listas, ou peça aqui embaixo que sejam escritas para você.',
  writer: 'Deixe o editor escrever pistas',
  setAnswer: 'Definir a resposta',
  anyPart: 'Ponha um ✓ no que importa para você. O resto é escolhido pelo editor.',
  clueKindsLabel: 'Tipos de pista',
  clueKinds: {
    matches: 'É ou não é',
    choices: 'Ou… ou',
    order: 'Antes e depois',
    groups: 'Grupos',
    bounds: 'No mínimo, no máximo',
    conditions: 'Se… então',
    counts: 'Quantos',
    sums: 'Somas',
    rings: 'Em círculo',
    liars: 'Alguém mente',
  },
  writeClues: 'Escrever as pistas',
  nextPuzzle: 'O da próxima semana',
  wroteClues: (count) =>
    count === 0
      ? 'Não falta nenhuma pista.'
      : count > 1
        ? `${count} pistas foram escritas.`
        : 'Uma pista foi escrita.',
  otherLevel: (level) => `Com estas listas e pistas, o nível é “${level}”.`,
  keepClue: 'Manter',
  keepNote: '“Escrever as pistas” troca as que você não mantiver, e deixa a resposta como está.',
  swapClue: (number) => `Trocar a pista ${number} por outra`,
  rewordClue: (number) => `Reescrever a pista ${number}`,
  rewordTitle: 'Diga do seu jeito',
  mustMean: 'Precisa significar',
  ownWords: 'As suas palavras',
  notOneClue: 'Isso não seria lido como uma só pista. Tente uma única frase.',

  explain: (number) => `Dizer o que a pista ${number} significa`,
  formTitle: (number) => `O que a pista ${number} significa?`,
  modes: { pick: 'Escolher', write: 'Escrever' },
  factLabel: (number) => `Afirmação ${number}`,
  valueLabel: (number) => `Valor ${number}`,
  kindLabel: 'Relação',
  kinds: {
    same: 'vai com',
    either: 'vai com só um entre',
    neither: 'não vai com nenhum entre',
    pairs: 'e o valor 2 fazem pares com 3 e 4',
    'all-different': 'e estes são todos diferentes',
    among: 'vai com um entre',
    before: 'fica à esquerda, ou é menor',
    after: 'fica à direita, ou é maior',
    apart: 'fica a certa distância de',
    'just-before': 'fica logo à esquerda, ou antes',
    'just-after': 'fica logo à direita, ou depois',
    'next-to': 'fica ao lado de',
    opposite: 'fica em frente a',
    first: 'é o primeiro, ou o menor',
    last: 'é o último, ou o maior',
    'at-end': 'fica em uma das pontas',
    between: 'fica entre',
    'between-in-order': 'fica entre, nesta ordem',
    sum: 'soma um total com',
    ratio: 'é múltiplo de',
  },
  orderLabel: 'Comparando por',
  whichOrder: 'A comparação é por qual lista?',
  makeOrder: (list) => `${list} (transformar em ordem)`,
  becomesOrder: (list, values) =>
    `“${list}” passa a ser uma ordem, como você a escreveu: ${values}.`,
  numbers: {
    gap: 'Por exatamente',
    minGap: 'Por no mínimo',
    maxGap: 'Por no máximo',
    min: 'No mínimo',
    max: 'No máximo',
    amount: 'Total',
    factor: 'Vezes',
  },
  denied: 'É falso',
  moreValues: 'Adicionar um valor',
  fewerValues: 'Tirar o último valor',
  addFact: 'Adicionar afirmação',
  removeFact: 'Tirar a última afirmação',
  joiningLabel: 'Destas afirmações',
  joinings: {
    all: 'todas valem',
    any: 'ao menos uma vale',
    one: 'exatamente uma vale',
    if: 'se a primeira vale, as outras também',
  },
  sentenceLabel: 'O significado, em inglês simples',
  readAs: 'Lida como',
  meaningIsFalse: 'Isto é falso na sua resposta.',
  picksAreGuessed:
    'Estas escolhas são só um palpite. Confira, e acrescente uma afirmação para cada outra coisa que a pista diz.',
  meaningIsHidden: 'Quem joga só vê a sua frase.',
  saveMeaning: 'Salvar',
  saveAndNext: 'Salvar e seguir',
  removeMeaning: 'Tirar o significado',
  cancel: 'Cancelar',

  assistant: 'Pedir a um assistente',
  assistantNote:
    'Qualquer assistente de chat pode dizer o que suas pistas significam, em qualquer língua. O editor verifica a resposta, e você confirma cada pista. Suas frases ficam como estão.',
  ask: 'Perguntar ao assistente',
  stopAsking: 'Parar',
  waiting: 'Aguarde…',
  copyPrompt: 'Copiar prompt',
  pasteToAssistant: 'Cole no chat e traga a resposta.',
  replyLabel: 'A resposta do assistente',
  checkReply: 'Verificar resposta',
  assistantFailed: 'Não deu certo.',
  replyHasFaults: 'A resposta ainda não está certa',
  copyFeedback: 'Copiar correções',
  confirmTitle: 'É isto que cada pista significa?',
  yourClue: 'Sua pista',
  confirmNote: 'Um assistente pode errar. Você ainda pode corrigir qualquer pista depois.',
  confirm: 'Sim, usar estes significados',
  discard: 'Descartar',

  publish: 'Publicar',
  moreWays: 'Mais',
  formats: {
    embed: 'Copiar código',
    link: 'Copiar link',
    iframe: 'Copiar iframe',
    file: 'Salvar como HTML',
    print: 'Imprimir folha',
    solution: 'Copiar resolução',
    json: 'Copiar JSON',
    dlx: 'Copiar DLX',
  },
  uses: {
    embed: 'Cole no seu post, como HTML ou em Markdown.',
    link: 'O desafio inteiro está no link.',
    iframe: 'Serve para sites que não permitem scripts.',
    file: 'O arquivo está nos seus downloads. Ele abre do disco, ou de qualquer site.',
    print: 'Se a resposta é conhecida, o gabarito está na última página da folha.',
    solution:
      'É a resolução como um post, com a grade depois de cada parágrafo. Cole como HTML ou em Markdown.',
    json: 'É o desafio em forma de dados.',
    dlx: 'É o desafio como problema de cobertura exata, no formato de Knuth.',
  },
  options: {
    title: 'Opções do jogo',
    hints: 'Dicas',
    check: 'Conferir',
    solver: 'Resolvedor',
    lang: 'Controles em',
    scheme: 'Cores',
    asPage: 'Como a página',
    light: 'Claras',
    dark: 'Escuras',
  },
  outcomes: {
    copied: 'Copiado.',
    refused: 'O navegador não permitiu copiar. Copie o texto da caixa.',
  },
  output: 'Texto para copiar',
  localAddress: (address) =>
    `Seus leitores não têm acesso a ${address}. Publique o site deste editor e copie de lá, ou use “Salvar como HTML”.`,
  noImagesInLink:
    'Um desafio aberto por link não mostra imagens, só os nomes. O código de incorporação mostra.',
  noGamePage: (address) => `Não foi possível criar o arquivo, porque ${address} não carregou.`,
  untitled: 'Desafio de lógica',
};
