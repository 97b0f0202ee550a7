import type { ClassroomWords } from '../en/view-classroom.js';

export const viewClassroom: ClassroomWords = {
  buildStart: (columns) =>
    `Primeiro anote o que é preciso: ${columns}. Depois, cada passo acrescenta uma linha, que é uma escolha.`,
  buildRow: (row, columns, meaning) =>
    `${meaning ? `${meaning}. Essa escolha é a linha ${row}, que` : `A linha ${row}`} marca com 1 ${columns}.`,
  built: 'A matriz está completa.',

  raceStart: 'Duas regras de escolha da coluna percorrem a mesma matriz, passo a passo.',
  tried: (tries, solutions, amount) =>
    `${amount(tries, 'tentativa')} e ${amount(solutions, 'solução', 'soluções')}`,
  progress: (rule, tried, hasEnded) =>
    `${rule}: ${hasEnded ? `terminou, com ${tried}` : `${tried} até agora`}.`,
  level: 'nível',
  firstTries: (count) => `As primeiras ${count} tentativas`,
  estimated: (steps) => `Passos para achar todas: cerca de ${steps} (estimativa)`,

  unfinished: 'O exercício não foi terminado.',
  keptRule: 'Cada coluna escolhida tinha o menor número de linhas.',
  leftRule: (steps, areSeveral) =>
    `${areSeveral ? 'Nos passos' : 'No passo'} ${steps}, era possível escolher uma coluna com menos linhas.`,
  later: (count) => `mais ${count}`,
  copyTranscript: 'Copiar a transcrição',
  copyLink: 'Copiar o link',
  replayFinished: 'Reprise de um exercício terminado.',
  replayUnfinished: 'Reprise de um exercício não terminado.',
  closeReplay: 'Fechar a reprise',
  otherProblem: 'Este link é de um exercício sobre outro problema, e não pode ser revisto aqui.',

  yourProblem: 'Seu problema',
  typeProblem: 'Digite uma matriz, conjuntos, DLX, um sudoku, ou um tabuleiro e suas peças.',
  format: 'Formato',
  anyFormat: 'Automático',
  formats: {
    dlx: 'DLX',
    matrix: 'Matriz',
    sets: 'Conjuntos',
    sudoku: 'Sudoku',
    polyomino: 'Poliminós',
  },
  readAs: (format) => `Lido como: ${format}.`,
  mode: 'Na figura',
  modes: {
    watch: 'Assistir',
    compare: 'Duas regras',
    build: 'Linha a linha',
    exercise: 'Exercício: primeira solução',
    'exercise-all': 'Exercício: todas as soluções',
  },
  expected: 'Soluções esperadas',
  counting: 'Contando as soluções…',
  solutionCount: (count, amount) => amount(count, 'solução', 'soluções'),
  countStopped: (found) => `${found} até agora. A busca é longa demais para terminar aqui.`,
  asExpected: (found) => `${found}, como esperado.`,
  tooFew: (found, expected) =>
    `Faltam soluções: o problema tem ${found}, e deveria ter ${expected}. Procure uma linha esquecida, ou um 1 a mais.`,
  tooMany: (expected, number, rows) =>
    `Uma solução a mais: o problema deveria ter ${expected}, e a solução ${number} é ${rows}. Confira também as anteriores.`,
  showSolution: 'Mostrar',
  copyDraftLink: 'Copiar um link para isto',
  linkCopied: 'Link copiado.',
  startOver: 'Voltar ao início',
};
