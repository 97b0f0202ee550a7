import { css } from 'lit';

/** What the games and the editors draw alike: fields in a stack, a verdict's box, and a button that is busy. */
export const fieldStyles = css`
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .toolbar:has(> .picker) {
    align-items: end;
    column-gap: 10px;
  }

  .picker {
    display: inline-grid;
    max-width: 100%;
    gap: 2px;
    font-size: 0.9em;
  }

  .picker select {
    font-size: 1em;
  }

  .switch {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: calc(var(--target) - 8px);
    padding-block: 3px;
    line-height: 1.2;
  }

  .switch input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
  }

  .box.good {
    border-color: var(--good);
    background: var(--good-soft);
  }

  .box.bad {
    border-color: var(--bad);
    background: var(--bad-soft);
  }

  /* The delay keeps a short wait from flickering. */
  .button[aria-busy] {
    cursor: progress;
    animation: busy 0.6s 0.15s infinite alternate;
  }

  @keyframes busy {
    to {
      opacity: 0.4;
    }
  }
`;
