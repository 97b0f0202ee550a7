import type { CommonWords } from '../en/common.js';

export const common: CommonWords = {
  loading: 'Cargando',
  reload: 'Recargar la página',
  notLoaded: 'No se ha podido cargar. Recarga la página para volver a intentarlo.',
  notSaved: 'Tu progreso no se está guardando.',
};
