import { css } from 'lit';

export const matrixStyles = css`
  .matrix {
    min-width: 0;
    min-height: 0;
    overflow: hidden;
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  .grid {
    position: relative;
    width: calc(var(--label) + var(--columns) * var(--cell));
    max-width: calc(100% - 1.7em);
    margin-bottom: auto;
    padding-top: var(--head);
  }

  .whole {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .whole .grid {
    max-width: 100%;
    margin: auto;
  }

  .corner {
    position: absolute;
    top: calc(var(--head) - 1.7em);
    width: var(--label);
    padding-right: 0.6em;
    color: var(--muted);
    font-size: 0.8em;
    text-align: right;
  }

  .columns {
    position: absolute;
    inset: 0 0 0 var(--label);
    display: flex;
  }

  .column {
    flex: 1;
    min-width: 0;
    border-radius: 6px 6px 0 0;
    box-shadow: inset 1px 0 var(--panel);
  }

  .head {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    height: var(--head);
    overflow: hidden;
    border-bottom: 1px solid var(--edge);
    border-radius: inherit;
    font-weight: 500;
    line-height: 1.15;
    text-align: center;
  }

  .head span {
    max-width: 100%;
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }

  .head small {
    flex: none;
    height: 1.4em;
    font-size: 0.85em;
    font-weight: 400;
    line-height: 1.4;
  }

  .turned .head span {
    writing-mode: vertical-rl;
    writing-mode: sideways-lr;
    line-height: 1.35;
    white-space: nowrap;
  }

  .secondary {
    font-style: italic;
  }

  .column:not(.secondary) + .secondary {
    box-shadow: inset 1px 0 var(--edge);
  }

  .column.covered {
    background: color-mix(in srgb, var(--text) 8%, var(--surface));
    color: var(--muted);
  }

  .column[data-tone] {
    background: color-mix(in srgb, var(--hue) 12%, var(--surface));
    color: var(--hue);
  }

  .active .head {
    background: var(--hue);
    color: var(--surface);
  }

  .rows {
    position: relative;
  }

  .row {
    display: grid;
    grid-template: 100% / var(--label) repeat(var(--columns), minmax(0, 1fr));
    height: var(--row);
    border-bottom: 1px solid var(--panel);
    white-space: nowrap;
    --ink: var(--accent);
  }

  .row b {
    display: -webkit-box;
    align-self: center;
    padding: 0 0.45em 0 1.3em;
    overflow: hidden;
    font-weight: 500;
    line-height: 1.15;
    text-align: right;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
  }

  .row::before {
    position: absolute;
    left: 0.2em;
    color: var(--ink);
    font-weight: 700;
    line-height: var(--row);
  }

  .row i {
    display: grid;
    grid-row: 1;
    place-content: center;
    margin: calc(var(--row) * 0.08) 7%;
    overflow: hidden;
    border-radius: 0.35em;
    background: var(--ink);
    color: var(--surface);
    font-size: 0.9em;
    font-style: normal;
    font-weight: 600;
  }

  .row.candidate {
    background: color-mix(in srgb, var(--accent) 9%, transparent);
  }

  .row.candidate::before {
    content: '▸' / '';
  }

  .row.chosen {
    background: color-mix(in srgb, var(--good) 16%, transparent);
    --ink: var(--good);
  }

  .row.chosen::before {
    content: '✓' / '';
  }

  .row:is(.removed, .ruled-out, .tried) {
    --ink: var(--line);
  }

  .row:is(.removed, .ruled-out, .tried) i {
    color: var(--text);
    font-weight: 400;
  }

  .row:is(.removed, .ruled-out) b {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }

  .row[data-tone] b {
    color: var(--hue);
  }

  .row.removed.recent {
    background: linear-gradient(var(--hue) 0 0) right / calc(100% - var(--label)) 1px no-repeat;
    --ink: color-mix(in srgb, var(--notice) 38%, var(--surface));
  }

  .row.ruled-out {
    background: repeating-linear-gradient(135deg, var(--hatch) 0 3px, transparent 0 6.36px) right /
      calc(100% - var(--label)) no-repeat;
    --hatch: color-mix(in srgb, var(--notice) 20%, transparent);
  }

  .row.ruled-out.recent {
    --hatch: color-mix(in srgb, var(--notice) 45%, transparent);
  }

  .row.ruled-out::before {
    content: '×' / '';
    color: inherit;
  }

  .row.tried::before {
    content: '↶' / '';
    color: var(--bad);
  }

  .row.tried i {
    box-shadow: inset 0 0 0 1px var(--bad);
  }

  .failing:not(.hurried) .row.current {
    background: color-mix(in srgb, var(--bad) 16%, transparent);
  }

  /* Black or white, whichever can be read on the paint. */
  .painted {
    --on-paint: oklch(from var(--paint) clamp(0, (0.57 - l) * 999, 1) 0 0);
  }

  .row i.painted {
    margin-inline: 3%;
    background: var(--paint);
    color: var(--on-paint);
    font-size: 0.8em;
    font-weight: 600;
  }

  .row:is(.removed, .ruled-out) i.painted {
    background: var(--surface);
    box-shadow: inset 0 0 0 2px var(--paint);
    color: var(--muted);
    font-weight: 400;
  }

  .row.pointed,
  .column.pointed {
    outline: 0.16em solid var(--text);
    outline-offset: -0.1em;
  }

  .caption {
    height: 1.5em;
    color: var(--muted);
    font-size: 0.75em;
    line-height: 1.5;
  }

  @media (forced-colors: active) {
    .row i,
    .active .head {
      forced-color-adjust: none;
    }
  }

  @media print {
    .matrix {
      overflow: visible;
      break-inside: avoid;
    }
  }
`;
