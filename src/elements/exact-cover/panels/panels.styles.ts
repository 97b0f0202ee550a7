import { css } from 'lit';

export const panelStyles = css`
  .stage,
  .panels {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 12px;
  }

  .stage {
    align-items: center;
  }

  .matrix,
  .editor {
    flex: 1 1 340px;
    min-width: 0;
  }

  /* No wider than it can use, so that the picture stays beside it. */
  .matrix {
    max-width: calc((var(--letters) + 4) * var(--em) + var(--columns) * var(--most));
  }

  .panel {
    display: flex;
    flex: 1 1 290px;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.9em;
    break-inside: avoid;
  }

  .links-panel,
  .trace-panel,
  .settings-panel {
    flex-basis: 440px;
  }

  .sharing,
  textarea {
    width: 100%;
  }

  .title,
  .note {
    color: var(--muted);
    font-size: 0.85em;
  }

  .title {
    font-weight: 700;
  }

  .scrolls {
    max-height: 320px;
    overflow: auto;
    scrollbar-width: thin;
  }

  .picture,
  .links {
    max-width: 100%;
    text-anchor: middle;
    font-weight: 600;
  }

  text {
    fill: var(--text);
    dominant-baseline: central;
  }

  .picture:not(.long) {
    max-width: min(100%, max(260px, 36cqi));
  }

  .picture rect,
  .links rect {
    fill: var(--surface);
    stroke: var(--line);
  }

  .picture .shaded rect {
    fill: var(--line);
  }

  .picture .tinted rect {
    fill: oklch(85% 0.095 var(--hue));
    stroke: #0001;
  }

  .tinted text {
    fill: #223;
  }

  .picture path {
    fill: none;
    stroke: #667;
    stroke-width: 0.06;
    stroke-linecap: round;
  }

  .code {
    padding: 0;
    list-style: none;
    font:
      0.88em / 1.4 ui-monospace,
      monospace;
  }

  .code li,
  .trace p {
    padding: 0.25em 0.5em 0.25em calc(1.3em + var(--indent, 0) * 1.2em);
    border-left: 3px solid var(--surface);
    border-radius: 4px;
    text-indent: -0.8em;
  }

  :is(.code, .trace) [aria-current] {
    border-color: var(--tone);
    background: var(--tone-soft);
    outline: 1px solid transparent;
  }

  .found {
    display: grid;
    gap: 4px;
    max-height: 180px;
  }

  .found .button {
    justify-content: start;
    background: var(--good-soft);
    font-weight: 400;
    text-align: left;
  }

  .links {
    margin: auto;
    font-size: 13px;
  }

  .links * {
    transition: all 0.3s;
  }

  .hurried .links * {
    transition: none;
  }

  .links path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.3;
  }

  .links .across {
    stroke: var(--line);
    stroke-width: 3;
  }

  .links rect {
    stroke: var(--edge);
  }

  .links circle {
    fill: var(--accent);
  }

  .unlinked {
    --accent: var(--edge);
    stroke-dasharray: 3;
  }

  .unlinked:not(.lit) > * {
    opacity: 0.3;
  }

  .unlinked:not(.lit) > path {
    opacity: 0.18;
  }

  .links .chosen {
    --accent: var(--good);
  }

  .setting .note {
    flex: 0 0 8em;
  }

  .choices {
    max-height: 150px;
    padding: 4px;
    overflow: auto;
  }

  .choices .button {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .picking-column .head:not(.covered, .secondary),
  .picking-row .row.live {
    cursor: pointer;
  }

  .editor table {
    margin: 0 auto 6px;
    border-spacing: 2px;
  }

  .editor .scrolls {
    max-height: 430px;
  }

  .editor .toolbar {
    justify-content: center;
  }

  .editor table button {
    min-width: max(32px, 100%);
    height: 32px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: none;
    color: var(--muted);
    white-space: nowrap;
  }

  .editor table [aria-pressed='true'] {
    background: var(--accent);
    color: var(--surface);
    font-weight: 600;
    forced-color-adjust: none;
  }

  .editor table .remove {
    border: 0;
    color: inherit;
  }

  .editor td button::after {
    content: attr(data-text);
  }

  .remove::after {
    content: ' ×';
    color: var(--bad);
    font-weight: 400;
  }

  @container (width < 520px) {
    .matrix:not(.roomy):has(+ .picture) {
      --room: 240px;
    }

    .setting .note {
      flex-basis: 100%;
    }
  }

  @media print {
    .scrolls {
      max-height: none;
    }

    .settings-panel {
      display: none;
    }
  }
`;
