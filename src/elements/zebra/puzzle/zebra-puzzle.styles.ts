import { css } from 'lit';

export const puzzleStyles = css`
  .header {
    display: grid;
    align-content: safe center;
    gap: 2px;
    padding: 7px 4px;
    font-size: 0.875em;
    line-height: 1.3;
  }

  .title-line {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1em;
  }

  .title {
    font-size: 1.5em;
    font-weight: 800;
    letter-spacing: -0.01em;
    line-height: 1.2;
  }

  .question {
    font-weight: 600;
  }

  .answer {
    display: none;
  }

  slot ~ exact-cover-view {
    height: min(100svh, 600px);
  }

  @media screen {
    .layout {
      position: absolute;
      inset: 0;
    }

    .layout[popover] {
      position: fixed;
      width: auto;
      height: auto;
      margin: 0;
      padding: 0;
      border: min(10px, 1.5vw) solid var(--surface);
      background: var(--surface);
      color: inherit;
      overscroll-behavior: contain;
    }

    .placed {
      position: absolute;
      top: var(--y);
      left: var(--x);
      width: var(--width);
      height: var(--height);
    }

    /* The staircase's box takes in its empty corner, where other parts stand. */
    .placed:not(zebra-grid) {
      z-index: 1;
    }

    .layout > .unplaced {
      display: none;
    }

    .bar {
      container-type: inline-size;
    }

    .street {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }

    .street .way-back {
      margin-top: 5px;
    }

    .placed > exact-cover-view {
      height: 100%;
    }

    .street-button {
      flex-direction: column;
      gap: 0;
      overflow: hidden;
      padding: 0 2px;
      font-size: 13px;
      line-height: 1.2;
    }

    .street-button .icon {
      margin-right: 0.3em;
      vertical-align: text-bottom;
    }

    .street-button small {
      color: var(--muted);
      font-weight: 400;
    }

    .notes {
      display: flex;
      flex-direction: column;
      align-items: end;
      justify-content: end;
      gap: 4px;
      pointer-events: none;
    }

    .notes > :not(.notice) {
      pointer-events: auto;
    }

    .notes .quotes {
      align-self: stretch;
      box-shadow: 0 2px 10px #0002;
    }

    .over-grid .quotes {
      max-height: calc(var(--quote) - 5px);
      margin-bottom: auto;
      box-shadow: none;
    }

    .menu {
      display: flex;
      flex-direction: column;
      align-items: end;
      justify-content: end;
      background: color-mix(in srgb, var(--surface) 70%, transparent);
    }

    .menu .game-panel {
      width: min(100%, 26em);
      box-shadow: 0 2px 16px #0002;
    }

    @container (width >= 860px) {
      .figure {
        display: grid;
        grid-template-columns: clamp(300px, 30%, 380px) minmax(0, 1fr);
      }

      .figure .header {
        grid-column: 1 / -1;
      }
    }
  }

  @media print {
    .card {
      padding: 0;
      border: 0;
      break-inside: avoid;
    }

    .header {
      margin-bottom: 4px;
      font-size: 10pt;
    }

    /* With many clues, the grid takes what is left of the page. */
    .long {
      display: grid;
      grid-template-rows: auto minmax(0, 1fr);
      height: 96vh;
    }

    .long .layout {
      display: grid;
      grid-template-rows: auto minmax(0, 1fr);
      gap: 4px;
      height: 100%;
    }

    .long zebra-clues::part(list) {
      columns: 3;
      font-size: 7pt;
    }

    .answer {
      display: grid;
      font-size: 10pt;
      line-height: 2;
      break-before: page;
      break-after: page;
    }
  }
`;
