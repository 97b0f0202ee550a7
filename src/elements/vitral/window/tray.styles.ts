import { css } from 'lit';

/** The tray, and the marks of a die or cell that is chosen or at fault. */
export const trayStyles = css`
  .tray {
    --slot: min((100cqw - 10px) / var(--slots), var(--largest-slot));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    width: fit-content;
    max-width: calc(var(--slot) * var(--slots) + 9px);
    margin: 0 auto;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.3);
    background: var(--panel);
    box-shadow: inset 0 2px 8px #0001;
  }

  .slot {
    width: var(--slot);
    aspect-ratio: 1;
  }

  .slot::before {
    content: '';
    position: absolute;
    inset: 14%;
    border-radius: 22%;
    background: var(--line);
    opacity: 0.6;
  }

  .playing .die {
    cursor: grab;
    touch-action: none;
  }

  .chosen .die {
    z-index: 5;
    scale: 1.14;
  }

  .chosen .die,
  .target .glass,
  .target .die,
  .lit .glyph,
  .lit .glass {
    outline: 3px solid #ffd23f;
    box-shadow:
      0 0 0 5px var(--ink),
      0 0 14px 6px #ffd23f;
  }

  .target .glass {
    outline-style: dashed;
  }

  /* An empty cell that is chosen shows the outline of the die that it waits for. */
  .pane.chosen:not(:has(.die))::before {
    content: '';
    position: absolute;
    z-index: 2;
    inset: 0;
    border: 4px dashed var(--ink);
    border-radius: 20%;
    background: #ffd23f55;
    box-shadow: 0 0 0 3px #ffd23f;
  }

  /* Stripes, since a red ring is lost on a red die. */
  .fault .glass {
    inset: 0;
    background: repeating-linear-gradient(135deg, #fff 0 4px, var(--alarm) 4px 8px);
    box-shadow: none;
  }

  .fault .die {
    outline: 2px solid var(--ink);
  }

  .fault:not(.chosen) .die {
    scale: 0.84;
  }

  @media print, (forced-colors: active) {
    .tray {
      border-color: CanvasText;
      background: none;
      box-shadow: none;
    }

    .fault .die {
      outline: 3px dashed CanvasText;
    }
  }
`;
