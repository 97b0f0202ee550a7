import { css } from 'lit';

export const cluesStyles = css`
  ol {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0 8px;
    overflow-y: auto;
    font-size: 0.9375em;
    list-style: none;
    /* A shadow at the foot says that there is more. The first layer scrolls up and covers it. */
    background:
      linear-gradient(transparent, var(--surface) 50%) bottom / 100% 36px no-repeat local,
      linear-gradient(transparent, var(--line)) bottom / 100% 16px no-repeat;
  }

  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.55em;
    width: 100%;
    height: 100%;
    min-height: calc(var(--target) - 4px);
    padding: 4px 6px;
    border-radius: calc(var(--radius) * 0.7);
    line-height: 1.3;
    text-align: left;
  }

  button:focus-visible {
    outline-offset: -3px;
  }

  .number {
    flex: none;
    min-width: 1.9em;
    border-radius: 1em;
    background: var(--accent-soft);
    font-size: 0.8em;
    font-weight: 700;
    line-height: 1.7;
    text-align: center;
  }

  .text {
    flex: 1;
    text-wrap: pretty;
    min-width: 0;
  }

  [aria-pressed='true'] .number {
    background: none;
  }

  .open .icon {
    color: var(--edge);
  }

  .satisfied .icon {
    color: var(--good);
  }

  .broken {
    background: var(--bad-soft);
    color: var(--bad);
  }

  @container (width >= 560px) {
    ol {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  @media (pointer: coarse) {
    button {
      min-height: var(--target);
    }
  }

  @media (hover: hover) {
    button:hover {
      background: var(--panel);
    }
  }

  button.chosen {
    background: var(--accent-soft);
  }

  @media screen {
    [aria-pressed='true'] .text {
      color: var(--muted);
      text-decoration: line-through;
    }

    /* In a game's frame the list has a height of its own, and scrolls in it. */
    :host(.inner) .root {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }

    :host(.inner) ol {
      grid-auto-rows: max-content;
      font-size: 0.875em;
    }

    :host(.inner) button {
      --target: 28px;
      padding: 3px 4px;
      line-height: 1.2;
    }

    @media (pointer: coarse) {
      :host(.inner) button {
        --target: 44px;
      }

      /* A phone needs the line for a clue. */
      :host(.under) .heading {
        position: absolute;
        clip-path: inset(50%);
      }

      :host(.under) ol {
        grid-row: 1 / -1;
      }
    }

    @container (width < 280px) {
      :host(.inner) ol {
        font-size: 0.8125em;
      }
    }
  }

  .preface {
    grid-column: 1 / -1;
    padding: 4px 4px 6px;
    border-bottom: 1px solid var(--line);
    line-height: 1.25;
  }

  /* It takes no room, so that the clue's lines stay as they are. */
  .strike {
    position: absolute;
    left: 4px;
    display: grid;
    padding: 3px;
    border-radius: 1em;
    background: var(--accent);
    color: var(--surface);
  }

  button.lit {
    background: var(--notice-soft);
    outline: 2px solid var(--notice);
    outline-offset: -2px;
  }

  @media print {
    ol {
      display: block;
      columns: 2;
      overflow: visible;
      background: none;
      font-size: 9pt;
    }

    li {
      break-inside: avoid;
    }

    button {
      align-items: baseline;
      min-height: 0;
      padding: 1px 0;
      line-height: 1.2;
    }

    .number {
      line-height: 1.2;
    }

    button .icon {
      display: none;
    }
  }
`;
