import { html, type TemplateResult } from 'lit';
import { colorOf, markOf, type Color, type Die } from '../../../core/vitral/die.js';

/** Each colour has a shape, drawn about the pen's position. A die of any colour has round pips. */
const SHAPES: Readonly<Record<Color | 'clear', string>> = {
  red: 'm0 10c-17-11-8-25 0-16c8-9 17 5 0 16z',
  yellow: 'm0-11 3.4 6.8 7.6 1.1-5.5 5.4 1.3 7.5-6.8-3.6-6.8 3.6 1.3-7.5-5.5-5.4 7.6-1.1z',
  green: 'm0-10 10.5 18.5h-21z',
  blue: 'm0-11 9.5 11-9.5 11-9.5-11z',
  purple: 'm-8-8h16v16h-16z',
  clear: 'm-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0',
};

/** Where the pips of 1 to 6 stand, on a three by three grid in reading order. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

/** The face of a die. Without pips it is any number, and shows its colour's shape in outline. */
export function face(color?: Color, pips?: number): TemplateResult {
  const shape = SHAPES[color ?? 'clear'];
  const spots = [...(PIPS[(pips ?? 0) - 1] ?? (color ? '4' : ''))].map(Number);
  const path = spots.map(
    (at) => `M${((at % 3) - 1) * 23} ${(Math.floor(at / 3) - 1) * 23}${shape}`,
  );
  const box = pips === undefined ? 18 : pips === 1 ? 30 : 43;
  return html`<svg
    class=${pips ? 'pips' : 'emblem'}
    viewBox="${-box} ${-box} ${2 * box} ${2 * box}"
    aria-hidden="true"
  >
    <path d=${path.join('')} />
  </svg>`;
}

/** A small die, as it stands in a glyph. With no colour or pips it is any die, and shows a "?". */
export function tile(color?: Color, pips?: number): TemplateResult {
  const content = (color ?? pips) ? face(color, pips) : html`<b data-sign="?"></b>`;
  return html`<span class="tile ${color ?? 'clear'}">${content}</span>`;
}

export function tileOf(die: Die): TemplateResult {
  return tile(colorOf(die), markOf(die, 'value'));
}
