import { css } from 'lit';

/** What the game and `<zebra-controls>` both draw, besides what every game has. */
export const messageStyles = css`
  .quotes {
    display: grid;
    gap: 4px;
    padding: 6px 10px;
    overflow-y: auto;
    border-color: var(--notice);
  }

  .quote {
    font-size: 0.875em;
    line-height: 1.25;
  }

  .quote b {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--accent-soft);
    font-size: 0.9em;
  }

  .solver-message {
    padding: 3px 6px 3px 10px;
  }

  .solver-message .quote {
    flex: 1;
    max-height: 100%;
    overflow-y: auto;
  }

  .emblem {
    display: flex;
    grid-area: icon;
    margin-right: 8px;
    font-size: 1.75em;
  }

  /* The pencil is in the menu only where the row of controls has no room for it. */
  @container (width >= 330px) {
    .menu-items .pencil {
      display: none;
    }
  }

  .warning {
    color: var(--bad);
    font-weight: 600;
  }

  input[readonly] {
    padding: 6px;
    background: var(--panel);
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
`;
