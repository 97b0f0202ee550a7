// What a beat of a hint draws on a cell, and on a die in the tray.
import { css, html } from 'lit';
import { COLORS, diceIn, diceMarked, marksOf, type Die } from '../../../core/vitral/die.js';
import {
  MOST_DICE_SHOWN,
  type CellCandidates,
  type HintLights,
} from '../../../language/vitral/hints/lights.js';
import { tile, tileOf } from '../glass/die.js';

export function cellMarks(
  lights: HintLights,
  cell: number,
): { classes: string; content: unknown; letter: unknown } {
  const { cells, from, letters, isClash } = lights;
  const cited = from?.includes(cell) ? 'cited' : '';
  return {
    classes: cells?.includes(cell) ? `hinted ${isClash ? 'clash' : ''}` : cited,
    content: cellContent(lights, cell),
    letter: letters?.[cell] && html`<b class="letter" data-sign=${letters[cell]}></b>`,
  };
}

export function slotClasses({ tray, sought }: HintLights, die: Die): string[] {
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
  return crossed?.includes(cell) ? html`<span class="cross"></span>` : undefined;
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

export const styles = css`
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
    bottom: -2px;
    left: -2px;
    width: 15px;
    border: 1px solid var(--ink);
    border-radius: 5px;
    background: #fff;
    color: var(--ink);
    font-size: 11px;
    line-height: 13px;
    text-align: center;
  }

  /* A die, a ghost or a list of candidates makes room for the cell's letter and its rule. */
  .pane:has(.letter) > .die {
    inset: 4% 4% 24% 24%;
  }

  .pane:is(.ruled, :has(.letter)) > :is(.candidates, .ghost) {
    --room: 0.9;
    padding-left: 22%;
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
    font-size: calc(var(--pane) * 0.235 * var(--room, 1));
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
    margin: 0 0.5px;
    font-size: calc(1.35em * var(--room, 1));
  }

  .ghost {
    background: #fffdf7;
    font-size: calc(var(--pane) * 0.56 * var(--room, 1));
  }

  .ghost .tile {
    border: 2px dashed var(--ink);
    opacity: 0.7;
  }

  .cross::after,
  .struck::after {
    content: '';
    position: absolute;
    inset: 24%;
    --stroke: #0000 calc(50% - 1px), var(--alarm) 0 calc(50% + 1px), #0000 0;
    background: linear-gradient(45deg, var(--stroke)), linear-gradient(-45deg, var(--stroke));
    forced-color-adjust: none;
    pointer-events: none;
  }

  /* One stroke leaves a digit readable. */
  .struck:has(b)::after {
    inset: 0;
    background: linear-gradient(-45deg, var(--stroke));
  }

  /* A die is crossed in its corner, clear of the pips. */
  .struck:has(svg)::after {
    inset: 0 0 72% 72%;
    border-radius: 50%;
    background-color: #fff;
  }

  .struck > * {
    opacity: 0.5;
  }

  .struck > :has(svg) {
    scale: 0.8;
    transform-origin: 0 100%;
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

  @media print {
    .pane > :is(.letter, .candidates, .ghost, .cross),
    .slot.struck::after {
      display: none;
    }

    .tray .slot > .die {
      opacity: 1;
      scale: none;
    }
  }
`;
