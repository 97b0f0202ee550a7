import { css } from 'lit';

/** The messages and panels that only Vitral has. */
export const panelStyles = css`
  .caption {
    justify-content: center;
    padding: 2px 12px;
    border-color: var(--line);
    background: var(--panel);
    font-size: 0.9375em;
    line-height: 1.25;
    text-wrap: pretty;
  }

  .caption.bad {
    border-width: 2px;
    font-size: 0.8125em;
  }

  .caption strong {
    display: block;
  }

  .caption:has(.button) {
    padding-right: 4px;
    font-size: 0.875em;
    line-height: 1.15;
  }

  .caption .button {
    flex: none;
  }

  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
    gap: 6px 16px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 10px;
    line-height: 1.3;
    text-wrap: pretty;
    break-inside: avoid;
  }
`;
