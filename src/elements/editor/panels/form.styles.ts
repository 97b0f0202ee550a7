import { css } from 'lit';

/** Fields, and the dialog of the form. */
export const formStyles = css`
  .fact {
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .picker input {
    width: 5.5em;
    min-height: var(--target);
    padding: 0 0.6em;
    font-size: 16px;
  }

  .picker.wide input {
    width: 100%;
  }

  dialog {
    width: min(40em, 100vw - 16px);
    max-width: none;
    padding: 16px 16px 0;
    border: 1px solid var(--edge);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--surface);
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 45%);
  }

  .footer {
    position: sticky;
    bottom: 0;
    padding-block: 8px 16px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .preview {
    min-height: 2.8em;
  }
`;
