import { css } from 'lit';

/**
 * There are hundreds of cells, and each `var()` is worked out again for every element that uses
 * it. So cells take their size from a parent, and their colours by inheritance.
 */
export const matrixStyles = css`
  .matrix {
    container-type: inline-size;
    isolation: isolate;
    max-height: var(--room);
    overflow: auto;
    overflow-anchor: none;
    scrollbar-width: thin;
    font-size: 11px;
    --em: 11px;
    --room: 450px;
    --most: 24px;
    --head: 36px;
  }

  .roomy {
    font-size: 15px;
    --em: 15px;
    --room: 800px;
    --most: 48px;
    --head: 50px;
  }

  .turned {
    --head: calc((min(var(--heading), 22) * 0.54 + 2.6) * var(--em));
  }

  .sheet {
    --label: min((var(--letters) * 0.52 + 2.5) * var(--em), 48cqi, 250px);
    --cell: clamp(var(--least), (100cqi - var(--label)) / var(--columns), var(--most));
    position: relative;
    display: flow-root;
    margin: 0 auto;
  }

  /* Folding takes rows away, and the controls below should stay under the pointer. */
  .steady .sheet {
    min-height: min(var(--head) + var(--rows) * var(--high), var(--room));
  }

  .heads,
  .heads > div,
  .bands {
    display: flex;
  }

  .bands {
    position: absolute;
    left: var(--label);
    color: var(--panel);
  }

  .bands i,
  .head {
    flex: 1;
    min-width: 0;
  }

  .bands i {
    box-shadow: inset 1px 0;
  }

  .heads {
    position: sticky;
    z-index: 2;
    top: 0;
    height: var(--head);
    border-bottom: 1px solid var(--edge);
    background: var(--surface);
    white-space: nowrap;
  }

  .corner,
  .labels {
    position: sticky;
    z-index: 1;
    left: 0;
    flex: none;
    float: left;
    width: var(--label);
    background: var(--surface);
  }

  .corner {
    display: grid;
    place-content: end;
    padding: 0.3em 0.6em;
    color: var(--muted);
    font-size: 0.75em;
  }

  .head {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    contain: size layout;
    border-radius: 6px 6px 0 0;
    font-weight: 600;
  }

  .head small {
    flex: none;
    height: 1.6em;
    font-size: 0.8em;
    font-weight: 400;
    letter-spacing: -0.06em;
  }

  .turned .head span {
    margin-bottom: 3px;
    overflow: hidden;
    writing-mode: vertical-rl;
    writing-mode: sideways-lr;
    text-overflow: ellipsis;
    font-weight: 500;
  }

  .secondary {
    font-style: italic;
  }

  .bands :not(.secondary) + .secondary {
    border-left: 1px dashed var(--edge);
  }

  .covered {
    background: color-mix(in srgb, var(--text) 8%, var(--surface));
  }

  .head.covered {
    color: var(--muted);
  }

  .active {
    background: var(--tone-soft);
  }

  .head.active {
    background: var(--tone);
    color: var(--surface);
  }

  .row {
    height: var(--high);
    border-bottom: 1px solid var(--panel);
    background: var(--wash);
    line-height: var(--high);
    white-space: nowrap;
    --ink: var(--accent);
    --wash: none;
  }

  div.row {
    position: relative;
  }

  b.row {
    display: block;
    padding-right: 0.5em;
    overflow: hidden;
    font-weight: 500;
    text-align: right;
    text-overflow: ellipsis;
  }

  b::before {
    float: left;
    margin-left: 0.2em;
    color: var(--ink);
  }

  /* One cell wide, so that the 1s inside are placed in whole hundreds of per cent. It paints nothing. */
  .row span {
    position: absolute;
    inset: 10% auto 10% var(--label);
    background: var(--ink);
    background-clip: content-box;
    padding-left: var(--cell);
    color: var(--surface);
    font-size: 0.85em;
    font-weight: 600;
    line-height: calc(var(--high) * 0.8 - 1px);
    text-align: center;
  }

  .row i {
    position: absolute;
    width: 84%;
    height: 100%;
    border-radius: 0.4em;
    background-color: inherit;
    font-style: normal;
  }

  .row .tinted {
    font-size: 0.9em;
    letter-spacing: -0.04em;
  }

  :is(.live, .chosen, .lit) .tinted {
    background: oklch(84% 0.1 var(--hue));
    color: #223;
  }

  .live.lit {
    --wash: linear-gradient(#8070ff1c 0 0);
  }

  :is(.row, i).chosen {
    --ink: var(--good);
    --wash: linear-gradient(#30b87038 0 0);
  }

  b.chosen::before {
    content: '✓' / '';
  }

  .row:is(.removed, .ruled-out) {
    --ink: var(--line);
  }

  .row:is(.removed, .ruled-out).lit {
    --ink: color-mix(in srgb, var(--text) 60%, var(--surface));
  }

  b:is(.removed, .ruled-out) {
    font-weight: 400;
    text-decoration: line-through;
  }

  b:is(.removed, .ruled-out):not(.lit) {
    color: var(--muted);
  }

  :is(.removed, .ruled-out):not(.lit) span {
    color: color-mix(in srgb, var(--text) 80%, var(--surface));
  }

  div.removed.lit,
  i.removed {
    --wash: linear-gradient(transparent calc(50% - 1px), var(--edge) 0 50%, transparent 0);
  }

  :is(.row, i).ruled-out {
    --hatch: color-mix(in srgb, var(--notice) 22%, transparent);
    --wash: repeating-linear-gradient(135deg, var(--hatch) 0 3px, transparent 0 6.36px);
  }

  :is(.row.lit, i).ruled-out {
    --hatch: color-mix(in srgb, var(--notice) 62%, transparent);
  }

  b.ruled-out::before {
    content: '×' / '';
    color: inherit;
  }

  .failing b.lit::before {
    content: '↩' / '';
    color: var(--bad);
  }

  .failing:not(.hurried) .row.lit {
    --ink: var(--bad);
    --wash: linear-gradient(#f0404838 0 0);
  }

  @container (width < 520px) {
    .matrix:not(.roomy) {
      --room: 370px;
    }
  }

  @media (forced-colors: active) {
    .row span,
    .legend i {
      forced-color-adjust: none;
    }

    .head.active {
      background: none;
      color: inherit;
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
  }

  @media print {
    .whole {
      max-height: none;
    }
  }
`;
