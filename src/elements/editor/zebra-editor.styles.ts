import { css } from 'lit';

export const editorStyles = css`
  .waiting {
    min-height: 40rem;
  }

  .editor,
  .writing,
  .results {
    align-items: start;
    gap: 10px;
  }

  .editor {
    gap: 16px 24px;
    --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
  }

  .results:focus-visible {
    outline: 0;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  .heading > strong {
    font-size: 1.15em;
  }

  .sheet {
    --gutter: 1.25em;
    max-height: min(30em, 56vh);
    overflow: hidden auto;
    background: linear-gradient(to right, var(--panel) var(--gutter), transparent 0);
  }

  .sheet:focus-within {
    border-color: var(--accent);
    outline: 2px solid var(--accent);
  }

  .layers {
    position: relative;
  }

  /* These two must wrap alike. Under 16 px, a phone would zoom in on the text area. */
  .mirror,
  .layers textarea {
    margin: 0;
    padding: 10px 10px 3em calc(var(--gutter) + 10px);
    border: 0;
    line-height: 1.5;
  }

  .mirror > div,
  .layers textarea {
    white-space: pre-wrap;
    overflow-wrap: break-word;
    tab-size: 4;
  }

  .mirror {
    min-height: 14em;
    color: transparent;
    user-select: none;
    forced-color-adjust: none;
  }

  .layers textarea {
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
  }

  .line mark {
    background: none;
    color: inherit;
    font-weight: inherit;
  }

  .line::before {
    position: absolute;
    right: 100%;
    width: var(--gutter);
    color: var(--surface);
    font-weight: 700;
    text-align: center;
  }

  .line.doubt {
    background: var(--notice-soft);
  }

  .line.fault {
    background: var(--bad-soft);
  }

  .line.doubt::before {
    content: '?';
    background: var(--notice);
  }

  .line.fault::before {
    content: '!';
    background: var(--bad);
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

    .mirror {
      min-height: min(30em, 100vh - 11em);
    }
  }

  @media (forced-colors: active) {
    /* A text area gets a solid background here, which would hide the marks. */
    .layers textarea {
      color: CanvasText;
      forced-color-adjust: none;
    }

    .line.fault,
    .line.doubt {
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
