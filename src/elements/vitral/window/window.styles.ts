import { css } from 'lit';

/** The window. `--pane` is the side of one cell, and everything else follows it. */
export const windowStyles = css`
  .window-area {
    display: grid;
    grid-area: window;
    container-type: size;
  }

  /* Some browsers stack a container by itself, and a dragged die must pass over the tray. */
  .window-area:has(.chosen) {
    z-index: 1;
  }

  /* Where height is short, the fanlight gives way before the panes become small. */
  .window {
    --across: calc(var(--cols) + 0.87 * var(--abreast) + 0.4);
    --below-arch: calc(var(--rows) + 0.835 * var(--stacked) + 0.46);
    --least-rise: max(0.25, 0.835 * var(--arched));
    --full-rise: calc(0.5 + 0.2 * var(--cols));
    --with-fanlight: calc(100cqh / (var(--below-arch) + var(--full-rise)));
    --without: calc(100cqh / (var(--below-arch) + var(--least-rise)));
    --pane: min(124px, 100cqw / var(--across), var(--without), max(72px, var(--with-fanlight)));
    --rule-size: calc(var(--pane) * 0.87);
    --leading: calc(var(--pane) * 0.1);
    --gutter: calc(var(--rule-size) * var(--abreast) + var(--leading) * 1.5);
    --rise: min(var(--pane) * var(--full-rise), 100cqh - var(--pane) * var(--below-arch));
    position: relative;
    width: fit-content;
    margin: auto;
    padding: var(--leading) var(--leading) var(--leading) 0;
  }

  .window,
  .tray {
    -webkit-user-select: none;
    user-select: none;
  }

  .window::before {
    content: '';
    position: absolute;
    inset: 0 0 0 calc(var(--gutter) - var(--leading));
    border: 1px solid light-dark(#000, #5a5570);
    border-radius: 50% 50% 8px 8px / calc(var(--rise) + var(--leading))
      calc(var(--rise) + var(--leading)) 8px 8px;
    background: var(--lead);
    box-shadow: 0 6px 36px light-dark(#4b3a8a40, #8f7bff38);
    transition: box-shadow 1.2s;
  }

  .won .window::before {
    box-shadow: 0 0 56px 6px #ffc94da0;
  }

  .arch {
    display: flex;
    position: relative;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: 0 6px;
    width: calc(var(--pane) * var(--cols));
    min-height: var(--rise);
    margin: 0 0 calc(var(--leading) / 2) var(--gutter);
  }

  .fanlight {
    contain: strict;
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .fanlight * {
    fill: oklch(from var(--hue) calc(l - 0.11) calc(c * 0.9) calc(h - 8));
    stroke: var(--lead);
    stroke-width: calc(var(--leading) * 0.45);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
    transition: fill 0.8s;
  }

  .fanlight .alight {
    fill: oklch(from var(--hue) calc(l + 0.14) c h);
  }

  [role='row'] {
    display: flex;
    position: relative;
  }

  .row-rules {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    justify-content: end;
    width: calc(var(--gutter) + 1px);
    margin-left: -1px;
    padding-right: calc(var(--leading) * 1.5);
  }

  .col-rules {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    width: calc(var(--pane) - var(--leading));
    margin: calc(var(--leading) / 2);
    min-height: calc(var(--pane) * 0.44);
    padding-top: var(--leading);
    border-radius: var(--pane) var(--pane) 4px 4px;
    --cames: #0000 0 calc(var(--leading) * 2.4), #16122b99 0 calc(var(--leading) * 2.6);
    background:
      repeating-linear-gradient(58deg, var(--cames)),
      repeating-linear-gradient(-58deg, var(--cames)),
      linear-gradient(#9a7bf0, #3d6fdc 55%, #27469e);
  }

  .rule,
  .slot {
    display: grid;
    position: relative;
    place-items: center;
    border-radius: 20%;
  }

  .rule {
    min-width: var(--rule-size);
    height: calc(var(--rule-size) * 0.96);
    font-size: calc(var(--rule-size) * 0.285);
  }

  .satisfied .glyph {
    border-color: #17693f;
    background: #c9f3d9;
  }

  .broken .glyph {
    border-color: var(--alarm);
    background: #ffdadb;
    box-shadow: 0 0 0 2px var(--alarm);
  }

  /* Colour never speaks alone: each state has its badge. */
  .satisfied::after,
  .broken::after,
  .fault::after {
    content: '!' / '';
    position: absolute;
    z-index: 2;
    top: -3px;
    right: -2px;
    width: 1.3em;
    border: 1px solid #fff;
    border-radius: 50%;
    background: var(--alarm);
    color: #fff;
    font:
      700 clamp(8px, 0.8em, 12px) / 1.3 system-ui,
      sans-serif;
    text-align: center;
  }

  /* Clear of the pips. */
  .fault::after {
    margin: -3px;
  }

  .satisfied::after {
    content: '✓' / '';
    background: #17803f;
  }

  .pane {
    position: relative;
    width: var(--pane);
    min-height: var(--pane);
    border-radius: 12%;
    cursor: pointer;
    touch-action: manipulation;
  }

  .glass {
    --glass: light-dark(#e4ecf3, #505b86);
    contain: strict;
    position: absolute;
    inset: calc(var(--leading) / 2);
    padding: 10%;
    border-radius: 8%;
    background:
      linear-gradient(
        var(--streak, 125deg),
        #fff0 25%,
        #fff3 32% 44%,
        #fff0 45% 54%,
        #fff2 55% 60%,
        #fff0 66%
      ),
      radial-gradient(circle at 40% 30%, light-dark(#fffb, #fff2), #fff0 75%), var(--glass);
    box-shadow: inset 0 0 calc(var(--leading) * 1.6) #26223366;
    color: light-dark(#5b5f78, #d3d8f0);
  }

  .pane:nth-child(odd) {
    --streak: 140deg;
  }

  .tinted {
    --glass: color-mix(in oklab, var(--hue) 62%, light-dark(#fff, #8a86a0));
    color: light-dark(color-mix(in srgb, var(--hue) 55%, #000), var(--pip, #fff));
  }

  .glass .emblem {
    stroke-width: 1.6;
  }

  /* A die makes room for its pane's rule, which stands in the corner and clear of the pips. */
  .ruled > .die {
    inset: 17% 4% 4% 17%;
  }

  .won .ruled > .die {
    inset: 7%;
  }

  .reminder {
    position: absolute;
    z-index: 2;
    top: 0;
    left: 0;
    font-size: calc(var(--pane) * 0.22);
    pointer-events: none;
  }

  .reminder.satisfied::after,
  .reminder.broken::after,
  .won .reminder {
    display: none;
  }

  .window :focus-visible {
    z-index: 3;
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow: 0 0 0 6px var(--accent);
  }

  .won .die {
    animation: gleam 0.9s calc(var(--turn) * 90ms);
  }

  @keyframes gleam {
    40% {
      scale: 1.12;
      filter: brightness(1.45);
    }
  }

  @media print, (forced-colors: active) {
    .window::before,
    .won .window::before,
    .glass,
    .col-rules {
      border: 2px solid CanvasText;
      background: none;
      box-shadow: none;
    }

    .glass {
      color: CanvasText;
    }

    .tinted {
      background: color-mix(in srgb, var(--hue) 25%, Canvas);
      forced-color-adjust: none;
    }

    .fanlight * {
      fill: Canvas !important;
      stroke: CanvasText;
      stroke-width: 1;
    }
  }
`;
