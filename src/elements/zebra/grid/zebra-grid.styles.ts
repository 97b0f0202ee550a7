import { css } from 'lit';

/** The grid sets --cell, --labels, --size, --span, --rows, --word, --wide and --high from its layout. */
export const gridStyles = css`
  .frame {
    --tab: 20px;
    --round: calc(var(--radius) * 0.75);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 10px 16px;
  }

  .frame.beside {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: end;
  }

  .frame.cornered {
    width: fit-content;
    margin: auto;
  }

  .corner {
    grid-column: 1 / -1;
    width: 100%;
  }

  ::slotted([slot]) {
    grid-column: 1 / -1;
  }

  .beside ::slotted([slot]) {
    grid-row: 2;
  }

  /* The game shows its solver in the grid's place, and keeps the controls. */
  :host(.replaced) :is(.stairs, .map, .corner) {
    display: none;
  }

  .cornered .corner {
    position: absolute;
    right: 0;
    bottom: 0;
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    width: calc(var(--wide) * var(--size) * var(--cell) - 10px);
    height: calc(var(--high) * var(--size) * var(--cell) - 8px);
  }

  .stairs {
    position: relative;
    padding-top: var(--tab);
    font-size: 0.8125em;
    line-height: 1.15;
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
    overflow: hidden;
    border-radius: var(--round) var(--round) 0 0;
    background: var(--pastel);
    line-height: var(--tab);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .tabs.top {
    inset: 0 0 auto var(--labels);
  }

  .tabs.side {
    bottom: 0;
    flex-direction: column;
    width: var(--tab);
    height: calc(var(--rows) * var(--cell));
  }

  .tabs.side span {
    border-radius: 0 var(--round) var(--round) 0;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  .row {
    display: flex;
    width: fit-content;
  }

  .label,
  .column {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: flex-end;
    gap: 3px;
  }

  .label[role='rowheader'],
  .column {
    background: color-mix(in srgb, var(--pastel) 30%, var(--surface));
  }

  .label span,
  .column span {
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }

  .label {
    width: calc(var(--labels) - var(--tab));
    margin-left: var(--tab);
    padding: 0 4px 0 2px;
    text-align: right;
  }

  .row:not(.head) .label {
    height: var(--cell);
  }

  .label span {
    max-height: 100%;
  }

  .column {
    flex-direction: column;
    width: var(--cell);
    padding: 3px 0 4px;
  }

  .column span {
    max-width: 100%;
    max-height: 7.5em;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  /* One height for every block, so that the cells stay put as the blocks change. */
  .block .column {
    height: calc(2.8em + min(var(--word), 13) * 0.56em);
  }

  .level .column span {
    writing-mode: horizontal-tb;
    rotate: none;
    text-align: center;
  }

  .frame.level .column {
    height: 4.2em;
  }

  .tight .label .icon {
    display: none;
  }

  .pager {
    position: absolute;
    top: var(--tab);
    display: grid;
    justify-items: center;
    gap: 2px;
    width: var(--labels);
    color: var(--muted);
    font-size: 1.1em;
  }

  /* A layer for each row, and none for a blank cell, so that a move paints little again. */
  .row:not(.head) {
    isolation: isolate;
  }

  .cell:not(.blank) {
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

  .cell.last,
  .block .cell:last-child {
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
  .cell:is(.no, .crossed, .pencil-no)::after {
    content: '';
    position: absolute;
    inset: 0;
    width: 0;
    height: 50%;
    margin: auto;
    border-left: 2px solid;
    rotate: 45deg;
  }

  .cell.cell.cell::after {
    rotate: -45deg;
  }

  .cell.cell:is(.yes, .pencil-yes)::before {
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

  .because {
    outline: 2px solid var(--notice);
    outline-offset: -2px;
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
