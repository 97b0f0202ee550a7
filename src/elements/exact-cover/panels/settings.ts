import { html } from 'lit';
import { survey } from '../../../core/exact-cover/timeline/survey.js';
import { button } from '../../shared/button.js';
import { CHOICES } from '../modes.js';
import type { Scene } from '../scene.js';
import { notesOf } from './notes.js';
import { panelWords } from './words.js';

/** The reader's own way to the attributes. The two column rules show their step counts. */
export function settings(scene: Scene): unknown {
  const { player, modes, words } = scene;
  const own = panelWords(scene);
  const notes = notesOf(player);
  if (notes.rival === undefined) {
    const { problem, options } = player.timeline;
    const rule = modes.rule === 'fewest' ? 'leftmost' : 'fewest';
    notes.rival = null;
    player.later(survey(problem, { ...options, rule }), (result) => (notes.rival = result));
  }
  const stepsBy = (rule: string): string => {
    const count = rule === modes.rule ? player.forecast : notes.rival;
    if (!count) return '';
    const steps = words.amount(count.steps, words.step);
    return ` · ${count.complete ? '' : '> '}${steps}`;
  };
  const group = (name: 'rule' | 'solutions' | 'covered' | 'mode', label: string): unknown =>
    html`<div class="toolbar setting" role="group" aria-label=${label}>
      <span class="note">${label}</span>
      ${CHOICES[name].map((value) =>
        value === 'exercise'
          ? ''
          : button(
              own[value] + (name === 'rule' ? stepsBy(value) : ''),
              () => scene.choose(name, value),
              {
                pressed: value === modes[name],
              },
            ),
      )}
    </div>`;
  return modes.mode === 'exercise'
    ? group('covered', own.covered)
    : [
        group('rule', own.rule),
        group('solutions', own.find),
        group('covered', own.covered),
        group('mode', own.mode),
      ];
}
