import type { Difficulty } from '../../../core/shared/difficulty.js';
import type { ByLanguage } from '../../../core/shared/language.js';

/** The words that every game needs. */
export interface GameWords {
  readonly undo: string;
  readonly redo: string;
  readonly restart: string;
  readonly undone: string;
  readonly redone: string;
  readonly restarted: string;
  readonly hint: string;
  readonly showSolver: string;
  readonly hideSolver: string;
  readonly newPuzzle: string;
  readonly wouldLoseWork: string;
  readonly start: string;
  readonly keepPlaying: string;
  readonly close: string;
  readonly effects: string;
  readonly music: string;
  readonly time: string;
  readonly hideClock: string;
  readonly showClock: string;
  readonly size: string;
  readonly level: string;
  readonly difficulties: Readonly<Record<Difficulty, string>>;
  readonly solvedIn: (time: string) => string;
  readonly withHints: (hints: number) => string;
}

export const GAME_WORDS: ByLanguage<GameWords> = {
  en: {
    undo: 'Undo',
    redo: 'Redo',
    restart: 'Restart',
    undone: 'Undone.',
    redone: 'Redone.',
    restarted: 'Restarted. Undo brings your work back.',
    hint: 'Hint',
    showSolver: 'Show solver',
    hideSolver: 'Hide solver',
    newPuzzle: 'New puzzle',
    wouldLoseWork: 'Your work on this puzzle will be lost.',
    start: 'Start',
    keepPlaying: 'Keep playing',
    close: 'Close',
    effects: 'Sound effects',
    music: 'Music',
    time: 'Time',
    hideClock: 'Hide the clock',
    showClock: 'Show the clock',
    size: 'Size',
    level: 'Level',
    difficulties: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
    solvedIn: (time) => `Solved in ${time}!`,
    withHints: (hints) => (hints ? `With ${hints} hint${hints > 1 ? 's' : ''}.` : 'With no hints.'),
  },
  pt: {
    undo: 'Desfazer',
    redo: 'Refazer',
    restart: 'Recomeçar',
    undone: 'Desfeito.',
    redone: 'Refeito.',
    restarted: 'Jogo reiniciado. Desfazer traz tudo de volta.',
    hint: 'Dica',
    showSolver: 'Ver o algoritmo',
    hideSolver: 'Ocultar algoritmo',
    newPuzzle: 'Novo desafio',
    wouldLoseWork: 'Seu progresso neste desafio será perdido.',
    start: 'Começar',
    keepPlaying: 'Continuar jogando',
    close: 'Fechar',
    effects: 'Efeitos sonoros',
    music: 'Música',
    time: 'Tempo',
    hideClock: 'Ocultar o relógio',
    showClock: 'Mostrar o relógio',
    size: 'Tamanho',
    level: 'Nível',
    difficulties: { easy: 'Fácil', medium: 'Médio', hard: 'Difícil', expert: 'Especialista' },
    solvedIn: (time) => `Resolvido em ${time}!`,
    withHints: (hints) => (hints ? `Com ${hints} dica${hints > 1 ? 's' : ''}.` : 'Sem dicas.'),
  },
};
