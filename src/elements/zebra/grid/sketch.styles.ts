import { css } from 'lit';

export const sketchStyles = css`
  .sketch {
    display: block;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .rules {
    stroke: var(--line);
    stroke-width: 0.05;
  }

  .crosses {
    stroke: var(--edge);
    stroke-width: 0.09;
  }

  .ticks {
    stroke: var(--good);
    stroke-width: 0.2;
  }

  .map {
    --pastel: initial;
    display: grid;
    grid-template-columns: 16px repeat(var(--span), minmax(0, 1fr));
    gap: 2px;
    width: min(100%, 18px + var(--span) * 60px);
    font-size: 0.6875em;
    font-weight: 600;
    line-height: 16px;
  }

  .beside .map {
    width: min(100%, 18px + var(--span) * 76px);
  }

  .map span {
    overflow: hidden;
    border-radius: 4px;
    background: var(--pastel, none);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .map .side {
    grid-column: 1;
    contain: size;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  .map button {
    contain: paint;
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: 4px;
    background: var(--surface);
    aspect-ratio: 1;
  }

  .map .noted {
    border-style: dashed;
    background: var(--notice-soft);
  }

  .map [aria-current='true'] {
    background: var(--accent-soft);
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }

  .map :focus-visible {
    outline-width: 4px;
  }

  .sheet {
    display: none;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    break-inside: avoid;
  }

  .sheet text {
    fill: var(--text);
    font-size: 0.52px;
    text-rendering: geometricPrecision;
  }

  .sheet .title {
    font-size: 0.6px;
    font-weight: 700;
    text-anchor: middle;
  }

  .sheet .rules {
    stroke: var(--edge);
    stroke-width: 0.025;
  }

  .sheet rect {
    stroke: var(--text);
    stroke-width: 0.07;
  }

  @media print {
    .root {
      height: 100%;
    }

    .sheet {
      display: block;
    }
  }
`;
