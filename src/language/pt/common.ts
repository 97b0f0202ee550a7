import type { CommonWords } from '../en/common.js';

export const common: CommonWords = {
  loading: 'Carregando',
  reload: 'Recarregar a página',
  notLoaded: 'Não foi possível carregar. Recarregue a página para tentar de novo.',
  notSaved: 'Seu progresso não está sendo salvo.',
};
