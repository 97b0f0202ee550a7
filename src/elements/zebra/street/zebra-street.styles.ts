import { css } from 'lit';

export const streetStyles = css`
  .root,
  .street {
    box-sizing: border-box;
    height: 100%;
  }

  .street {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .heading {
    overflow: hidden;
    margin-bottom: 2px;
    font-size: 12px;
    white-space: nowrap;
  }

  .lots {
    position: relative;
    contain: size;
    /* Until it is measured, the houses may be laid out wider than a phone, which would zoom out. */
    overflow: clip;
    overflow-clip-margin: 8px;
    contain-intrinsic-height: var(--natural);
    line-height: 1.1;
  }

  .house,
  .table {
    position: absolute;
    top: var(--y);
    left: var(--x);
    display: grid;
    width: var(--width);
    height: var(--height);
  }

  .table {
    place-items: center;
    border: 1px solid var(--edge);
    border-radius: 50%;
    background: color-mix(in srgb, #e0a96d 34%, var(--surface));
    box-shadow: inset 0 0 0 5px color-mix(in srgb, #c08a4e 45%, var(--surface));
    color: color-mix(in srgb, #c08a4e 60%, var(--surface));
    font-size: 28px;
  }

  .table .icon {
    stroke-width: 1.2;
  }

  .house {
    grid-template: var(--top) / repeat(var(--across), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    padding: 0 1px;
    border-bottom: 2px solid var(--edge);
    /* The walls, which start under the roof. */
    background: linear-gradient(var(--paint, var(--line)) 0 0) 0 var(--top) no-repeat;
  }

  :is(.seats, .answers) .house {
    padding-bottom: 1px;
    border: 0;
    border-radius: calc(var(--radius) / 1.5);
    background: var(--paint, var(--line));
    box-shadow: 0 0 0 1px var(--edge);
  }

  .answers .house {
    background: var(--line);
    box-shadow: none;
  }

  .top {
    position: relative;
    display: grid;
    grid-column: 1 / -1;
    place-items: center;
    white-space: nowrap;
  }

  .top svg {
    position: absolute;
    left: -2px;
    width: calc(100% + 4px);
    height: 100%;
    overflow: visible;
    stroke-linejoin: round;
  }

  .houses b {
    position: absolute;
    bottom: 1px;
    min-width: 1.25em;
    padding: 1px 3px;
    border-radius: 1em;
    background: var(--surface);
    text-align: center;
  }

  .seats .painted b {
    color: #2c2a3a;
  }

  .tiles {
    fill: var(--paint, var(--surface));
    stroke: var(--edge);
    vector-effect: non-scaling-stroke;
  }

  .stripes {
    fill: var(--line);
  }

  .painted .stripes {
    fill: #2c2a3a;
    opacity: 0.3;
  }

  [role='cell'] {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 1px;
  }

  .room {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) / 2.4);
    background: color-mix(in srgb, var(--pastel) 30%, var(--surface));
    white-space: nowrap;
    outline-offset: -2px;
  }

  .room.taken {
    background: var(--pastel);
  }

  .room.pencilled {
    border: 1px dashed var(--accent);
    color: var(--accent);
    font-style: italic;
  }

  .room.stuck {
    border-color: var(--bad);
    background: repeating-linear-gradient(45deg, var(--bad-soft) 0 4px, var(--surface) 0 8px);
  }

  .value {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    font-weight: 500;
    animation: move-in 0.25s ease-out;
  }

  .value .icon {
    flex: 0 1 auto;
    min-height: 0;
    font-size: clamp(19px, var(--width) / 3.4, 28px);
  }

  .options {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    place-content: space-evenly;
    place-items: center;
    color: var(--muted);
  }

  /* Under the solver, what it has placed is easier to follow alone. */
  .searching .options {
    display: none;
  }

  .options > span {
    display: grid;
  }

  .options .icon {
    width: 1em;
    height: 1em;
  }

  .dots > span {
    border: 0.5em solid;
    border-radius: 50%;
    opacity: 0.6;
  }

  .options .doubted {
    background: linear-gradient(to top left, #0000 44%, currentColor 0 56%, #0000 0);
    color: var(--accent);
    opacity: 0.55;
  }

  .backdrop {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    background: color-mix(in srgb, var(--surface) 65%, transparent);
  }

  .chooser {
    position: static;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(112px, 1fr));
    gap: 2px 8px;
    width: min(100%, 344px);
    max-height: 100%;
    overflow: auto;
    overscroll-behavior: contain;
    padding: 0 4px 4px;
    box-shadow: 0 4px 16px #0003;
    color: inherit;
  }

  /* Under a mouse, a small street's chooser would rather be close than scroll. */
  @media not (pointer: coarse) {
    .chooser {
      --target: 28px;
      font-size: 14px;
    }
  }

  header,
  .choice {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  header {
    grid-column: 1 / -1;
    margin: 0 -4px 2px;
    padding-left: 10px;
    background: var(--pastel);
  }

  header strong,
  .choice > :first-child {
    flex: 1;
    justify-content: start;
    min-width: 0;
  }

  .chooser .button {
    padding: 0 0.35em;
    border-radius: calc(var(--radius) / 1.5);
  }

  :is(.no, .crossed, .pencil-no) span {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }

  :is(.pencil-yes, .pencil-no) [aria-pressed='true'] {
    border-style: dashed;
  }

  .won .house {
    transform-origin: bottom;
    animation: hop 0.7s calc(var(--turn) * 0.12s) 3 ease-in-out;
  }

  @keyframes hop {
    30% {
      transform: translateY(-6px) rotate(-1.5deg);
    }

    60% {
      transform: scale(1.03, 0.95);
    }
  }

  @keyframes move-in {
    from {
      scale: 0.6;
    }
  }
`;
