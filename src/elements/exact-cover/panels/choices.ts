import { html, nothing } from 'lit';
import type { Timeline } from '../../../core/exact-cover/timeline/timeline.js';
import type { Work } from '../../../core/shared/work.js';
import { columnName, rowName, type Scene } from '../scene.js';
import { arrowKeys } from './arrow-keys.js';
import { panelWords } from './words.js';

/** Any beyond these can still be picked in the matrix. */
const MOST_BUTTONS = 400;

/** "You choose": a button for each column or row that the search could take next. */
export function choices(scene: Scene): unknown {
  const { player, modes, words } = scene;
  const { timeline } = player;
  if (modes.mode === 'watch' || !modes.controls) return nothing;
  const own = panelWords(scene);
  const { awaiting } = timeline.search;
  const nameOf = awaiting === 'row' ? rowName : columnName;
  const offers = optionsIn(timeline)
    .slice(0, MOST_BUTTONS)
    .map((option): [string, () => void] => [
      nameOf(timeline.problem, option),
      () => pick(scene, option),
    ]);
  if (timeline.ended) offers.push([words.restart, () => player.seek(0)]);
  else if (!awaiting) {
    const isStuck =
      timeline.step && timeline.step.type !== 'try' && timeline.step.type !== 'rule-out';
    offers.push([isStuck ? own.backtrack : words.forward, () => player.move(1)]);
  }
  const question = awaiting === 'row' ? own.askRow : awaiting ? own.askColumn : '';
  const take = (event: Event, act: () => void): void => {
    // The pressed button may be gone after this choice, and the first never is.
    (event.currentTarget as Element).parentElement?.querySelector('button')?.focus();
    act();
  };
  return html`<div
    class="toolbar choices"
    role="toolbar"
    aria-label=${question || own.choose}
    @keydown=${arrowKeys}
  >
    <strong>${question}</strong>
    ${offers.map(
      ([name, act], i) =>
        html`<button
          class="button"
          tabindex=${i > 0 ? -1 : 0}
          @click=${(event: Event) => take(event, act)}
        >
          ${name}
        </button>`,
    )}
  </div>`;
}

/** Takes the column or row of the matrix that was clicked, if it is one that can be taken. */
export function pickInMatrix(scene: Scene, event: Event): void {
  const { timeline } = scene.player;
  const kind = timeline.search.awaiting;
  if (scene.modes.mode === 'watch' || !scene.modes.controls || !kind) return;
  const clicked = Number(
    (event.target as Element).closest<HTMLElement>(`[data-${kind}]`)?.dataset[kind],
  );
  if (optionsIn(timeline).includes(clicked)) pick(scene, clicked);
}

function optionsIn({
  problem,
  search: { awaiting, branches, matrix },
}: Timeline): readonly number[] {
  if (awaiting === 'row') return branches[branches.length - 1].untried;
  return awaiting
    ? [...problem.primary.keys()].filter((column) => matrix.coveredBy(column) < 0)
    : [];
}

function pick({ player }: Scene, option: number): void {
  player.travel(steered(player.timeline, option));
}

/** After a row, what follows from it needs no choice: verdicts, a solution or a dead end. */
function* steered(timeline: Timeline, option: number): Work<void> {
  const { search } = timeline;
  timeline.steer(option);
  while (!search.awaiting && ['try', 'rule-out'].includes(timeline.step?.type ?? '')) {
    yield;
    timeline.forward();
  }
  if (search.awaiting !== 'column') return;
  const empty = optionsIn(timeline).find((column) => search.matrix.size(column) === 0);
  if (empty !== undefined) timeline.steer(empty);
}
