import { html, nothing, type TemplateResult } from 'lit';
import { DIFFICULTIES, type Difficulty } from '../../../core/shared/difficulty.js';
import { chapters } from '../../../core/vitral/chapters/chapters.js';
import { colorOf, dieOf } from '../../../core/vitral/die.js';
import type { Level } from '../../../core/vitral/level.js';
import { titleOf } from '../speech.js';
import type { GameWords } from '../../../language/en/game.js';
import type { VitralWords } from '../../../language/en/vitral.js';
import { button } from '../../shared/button.js';
import { picker } from '../../shared/fields.js';
import type { PanelController } from './panel-controller.js';

/** The endless window that the player asks for. */
export interface EndlessOptions {
  readonly rows: number;
  readonly cols: number;
  readonly difficulty: Difficulty;
}

const SIZES = ['2×3', '3×3', '3×4', '4×4', '4×5', '5×5'];

/** Each chapter is a little window, which has its colours once it is won. */
export function renderChapters(
  current: Level,
  known: readonly string[],
  words: VitralWords,
  onPick: (chapter: number) => void,
): TemplateResult {
  const tiles = chapters.map((level, index) => {
    const isSolved = known.includes(level.id);
    const name = `${index + 1}. ${titleOf(level, words)}`;
    const panes = level.solution?.map((code) => (isSolved ? colorOf(dieOf(code)) : ''));
    return html`<button
      type="button"
      class="button chapter"
      part="button"
      aria-current=${level === current}
      aria-label=${isSolved ? `${name}, ${words.solved}` : name}
      @click=${() => onPick(index + 1)}
    >
      <span class="miniature ${isSolved ? 'satisfied' : ''}" .style=${`--cols:${level.cols}`}>
        ${panes?.map((color) => html`<i class=${color}></i>`)}
      </span>
      ${name}
    </button>`;
  });
  return html`<div class="chapters">${tiles}</div>`;
}

export function renderEndless(panels: PanelController, game: GameWords): TemplateResult {
  const { endlessOptions: options, wouldLoseWork, levels } = panels;
  const onChange = (picked: EndlessOptions): void => {
    panels.endlessOptions = picked;
    panels.host.requestUpdate();
  };
  const size = `${options.rows}×${options.cols}`;
  const sizes = [...new Set([...SIZES, size])].sort().map((one) => [one, one] as const);
  const difficulties = DIFFICULTIES.map((level) => [level, game.difficulties[level]] as const);
  const onSize = (picked: string): void => {
    const [rows, cols] = picked.split('×').map(Number);
    onChange({ ...options, rows, cols });
  };
  return html`${wouldLoseWork ? html`<p>${game.wouldLoseWork}</p>` : nothing}
    <div class="toolbar">
      ${picker(game.size, sizes, size, onSize)}
      ${picker(game.level, difficulties, options.difficulty, (difficulty) => onChange({ ...options, difficulty }))}
      ${button(game.start, () => levels.goEndless(panels.endlessOptions), { primary: true })}
      ${wouldLoseWork ? button(game.keepPlaying, () => levels.goEndless()) : nothing}
    </div>`;
}
