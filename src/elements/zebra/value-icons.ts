import type { TemplateResult } from 'lit';
import { AddOn } from '../shared/add-ons.js';
import { icon } from '../shared/icon.js';
import { DRAWINGS, THINGS } from './drawings.js';
import type * as ThingsModule from './thing-drawings.js';

/** An add-on, since the game that fetches it and the part that draws it may be of two scripts. */
const things = new AddOn<typeof ThingsModule>('zebra-thing-drawings');

/** The drawing for an entry of `Category.icons`, or for a value in lower case. */
export function valueIcon(key: string): TemplateResult | undefined {
  const drawings: typeof DRAWINGS = { ...DRAWINGS, ...things.module?.THING_DRAWINGS };
  const name = nameAmong(Object.keys(drawings), key);
  if (!name) return undefined;
  const drawing = drawings[name];
  return icon(typeof drawing === 'string' ? [['path', { d: drawing }]] : drawing);
}

/** Fetches what `valueIcon` lacks for these keys. A game plays on without it if it fails to come. */
export async function loadIcons(keys: readonly string[]): Promise<void> {
  if (keys.some((key) => nameAmong(THINGS, key)))
    await import('./thing-drawings.js').then(
      (module) => things.provide(module),
      () => undefined,
    );
}

/** "Snails" and "orange juice" find the snail and the juice. */
function nameAmong(names: readonly string[], key: string): string | undefined {
  const noun = key.slice(key.lastIndexOf(' ') + 1);
  return [noun, noun.replace(/s$/, ''), noun.replace(/es$/, '')].find((form) =>
    names.includes(form),
  );
}
