import type { CommonWords } from '../en/common.js';

export const common: CommonWords = {
  loading: 'Wird geladen',
  tryAgain: 'Erneut versuchen',
  notLoaded: 'Das ließ sich nicht laden. Prüfe die Verbindung und versuche es noch einmal.',
  notSaved: 'Dein Fortschritt wird nicht gespeichert.',
};
