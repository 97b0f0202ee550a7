import { css } from 'lit';
import { storyStyles } from './story.styles.js';

const cardStyles = css`
  .header {
    display: grid;
    align-content: safe center;
    padding: 7px 4px;
    font-size: 0.875em;
    line-height: 1.3;
  }

  .header-text {
    display: grid;
    gap: 2px;
  }

  /* Both sentences take one place, so the page does not move when the board changes. */
  .how-to {
    display: grid;
  }

  .how-to p {
    grid-area: 1 / 1;
  }

  .card:has(.shows-street) .for-grid,
  .card:not(:has(.shows-street)) .for-street {
    visibility: hidden;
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

  .answer {
    display: none;
  }

  slot ~ exact-cover-view {
    height: min(100svh, 600px);
  }

  @media screen {
    /* The story stands among the clues. It keeps its size here, which tells when it fits again. */
    .card:has(.has-story) > .header {
      overflow: hidden;

      :is(.lines, .cards, .question, .how-to p) {
        visibility: hidden;
      }
    }

    @container (width >= 860px) {
      .how-to {
        justify-items: end;
      }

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

    .stage {
      display: none;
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

export const puzzleStyles = [storyStyles, cardStyles];
