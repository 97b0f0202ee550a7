import { wordsIn } from '../../core/shared/language-registry.js';
import { common, type CommonWords } from '../../locales/en/common.js';

export function commonWords(lang: string): CommonWords {
  return wordsIn('common', common, lang);
}
