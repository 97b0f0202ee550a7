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

  .banner:has(.ending) {
    display: grid;
    grid-template: 'icon ending buttons' minmax(0, auto) 'icon time buttons' / auto 1fr auto;
    align-content: center;
    gap: 0;
    padding-block: 2px;

    > .icon,
    > p,
    > .ending {
      margin-right: 10px;
    }
  }

  .ending {
    grid-area: ending;
    max-height: 100%;
    overflow: auto;
    font-size: 0.875em;
    line-height: 1.3;
  }

  .ending + p {
    grid-area: time;
    font-size: 0.75em;
  }

  .banner .ending + p strong {
    font: inherit;
  }

  .banner:has(.solver-offer) {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .solver-offer {
    display: flex;
    flex: 1 0 100%;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    padding-block: 2px;
    font-size: 0.875em;
    line-height: 1.25;
  }

  @container (width < 500px) {
    .banner:has(.ending) {
      grid-template: 'ending ending ending' minmax(0, auto) 'icon time buttons' / auto 1fr auto;
    }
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
