import { html, svg, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { DRAWINGS } from './drawings.js';

/** Light enough for dark lines and lettering on top, in either colour scheme. */
const PAINTS: Readonly<Record<string, string>> = {
  red: '#f58f8a',
  orange: '#fbb877',
  yellow: '#f9e27d',
  green: '#9bd8a0',
  blue: '#92bdf5',
  purple: '#c2a3ee',
  pink: '#fbc2de',
  white: '#ffffff',
  ivory: '#f8f1d9',
  cream: '#fbeec8',
  beige: '#e6d7bd',
  brown: '#c9a283',
  black: '#8d8f99',
  grey: '#c3c6cc',
  gray: '#c3c6cc',
  silver: '#dadee4',
  gold: '#ebc860',
  lime: '#cdec8b',
  teal: '#7fcfc6',
  cyan: '#a3e8f0',
  indigo: '#a0a3ee',
  violet: '#d7b0f2',
};

/** The drawing for an entry of `Category.icons`, or for a value in lower case. */
export function valueIcon(key: string): TemplateResult | undefined {
  // "Snails" and "orange juice" find the snail and the juice.
  const noun = key.slice(key.lastIndexOf(' ') + 1);
  const name = [noun, noun.replace(/s$/, ''), noun.replace(/es$/, '')].find((form) =>
    Object.hasOwn(DRAWINGS, form),
  );
  if (!name) return undefined;
  const drawing = DRAWINGS[name];
  return html`<svg
    class="icon"
    aria-hidden="true"
    viewBox="0 0 24 24"
    width="24"
    height="24"
    fill="none"
    stroke="currentColor"
    stroke-width="2"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    ${typeof drawing === 'string' ? svg`<path d=${drawing} />` : drawing.map(shape)}
  </svg>`;
}

/** The pastel CSS colour for a colour word in lower case. */
export function valuePaint(key: string): string | undefined {
  return Object.hasOwn(PAINTS, key) ? PAINTS[key] : undefined;
}

/** Our drawings are made of paths and circles alone. */
function shape([tag, { d, cx, cy, r }]: IconNode[number]): TemplateResult {
  return tag === 'circle' ? svg`<circle cx=${cx} cy=${cy} r=${r} />` : svg`<path d=${d} />`;
}
