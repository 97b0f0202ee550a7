import { css } from 'lit';

/** The page around the window: one column on a phone, and two where there is room. */
export const puzzleStyles = css`
  .card,
  .game,
  .bench,
  .panel,
  .entries {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
  }

  /* A die that is dragged off the edge must not widen the page, nor rise over its menus. */
  .card {
    overflow: clip;
    isolation: isolate;
  }

  slot,
  .legend {
    display: contents;
  }

  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding-left: 6px;
  }

  .header > :first-child {
    flex: 1 1 7em;
    min-width: 0;
  }

  .eyebrow {
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .title {
    font: 700 clamp(1.15em, 5cqi, 1.8em) / 1.15 var(--puzzle-font, Georgia, serif);
  }

  .bench > .toolbar {
    justify-content: center;
  }

  /* Its height holds three lines, so that the tray stays put while the words change. */
  .caption {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    min-height: 3.6em;
    margin: -6px 0;
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  .caption:has(.glyph) {
    padding: 0 8px;
    text-align: left;
    text-wrap: wrap;
  }

  .panel {
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 0.92em;
    animation: arrive 0.25s ease-out;
  }

  .intro,
  .reasons {
    border-color: var(--notice);
    background: var(--notice-soft);
  }

  .intro {
    grid-template-columns: 1fr auto;
    gap: 6px;
  }

  .intro .button {
    grid-area: 1 / 2 / 3;
    align-self: end;
  }

  .entries {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
    gap: 6px 16px;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 10px;
    line-height: 1.3;
    text-wrap: pretty;
    break-inside: avoid;
  }

  .tiles .tile {
    display: inline-block;
    margin: 1px;
    font-size: 1.4em;
    vertical-align: middle;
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

  .chapter[aria-current='true'] {
    border: 2px solid var(--accent);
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

  /* The window itself shows the answer. */
  exact-cover-view::part(answer) {
    display: none;
  }

  .order {
    align-items: end;
  }

  .legend > * {
    display: none;
  }

  @container (min-width: 620px) {
    .game {
      grid-template: auto 1fr / minmax(0, 3fr) minmax(0, 2fr);
      gap: 0 2.5cqi;
      width: min(100%, 62em);
      margin: auto;
      padding: 8px 0;
    }

    .wall {
      grid-area: 1 / 1 / 3;
    }

    .bench {
      grid-area: 2 / 2;
      max-width: 26em;
      padding-top: 10px;
    }

    .card:not(.solving) .wall:first-child + .bench {
      padding-top: 7cqi;
    }

    .solving .game {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      width: 100%;
    }

    .solving .bench {
      max-width: none;
    }

    .intro {
      grid-template-columns: 1fr;
      max-width: 28.3em;
    }

    .intro .button {
      grid-area: auto;
      justify-self: end;
    }
  }

  @media print {
    .root {
      print-color-adjust: exact;
    }

    .card {
      border: 0;
      background: none;
    }

    .card,
    .game {
      break-inside: avoid;
    }

    .card .game :focus-visible {
      outline: none;
      box-shadow: none;
    }

    .panel {
      display: none;
    }

    .legend > * {
      display: grid;
      font-size: 0.8em;
    }
  }
`;
