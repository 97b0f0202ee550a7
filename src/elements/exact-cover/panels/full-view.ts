import { html, noChange, nothing } from 'lit';
import { checkProblem } from '../../../core/exact-cover/check-problem.js';
import { EXAMPLE_NAMES, exampleNamed } from '../../../core/exact-cover/examples/named.js';
import { parseProblem } from '../../../core/exact-cover/parse-problem.js';
import { badAttribute } from '../../shared/attributes.js';
import { button } from '../../shared/button.js';
import type { Extras } from '../extras.js';
import type { Scene } from '../scene.js';
import { choices, pickInMatrix } from './choices.js';
import { code } from './code.js';
import { editor, fitsEditor } from './editor.js';
import { links } from './links.js';
import { notesOf } from './notes.js';
import { panelStyles } from './panels.styles.js';
import { picture } from './picture.js';
import { settings } from './settings.js';
import { sharing, trace } from './sharing.js';
import { solutions } from './solutions.js';
import { tree } from './tree.js';
import { treeStyles } from './tree.styles.js';
import { panelWords } from './words.js';

const PANELS = { code, solutions, tree, links, trace, settings };
/** At speed, the panels are drawn this often, and the frames between go to the search. */
const PANEL_MS = 200;
const MARGIN = 36;

/** Everything that the view has beyond its core: text formats, examples, panels and editing. */
export const fullView: Extras = {
  styles: [panelStyles, treeStyles],
  choices,

  read(source, name = 'knuth') {
    if (source.kind === 'text') return { problem: parseProblem(source.text) };
    if (source.kind === 'data') return { problem: checkProblem(source.data) };
    const example = exampleNamed(name);
    if (!example) throw badAttribute('example', name, `one of ${EXAMPLE_NAMES}`);
    return example;
  },

  stage(scene, matrix) {
    const { modes, player } = scene;
    const isEditing = canEdit(scene) && player.timeline.position === 0 && !player.moving;
    const picking = modes.mode === 'watch' ? '' : player.timeline.search.awaiting;
    // eslint-disable-next-line lit-a11y/click-events-have-key-events -- each choice is also a button
    return html`<div
      class="stage picking-${picking}"
      @click=${(event: Event) => pickInMatrix(scene, event)}
    >
      ${isEditing ? editor(scene) : matrix()}
      ${modes.panels.includes('picture') ? picture(scene) : nothing}
    </div>`;
  },

  panels(scene) {
    const { modes, player } = scene;
    const notes = notesOf(player);
    const now = performance.now();
    if (player.moving && scene.hurried && now - (notes.drawnAt ?? 0) < PANEL_MS) return noChange;
    notes.drawnAt = now;
    const own = panelWords(scene);
    const shown = modes.panels.flatMap((name) =>
      name === 'picture' || (name === 'trace' && modes.mode === 'exercise') ? [] : name,
    );
    const shares =
      modes.controls && (modes.editable || shown.includes('trace') || shown.includes('settings'));
    const canGoBack = canEdit(scene) && player.timeline.position > 0;
    if (shown.length === 0 && !shares) return nothing;
    return html`<div class="panels">
      ${shown.map(
        (name) =>
          html`<div class="panel ${name}-panel" part="panel" role="group" aria-label=${own[name]}>
            <p class="title" aria-hidden="true">${own[name]}</p>
            ${PANELS[name](scene)}
          </div>`,
      )}
      ${
        shares
          ? html`<div class="toolbar sharing">
              ${modes.editable ? button(own.edit, () => player.seek(0), { disabled: !canGoBack }) : nothing}
              ${sharing(scene)}
              ${modes.editable && !canEdit(scene) ? html`<span class="note">${own.tooLarge}</span>` : nothing}
            </div>`
          : nothing
      }
    </div>`;
  },

  settle(root, { player }) {
    const notes = notesOf(player);
    if (notes.followed === player.timeline.position) return;
    notes.followed = player.timeline.position;
    for (const box of root.querySelectorAll('.scrolls')) showCurrent(box);
  },
};

/** Brings the node or line that the search is at into sight, by scrolling its panel and never the page. */
function showCurrent(box: Element): void {
  const current = box.querySelector('[aria-current]')?.getBoundingClientRect();
  if (!current) return;
  const { left, top, right, bottom } = box.getBoundingClientRect();
  box.scrollBy(
    Math.max(0, current.right + MARGIN - right) || Math.min(0, current.left - MARGIN - left),
    Math.max(0, current.bottom + MARGIN - bottom) || Math.min(0, current.top - MARGIN - top),
  );
}

function canEdit({ modes, subject }: Scene): boolean {
  return modes.editable && modes.controls && !subject.conditions && fitsEditor(subject.problem);
}
