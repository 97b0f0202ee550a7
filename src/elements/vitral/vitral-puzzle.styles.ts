import { css } from 'lit';

/** The frame: message, window, tray and controls in one column, or the window beside the rest. */
export const puzzleStyles = css`
  /* A die that is dragged off the edge must not widen the page. */
  .card {
    overflow: clip;
  }

  .header {
    display: flex;
    flex-wrap: wrap;
    place-content: center space-between;
    align-items: baseline;
    gap: 0 12px;
    padding: 4px 6px;
  }

  .title {
    font: 700 clamp(1.2em, 4cqi, 1.6em) / 1.15 var(--puzzle-font, Georgia, serif);
  }

  .eyebrow {
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .subtitle {
    width: 100%;
  }

  .game {
    --slots: var(--few-slots);
    --largest-slot: clamp(2.75em, 31cqh / 3 - 1.5em, 4em);
    display: grid;
    grid-template: 'message' 5.5em 'window' minmax(0, 1fr) 'tray' auto 'controls' auto / minmax(
        0,
        1fr
      );
    /* Out of the flow, so that a new message does not have the whole window measured again. */
    position: absolute;
    inset: 0;
    gap: 5px;
  }

  .message-area {
    position: relative;
    grid-area: message;
    min-height: 0;
    container-type: inline-size;
  }

  .notice {
    position: absolute;
    z-index: 2;
    top: calc(100% - 0.7em);
    left: 8px;
    border: 1px solid var(--notice);
    pointer-events: none;
  }

  .tray-area {
    position: relative;
    grid-area: tray;
    min-height: 0;
    container-type: inline-size;
  }

  .controls {
    grid-area: controls;
    justify-content: center;
  }

  /* Where the row is too short for it, the menu has it. */
  .controls .solver-button {
    display: none;
  }

  /* Wide enough for an hour, so that the buttons beside it stay put. */
  .clock {
    width: 5.6em;
    padding: 0;
  }

  .panel-area {
    display: grid;
    z-index: 6;
    grid-area: message / 1 / tray / -1;
    grid-template: minmax(0, 1fr) / minmax(0, 44em);
    place-content: end center;
    align-items: end;
    min-height: 0;
  }

  [inert] {
    opacity: 0.25;
  }

  .solving .game {
    grid-template:
      'message controls' 3.25em
      'window window' minmax(0, 3fr)
      'tray tray' minmax(0, 5fr) / minmax(0, 1fr) auto;
  }

  .solving .caption {
    gap: 6px;
    padding: 0 4px;
    font-size: 0.75em;
    line-height: 1.1;
  }

  .won .tray {
    visibility: hidden;
  }

  exact-cover-view {
    height: 100%;
  }

  /* The window itself shows the answer, and the ending has a button of its own for the solver. */
  .won .controls .solver-button,
  exact-cover-view::part(answer),
  .legend {
    display: none;
  }

  @container frame (width >= 560px) {
    .game {
      --slots: var(--many-slots);
      --largest-slot: 3.5em;
      grid-template-rows: 4.75em minmax(0, 1fr) auto auto;
      gap: 8px;
    }

    .solving .game {
      grid-template-rows: 3.25em minmax(0, 1fr) minmax(0, 1fr);
    }

    .controls .solver-button {
      display: inline-flex;
    }
  }

  @container frame (width >= 560px) and (aspect-ratio > 1.2) {
    .game {
      --slots: min(var(--few-slots), 7);
      --largest-slot: min(4em, 11cqh);
      grid-template:
        'window .' minmax(0, 1fr)
        'window message' clamp(5.5em, 21cqh, 8em)
        'window tray' auto
        'window controls' auto
        'window .' minmax(0, 1fr) / minmax(0, 38em) clamp(19em, 40cqw, 26em);
      justify-content: center;
      gap: 2cqh 2.5cqw;
    }

    .controls {
      position: relative;
    }

    .controls .solver-button {
      position: absolute;
      top: calc(100% + 8px);
    }

    @container frame (height < 450px) {
      .controls .solver-button {
        display: none;
      }
    }

    .panel-area {
      grid-area: 1 / 1 / controls-start / -1;
      justify-content: end;
      grid-template-columns: minmax(0, 1fr);
    }

    .panel-area:not(:has(.help, .chapters)) {
      grid-column: 2;
    }

    .solving .game {
      grid-template:
        'window tray' minmax(0, 1fr)
        'message tray' 4em
        'controls tray' auto / minmax(0, 2fr) minmax(0, 3fr);
    }
  }

  /* A phone on its side: the window has the whole height, and the header stands beside it. */
  @media screen and (height < 420px) {
    @container (width >= 620px) {
      .card {
        position: relative;
      }

      .framed > .header {
        position: absolute;
        z-index: 1;
        right: 8px;
        width: clamp(19em, 40cqw, 26em);
        height: 2.2em;
        min-height: 0;
        padding-block: 0;
        align-content: safe center;
      }

      .title {
        font-size: 1.1em;
      }

      .card:not(.solving) .game {
        grid-template-rows: minmax(2em, 1fr) 5.5em auto auto 0;
        grid-template-columns: minmax(0, 1fr) clamp(19em, 40cqw, 26em);
        --slots: var(--three-rows);
        --largest-slot: calc((100cqh - 12.5em) / 3);
        row-gap: 3px;
      }

      .card:is(.solving, :has(.panel-area)) .header,
      .header:has(.date) .eyebrow {
        display: none;
      }
    }
  }

  @media print {
    .root {
      print-color-adjust: exact;
    }

    .card {
      border: 0;
      background: none;
      break-inside: avoid;
    }

    .game {
      --slots: var(--many-slots);
      --largest-slot: 3em;
      position: static;
      grid-template: 'window' 27em 'tray' auto / minmax(0, 1fr);
    }

    .card .game :focus-visible {
      outline: none;
      box-shadow: none;
    }

    [inert] {
      opacity: 1;
    }

    .game .pane::before,
    .slot::before {
      display: none;
    }

    .legend {
      display: block;
      margin-top: 1em;
      font-size: 0.8em;
    }
  }
`;
