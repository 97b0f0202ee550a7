// Checks the words that a site brings: a topic or a language of its own.
import { readJson } from '../../core/shared/json.js';
import { checkTopic } from '../../language/topics/check-topic.js';
import type { Topic } from '../../language/topics/topic.js';

export { addLanguage } from '../../language/zebra/add-language.js';

/** From data, or from JSON text. */
export function readOwnTopic(given: unknown): Topic {
  return checkTopic(typeof given === 'string' ? readJson(given) : given);
}
