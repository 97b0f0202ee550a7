// What a beat of a hint draws on a cell, and on a die in the tray.
import { css, html, nothing } from 'lit';
import { COLORS, diceIn, diceMarked, marksOf, type Die } from '../../../core/vitral/die.js';
import {
  MOST_DICE_SHOWN,
  type CellCandidates,
  type HintLights,
} from '../../../language/vitral/hints/lights.js';
import { tile, tileOf } from '../glass/die.js';

export function hintClasses({ cells, from, isClash }: HintLights, cell: number): string {
  if (cells?.includes(cell)) return isClash ? 'hinted clash' : 'hinted';
  return from?.includes(cell) ? 'cited' : '';
}

export function cellHint(lights: HintLights, cell: number): unknown {
  const letter = lights.letters?.[cell];
  return [
    cellContent(lights, cell),
    letter ? html`<b class="letter" data-sign=${letter}></b>` : nothing,
  ];
}

export function slotHint({ tray, sought }: HintLights, die: Die): string[] {
  const state = !tray
    ? []
    : tray.struck & (1 << die)
      ? ['struck']
      : tray.dice & (1 << die)
        ? []
        : ['dimmed'];
  return die === sought ? [...state, 'hinted'] : state;
}

function cellContent({ candidates, ghosts, crossed }: HintLights, cell: number): unknown {
  const [choices, ghost] = [candidates?.[cell], ghosts?.[cell]];
  if (choices) return html`<span class="candidates">${candidateList(choices)}</span>`;
  if (ghost !== undefined) return html`<span class="ghost">${tileOf(ghost)}</span>`;
  return crossed?.includes(cell) ? html`<span class="cross struck"></span>` : nothing;
}

function candidateList({ dice, struck, trait = 'value' }: CellCandidates): unknown[] {
  const item = (set: number, kind: string, content: unknown): unknown =>
    html`<span class="${kind} ${set & dice & ~struck ? '' : 'struck'}">${content}</span>`;
  const all = diceIn(dice);
  if (all.length <= MOST_DICE_SHOWN) return all.map((die) => item(1 << die, 'large', tileOf(die)));
  return marksOf(dice, trait).map((mark) =>
    item(
      diceMarked(mark, trait),
      '',
      trait === 'color' ? tile(COLORS[mark - 1]) : html`<b data-sign=${mark}></b>`,
    ),
  );
}

export const hintStyles = css`
  .pane:is(.hinted, .cited)::before {
    content: '';
    position: absolute;
    z-index: 1;
    inset: 1px;
    border: 2px solid #2cc4f0;
    border-radius: 12%;
    pointer-events: none;
  }

  .pane.hinted::before {
    inset: -1px;
    border: 4px solid #ffd23f;
    box-shadow: 0 0 10px 2px #ffd23f;
  }

  .pane.clash::before {
    border-color: var(--alarm);
    box-shadow: 0 0 0 2px #fff;
  }

  .letter {
    position: absolute;
    z-index: 4;
    top: -7px;
    left: -5px;
    width: 17px;
    border: 1px solid var(--ink);
    border-radius: 5px;
    background: #fff;
    color: var(--ink);
    font-size: 12px;
    line-height: 14px;
    text-align: center;
  }

  .hinted .letter {
    background: #ffd23f;
  }

  .candidates,
  .ghost,
  .cross {
    display: flex;
    position: absolute;
    flex-wrap: wrap;
    place-content: center;
    inset: calc(var(--leading) / 2);
    border-radius: 8%;
    pointer-events: none;
  }

  .candidates {
    gap: 1px 0;
    background: #fffdf7;
    color: var(--ink);
    font-size: calc(var(--pane) * 0.235);
  }

  .candidates > span {
    position: relative;
    min-width: 1.2em;
    line-height: 1.2;
    text-align: center;
  }

  .candidates b {
    font-size: 1.25em;
  }

  .candidates .large {
    margin: 0 1px;
    font-size: 1.4em;
  }

  .ghost {
    background: #fffdf7;
    font-size: calc(var(--pane) * 0.62);
  }

  .ghost .tile {
    border: 2px dashed var(--ink);
    opacity: 0.7;
  }

  /* One stroke leaves what is under it readable. */
  .struck::after {
    content: '';
    position: absolute;
    inset: 0;
    --stroke: #0000 calc(50% - var(--half)), var(--alarm) 0 calc(50% + var(--half)), #0000 0;
    --half: 1px;
    background: linear-gradient(-45deg, var(--stroke));
    forced-color-adjust: none;
    pointer-events: none;
  }

  .cross::after,
  .slot.struck::after {
    inset: 12%;
    --half: 1.5px;
    filter: drop-shadow(0 0 1px #fff);
  }

  .cross::after {
    inset: 24%;
    background: linear-gradient(45deg, var(--stroke)), linear-gradient(-45deg, var(--stroke));
  }

  .struck > * {
    opacity: 0.5;
  }

  .dimmed .die {
    opacity: 0.18;
  }

  .slot.hinted::before {
    inset: 7%;
    outline: 3px solid #ffd23f;
    box-shadow: 0 0 0 4px var(--ink);
    opacity: 1;
  }
`;
