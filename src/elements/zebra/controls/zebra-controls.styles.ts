import { css } from 'lit';

export const zebraControlsStyles = css`
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .gap {
    flex: 1;
  }

  .controls .check {
    flex: 0 1 6.6em;
  }

  /* The menu has these too. */
  @container (width < 470px) {
    .controls :is(.redo, .window, .clock:has(+ .leave-window)) {
      display: none;
    }
  }

  @container (width < 370px) {
    .controls .clock,
    .gap {
      display: none;
    }

    .controls :is(.check, .hint-button) {
      flex-grow: 1;
    }
  }

  @container (width < 420px) {
    .controls :is(.check, .hint-button) {
      flex-basis: 5.6em;
      padding: 0;
    }

    .clock .icon:not(:only-child) {
      display: none;
    }
  }
`;
