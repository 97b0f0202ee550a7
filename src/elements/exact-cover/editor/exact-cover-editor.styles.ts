import { css } from 'lit';

export const editorStyles = css`
  .card.editor {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: clamp(6px, 1.3cqi, 14px);
    --height: clamp(480px, 100svh - 50px, 620px);
  }

  .sides {
    display: grid;
    grid-template: auto var(--height) / minmax(0, 1fr);
    gap: 10px 16px;
  }

  .writing {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
  }

  .sheet {
    display: flex;
    height: calc(10lh + 14px);
    overflow: hidden;
    font:
      1em / 1.4 ui-monospace,
      monospace;
  }

  .sheet:focus-within {
    outline: 2px solid var(--accent);
  }

  /* Its lower padding lets it scroll as far as a text area that has a scrollbar. */
  .numbers {
    flex: none;
    min-width: 4.5ch;
    padding: 6px 0.6ch 2lh;
    overflow: hidden;
    background: var(--panel);
    color: var(--muted);
    text-align: right;
    white-space: pre;
  }

  textarea {
    flex: 1;
    min-width: 0;
    margin: 0;
    padding: 6px 1ch;
    border: 0;
    resize: none;
  }

  .sheet textarea:focus-visible {
    outline: 0;
  }

  /* Of one height, so that nothing moves while a student types. */
  .report {
    display: grid;
    flex: none;
    align-content: start;
    gap: 4px;
    height: 7em;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .fault,
  .count {
    padding: 4px 8px;
    font-size: 0.9em;
    line-height: 1.25;
  }

  .fault {
    border-left: 4px solid var(--bad);
    background: var(--bad-soft);
    text-align: left;
  }

  .count .button {
    margin-top: 4px;
  }

  .picker {
    flex: 1 1 8em;
    grid-template-columns: minmax(0, 1fr);
  }

  .picker input {
    width: 100%;
    height: var(--target);
    padding: 0 0.6em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  exact-cover-view {
    height: 100%;
  }

  exact-cover-view[inert] {
    opacity: 0.35;
  }

  @container (width >= 860px) {
    .sides {
      flex: 1 1 var(--height);
      grid-template: minmax(0, 1fr) / max(20em, 30%) minmax(0, 1fr);
      min-height: 0;
    }

    .sheet {
      flex: 1 1 0;
      min-height: 4lh;
    }

    .report {
      height: 9.5em;
    }
  }

  @media print {
    .card .sides {
      display: block;
    }
  }
`;
