import { html, nothing, type TemplateResult } from 'lit';
import { DIFFICULTIES, type Difficulty } from '../../../core/shared/difficulty.js';
import { chapters } from '../../../core/vitral/chapters/chapters.js';
import { colorOf, dieOf } from '../../../core/vitral/die.js';
import type { Level } from '../../../core/vitral/level.js';
import { button } from '../../shared/button.js';
import { picker } from '../../shared/game/controls.js';
import type { Progress } from '../play/progress.js';
import type { Words } from '../words/words.js';

/** The endless window that the player asks for. */
export interface Order {
  readonly rows: number;
  readonly cols: number;
  readonly difficulty: Difficulty;
}

interface EndlessOptions {
  readonly order: Order;
  readonly onOrder: (order: Order) => void;
  readonly onStart: () => void;
  /** Given while an endless window is under way, which a new one would replace. */
  readonly onResume?: () => void;
}

const SIZES = ['2×3', '3×3', '3×4', '4×4', '4×5', '5×5'];

export function titleOf(level: Level, words: Words): string {
  return words.titles?.[chapters.indexOf(level)] ?? level.title;
}

/** Each chapter is a little window, which has its colours once it is won. */
export function renderChapters(
  current: Level,
  progress: Progress,
  words: Words,
  onPick: (chapter: number) => void,
): TemplateResult {
  const tiles = chapters.map((level, index) => {
    const isSolved = progress.knows(level.id);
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
  return html`<p class="eyebrow">${words.chapters}</p>
    <div class="chapters">${tiles}</div>`;
}

export function renderEndless(
  { order, onOrder, onStart, onResume }: EndlessOptions,
  { game, endless }: Words,
): TemplateResult {
  const size = `${order.rows}×${order.cols}`;
  const sizes = [...new Set([...SIZES, size])].sort().map((one) => [one, one] as const);
  const levels = DIFFICULTIES.map((level) => [level, game.difficulties[level]] as const);
  const onSize = (picked: string): void => {
    const [rows, cols] = picked.split('×').map(Number);
    onOrder({ ...order, rows, cols });
  };
  return html`<p class="eyebrow">${endless}</p>
    ${onResume ? html`<p>${game.wouldLoseWork}</p>` : nothing}
    <div class="toolbar order">
      ${picker(game.size, sizes, size, onSize)}
      ${picker(game.level, levels, order.difficulty, (difficulty) => onOrder({ ...order, difficulty }))}
      ${button(game.start, onStart, { primary: true })}
      ${onResume ? button(game.keepPlaying, onResume) : nothing}
    </div>`;
}
