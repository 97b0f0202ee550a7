import { html } from 'lit';
import { button } from '../../shared/button.js';
import type { ViewModel } from '../view-model.js';
import { CHOICES } from '../../../play/exact-cover/view-options.js';
import { panelWords } from './wording.js';

/** The reader's own way to the attributes. The two column rules show the sizes of their searches. */
export function settings(model: ViewModel, sizes?: Readonly<Record<string, string>>): unknown {
  const { options } = model;
  const own = panelWords(model);
  const stepsBy = (rule: string): string => (sizes ? ` · ${sizes[rule]}` : '');
  const group = (name: keyof typeof own.settings): unknown =>
    html`<div class="toolbar setting" role="group" aria-label=${own.settings[name]}>
      <span class="aside" .textContent=${own.settings[name]}></span>
      ${CHOICES[name].map((value) =>
        value === 'exercise' || value === 'build' || value === 'both'
          ? ''
          : button(
              own.values[value] + (name === 'rule' ? stepsBy(value) : ''),
              () => model.setOption(name, value),
              { pressed: value === options[name] },
            ),
      )}
    </div>`;
  const names =
    options.mode === 'exercise' || options.replay
      ? (['covered'] as const)
      : (['rule', 'solutions', 'covered', 'mode'] as const);
  return html`<div class="scrolls">${names.map(group)}</div>`;
}
