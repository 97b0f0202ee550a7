import { wordsIn } from '../shared/language-registry.js';
import { editor, type EditorWords } from '../../locales/en/editor.js';
import { game, type GameWords } from '../../locales/en/game.js';

export type Words = GameWords & EditorWords;

export function editorWords(lang: string): Words {
  return { ...wordsIn('game', game, lang), ...wordsIn('editor', editor, lang) };
}
