import { css } from 'lit';

export const classroomStyles = css`
  .stack > .race {
    grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
  }

  .stack > .race.abreast {
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  }

  .race .panel {
    gap: 0;
    line-height: 1.2;
  }

  .race .size {
    min-height: 2lh;
    font-size: 0.9em;
  }

  .levels {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr);
    column-gap: 0.6em;
    min-height: 0;
    font-size: 0.85em;
  }

  /* Its lines share the height equally, as the tree's levels do. */
  .levels table {
    display: grid;
    grid-row: span 2;
    grid-template: auto / auto minmax(4em, auto);
    grid-auto-rows: minmax(0, 1fr);
    column-gap: 0.5em;
    text-align: right;
    white-space: nowrap;
  }

  .levels :is(tbody, tr) {
    display: contents;
  }

  .levels :is(th, td) {
    align-content: center;
    padding: 0 0.2em;
  }

  .levels :is(th, p) {
    color: var(--muted);
    font-weight: 400;
  }

  .levels p {
    text-align: center;
  }

  .levels td {
    background: linear-gradient(var(--accent-soft) 0 0) right / var(--share) min(90%, 1.6em)
      no-repeat;
  }

  .levels svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.1em;
    stroke-linecap: round;
  }

  .levels path {
    vector-effect: non-scaling-stroke;
  }

  .levels .ahead {
    stroke: var(--line);
  }

  .levels .nodes {
    stroke-width: 0.35em;
  }

  .levels .solved {
    stroke: var(--good);
    stroke-width: 0.8em;
  }

  .hand-in {
    grid-template-rows: auto minmax(0, 1fr);
  }

  .hand-in > p {
    font-size: 0.9em;
    font-weight: 600;
    line-height: 1.1;
  }

  .hand-in textarea {
    flex: 1;
    height: var(--target);
  }

  .view:not(.racing) .building .around-current {
    stroke: var(--accent);
  }

  .building .whole .grid {
    margin-top: 0;
  }

  @media print {
    .levels {
      min-height: 16em;
    }
  }
`;
