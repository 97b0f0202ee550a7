import { html } from 'lit';
import type { SearchLength } from '../../../core/exact-cover/timeline/measure.js';
import { button } from '../../shared/button.js';
import type { ViewModel } from '../view-model.js';
import { CHOICES } from '../../../play/exact-cover/view-options.js';
import { panelWords } from './wording.js';

/** The reader's own way to the attributes. The two column rules show their step counts. */
export function settings(model: ViewModel, otherRule?: SearchLength): unknown {
  const { player, options, words } = model;
  const own = panelWords(model);
  const stepsBy = (rule: string): string => {
    const count = player.measured && (rule === options.rule ? player.measured : otherRule);
    return count ? ` · ${count.complete ? '' : '> '}${words.amount(count.steps, words.step)}` : '';
  };
  const group = (name: keyof typeof own.settings): unknown =>
    html`<div class="toolbar setting" role="group" aria-label=${own.settings[name]}>
      <span class="aside" .textContent=${own.settings[name]}></span>
      ${CHOICES[name].map((value) =>
        value === 'exercise'
          ? ''
          : button(
              own.values[value] + (name === 'rule' ? stepsBy(value) : ''),
              () => model.setOption(name, value),
              { pressed: value === options[name] },
            ),
      )}
    </div>`;
  const names =
    options.mode === 'exercise'
      ? (['covered'] as const)
      : (['rule', 'solutions', 'covered', 'mode'] as const);
  return html`<div class="scrolls">${names.map(group)}</div>`;
}
