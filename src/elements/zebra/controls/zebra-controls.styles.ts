import { css } from 'lit';

export const zebraControlsStyles = css`
  .gap {
    flex: 1;
  }

  /* The menu has these too. */
  @container (width < 600px) {
    .controls .solver-button {
      display: none;
    }
  }

  @container (width < 470px) {
    .controls :is(.redo, .clock:has(+ .leave-window)) {
      display: none;
    }
  }

  @container (width < 420px) {
    .controls .window {
      display: none;
    }

    .controls :is(.check, .hint-button) {
      flex-basis: 5.6em;
      padding: 0;
    }

    .clock .icon:not(:only-child) {
      display: none;
    }
  }

  @container (width < 370px) {
    .controls :is(.check, .hint-button) .icon,
    .gap {
      display: none;
    }

    .controls :is(.check, .hint-button) {
      flex: 1 1 0;
      min-width: min-content;
      padding: 0 2px;
      font-size: 0.8125em;
      line-height: 1.1;
      white-space: normal;
    }

    .controls .hint-button {
      min-width: 0;
    }
  }

  @media (pointer: coarse) {
    @container (width < 370px) {
      .controls .clock {
        display: none;
      }
    }
  }

  @container (width < 260px) {
    .controls .pencil {
      display: none;
    }
  }

  /* Check keeps its name for a screen reader. */
  @container (width < 290px) {
    .controls .clock {
      display: none;
    }

    .controls .hint-button {
      padding: 0;
      font-size: 0.75em;
    }

    .controls .check {
      flex: 0 0 var(--target);
      min-width: 0;
    }

    .controls .check .icon {
      display: block;
    }

    .check span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
`;
