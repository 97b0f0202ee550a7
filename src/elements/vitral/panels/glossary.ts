import { html, nothing, type TemplateResult } from 'lit';
import { COLORS } from '../../../core/vitral/die.js';
import type { Level, Rule } from '../../../core/vitral/level.js';
import { examplesOf } from '../../../core/vitral/rule-examples.js';
import { RULE_TYPES } from '../../../core/vitral/rules/kinds.js';
import { capitalized, ruleClause, ruleSentence } from '../../../language/vitral/wording.js';
import type { VitralWords } from '../../../language/en/vitral.js';
import { button } from '../../shared/button.js';
import { tile } from '../glass/die.js';
import { glyph } from '../glass/glyph.js';

export function renderHelp(words: VitralWords): TemplateResult {
  const samples = RULE_TYPES.map(
    (type) => ({ type, color: 'green', count: 2, value: type === 'sum' ? 12 : 4 }) as Rule,
  );
  return html`<div class="help stack" tabindex="0" role="document" aria-label=${words.help}>
    ${[...words.howToPlay, words.keys].map((text) => html`<p .textContent=${text}></p>`)}
    ${entries(samples, (rule) => capitalized(ruleClause(rule, words)))}
  </div>`;
}

/** A new symbol is explained by one of the level's rules, with dice that keep it and that break it. */
export function renderNewSymbol(
  level: Level,
  rule: Rule,
  words: VitralWords,
  onDone: () => void,
): TemplateResult {
  const { trait, kept, broken } = examplesOf(rule, level);
  const tileFor = (mark: number): unknown =>
    trait === 'color' ? tile(COLORS[mark - 1]) : tile(undefined, mark);
  const example = (state: 'satisfied' | 'broken', marks?: readonly number[]): unknown => {
    if (!marks) return nothing;
    const names = marks.map((mark) => (trait === 'color' ? words.color(COLORS[mark - 1]) : mark));
    const label = `${words.states[state]}: ${names.join(', ')}`;
    return html`<span class="example ${state}" role="img" aria-label=${label}
      >${marks.map(tileFor)}</span
    >`;
  };
  return html`<div class="message box new-symbol" part="panel">
    ${glyph(rule)}
    <p aria-live="polite">
      <strong .textContent=${`${words.newSymbol}.`}></strong>
      <span .textContent=${`${ruleSentence(rule, level.cols, words)}.`}></span>
    </p>
    <div class="examples">${example('satisfied', kept)} ${example('broken', broken)}</div>
    ${button(words.gotIt, onDone, { primary: true })}
  </div>`;
}

/** The rules in words. On paper, nobody can tap a glyph. */
export function renderLegend({ rules, cols }: Level, words: VitralWords): TemplateResult {
  const drawn = rules.filter((rule) => !('row' in rule));
  return entries(drawn, (rule) => ruleSentence(rule, cols, words));
}

function entries(rules: readonly Rule[], textOf: (rule: Rule) => string): TemplateResult {
  return html`<ul class="entries">
    ${rules.map((rule) => html`<li>${glyph(rule)}<span .textContent=${`${textOf(rule)}.`}></span></li>`)}
  </ul>`;
}
