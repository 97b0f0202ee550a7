import type { PanelWords } from '../en/view-panels.js';

export const viewPanels: PanelWords = {
  titles: {
    picture: 'Tabuleiro',
    code: 'Código',
    solutions: 'Soluções',
    tree: 'Árvore de busca',
    links: 'Dancing links',
    trace: 'Roteiro',
    settings: 'Opções',
  },

  needs: {
    rank: ['casa', (rank) => `na fileira ${rank}`],
    file: ['casa', (file) => `na vertical ${file}`],
    diagonal: ['casa', (diagonal) => `na diagonal ${diagonal}`],
    cell: ['escolha', (cell) => `de dígito para a célula ${cell}`],
    digitInRow: ['célula', (digit, row) => `para o ${digit} na linha ${row} da grade`],
    digitInColumn: ['célula', (digit, column) => `para o ${digit} na coluna ${column} da grade`],
    digitInBox: ['célula', (digit, box) => `para o ${digit} no bloco ${box}`],
    pair: ['maneira', (pair) => `de pôr o par de ${pair}`],
    place: ['maneira', (place) => `de ocupar o lugar ${place}`],
    piece: ['maneira', (piece) => `de pôr a peça ${piece}`],
    square: ['maneira', (square) => `de ocupar a casa ${square}`],
  },
  left: (count, noun, purpose) =>
    `${count > 1 ? `Restam ${count} ${noun}s` : `${count ? 'Resta uma' : 'Não resta nenhuma'} ${noun}`} ${purpose}`,
  moves: {
    queen: [(square) => `Ponha uma dama em ${square}`, (square) => `tire a dama de ${square}`],
    digit: [
      (digit, cell) => `Escreva ${digit} na célula ${cell}`,
      (digit, cell) => `apague o ${digit} de ${cell}`,
    ],
    given: [
      (digit, cell) => `Escreva o ${digit} dado na célula ${cell}`,
      (digit, cell) => `retire o ${digit} dado de ${cell}`,
    ],
    pair: [
      (pair, one, other) => `Ponha o par de ${pair} nos lugares ${one} e ${other}`,
      (pair) => `tire o par de ${pair}`,
    ],
    piece: [
      (piece, square) => `Ponha a peça ${piece} a partir de ${square}`,
      (piece) => `tire a peça ${piece}`,
    ],
  },
  goals: {
    queens:
      'Ponha damas sem que uma ataque outra. Cada fileira e vertical (coluna primária) pede uma; cada diagonal (secundária), no máximo uma.',
    sudoku:
      'Preencha a grade. Uma linha, como r2c1#3, escreve um dígito numa célula. Uma coluna é uma célula, ou um dígito numa linha, coluna ou bloco.',
    langford:
      'Enfileire os pares, com um dígito entre os 1, dois entre os 2, e assim por diante. A linha 1@2 começa o par de 1 no lugar 2, a coluna @2.',
    polyomino:
      'Preencha o tabuleiro, usando cada peça uma vez. Uma linha põe uma peça, e uma coluna é uma peça ou uma casa.',
  },
  boardSolved: 'o tabuleiro está completo',
  skipGivens: 'Pular os dados',

  lines: {
    search: 'busca:',
    solution: 'se não há coluna aberta: solução; retorne',
    choose: 'escolha uma coluna aberta c',
    'dead-end': 'se c não tem linha: beco sem saída; retorne',
    loop: 'para cada linha r de c:',
    try: 'escolha r, cubra suas colunas, remova as linhas em conflito',
    'rule-out': 'remova as linhas que uma condição descarta',
    broken: 'se nenhuma condição falha:',
    recurse: 'busca',
    backtrack: 'tire r, descubra suas colunas, devolva essas linhas',
  },
  chosenSoFar: 'Escolhas até agora',
  none: 'nenhuma',
  root: 'início',
  tries: 'tentativas',
  leaves: { failed: 'beco sem saída', solved: 'solução' },
  tooLarge: 'Esta matriz é grande demais para isso.',
  needsClassroom: 'Isto precisa do script classroom.js, que não pôde ser carregado.',

  nextPointer: 'Próximo ponteiro',
  lastPointer: 'Voltar um ponteiro',
  pointers: (count) => `Este passo muda ${count} ponteiros.`,
  noPointers: 'Só tentar e retroceder mudam ponteiros.',
  pointer: (at, count, row, column) =>
    `${at} de ${count}: node é a linha ${row} na coluna ${column}.`,

  settings: {
    rule: 'Regra da coluna',
    solutions: 'Encontrar',
    covered: 'Partes cobertas',
    mode: 'Quem escolhe',
  },
  values: {
    fewest: 'Menos linhas',
    leftmost: 'A primeira',
    first: 'Primeira solução',
    all: 'Todas as soluções',
    dim: 'Esmaecer',
    fold: 'Recolher',
    watch: 'O algoritmo',
    choose: 'Você',
  },

  askColumn: 'Escolha uma coluna:',
  askRow: 'Escolha uma linha:',
  takeBack: 'Retroceder',
  finished: 'Você terminou o exercício.',
  refusals: {
    needsColumn: 'Escolha primeiro uma coluna, e depois uma das suas linhas.',
    needsStep: 'Não há o que escolher aqui. Dê antes o próximo passo.',
    needsRow: (column) => `Você está na coluna ${column}. Escolha uma das suas linhas.`,
    covered: (column, row) => `A coluna ${column} já está coberta, pela linha ${row}.`,
    secondary: (column) =>
      `A coluna ${column} é secundária. Ela não precisa ser coberta, e a busca nunca parte dela.`,
    chosen: (row) => `A linha ${row} já foi escolhida.`,
    tried: (row) => `A linha ${row} já foi tentada aqui.`,
    ruledOut: (row) => `A linha ${row} foi descartada por uma condição do problema.`,
    clashes: (row, other, column) =>
      `A linha ${row} não serve: ela conflita com a linha ${other} na coluna ${column}.`,
    elsewhere: (row, column) => `A linha ${row} não serve: ela não tem 1 na coluna ${column}.`,
  },

  copyDlx: 'Copiar como DLX',
  copyTrace: 'Copiar o roteiro',
  printTrace: 'Imprimir o roteiro',
  copied: 'Copiado.',
  notCopied: 'Copie daqui:',
  edit: 'Editar a matriz',
  add: 'Adicionar',
  delete: 'Excluir',
  rename: 'Nome da',
  undo: 'Desfazer',
  redo: 'Refazer',
  nameTaken: 'Cada coluna precisa de um nome só seu.',
};
