import { css } from 'lit';

/** The sheet sets `--high`, `--least` and the counts; cells are placed by `--x`, their column. */
export const matrixStyles = css`
  .matrix {
    container-type: inline-size;
    isolation: isolate;
    width: 100%;
    max-width: 1560px;
    max-height: var(--room);
    margin: 0 auto;
    overflow: auto;
    scrollbar-width: thin;
    font-size: 11px;
    --room: 430px;
    --most: 24px;
    --head: 36px;
  }

  .roomy {
    font-size: 15px;
    --room: 800px;
    --most: 48px;
    --head: 50px;
  }

  .sheet {
    --label: min(var(--letters) * 0.54em + 2em, 48cqi);
    --cell: clamp(var(--least), (100cqi - var(--label)) / var(--columns), var(--most));
    position: relative;
    width: calc(var(--label) + var(--cell) * var(--shown));
    margin: 0 auto;
  }

  .turned .sheet {
    --head: calc(min(var(--heading), 22) * 0.54em + 2.6em);
  }

  /* Folding takes rows away, and the controls below should stay under the pointer. */
  .steady .sheet {
    min-height: min(var(--head) + var(--rows) * var(--high), var(--room));
  }

  .rows {
    height: calc(var(--tall) * var(--high));
    padding-top: calc(var(--top) * var(--high));
  }

  .bands,
  .heads {
    display: flex;
    padding-left: calc(var(--label) + var(--cell) * var(--left));
  }

  .bands {
    position: absolute;
    height: calc(var(--head) + var(--tall) * var(--high));
  }

  .bands i,
  .heads div {
    flex: none;
    width: var(--cell);
  }

  .bands i {
    border-left: 1px solid var(--panel);
  }

  .heads {
    position: sticky;
    z-index: 2;
    top: 0;
    height: var(--head);
    border-bottom: 1px solid var(--edge);
    background: var(--surface);
  }

  .heads::before {
    content: attr(data-caption) / '';
    position: sticky;
    display: grid;
    place-content: end;
    padding: 0 0.5em 0.3em 0;
    box-sizing: border-box;
    color: var(--muted);
    font-size: 0.75em;
    z-index: 1;
    left: 0;
    flex: none;
    width: var(--label);
    margin-left: calc(-1 * var(--label));
    background: var(--surface);
  }

  .heads div {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    border-radius: 6px 6px 0 0;
    font-weight: 600;
    white-space: nowrap;
  }

  .heads div::after {
    content: attr(data-size) / '';
    flex: none;
    height: 1.6em;
    font-size: 0.8em;
    font-weight: 400;
    font-style: normal;
    letter-spacing: -0.06em;
  }

  .turned .heads span {
    margin-bottom: 3px;
    overflow: hidden;
    writing-mode: vertical-rl;
    rotate: 180deg;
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

  .heads .covered span,
  .removed b,
  .ruled-out b {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }

  .bands .lit:not(.covered) {
    background: var(--tone-soft);
  }

  .heads .lit:not(.covered) {
    background: var(--tone);
    color: var(--surface);
    outline: 2px solid transparent;
    outline-offset: -2px;
  }

  .row {
    position: relative;
    height: var(--high);
    border-bottom: 1px solid var(--panel);
    line-height: var(--high);
    --ink: var(--accent);
    --wash: none;
    background: var(--wash);
  }

  .row b {
    position: sticky;
    z-index: 1;
    left: 0;
    display: block;
    width: var(--label);
    height: 100%;
    padding-right: 0.5em;
    overflow: hidden;
    background: var(--wash), var(--surface);
    font-weight: 500;
    text-align: right;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .row i {
    position: absolute;
    inset: 9% auto 9% calc(var(--label) + var(--cell) * (var(--x) + 0.08));
    display: grid;
    place-content: center;
    width: calc(var(--cell) * 0.86);
    border: 1px solid transparent;
    border-radius: 0.35em;
    background: var(--ink);
    color: var(--surface);
    font-style: normal;
    font-weight: 600;
    line-height: 1;
    print-color-adjust: exact;
  }

  .row i::after {
    content: attr(data-text);
    font-size: 0.85em;
  }

  .row .tinted {
    background: oklch(84% 0.1 var(--hue));
    color: #223;
  }

  .row .tinted::after {
    font-size: min(0.8em, max(9px, var(--cell) * 0.27));
  }

  .live.lit {
    --wash: linear-gradient(#8070ff1c 0 0);
  }

  :is(.row, i).chosen {
    --ink: var(--good);
    --wash: linear-gradient(#30b87038 0 0);
  }

  .row b::before {
    float: left;
    margin-left: 0.2em;
  }

  .chosen b::before {
    content: '✓' / '';
    color: var(--good);
  }

  .ruled-out b::before {
    content: '×' / '';
  }

  .removed i,
  .ruled-out i {
    opacity: 0.2;
    filter: grayscale(1);
  }

  :is(.removed, .ruled-out).lit i {
    opacity: 0.55;
  }

  .removed.lit,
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

  .failing .row.lit b::before {
    content: '↩' / '';
    color: var(--bad);
  }

  .failing:not(.hurried) .row.lit {
    --ink: var(--bad);
    --wash: linear-gradient(#f0404838 0 0);
  }

  @media print {
    .whole {
      max-height: none;
    }

    .whole .sheet {
      --least: 0px !important;
    }
  }
`;
