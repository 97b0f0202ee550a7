import { html, type TemplateResult } from 'lit';
import type { Level, Rule, RuleType } from '../../../core/vitral/level.js';
import { RULE_TYPES } from '../../../core/vitral/rules/kinds.js';
import { capitalized, ruleClause, ruleSentence } from '../../../core/vitral/wording/wording.js';
import { button } from '../../shared/button.js';
import { glyph } from '../glass/glyph.js';
import type { Words } from '../words/words.js';

/** A glyph, and the words that go with it. */
export function entry(rule: Rule, text: unknown): TemplateResult {
  return html`<li>${glyph(rule)}<span>${text}</span></li>`;
}

export function renderHelp(words: Words, onClose: () => void): TemplateResult {
  const samples = RULE_TYPES.map(
    (type) => ({ type, color: 'green', count: 2, value: type === 'sum' ? 12 : 4 }) as Rule,
  );
  return html`<div class="panel help" part="panel">
    ${[...words.howToPlay, words.keys].map((text) => html`<p>${text}</p>`)}
    ${meanings(samples, words)}
    <div class="toolbar">${button(words.game.close, onClose)}</div>
  </div>`;
}

/** Each new symbol is explained by the first rule of the level that has it. */
export function renderNewSymbols(
  level: Level,
  types: readonly RuleType[],
  words: Words,
  onDone: () => void,
): TemplateResult {
  const rules = types.flatMap((type) => level.rules.find((rule) => rule.type === type) ?? []);
  return html`<div class="panel intro" part="panel">
    <p class="eyebrow">${words.newSymbols(types.length)}</p>
    ${sentences(rules, level, words)} ${button(words.gotIt, onDone, { primary: true })}
  </div>`;
}

/** The rules in words. On paper, nobody can tap a glyph. */
export function sentences(rules: readonly Rule[], { cols }: Level, words: Words): TemplateResult {
  return html`<ul class="entries">
    ${rules.map((rule) => entry(rule, `${ruleSentence(rule, cols, words.wording)}.`))}
  </ul>`;
}

function meanings(rules: readonly Rule[], { wording }: Words): TemplateResult {
  return html`<ul class="entries">
    ${rules.map((rule) => entry(rule, `${capitalized(ruleClause(rule, wording))}.`))}
  </ul>`;
}
