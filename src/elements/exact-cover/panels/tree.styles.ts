import { css } from 'lit';

/** Nested lists lay the tree out, and their borders draw its branches. */
export const treeStyles = css`
  .tree-box {
    display: flex;
    flex: 1;
    min-height: 0;
    container-type: size;
  }

  .tree {
    font-size: clamp(0.84em, min(96cqi / var(--across), 96cqb / var(--down)), 1.5em);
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
    padding: 0.25em 0 0;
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
    border-top: 0.08em solid var(--edge);
  }

  .tree ul > li::after {
    inset: 0 auto auto 50%;
    height: 0.25em;
    border-left: 0.08em solid var(--edge);
  }

  .tree ul > :first-child::before {
    left: 50%;
  }

  .tree ul > :last-child::before {
    right: 50%;
  }

  .tree button {
    position: relative;
    min-width: 2.2em;
    height: max(24px, 1.8em);
    margin: 0 0.3em 1em;
    padding: 0 0.5em;
    border: 0.08em solid var(--edge);
    border-radius: 1em;
    background: var(--surface);
    white-space: nowrap;
  }

  .tree button::after {
    content: attr(data-note);
    position: absolute;
    inset: 100% 0 auto;
    display: flex;
    justify-content: center;
    font-weight: 400;
    line-height: 1;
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
    border-bottom: 0.35em double;
    border-radius: 1em 1em 2px 2px;
  }

  .tree [aria-current]:not(:focus-visible) {
    outline: 2px solid var(--tone);
    outline-offset: -2px;
  }

  @media print {
    .tree-box {
      container-type: normal;
    }

    .tree {
      font-size: 0.84em;
    }
  }
`;
