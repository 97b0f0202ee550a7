import { css } from 'lit';

/** The two drawings of the staircase: the map, and the grid for paper. */
export const mapStyles = css`
  .drawn-block {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .rules {
    stroke: var(--line);
    stroke-width: 0.05;
  }

  .crosses {
    stroke: var(--muted);
    stroke-width: 0.1;
  }

  .ticks {
    stroke: var(--good);
    stroke-width: 0.16;
  }

  .map {
    --pastel: initial;
    display: grid;
    grid-template: 16px / minmax(0, 54px) repeat(var(--span), minmax(0, 56px));
    grid-auto-rows: minmax(16px, var(--target));
    max-width: 100%;
    min-height: 0;
    font-size: 11px;
    font-weight: 600;
  }

  .map span {
    align-content: center;
    margin: 1px;
    border-radius: 4px;
    background: var(--pastel, none);
    line-height: 14px;
    text-align: center;
  }

  .map .side {
    grid-column: 1;
  }

  .map button {
    contain: size;
    padding: 1px;
    border-radius: 4px;
  }

  .map svg {
    display: block;
    width: 100%;
    height: 100%;
    border: 1px solid var(--edge);
    border-radius: 3px;
  }

  .map .ticked {
    fill: var(--good);
  }

  .map .ticks {
    stroke: var(--surface);
  }

  .map .noted svg {
    border: 1px dashed var(--text);
    background: var(--notice-soft);
  }

  .lit-cells {
    fill: var(--notice);
    opacity: 0.7;
  }

  .map [aria-current='true'] svg {
    background: var(--accent-soft);
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }

  .paper {
    display: none;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    break-inside: avoid;
  }

  .paper .icon {
    display: block;
    font-size: 20px;
  }

  .paper g > text {
    fill: var(--text);
    font-size: 0.52px;
    text-rendering: geometricPrecision;
  }

  .paper g > .title {
    font-size: 0.6px;
    font-weight: 700;
    text-anchor: middle;
  }

  .paper .rules {
    stroke: var(--edge);
    stroke-width: 0.025;
  }

  .paper rect {
    fill: none;
    stroke: var(--text);
    stroke-width: 0.07;
  }

  @media print {
    .paper {
      display: block;
    }
  }
`;
