import { inLanguage, type ByLanguage } from '../../../core/shared/language.js';
import type { Scene } from '../scene.js';

const en = {
  picture: 'Partial solution',
  code: 'Algorithm X',
  solutions: 'Solutions',
  tree: 'Search tree',
  links: 'Dancing links',
  trace: 'Trace',
  settings: 'Settings',

  lines: {
    search: 'search:',
    solution: 'if no column is open: solution; return',
    choose: 'choose an open column c',
    'dead-end': 'if c has no row: dead end; return',
    loop: 'for each row r of c:',
    try: 'choose r, cover its columns, remove the rows that clash',
    'rule-out': 'remove the rows that a condition rules out',
    broken: 'unless a condition is broken:',
    recurse: 'search',
    backtrack: 'take r out, and put all that back',
  },
  chosen: 'Chosen so far',
  none: 'none',
  start: 'start',
  tries: 'tries',
  deadEnd: 'dead end',
  solution: 'solution',
  linksNote: 'An unlinked node keeps its own links (dashed), so it knows its way back.',
  tooLarge: 'This matrix is too large for that.',

  rule: 'Column rule',
  fewest: 'Fewest rows',
  leftmost: 'Leftmost',
  find: 'Find',
  first: 'First solution',
  all: 'All solutions',
  covered: 'Covered parts',
  dim: 'Dim',
  fold: 'Fold away',
  mode: 'Who chooses',
  watch: 'The algorithm',
  choose: 'You',

  askColumn: 'Choose a column:',
  askRow: 'Choose a row:',
  backtrack: 'Backtrack',
  copyDlx: 'Copy as DLX',
  copyTrace: 'Copy the trace',
  printTrace: 'Print the trace',
  copied: 'Copied.',
  notCopied: 'Copy it from here:',
  edit: 'Edit the matrix',
  add: 'Add',
  remove: 'Remove',
};

export type PanelWords = typeof en;

const pt: PanelWords = {
  picture: 'Solução parcial',
  code: 'Algoritmo X',
  solutions: 'Soluções',
  tree: 'Árvore de busca',
  links: 'Dancing links',
  trace: 'Roteiro',
  settings: 'Opções',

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
    backtrack: 'tire r e devolva o que ela removeu',
  },
  chosen: 'Escolhas até agora',
  none: 'nenhuma',
  start: 'início',
  tries: 'tentativas',
  deadEnd: 'beco sem saída',
  solution: 'solução',
  linksNote: 'Um nó desligado guarda suas ligações (tracejadas), e assim sabe voltar.',
  tooLarge: 'Esta matriz é grande demais para isso.',

  rule: 'Regra da coluna',
  fewest: 'Menos linhas',
  leftmost: 'A primeira',
  find: 'Encontrar',
  first: 'Primeira solução',
  all: 'Todas as soluções',
  covered: 'Partes cobertas',
  dim: 'Esmaecer',
  fold: 'Recolher',
  mode: 'Quem escolhe',
  watch: 'O algoritmo',
  choose: 'Você',

  askColumn: 'Escolha uma coluna:',
  askRow: 'Escolha uma linha:',
  backtrack: 'Retroceder',
  copyDlx: 'Copiar como DLX',
  copyTrace: 'Copiar o roteiro',
  printTrace: 'Imprimir o roteiro',
  copied: 'Copiado.',
  notCopied: 'Copie daqui:',
  edit: 'Editar a matriz',
  add: 'Adicionar',
  remove: 'Remover',
};

const WORDS: ByLanguage<PanelWords> = { en, pt };

export function panelWords({ language }: Scene): PanelWords {
  return inLanguage(WORDS, language);
}
