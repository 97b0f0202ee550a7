import { css } from 'lit';

/** The reset, and the few things that every element draws alike. */
export const baseStyles = css`
  :host {
    display: block;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  /* In a parent that shrinks to fit, this asks for the root's intrinsic width but accepts any. */
  .outer {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    --page-scheme: light;
  }

  .dark {
    --page-scheme: dark;
  }

  /* These transitions report a change of the page's colour, and the end of being hidden. */
  .page-text {
    position: absolute;
    transition:
      color 1ms,
      opacity 1ms;
  }

  @starting-style {
    .page-text {
      opacity: 0;
    }
  }

  /* A page's own rules beat :host, and its text styles are inherited, so the reset is in here. */
  .root {
    all: initial;
    display: block;
    position: relative;
    container-type: inline-size;
    contain-intrinsic-inline-size: 960px;
    isolation: isolate;
    direction: ltr;
    visibility: inherit;
    pointer-events: inherit;
    color-scheme: var(--puzzle-color-scheme, var(--page-scheme));
    color: var(--text);
    font: medium / 1.4 var(--puzzle-font, system-ui, sans-serif);
    overflow-wrap: break-word;
    -webkit-tap-highlight-color: transparent;
    text-size-adjust: 100%;
  }

  .root * {
    box-sizing: border-box;
  }

  p,
  ol,
  ul,
  dl,
  dd {
    margin: 0;
    padding: 0;
  }

  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }

  .card {
    padding: clamp(8px, 2.4cqi, 24px);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--surface);
  }

  .waiting {
    min-height: 12em;
  }

  .error {
    border-color: var(--bad);
  }

  .error strong {
    color: var(--bad);
  }

  .lines {
    white-space: pre-wrap;
  }

  .one-line {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .aside {
    color: var(--muted);
    font-size: 0.875em;
  }

  .box {
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
  }

  /* A sign is drawn like a picture, and is no text to be selected, searched or spoken. */
  [data-sign]::before {
    content: attr(data-sign);
  }

  .error .button {
    margin-top: 0.8em;
  }

  .authored {
    margin-top: 0.8em;
    padding-top: 0.8em;
    border-top: 1px solid var(--line);
  }

  .notice {
    padding: 2px 10px;
    border-radius: var(--radius);
    background: var(--notice-soft);
    font-size: 0.8125em;
  }

  .root > progress {
    position: absolute;
    z-index: 9;
    inset: 0 20% auto;
    width: 60%;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: -1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  .icon {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    object-fit: contain;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  button,
  select,
  input,
  textarea,
  progress {
    color: inherit;
    font: inherit;
    accent-color: var(--accent);
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    touch-action: manipulation;
  }

  .toolbar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  .button,
  select {
    min-width: var(--target);
    min-height: var(--target);
    max-width: 100%;
    padding: 0 0.6em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 0.9em;
    font-weight: 600;
  }

  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
  }

  .button.quiet {
    border-color: transparent;
    background: none;
  }

  .button[aria-pressed='true'],
  .button[aria-expanded='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .button.primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--surface);
  }

  /* Not the disabled attribute, which would drop the focus when the last undo is used. */
  .button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }

  @media (hover: hover) {
    .button:not([aria-disabled='true']):hover {
      border-color: var(--accent);
    }
  }

  @media (forced-colors: active) {
    .button.primary {
      background: ButtonFace;
      color: ButtonText;
    }

    .button[aria-pressed='true'],
    .button[aria-expanded='true'] {
      outline: 2px solid Highlight;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .root * {
      animation: none !important;
      transition: none !important;
    }
  }

  @media print {
    /* The height that holds a game's place on screen would make it overlap what follows. */
    :host {
      height: auto !important;
    }

    /* A grid does not grow by the room that a page break leaves. */
    .outer {
      display: block;
    }

    .root {
      color-scheme: light;
    }

    .toolbar,
    .voice,
    .screen-only {
      display: none !important;
    }
  }
`;
