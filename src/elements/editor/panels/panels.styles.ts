import { css } from 'lit';

export const panelStyles = css`
  .aside strong {
    color: var(--text);
  }

  .warning {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--notice-soft);
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }

  .verdict {
    padding: 12px 14px;
    font-size: 0.9375em;
    border-color: var(--line);
    background: var(--panel);
  }

  .verdict.doubt {
    border-color: var(--notice);
    background: var(--notice-soft);
  }

  .headline {
    display: flex;
    align-items: center;
    gap: 4px 8px;
    font-size: 1.25em;
  }

  .level {
    margin-left: auto;
    padding: 2px 10px;
    border-radius: 1em;
    background: var(--surface);
    font-size: 0.75em;
    font-weight: 600;
  }

  .offer,
  .vacant {
    padding: 8px 12px;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .open {
    padding-left: 1.4em;
    columns: 13em;
  }

  .rows,
  .lists {
    list-style: none;
  }

  .short {
    max-height: 13em;
    overflow-y: auto;
  }

  .rows > li {
    display: flex;
    align-items: center;
    gap: 2px 6px;
  }

  .rows .button {
    flex: none;
  }

  .row {
    display: flex;
    align-items: baseline;
    gap: 10px;
    width: 100%;
    min-height: calc(var(--target) - 4px);
    padding: 5px 6px;
    border-radius: calc(var(--radius) * 0.7);
    outline-offset: -3px;
    text-align: left;
    overflow-wrap: anywhere;
  }

  @media (hover: hover) {
    button.row:hover {
      background: color-mix(in srgb, var(--text) 7%, transparent);
    }
  }

  .number {
    display: inline-block;
    flex: none;
    min-width: 4.9em;
    padding: 1px 5px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--surface);
    font-size: 0.75em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  summary {
    padding-block: calc((var(--target) - 1.4em) / 2);
    font-weight: 600;
    cursor: pointer;
  }

  .verdict details {
    margin-block: -6px;
  }

  .section {
    border-top: 1px solid var(--line);
  }

  .section > summary {
    margin-block: 4px;
    font-weight: 700;
  }

  .scrolls {
    margin-bottom: 8px;
    overflow-x: auto;
  }

  table {
    min-width: 100%;
    background: var(--surface);
  }

  th,
  td {
    padding: 4px 8px;
    white-space: nowrap;
    border-color: var(--line);
  }

  .proposal table {
    table-layout: fixed;
    width: 100%;
  }

  .proposal td {
    vertical-align: top;
    white-space: normal;
  }

  .lists {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-bottom: 8px;
    font-size: 0.875em;
  }

  .lists li {
    min-width: 0;
    padding: 3px 10px;
    border-radius: var(--radius);
    background: var(--panel);
  }

  .understood {
    max-height: 34em;
    overflow-y: auto;
    font-size: 0.9375em;
  }

  .typed,
  .meaning {
    display: block;
  }

  .meaning b {
    padding: 0 0.35em;
    border-radius: 6px;
    background: var(--accent-soft);
    font-weight: 600;
  }

  .unread {
    color: var(--bad);
    font-weight: 600;
  }

  .vacant {
    padding: 2.5em 1em;
    text-align: center;
  }

  .output {
    width: 100%;
    padding: 8px 10px;
    background: var(--panel);
    font: 0.8125em / 1.45 var(--mono);
    resize: vertical;
  }

  .writer {
    padding-bottom: 10px;
    border-bottom: 1px solid var(--line);
    font-size: 0.9375em;
  }

  .writer > .toolbar {
    align-items: end;
  }

  .kinds {
    gap: 0 14px;
  }

  .written > div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 6px;
    padding-block: 3px;
    border-top: 1px solid var(--line);
  }

  .sentence {
    flex: 1 1 16em;
  }

  .doubts {
    max-height: 19em;
    padding: 4px 6px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--surface);
  }

  mark {
    background: var(--notice-soft);
    color: var(--text);
    font-weight: 600;
    text-decoration: underline wavy var(--notice);
  }

  @media print {
    .short,
    .doubts,
    .understood {
      max-height: none;
    }
  }
`;
