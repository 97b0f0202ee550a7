import type { TemplateResult } from 'lit';
import { icon } from '../shared/icon.js';
import { DRAWINGS } from './drawings.js';

/** The drawing for an entry of `Category.icons`, or for a value in lower case. */
export function valueIcon(key: string): TemplateResult | undefined {
  // "Snails" and "orange juice" find the snail and the juice.
  const noun = key.slice(key.lastIndexOf(' ') + 1);
  const name = [noun, noun.replace(/s$/, ''), noun.replace(/es$/, '')].find((form) =>
    Object.hasOwn(DRAWINGS, form),
  );
  if (!name) return undefined;
  const drawing = DRAWINGS[name];
  return icon(typeof drawing === 'string' ? [['path', { d: drawing }]] : drawing);
}
