import { css, html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { DIFFICULTIES, type Difficulty } from '../../../core/shared/difficulty.js';
import { chapters } from '../../../core/vitral/chapters/chapters.js';
import { colorOf, dieOf } from '../../../core/vitral/die.js';
import type { Level } from '../../../core/vitral/level.js';
import type { VitralStore } from '../../../play/vitral/store.js';
import { titleOf } from '../speech.js';
import type { GameWords } from '../../../language/en/game.js';
import type { VitralWords } from '../../../language/en/vitral.js';
import { button } from '../../shared/button.js';
import { picker } from '../../shared/fields.js';
import type { LevelController } from '../level-controller.js';

/** The endless window that the player asks for. */
export interface EndlessOptions {
  readonly rows: number;
  readonly cols: number;
  readonly difficulty: Difficulty;
}

/** What the panels read and change. `PanelController` keeps it. */
export interface PanelState {
  readonly host: ReactiveElement;
  readonly levels: LevelController;
  endlessOptions: EndlessOptions;
  /** An endless window is under way, which a new one would replace. */
  readonly wouldLoseWork: boolean;
  openEndless(store: VitralStore): Promise<void>;
}

const SIZES = ['2×3', '3×3', '3×4', '4×4', '4×5', '5×5'];

export function renderChapters(
  current: Level,
  known: readonly string[],
  words: VitralWords,
  onPick: (chapter: number) => void,
): TemplateResult {
  const tiles = chapters.map((level, index) => {
    const isSolved = known.includes(level.id);
    const name = `${index + 1}. ${titleOf(level, words)}`;
    return html`<button
      type="button"
      class="button chapter"
      part="button"
      aria-current=${level === current}
      aria-label=${isSolved ? `${name}, ${words.solved}` : name}
      @click=${() => onPick(index + 1)}
    >
      ${miniature(level, isSolved)} ${name}
    </button>`;
  });
  return html`<div class="chapters">${tiles}</div>`;
}

/** A chapter as a little window, which has its colours once it is won. */
export function miniature(level: Level, isSolved: boolean): TemplateResult {
  const style = `--cols:${level.cols};--turn:${chapters.indexOf(level)}`;
  return html`<span class="miniature ${isSolved ? 'satisfied' : ''}" .style=${style}>
    ${level.solution?.map((code) => html`<i class=${isSolved ? colorOf(dieOf(code)) : ''}></i>`)}
  </span>`;
}

export function renderEndless(panels: PanelState, game: GameWords): TemplateResult {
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

export const pickerStyles = css`
  .chapters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr));
    gap: 6px;
  }

  .chapter {
    justify-content: start;
    gap: 10px;
    min-height: 52px;
    background: var(--surface);
    line-height: 1.15;
    text-align: left;
  }

  .miniature {
    display: grid;
    position: relative;
    flex: none;
    grid-template-columns: repeat(var(--cols), 1fr);
    gap: 1px;
    width: 32px;
    height: 34px;
    padding: 8px 2px 2px;
    border-radius: 16px 16px 2px 2px / 10px 10px 2px 2px;
    background: var(--lead);
  }

  .miniature i {
    background: var(--hue, #b9bfd6);
  }

  .miniature::after {
    margin: -4px;
  }
`;
