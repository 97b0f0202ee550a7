import type { CommonWords } from '../en/common.js';

export const common: CommonWords = {
  loading: 'Wird geladen',
  reload: 'Seite neu laden',
  notLoaded: 'Das ließ sich nicht laden. Lade die Seite neu, um es noch einmal zu versuchen.',
  notSaved: 'Dein Fortschritt wird nicht gespeichert.',
};
