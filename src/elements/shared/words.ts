import { wordsIn } from '../../language/registry.js';
import { common, type CommonWords } from '../../language/en/common.js';

export function commonWords(lang: string): CommonWords {
  return wordsIn('common', common, lang);
}
