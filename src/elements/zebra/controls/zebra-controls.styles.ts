import { css } from 'lit';

export const zebraControlsStyles = css`
  .gap {
    flex: 1;
  }

  /* The menu has these too. */
  @container (width < 470px) {
    .controls :is(.redo, .window, .clock:has(+ .leave-window)) {
      display: none;
    }
  }

  @container (width < 370px) {
    .controls .clock,
    .controls :is(.check, .hint-button) .icon,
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
