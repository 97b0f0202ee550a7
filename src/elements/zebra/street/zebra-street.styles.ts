import { css } from 'lit';

/** The element sets `--size`, the houses, `--span`, their rooms, and `--letters`, the longest word. */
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
    margin-bottom: 0;
    font-size: 12px;
    white-space: nowrap;
  }

  /* Names stay whole and readable, so in too small a box the street scrolls. */
  .scroller {
    display: grid;
    align-items: start;
    overflow: auto;
  }

  /* The rooms grow into a height that is given, up to a limit. */
  .lots {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0 2px;
    width: min(100%, var(--size) * 170px);
    min-width: calc(var(--size) * (var(--letters) * 5px + 8px));
    min-height: min(100%, 40px + var(--span) * 90px);
    margin: 0 auto;
    padding: 2px 1px 1px;
    line-height: 1.1;
  }

  .house {
    --roof: clamp(22px, 40cqi / var(--size), 44px);
    display: grid;
    grid-template: max-content / minmax(0, 1fr);
    padding: 0 1px;
    border-bottom: 2px solid var(--edge);
    /* The walls, which start under the roof. */
    background: linear-gradient(var(--paint, var(--line)) 0 0) 0 var(--roof) no-repeat;
  }

  :is(.seats, .answers) .house {
    --roof: 20px;
    padding-bottom: 1px;
    border: 0;
    border-radius: calc(var(--radius) / 1.5);
    background: var(--line);
  }

  .seats .lots {
    grid-template-rows: 1fr 36px 1fr;
    gap: 0 12px;
    width: min(100%, var(--size) * 80px);
  }

  .seats .house {
    z-index: 0;
    grid-area: var(--seat);
    background: var(--paint, var(--line));
    box-shadow: 0 0 0 1px var(--edge);
  }

  .table {
    display: grid;
    grid-row: 1 / 4;
    place-items: center;
    margin-block: 4%;
    border-radius: 50%;
    background: color-mix(in srgb, #e0a96d 34%, var(--surface));
    box-shadow: inset 0 0 0 4px color-mix(in srgb, #c08a4e 45%, var(--surface));
    color: color-mix(in srgb, #c08a4e 80%, var(--text));
  }

  .top {
    position: relative;
    display: grid;
    place-items: center;
    height: var(--roof);
    font-size: clamp(11px, 17cqi / var(--size), 15px);
    text-align: center;
    overflow-wrap: anywhere;
  }

  /* The heads of an answer table are as high as the longest of them. */
  .answers .lots {
    grid-template-rows: max-content repeat(var(--span), auto);
  }

  .answers .house {
    grid-row: 1 / -1;
    grid-template-rows: subgrid;
  }

  :is(.seats, .answers) .top {
    height: auto;
    min-height: var(--roof);
  }

  .top .icon {
    margin-top: 2px;
    font-size: 24px;
  }

  .top svg:not(.icon) {
    position: absolute;
    left: -2px;
    width: calc(100% + 4px);
    height: 100%;
    overflow: visible;
    stroke-linejoin: round;
  }

  .top b {
    padding: 1px 3px;
    border-radius: 1em;
  }

  .houses b {
    position: absolute;
    bottom: 1px;
    min-width: 1.25em;
    background: var(--surface);
  }

  .seats .painted b:not(.named) {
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
    padding: 1px 0;
    container-type: inline-size;
  }

  .room {
    position: relative;
    min-width: 0;
    min-height: var(--target);
    border: 1px solid transparent;
    border-radius: calc(var(--radius) / 2.4);
    background: color-mix(in srgb, var(--pastel) 30%, var(--surface));
    outline-offset: -2px;
  }

  @media not (pointer: coarse) {
    :host(.corner) .room {
      min-height: 28px;
    }
  }

  .room[aria-expanded='true'] {
    outline: 2px solid var(--accent);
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

  .name {
    min-width: 0;
    hyphens: auto;
    overflow-wrap: anywhere;
  }

  /* A list with a long word has smaller type, so that the word stays in one piece. */
  .value,
  .options {
    font-size: clamp(9px, (100cqi - 6px) * 1.6 / var(--letters), var(--largest));
  }

  .value {
    --largest: clamp(12px, 18cqi, 16px);
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: safe center;
    align-items: center;
    gap: 0 3px;
    overflow: hidden;
    border-radius: inherit;
    font-weight: 500;
    outline-offset: -2px;
    animation: move-in 0.25s ease-out;
  }

  .value .icon {
    width: 100%;
    height: clamp(12px, 100% - 18px, 28px);
  }

  .options {
    --largest: clamp(12px, 11cqi, 14px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1px 2px;
  }

  .option {
    display: flex;
    align-items: center;
    gap: 2px;
    min-width: 0;
    padding: 0 min(2cqi, 4px);
    border-radius: 4px;
  }

  /* A name has a ground of its own, which parts it from the next. */
  :where(.option:not(:has(svg))) {
    background: color-mix(in srgb, var(--pastel) 75%, var(--surface));
  }

  .option .icon {
    width: clamp(14px, 25cqi, 20px);
    height: auto;
    aspect-ratio: 1;
  }

  /* In a narrow room, a name goes under its image. */
  .option:has(img) {
    flex-wrap: wrap;
    justify-content: center;
  }

  /* A drawing stands for its name until a room is wide enough for both. An image never does. */
  .option:has(svg) {
    padding: 1px;
  }

  .option svg + .name {
    display: none;
  }

  @container (width >= 110px) {
    :host(:not(.corner)) :is(.houses, .answers) .option .icon {
      width: 16px;

      + .name {
        display: block;
        padding-right: 2px;
      }
    }
  }

  .out,
  :is(.taken, .pencilled) > .options {
    visibility: hidden;
  }

  :is(.open, .stuck) .out:is(.because, .move, .wrong, .ghost-yes, .ghost-no) {
    visibility: inherit;
  }

  .doubted,
  .ghost-yes,
  .ghost-no {
    color: var(--accent);
  }

  :is(.named, .lit, .because),
  .top .named {
    background: color-mix(in srgb, var(--notice) 40%, var(--surface));
    outline: 1px solid var(--notice);
  }

  .because {
    outline-width: 2px;
  }

  .move,
  .ghost-yes {
    background: var(--accent-soft);
    outline: 2px dashed var(--accent);
  }

  .wrong {
    background: var(--bad-soft);
    color: var(--bad);
    outline: 3px double var(--bad);
  }

  .out,
  .doubted,
  .ghost-no {
    position: relative;
  }

  :is(.out, .doubted, .ghost-no)::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px) 0 auto;
    border-top: 2px solid;
    rotate: -12deg;
  }

  /* Under the solver, what it has placed is easier to follow alone. */
  .searching .options,
  .searching .value .icon {
    display: none;
  }

  .street.searching .room {
    min-height: 18px;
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
