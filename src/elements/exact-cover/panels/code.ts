import { html, nothing } from 'lit';
import type { ViewModel } from '../view-model.js';
import { panelWords } from './wording.js';

/** Each line that a step can light has that step's name. */
const INDENTS = {
  search: 0,
  solution: 1,
  choose: 1,
  'dead-end': 1,
  loop: 1,
  try: 2,
  'rule-out': 2,
  broken: 2,
  recurse: 2,
  backtrack: 2,
};

export function code(model: ViewModel): unknown {
  const { conditions } = model.subject;
  const current = model.timeline.step?.type ?? 'search';
  const lines = Object.entries(panelWords(model).lines) as [keyof typeof INDENTS, string][];
  return html`<ol class="code scrolls" tabindex="0" aria-label=${panelWords(model).titles.code}>
    ${lines.map(([line, text]) => {
      if (!conditions && (line === 'rule-out' || line === 'broken')) return nothing;
      const indent = INDENTS[line] + (conditions && line === 'recurse' ? 1 : 0);
      return html`<li
        aria-current=${line === current ? 'step' : nothing}
        .style=${`--indent:${indent}`}
        .textContent=${text}
      ></li>`;
    })}
  </ol>`;
}
