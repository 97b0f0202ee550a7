import { css } from 'lit';

/** Fields, and the dialog of the form. */
export const formStyles = css`
  .fields,
  .fact {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 6px 8px;
  }

  .fact {
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .fields .picker,
  .fact .picker {
    max-width: 100%;
    margin: 0;
  }

  .picker.wide {
    display: grid;
    margin: 0;
  }

  .picker input {
    width: 5.5em;
    min-height: var(--target);
    padding: 0 0.6em;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 16px;
  }

  .picker.wide input {
    width: 100%;
  }

  .tick {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    min-height: var(--target);
    font-size: 0.9em;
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
