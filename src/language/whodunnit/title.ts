import { tagsOf } from '../registry.js';

const TITLES = new Map(Object.entries({ pt: 'Quem foi?', es: '¿Quién fue?', de: 'Wer war’s?' }));

/** The topic's name in a menu, which must not load the rest of its words. */
export function whodunnitTitle(lang: string): string {
  return TITLES.get(tagsOf(lang)[0]) ?? 'Whodunnit';
}
