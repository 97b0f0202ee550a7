import { html, type TemplateResult } from 'lit';
import type { Trait } from '../../../core/vitral/die.js';
import type { Rule } from '../../../core/vitral/level.js';
import { RULE_KINDS } from '../../../core/vitral/rules/kinds.js';
import { tile } from './die.js';

const STROKES = {
  ascending: 'M5 19 19 5M8 5h11v11',
  descending: 'M5 5l14 14M8 19h11V8',
  neighbours: 'M9 2h6v20H9zM2 9h20v6H2z',
  lines: 'M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18',
};

/** A rule as one picture, composed of parts and read from the left. Its holder gives it a name. */
export function glyph(rule: Rule): TemplateResult {
  return html`<span class="glyph" aria-hidden="true">${partsOf(rule)}</span>`;
}

function partsOf(rule: Rule): unknown[] {
  const { scope, trait } = RULE_KINDS[rule.type];
  switch (rule.type) {
    case 'cell-color':
      return [tile(rule.color)];
    case 'cell-value':
      return [tile(undefined, rule.value)];
    case 'color-count':
      return [tile(rule.color), operator('×', rule.count)];
    case 'value-none':
      return [tile(undefined, rule.value), operator('×', 0)];
    case 'sum':
      return [
        html`<span class="addends">${[tile(), operator('+'), tile()]}</span>`,
        operator('=', rule.value),
      ];
    case 'values-below':
      return [tile(), operator('<', rule.value)];
    case 'values-above':
      return [tile(), operator('>', rule.value)];
    case 'ascending':
    case 'descending':
      return [tile(), stroke(rule.type)];
    case 'colors-same':
      // A colour with no shape of its own, so that it is not read as "all blue".
      return [html`<span class="trio alike">${[tile(), tile(), tile()]}</span>`];
    case 'colors-unique':
    case 'values-unique':
      return [allDifferent(trait)];
    case 'adjacent-colors-differ':
    case 'adjacent-values-differ':
    case 'lines-colors-unique':
    case 'lines-values-unique':
      return [allDifferent(trait), stroke(scope === 'lines' ? scope : 'neighbours')];
  }
}

function allDifferent(trait: Trait): TemplateResult {
  const colors = ['red', 'yellow', 'blue'] as const;
  const tiles = colors.map((color, i) =>
    trait === 'color' ? tile(color) : tile(undefined, i + 1),
  );
  return html`<span class="trio">${tiles}</span>`;
}

function operator(sign: string, amount?: number): TemplateResult {
  return html`<b data-sign="${sign}${amount ?? ''}"></b>`;
}

function stroke(name: keyof typeof STROKES): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24"><path d=${STROKES[name]} /></svg>`;
}
