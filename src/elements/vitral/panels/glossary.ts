import { html, type TemplateResult } from 'lit';
import type { Level, Rule } from '../../../core/vitral/level.js';
import type { VitralWords } from '../../../language/en/vitral.js';
import { ruleSentence } from '../../../language/vitral/wording.js';
import { glyph } from '../glass/glyph.js';

/** The rules in words. On paper, nobody can tap a glyph. */
export function renderLegend({ rules, cols }: Level, words: VitralWords): TemplateResult {
  const drawn = rules.filter((rule) => !('row' in rule));
  return entries(drawn, (rule) => ruleSentence(rule, cols, words));
}

export function entries(rules: readonly Rule[], textOf: (rule: Rule) => string): TemplateResult {
  return html`<ul class="entries">
    ${rules.map((rule) => html`<li>${glyph(rule)}<span .textContent=${`${textOf(rule)}.`}></span></li>`)}
  </ul>`;
}
