import { css, html, nothing, type TemplateResult } from 'lit';
import { COLORS } from '../../../core/vitral/die.js';
import type { Level, Rule } from '../../../core/vitral/level.js';
import { examplesOf } from '../../../core/vitral/rule-examples.js';
import { ruleSentence } from '../../../language/vitral/wording.js';
import type { VitralWords } from '../../../language/en/vitral.js';
import { button } from '../../shared/button.js';
import { tile } from '../glass/die.js';
import { glyph } from '../glass/glyph.js';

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

export const styles = css`
  .new-symbol {
    display: grid;
    grid-template: 'glyph text text' auto 'examples examples done' auto / auto 1fr auto;
    place-content: center stretch;
    gap: 2px 8px;
    padding: 2px 4px 2px 8px;
    font-size: 0.875em;
    line-height: 1.2;
  }

  .new-symbol .glyph {
    font-size: 0.85em;
  }

  .new-symbol p {
    grid-area: text;
  }

  .new-symbol .button {
    grid-area: done;
    font-size: 1em;
  }

  .examples {
    display: flex;
    grid-area: examples;
    gap: 6px;
  }

  .example {
    display: flex;
    position: relative;
    gap: 1px;
    padding-right: 20px;
    font-size: min(2.1em, 22cqw / max(var(--cols), var(--rows), 3));
  }

  .examples .example::after {
    top: calc(50% - 8px);
    right: 1px;
  }
`;
