import { wordsIn } from '../../language/registry.js';
import { editor, type EditorWords } from '../../language/en/editor.js';
import { game, type GameWords } from '../../language/en/game.js';

export type Words = GameWords & EditorWords;

export function editorWords(lang: string): Words {
  return { ...wordsIn('game', game, lang), ...wordsIn('editor', editor, lang) };
}
