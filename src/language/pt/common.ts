import type { CommonWords } from '../en/common.js';

export const common: CommonWords = {
  loading: 'Carregando',
  tryAgain: 'Tentar de novo',
  notLoaded: 'Não foi possível carregar. Verifique a conexão e tente de novo.',
  notSaved: 'Seu progresso não está sendo salvo.',
};
