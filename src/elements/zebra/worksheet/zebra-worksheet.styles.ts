import { css } from 'lit';

export const worksheetStyles = css`
  .top,
  .puzzle,
  .answers {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 3mm 5mm;
  }

  .top {
    align-items: end;
    justify-content: space-between;
    margin-bottom: 3mm;
  }

  /* Words, and then a line to write on. */
  .blank {
    display: flex;
    flex: 0 1 28em;
    flex-wrap: wrap;
    gap: 0 0.5em;
    font-weight: 600;
  }

  .blank::after {
    content: '';
    flex: 1 0 7em;
    min-height: 1.4em;
    border-bottom: 1px solid;
  }

  .puzzle,
  .key {
    padding-block: 3mm;
    border-top: 1px solid var(--line);
  }

  /* The first one stays with the name, even if it is too long for a page. */
  .puzzle + .puzzle,
  table {
    break-inside: avoid;
  }

  .text {
    flex: 1 1 58mm;
    min-width: 0;
  }

  .heading {
    font-size: 1.2em;
    font-weight: 700;
  }

  ol {
    margin-block: 0.5em;
    columns: 21em;
  }

  li {
    margin-left: 2em;
    break-inside: avoid;
  }

  .paper {
    display: block;
    margin-block: 0;
  }

  .answers {
    overflow-x: auto;
    font-size: 0.85em;
  }

  summary {
    padding-block: 0.4em;
    cursor: pointer;
  }

  /* The answers follow their <details>, since what is inside a closed one does not print. */
  @media screen {
    details:not([open]) + .answers {
      display: none;
    }
  }

  @media print {
    summary {
      display: block;
      padding: 0;
    }

    .card {
      --text: black;
      --edge: #666;
      --line: #999;
      padding: 0;
      border: 0;
      background: none;
      color: black;
      font-size: 9.5pt;
      line-height: 1.3;
    }

    .long {
      font-size: 8pt;
    }

    .key.long {
      font-size: 7pt;
    }

    .key {
      border: 0;
      break-before: page;
      break-after: page;
    }

    .answers {
      overflow: visible;
    }
  }
`;
