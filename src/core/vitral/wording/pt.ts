import type { Wording } from './wording.js';

const COLORS = { red: 'vermelho', yellow: 'amarelo', green: 'verde', blue: 'azul', purple: 'roxo' };

/** Brazilian Portuguese. */
export const pt: Wording = {
  row: 'linha',
  col: 'coluna',
  window: 'janela toda',
  tray: 'bandeja',
  theTray: 'A bandeja',
  die: (color, pips) => `${pips} ${COLORS[color]}`,
  rules: {
    'cell-color': ({ color }) => `o dado deve ser ${COLORS[color]}`,
    'cell-value': ({ value }) => `o dado deve ser um ${value}`,
    'color-count': ({ color, count }) => {
      if (count < 2) return `${count ? 'exatamente 1' : 'nenhum'} dado é ${COLORS[color]}`;
      return `exatamente ${count} dados são ${color === 'blue' ? 'azui' : COLORS[color]}s`;
    },
    'colors-unique': () => 'as cores são todas diferentes',
    sum: ({ value }) => `a soma dos números é ${value}`,
    'values-unique': () => 'os números são todos diferentes',
    ascending: () => 'cada número é maior que o anterior',
    descending: () => 'cada número é menor que o anterior',
    'colors-same': () => 'os dados são todos de uma só cor',
    'value-none': ({ value }) => `nenhum dado é um ${value}`,
    'values-below': ({ value }) => `todo número é menor que ${value}`,
    'values-above': ({ value }) => `todo número é maior que ${value}`,
    'adjacent-colors-differ': () => 'dados com um lado em comum têm cores diferentes',
    'adjacent-values-differ': () => 'dados com um lado em comum têm números diferentes',
    'lines-colors-unique': () => 'nenhuma cor se repete em linha ou coluna alguma',
    'lines-values-unique': () => 'nenhum número se repete em linha ou coluna alguma',
  },
};
