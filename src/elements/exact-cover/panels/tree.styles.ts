import { css } from 'lit';

/** Nested lists lay the tree out, and their borders draw its branches. */
export const treeStyles = css`
  .tree {
    font-size: 12px;
  }

  .tree,
  .tree ul {
    display: flex;
    list-style: none;
  }

  .tree li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 4px 0 0;
  }

  .tree > li {
    margin: 0 auto;
    padding: 0;
  }

  /* The bar over a node's children, and the stem down to each. */
  .tree ul > li::before,
  .tree ul > li::after {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    border-top: 1px solid var(--edge);
  }

  .tree ul > li::after {
    inset: 0 auto auto 50%;
    height: 4px;
    border-left: 1px solid var(--edge);
  }

  .tree ul > :first-child::before {
    left: 50%;
  }

  .tree ul > :last-child::before {
    right: 50%;
  }

  .tree button {
    position: relative;
    min-width: 26px;
    height: 24px;
    margin: 0 3px 14px;
    padding: 0 6px;
    border: 1px solid var(--edge);
    border-radius: 12px;
    background: var(--surface);
    white-space: nowrap;
  }

  .tree button::after {
    content: attr(data-note);
    position: absolute;
    inset: 100% 0 auto;
    display: flex;
    justify-content: center;
    font-size: 11px;
    font-weight: 400;
    line-height: 14px;
  }

  .tree .open > button {
    border-color: var(--accent);
    background: var(--accent-soft);
    font-weight: 700;
  }

  .tree li > button.failed {
    border-color: var(--bad);
    background: var(--bad-soft);
  }

  .tree li > button.solved {
    border-color: var(--good);
    background: var(--good-soft);
  }

  .tree .folded {
    border-bottom: 4px double;
    border-radius: 12px 12px 2px 2px;
  }

  .tree [aria-current]:not(:focus-visible) {
    outline: 2px solid var(--tone);
    outline-offset: -2px;
  }
`;
