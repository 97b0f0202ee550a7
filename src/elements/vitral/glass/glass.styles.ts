import { css } from 'lit';

/** Dice and glyphs. A glyph is 3em wide, so its holder's font size scales it. */
export const glassStyles = css`
  .root {
    --lead: var(--vitral-lead, light-dark(#262233, #0b0a12));
    --ink: #262233;
    --alarm: #e5122e;
  }

  .red {
    --hue: var(--vitral-red, #dc2f48);
  }

  .yellow {
    --hue: var(--vitral-yellow, #fbbd1c);
    --pip: #553300;
  }

  .green {
    --hue: var(--vitral-green, #12985a);
  }

  .blue {
    --hue: var(--vitral-blue, #1f72e6);
  }

  .purple {
    --hue: var(--vitral-purple, #9440d3);
  }

  .clear {
    --hue: #fff;
    --pip: var(--ink);
  }

  .alike .tile {
    --hue: linear-gradient(135deg, #35c4cc, #0c7c8c);
  }

  .pips,
  .emblem {
    display: block;
    width: 100%;
    height: 100%;
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
  }

  .emblem {
    fill: none;
    stroke-width: 3;
  }

  .die,
  .tile {
    display: block;
    flex: none;
    border-radius: 20%;
    color: var(--pip, #fff);
  }

  .die {
    position: absolute;
    inset: 7%;
    aspect-ratio: 1;
    margin: auto;
    contain: size layout;
    border: 1px solid color-mix(in srgb, var(--hue) 55%, #000);
    background:
      linear-gradient(150deg, #fff6, #fff1 42%, #fff0 43%),
      radial-gradient(circle at 62% 78%, #fff5, #fff0 62%), var(--hue);
    box-shadow:
      inset 0 2px 1px #fff8,
      inset 0 -2px 6px #0004,
      0 2px 10px color-mix(in srgb, var(--hue) 65%, #0000);
    transition: scale 0.15s;
  }

  .tile {
    contain: strict;
    width: 1.2em;
    height: 1.2em;
    border: 1px solid #262233b0;
    background: var(--hue);
  }

  .clear .pips {
    stroke-width: 3;
  }

  .glyph {
    display: flex;
    position: relative;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.08em;
    min-width: 3em;
    height: 2.7em;
    border: 1px solid #26223355;
    border-radius: 0.65em;
    background: #fff9ec;
    color: var(--ink);
    line-height: 1;
    white-space: nowrap;
    transition: 0.2s;
    transition-property: background, border-color, box-shadow;
  }

  .glyph b {
    letter-spacing: -0.05em;
  }

  .tile b {
    display: grid;
    place-content: center;
    height: 100%;
    font-size: 0.9em;
  }

  .alike b {
    display: none;
  }

  .glyph:has(.addends) {
    flex-direction: column;
  }

  .addends {
    display: flex;
    align-items: center;
    font-size: 0.8em;
  }

  .addends + b {
    font-size: 1.15em;
  }

  .glyph .icon {
    width: 1.35em;
    height: 1.35em;
    stroke-width: 3;
  }

  .glyph :is(.neighbours, .lines) {
    width: 1.9em;
    height: 1.9em;
    margin-right: 0.3em;
    stroke-width: 1.8;
  }

  .glyph > .tile:only-child {
    font-size: 1.6em;
  }

  .trio {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1px;
    width: 3em;
    font-size: 0.95em;
  }

  .trio > :first-child {
    margin: 0 0.5em;
  }

  @media print, (forced-colors: active) {
    .die,
    .tile {
      border: 1px solid;
      background: color-mix(in srgb, var(--hue) 30%, #fff);
      box-shadow: none;
      color: #000;
      forced-color-adjust: none;
    }

    .die {
      border-width: 2px;
    }

    .alike .tile {
      background: #777;
    }

    .glyph .icon {
      forced-color-adjust: auto;
      color: CanvasText;
    }
  }
`;
