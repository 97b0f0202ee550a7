import type { CommonWords } from '../en/common.js';

export const common: CommonWords = {
  loading: 'Cargando',
  tryAgain: 'Reintentar',
  notLoaded: 'No se ha podido cargar. Comprueba la conexión y vuelve a intentarlo.',
  notSaved: 'Tu progreso no se está guardando.',
};
