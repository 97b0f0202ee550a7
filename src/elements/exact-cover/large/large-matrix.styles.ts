import { css } from 'lit';

export const styles = css`
  .scrolling {
    overflow: scroll;
  }

  .extent,
  .window {
    height: 100%;
  }

  /* The window stays in sight while the extent scrolls, and is drawn again with other rows. */
  .scrolling .extent {
    width: calc(var(--width) + var(--across));
    height: calc(var(--height) + var(--down));
  }

  .scrolling .window {
    position: sticky;
    top: 0;
    left: 0;
    width: var(--width);
    height: var(--height);
  }

  .window {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) var(--thumbnail);
  }

  .focus .grid {
    width: calc(var(--label) + var(--columns) * max(var(--cell), 3.6em));
  }

  .row::after {
    content: attr(data-unseen);
    position: absolute;
    left: calc(100% + 0.15em);
    color: var(--muted);
    font-size: 0.9em;
    line-height: var(--row);
  }

  .thumbnail {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    grid-row: span 2;
    margin-left: 4px;
    padding: 2px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 6px;
    outline-offset: -3px;
    font-size: 0.69em;
    line-height: 1.1;
    overflow-wrap: normal;
  }

  .thumbnail[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .thumbnail svg {
    width: 100%;
    height: 100%;
    stroke: var(--accent);
    stroke-width: 1.8;
    stroke-linecap: square;
  }

  .thumbnail path {
    vector-effect: non-scaling-stroke;
  }

  .thumbnail .gone {
    stroke: var(--line);
  }

  .thumbnail .shown {
    stroke-opacity: 0.25;
    stroke-width: 1;
  }

  @media print {
    .matrix :is(.extent, .window) {
      position: static;
      width: auto;
      height: auto;
      min-height: min(var(--height), 240px);
    }
  }
`;
