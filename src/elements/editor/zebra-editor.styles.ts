import { css } from 'lit';

export const editorStyles = css`
  .waiting {
    min-height: 40rem;
  }

  .editor,
  .writing,
  .results {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 10px;
  }

  .editor {
    gap: 16px 24px;
    --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  .heading > strong {
    font-size: 1.15em;
  }

  .sheet {
    --gutter: 2.5em;
    max-height: min(30em, 56vh);
    overflow: hidden auto;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: linear-gradient(to right, var(--panel) var(--gutter), transparent 0);
    scroll-padding-block: 2em;
  }

  .sheet:focus-within {
    border-color: var(--accent);
    outline: 2px solid var(--accent);
  }

  .paper {
    position: relative;
  }

  /* These two must wrap alike. Under 16 px, a phone would zoom in on the text area. */
  .ruling,
  .paper textarea {
    margin: 0;
    padding: 10px 10px 3em calc(var(--gutter) + 10px);
    border: 0;
    line-height: 1.5;
  }

  .ruling > div,
  .paper textarea {
    white-space: pre-wrap;
    overflow-wrap: break-word;
    tab-size: 4;
  }

  .ruling {
    min-height: 14em;
    color: transparent;
    counter-reset: line;
    user-select: none;
    forced-color-adjust: none;
  }

  .paper textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    outline: 0;
    background: none;
    resize: none;
  }

  ::placeholder {
    color: var(--muted);
  }

  .line {
    position: relative;
    min-height: 1.5em;
    margin: 0 -10px;
    padding: 0 10px;
    counter-increment: line;
    scroll-margin: 2em;
  }

  .line::before {
    content: counter(line);
    position: absolute;
    right: 100%;
    box-sizing: border-box;
    width: calc(var(--gutter) / 0.75);
    padding-right: 0.7em;
    color: var(--muted);
    font-size: 0.75em;
    font-variant-numeric: tabular-nums;
    line-height: 2;
    text-align: right;
  }

  .line.notice {
    background: var(--notice-soft);
  }

  .line.fault {
    background: var(--bad-soft);
  }

  .line.fault::before {
    content: '! ' counter(line);
    background: var(--bad);
    color: var(--surface);
    font-weight: 700;
  }

  @container (min-width: 860px) {
    .editor {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }

    .writing {
      position: sticky;
      top: 12px;
    }

    .sheet {
      max-height: max(20em, 100vh - 10em);
    }

    .ruling {
      min-height: min(30em, 100vh - 11em);
    }
  }

  @media (forced-colors: active) {
    /* A text area gets a solid background here, which would hide the numbers. */
    .paper textarea {
      color: CanvasText;
      forced-color-adjust: none;
    }

    .line.fault,
    .line.notice {
      background: none;
    }
  }

  @media print {
    .editor {
      display: block;
    }

    .sheet {
      max-height: none;
      margin-block: 8px;
    }

    .heading button {
      display: none;
    }
  }
`;
