import { css } from 'lit';

/** The element sets `--count`, the cells in a row, and the `staircaseProperties`. */
export const gridStyles = css`
  /* Where even the smallest cells do not fit, they scroll, and are never cut off. */
  .scroller {
    overflow: auto;
  }

  :host(.inner) :is(.scroller, .grid) {
    max-height: 100%;
  }

  :host(.inner) .scroller {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
  }

  .grid {
    --round: calc(var(--radius) * 0.75);
    --tab: 16px;
    --top: var(--column-labels);
    --side: clamp(60px, 100cqw - var(--count) * var(--cell), var(--row-labels));
    position: relative;
    display: grid;
    grid-template-rows: max-content minmax(0, auto);
    justify-items: center;
    width: fit-content;
    margin: 0 auto;
  }

  :host(.has-corner) .grid {
    margin: 0;
  }

  .low {
    --top: 52px;
  }

  .map-below .map {
    grid-auto-rows: minmax(16px, 32px);
    margin-top: 4px;
  }

  .map-beside {
    --side: clamp(84px, 18cqw, 160px);
    grid-template: auto / max-content minmax(0, auto);
    align-items: end;
    gap: 6px;
  }

  .corner {
    position: absolute;
    right: 0;
    bottom: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: calc((var(--span) - var(--corner)) * var(--size) * var(--cell) - 8px);
    height: calc(var(--corner) * var(--size) * var(--cell) - 8px);
  }

  .stairs {
    position: relative;
    padding-top: var(--tab);
    font-size: 12px;
    line-height: 14px;
    user-select: none;
    -webkit-user-select: none;
  }

  .tabs {
    position: absolute;
    display: flex;
    font-weight: 700;
  }

  .tabs span {
    flex: 1 1 0;
    border-radius: var(--round) var(--round) 0 0;
    background: var(--pastel);
    line-height: var(--tab);
    text-align: center;
  }

  .tabs.top {
    inset: 0 0 auto var(--side);
  }

  .tabs.side {
    inset: var(--top) auto 0 0;
    flex-direction: column;
    width: var(--tab);
  }

  .tabs.side span {
    border-radius: 0 var(--round) var(--round) 0;
  }

  .tabs.side span,
  .turned .column span {
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  .tabs.side .upright,
  .turned .column .upright {
    border-radius: var(--round) 0 0 var(--round);
    rotate: none;
  }

  .row {
    display: flex;
    width: fit-content;
    height: var(--cell);
  }

  .row.head {
    height: calc(var(--top) - var(--tab));
  }

  .label,
  .column {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: flex-end;
    gap: 2px;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  /* A label has as many lines as its cell has room for. */
  :is(.label, .column) span {
    max-block-size: round(down, var(--cell), 14px);
    overflow: hidden;
  }

  .small :is(.label, .column) span {
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .label[role='rowheader'],
  .column {
    background: color-mix(in srgb, var(--pastel) 30%, var(--surface));
  }

  .stairs .icon {
    width: 15px;
    height: 15px;
  }

  .label {
    width: calc(var(--side) - var(--tab));
    margin-left: var(--tab);
    padding: 0 4px 0 2px;
    text-align: right;
  }

  .column {
    flex-direction: column;
    width: var(--cell);
    padding-bottom: 3px;
    text-align: center;
  }

  .turned .column span {
    min-height: 0;
    text-align: start;
  }

  /* A layer for each row, and none for a blank cell, so that a move paints little again. */
  .row:not(.head) {
    isolation: isolate;
  }

  .cell:not(.blank),
  .cell:has(.ghost) {
    position: relative;
  }

  .cell {
    flex: none;
    width: var(--cell);
    height: var(--cell);
    border: solid var(--line);
    border-width: 0 1px 1px 0;
    cursor: pointer;
    touch-action: manipulation;
  }

  [aria-readonly='true'] .cell {
    cursor: default;
  }

  .label + .cell {
    border-left: 1px solid var(--edge);
  }

  .head + .row .cell {
    border-top: 1px solid var(--edge);
  }

  .cell.last {
    border-right-color: var(--edge);
  }

  .row.last .cell {
    border-bottom-color: var(--edge);
  }

  .cell:focus-visible {
    outline-offset: -3px;
  }

  /* Marks are drawn with borders, which forced colours and printers keep. */
  .cell:not(.blank)::before,
  .cell:is(.no, .crossed, .pencil-no)::after,
  .ghost::before,
  .ghost-no::after {
    content: '';
    position: absolute;
    inset: 0;
    width: 0;
    height: 50%;
    margin: auto;
    border-left: 2px solid;
    rotate: 45deg;
  }

  .cell.cell.cell::after,
  .ghost.ghost-no::after {
    rotate: -45deg;
  }

  .cell.cell:is(.yes, .pencil-yes)::before,
  .ghost.ghost-yes::before {
    bottom: 12%;
    width: 30%;
    height: 56%;
    border-style: solid;
    border-width: 0 3px 3px 0;
    border-radius: 2px;
  }

  .no {
    color: var(--muted);
  }

  .crossed {
    color: var(--edge);
  }

  .crossed::before,
  .crossed::after {
    scale: 0.7;
  }

  .yes {
    background: var(--good-soft);
    color: var(--good);
  }

  .pencil-no,
  .pencil-yes {
    color: var(--accent);
  }

  .cell:is(.pencil-no, .pencil-yes)::before,
  .cell.pencil-no::after {
    translate: calc(var(--cell) / 6) calc(var(--cell) / -6);
    scale: 0.62;
  }

  .stairs .row .lit:not(.yes),
  .because {
    background: var(--notice-soft);
  }

  .stairs .row .crossing:not(.yes) {
    background: color-mix(in srgb, var(--notice) 45%, var(--surface));
  }

  /* A ghost mark has a ring, so that it is not taken for the player's. It leaves a real mark in sight. */
  .ghost {
    position: absolute;
    inset: 12%;
    border: 1.5px dashed;
    border-radius: 50%;
    background: var(--surface);
    color: var(--accent);
    pointer-events: none;
  }

  .wrong .ghost {
    color: var(--bad);
  }

  .cell:not(.blank) .ghost,
  .ghost + .ghost {
    inset: -8% -8% 45% 45%;
    z-index: 1;
  }

  .because {
    outline: 2px solid var(--notice);
    outline-offset: -2px;
  }

  .cell:is(.because, .move, .wrong).crossed {
    color: var(--muted);
  }

  .cell:is(.because, .move, .wrong).crossed::before,
  .cell:is(.because, .move, .wrong).crossed::after {
    scale: 1;
  }

  .move {
    background: var(--accent-soft);
    outline: 2px dashed var(--accent);
    outline-offset: -3px;
  }

  .wrong {
    background: var(--bad-soft);
    color: var(--bad);
    outline: 4px double var(--bad);
    outline-offset: -4px;
  }

  .cell:is(.move, .wrong):has(.ghost) {
    outline-style: solid;
    outline-width: 2px;
    outline-offset: -2px;
  }

  @media (hover: hover) {
    .row:not(.head):hover .label {
      background: var(--pastel);
    }

    [aria-readonly='false'] .cell:is(.blank, .no, .crossed):not(.wrong):hover {
      background: var(--accent-soft);
    }
  }

  @media (forced-colors: active) {
    .lit:is(.label, .column) {
      text-decoration: underline;
    }
  }

  .caption {
    margin-top: 0.7em;
    font-size: 0.9em;
  }
`;
