import type { EditorWords } from './words.js';

const onLines = (lines: readonly number[]): string =>
  `${lines.length > 1 ? 'nas linhas' : 'na linha'} ${new Intl.ListFormat('pt').format(lines.map(String))}`;

export const PORTUGUESE: EditorWords = {
  locale: 'pt-BR',
  text: 'Seu desafio',
  placeholder: 'Digite ou cole aqui um desafio em inglês.',
  howToWrite:
    'Dê uma linha a cada categoria, como “Pet: cat, fox, zebra”. Depois escreva as pistas, em inglês.',
  line: 'Linha',

  generate: 'Gerar',
  blankPage: 'Página em branco',
  original: 'Texto inicial',
  wouldReplace: 'Isto substitui o que você escreveu.',
  replace: 'Substituir meu texto',
  keep: 'Manter meu texto',
  changedElsewhere: 'Este rascunho foi alterado em outra aba ou em outro editor.',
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
  chose: (word, qualified) =>
    `“${word}” cabe em mais de uma lista. Foi lido como “${qualified}”, o que dá uma única solução.`,
  wrote: 'Seu texto agora diz isso.',
  writeChoices: 'Escrever isso no texto',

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
  directly: (lines) =>
    `Sozinho, “left of” ou “right of” vale para qualquer lugar daquele lado. Com “directly” ${onLines(lines)}, há uma única solução.`,
  writeDirectly: (lines) => `Escrever “directly” ${onLines(lines)}`,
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
  game: 'Jogue',
  noGame: 'O jogo aparece aqui quando o desafio tem uma única solução.',

  publish: 'Publicar',
  copy: {
    embed: 'Copiar código',
    link: 'Copiar link',
    iframe: 'Copiar iframe',
    json: 'Copiar JSON',
    dlx: 'Copiar DLX',
  },
  uses: {
    embed: 'Cole no seu post, como HTML ou em Markdown.',
    link: 'O desafio inteiro está no link.',
    iframe: 'Serve para sites que não permitem scripts.',
    json: 'É o desafio em forma de dados.',
    dlx: 'É o desafio como problema de cobertura exata, no formato de Knuth.',
  },
  outcomes: {
    working: 'Preparando…',
    copied: 'Copiado.',
    refused: 'O navegador não permitiu copiar. Copie o texto da caixa.',
  },
  output: 'Texto para copiar',
  localAddress: (address) =>
    `Seus leitores não têm acesso a ${address}. Coloque esse arquivo no seu site e use o endereço dele.`,
  frameTitle: 'Desafio de lógica',
};
