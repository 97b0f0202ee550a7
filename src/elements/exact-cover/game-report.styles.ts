import { css } from 'lit';

export const styles = css`
  :host(.inner) .view {
    padding: 0;
    border: 0;
    background: none;
  }

  /* A game's times and answer need room too. */
  .stack:has(.times) {
    --high: 38;
  }

  .times {
    display: flex;
    gap: 6px;
    color: var(--muted);
    font-size: 0.8em;
    white-space: nowrap;
    justify-content: space-between;
    overflow: hidden;
    line-height: 1.2;
  }

  .times strong {
    color: var(--text);
  }

  .answer {
    max-height: 30%;
    overflow: auto;
  }

  .answer table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
    font-size: clamp(0.7em, 2cqi, 0.8em);
    line-height: 1.6;
    text-align: center;
  }

  .answer td {
    border-radius: 6px;
    background: var(--panel);
  }

  .answer .known {
    background: var(--good-soft);
  }

  @container frame (height < 464px) {
    .answer {
      display: none;
    }
  }

  @container frame (height < 384px) and (width < 600px) {
    .stack:has(.times) .sentence {
      height: 67px;
      font-size: 0.8em;
      line-height: 1.22;
    }
  }

  @media print {
    .answer {
      max-height: none;
      margin-top: 8px;
    }
  }
`;
