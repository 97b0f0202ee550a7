import { css } from 'lit';

export const puzzleStyles = css`
  .waiting {
    min-height: 1150px;
  }

  @container (width > 950px) {
    .waiting {
      min-height: 880px;
    }
  }

  .header {
    display: grid;
    gap: 4px;
    max-width: 52em;
    margin: 2px 2px 12px;
    font-size: 0.9375em;
  }

  .title {
    font-size: 1.45em;
    font-weight: 800;
    letter-spacing: -0.01em;
    line-height: 1.2;
  }

  .question {
    font-weight: 600;
  }

  .note {
    color: var(--muted);
    font-size: 0.875em;
  }

  .board {
    --clues-height: none;
  }

  .board,
  .work {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 12px 24px;
  }

  /* So that the game does not collapse while its solver loads. */
  .work exact-cover-view {
    min-height: 44em;
  }

  zebra-clues::part(list) {
    max-height: var(--clues-height);
  }

  .answer {
    display: none;
  }

  @media screen {
    .long .board {
      --clues-height: 21em;
    }

    .beside .board {
      --clues-height: 34em;
      grid-template: auto 1fr auto / clamp(320px, 29%, 380px) minmax(0, 1fr);
    }

    .beside .work {
      grid-area: 1 / 2 / 3;
    }

    .beside zebra-controls {
      grid-area: 2 / 1 / 4;
    }

    .beside .board > zebra-street {
      grid-area: 3 / 2;
    }

    .narrow .board {
      --clues-height: 11.6em;
    }

    .narrow zebra-clues::part(list) {
      border: 1px solid var(--line);
      border-radius: var(--radius);
    }
  }

  @media print {
    .card {
      padding: 0;
      border: 0;
      background: none;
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

    .long .board {
      grid-template-rows: auto minmax(0, 1fr);
      align-items: stretch;
      gap: 4px;
    }

    .long .work {
      grid-template-rows: minmax(0, 1fr);
      align-items: stretch;
    }

    .long zebra-clues::part(list) {
      columns: 3;
      font-size: 7pt;
    }

    zebra-controls,
    zebra-street {
      display: none;
    }

    .answer {
      display: table;
      width: 100%;
      border-collapse: collapse;
      break-before: page;
    }

    caption,
    th,
    td {
      padding: 0.4em;
      text-align: left;
    }

    th,
    td {
      border: 1px solid var(--edge);
      font-size: 10pt;
    }
  }
`;
