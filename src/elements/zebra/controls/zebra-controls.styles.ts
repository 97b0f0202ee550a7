import { css } from 'lit';

export const zebraControlsStyles = css`
  .stack,
  .panel,
  .advice > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .gap {
    flex: 1;
    margin-left: -6px;
  }

  .panel {
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.9375em;
  }

  .advice {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0;
    padding: 4px 4px 4px 12px;
    border-color: var(--notice);
    background: var(--notice-soft);
  }

  .advice.good {
    border-color: var(--good);
    background: var(--good-soft);
  }

  .advice.bad {
    border-color: var(--bad);
    background: var(--bad-soft);
  }

  .advice > div {
    justify-items: start;
    gap: 5px;
    padding: 7px 0;
  }

  .advice > .button {
    border-color: transparent;
    background: none;
  }

  .quote {
    font-style: italic;
  }

  .quote b {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--surface);
    font-size: 0.85em;
    font-style: normal;
  }

  .aside {
    color: var(--muted);
    font-size: 0.875em;
  }

  .warning {
    color: var(--bad);
    font-weight: 600;
  }

  .switch {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: calc(var(--target) - 8px);
  }

  .switch input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
  }

  [readonly] {
    padding: 6px;
    border: 1px solid var(--edge);
    border-radius: 6px;
    background: var(--panel);
  }

  @media (pointer: coarse) {
    @container (width < 400px) {
      .stack > .toolbar > :not([aria-label]) .icon {
        display: none;
      }
    }

    /* Six buttons for a finger no longer fit in a row, so Check and Hint take one of their own. */
    @container (width < 320px) {
      .play > * {
        flex-grow: 1;
      }

      .play > :not([aria-label]) {
        flex-basis: 45%;
      }
    }
  }

  @container (width < 400px) {
    .toolbar {
      gap: 6px 4px;
    }

    .gap {
      display: none;
    }

    .stack > .toolbar > :not([aria-label]) {
      flex-grow: 1;
    }

    .button {
      gap: 0.25em;
      padding: 0 0.45em;
    }
  }
`;
