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

  .caption:has(.button) {
    padding-right: 4px;
    font-size: 0.875em;
    line-height: 1.15;
  }

  .caption .button {
    flex: none;
  }

  .new-symbol {
    display: grid;
    grid-template: 'glyph text text' auto 'examples examples done' auto / auto 1fr auto;
    place-content: center stretch;
    gap: 2px 8px;
    padding: 2px 4px 2px 8px;
    font-size: 0.875em;
    line-height: 1.2;
  }

  .new-symbol .glyph {
    font-size: 0.85em;
  }

  .new-symbol p {
    grid-area: text;
  }

  .new-symbol .button {
    grid-area: done;
    font-size: 1em;
  }

  .examples {
    display: flex;
    grid-area: examples;
    gap: 6px;
  }

  .example {
    display: flex;
    position: relative;
    gap: 1px;
    padding-right: 20px;
    font-size: min(2.1em, 22cqw / max(var(--cols), var(--rows), 3));
  }

  .examples .example::after {
    top: calc(50% - 8px);
    right: 1px;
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

  .chapters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr));
    gap: 6px;
  }

  .chapter {
    justify-content: start;
    gap: 10px;
    min-height: 52px;
    background: var(--surface);
    line-height: 1.15;
    text-align: left;
  }

  .miniature {
    display: grid;
    position: relative;
    flex: none;
    grid-template-columns: repeat(var(--cols), 1fr);
    gap: 1px;
    width: 32px;
    height: 34px;
    padding: 8px 2px 2px;
    border-radius: 16px 16px 2px 2px / 10px 10px 2px 2px;
    background: var(--lead);
  }

  .miniature i {
    background: var(--hue, #b9bfd6);
  }

  .miniature::after {
    margin: -4px;
  }
`;
