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
    grid-template-rows: auto minmax(0, 1fr);
  }

  .lots {
    display: grid;
    grid-template-columns: repeat(var(--across, 4), minmax(0, 130px));
    justify-content: center;
    gap: 10px 4px;
    font-size: 0.75em;
    line-height: 1.25;
  }

  .house {
    --paint: initial;
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-bottom: 3px solid var(--edge);
  }

  .top {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    text-align: center;
  }

  .top svg {
    width: 100%;
    max-height: 48px;
    aspect-ratio: 64 / 34;
    overflow: visible;
    stroke-linejoin: round;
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

  .houses b {
    position: absolute;
    bottom: 2px;
    min-width: 1.45em;
    max-width: 100%;
    overflow: hidden;
    padding: 0 3px;
    border-radius: 1em;
    background: var(--surface);
    line-height: 1.45;
    white-space: nowrap;
  }

  .answers .house {
    --paint: var(--accent-soft) !important;
  }

  .answers .top {
    min-height: 2.4em;
    margin: 0 2px;
    border-radius: calc(var(--radius) / 1.5) calc(var(--radius) / 1.5) 0 0;
    background: var(--accent-soft);
  }

  [role='cell'] {
    display: grid;
    flex: 1 1 44px;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 26px;
    margin: 0 2px;
    padding: 3px 2px 0;
    border: solid var(--edge);
    border-width: 0 1px;
    background: var(--paint, var(--panel));
  }

  [role='cell']:last-child {
    padding-bottom: 3px;
  }

  .room {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    overflow: hidden;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) / 2);
    background: var(--surface);
    color: var(--muted);
  }

  .room:focus-visible {
    outline-offset: -2px;
  }

  .room span {
    flex: none;
    max-width: 100%;
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }

  .room .icon {
    flex: 0 1 auto;
    min-height: 0;
    font-size: 1.2em;
  }

  .taken {
    border-color: transparent;
    background: var(--accent-soft);
    color: var(--text);
    font-weight: 600;
    animation: move-in 0.25s ease-out;
  }

  .answers .taken {
    border-color: var(--accent);
  }

  .painted .taken {
    background: var(--surface);
  }

  .chooser {
    z-index: 2;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    gap: 4px 10px;
    width: min(100%, 380px);
    padding: 6px 8px 8px;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 6px 24px #0004;
    color: inherit;
  }

  header,
  .choice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
  }

  header {
    grid-column: 1 / -1;
  }

  header .button {
    border-color: transparent;
    background: none;
  }

  .choice > :first-child {
    flex: 1;
    justify-content: start;
    text-align: left;
  }

  .out span {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }

  @media (pointer: coarse) {
    [role='cell'] {
      flex-basis: 46px;
    }
  }

  @keyframes move-in {
    from {
      scale: 0.6;
    }
  }
`;
