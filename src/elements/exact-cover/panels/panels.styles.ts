import { css } from 'lit';

export const panelStyles = css`
  .stack > .with-1 {
    grid-template-rows: minmax(0, 1.45fr) minmax(min(50%, 10.6em), 1fr);
    --square: 2.25em;
  }

  .stack > .wide {
    --square: 3.5em;
  }

  .stack > .board-above {
    --needed: min(100cqi / var(--board-across), var(--square)) * var(--board-down) + 1.125em;
    grid-template-rows: min(var(--needed), max(50%, 100% - 11.5em), 60%) minmax(0, 1fr);
  }

  .stack > .tabs-only {
    grid-template-rows: auto minmax(0, 1fr);
  }

  .stack > .alone {
    grid-template-rows: minmax(0, 1fr);
  }

  .stack > .wide:not(.with-0, .board-above) {
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    gap: 8px 12px;
  }

  .stack > .figures.wide.with-1:has(> .links-panel) {
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
  }

  .wide:not(.with-0, .board-above) > :is(.matrix, .editor) {
    grid-area: 1 / 2;
  }

  .wide.with-1:not(.board-above) > *,
  .wide.with-2 > :first-child {
    grid-row: 1 / 3 !important;
  }

  .stack > .figures.wide.in-line {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .wide.in-line > * {
    grid-row: 1 / 3 !important;
  }

  .figures.wide.in-line > :is(.matrix, .editor) {
    grid-column: 3;
  }

  .panel,
  .tab,
  .editor {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    min-height: 0;
  }

  .panel {
    padding: 6px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.9em;
    break-inside: avoid;
  }

  .picture-panel,
  .figures:not(.wide) > .tabbed {
    padding: 0;
    border: 0;
  }

  .picture-panel,
  .picture-panel .tab {
    justify-content: center;
    gap: 0;
  }

  .tab,
  .scrolls {
    flex: 1;
  }

  .scrolls {
    min-height: 0;
    overflow: auto;
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  .tabs {
    display: flex;
    flex: none;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    scrollbar-width: thin;
  }

  .tabs button {
    flex: 1 0 auto;
    height: calc(var(--target) - 8px);
    outline-offset: -3px;
    color: var(--muted);
    font-size: 0.9em;
    font-weight: 600;
    padding: 0 6px;
  }

  .tabs [aria-selected='true'] {
    border-bottom: 3px solid var(--accent);
    color: var(--text);
  }

  .title {
    font-weight: 700;
  }

  .code {
    list-style: none;
    font:
      0.92em / 1.3 ui-monospace,
      monospace;
  }

  .code li,
  .trace p {
    padding: 0.1em 0.3em 0.1em calc(1.1em + var(--indent, 0) * 1.2em);
    border-left: 3px solid var(--surface);
    border-radius: 4px;
    text-indent: -0.8em;
  }

  :is(.code, .trace, .found) [aria-current] {
    border-color: var(--tone);
    background: var(--tone-soft);
    outline: 1px solid transparent;
  }

  .found .button {
    justify-content: start;
    width: 100%;
    margin-top: 4px;
    background: var(--good-soft);
    font-weight: 400;
    text-align: left;
  }

  .setting {
    display: grid;
    grid-template-columns: 5em 1fr 1fr;
    margin-bottom: 4px;
    line-height: 1.1;
  }

  .copied {
    min-height: 1.4em;
    text-align: center;
  }

  .choices {
    display: grid;
    grid-template: 1em minmax(0, 1fr) / minmax(0, 1fr);
    height: calc(var(--target) + 2em);
    margin-block: -2px -6px;
  }

  @container (width < 612px) {
    .choices {
      height: calc(2 * var(--target) + 2.25em);
    }
  }

  .choices strong {
    font-size: 0.9em;
    line-height: 1.1;
  }

  /* It ends part of the way down a line of buttons, which shows that there are more. */
  .choices .toolbar {
    align-content: start;
    gap: 4px;
    padding: 4px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .choices .button {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .picking :is(.head, .row, [data-tile]) {
    cursor: pointer;
  }

  .editor table {
    margin: 0 auto;
    border-spacing: 2px;
    font-size: 0.9em;
  }

  .editor .toolbar {
    justify-content: center;
    gap: 4px;
  }

  .editor td {
    padding: 0;
  }

  .editor td > * {
    display: block;
    min-width: max(32px, 2em, 100%);
    height: max(32px, 1.8em);
    padding: 0 2px;
    border: 1px solid var(--line);
    border-radius: 6px;
    outline-offset: -2px;
    background: none;
    color: var(--muted);
    text-align: center;
  }

  .editor td input {
    border-style: dashed;
    color: inherit;
    font-weight: 600;
  }

  .editor td [aria-pressed='true'] {
    background: var(--accent);
    color: var(--surface);
    font-weight: 600;
    forced-color-adjust: none;
  }

  .editor td .painted {
    border: 2px solid var(--paint);
  }

  .editor td .painted[aria-pressed='true'] {
    background: var(--paint);
    color: var(--on-paint);
  }

  .editor td button::after {
    content: attr(data-text);
  }

  .editor td .delete {
    border-color: transparent;
    color: var(--bad);
    font-size: 1.2em;
  }

  @media print {
    .panel {
      margin-bottom: 8px;
    }

    .scrolls {
      flex: none;
      overflow: visible;
    }

    .settings-panel {
      display: none;
    }

    .trace-panel {
      break-inside: auto;
    }
  }
`;
