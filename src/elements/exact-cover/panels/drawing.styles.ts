import { css } from 'lit';

/** The board and the dancing links. */
export const drawingStyles = css`
  .board,
  .drawing {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
    font-weight: 600;
    text-anchor: middle;
    user-select: none;
  }

  text {
    fill: var(--text);
    dominant-baseline: central;
  }

  .board rect {
    fill: var(--ground, var(--surface));
    stroke: var(--line);
  }

  .board > path {
    fill: none;
    stroke-width: 4;
    stroke-linecap: round;
    pointer-events: none;
  }

  .board + .caption {
    flex: none;
    text-align: center;
  }

  .board + .caption::first-letter {
    text-transform: uppercase;
  }

  .shaded {
    --ground: color-mix(in srgb, var(--text) 11%, var(--surface));
  }

  .coordinate rect {
    fill: transparent;
    stroke: none;
  }

  .coordinate text,
  .square.open text {
    fill: var(--muted);
    font-weight: 400;
  }

  .token path {
    fill: var(--edge);
  }

  /* A square is tinted as its row or column is in the sentence. The later rule wins. */
  .board .covered {
    --tint: var(--good) 18%;
  }

  .board .reached {
    --tint: var(--accent) 11%;
  }

  .board .active {
    --tint: var(--accent) 22%;
  }

  .board .removed {
    --tint: var(--notice) 34%;
  }

  .board .stuck {
    --tint: var(--bad) 24%;
  }

  .view:not(.racing) :is(.square, .token):is(.covered, .reached, .active, .removed, .stuck) rect {
    fill: color-mix(in srgb, var(--tint), var(--ground, var(--surface)));
  }

  .view .board :is(.square, .token).filled rect {
    fill: var(--paint, #d9d9de);
    stroke: #0002;
  }

  .filled :is(text, path) {
    fill: #223;
  }

  .token.filled:not(.current) {
    opacity: 0.45;
  }

  .board .square.open.candidate text {
    fill: var(--accent);
    font-weight: 600;
    opacity: 0.75;
    scale: 0.8;
    transform-origin: 20px 20px;
  }

  .board .square.open:is(.stuck, .tried:not(.candidate)) text,
  .coordinate.stuck text {
    fill: var(--bad);
    font-weight: 800;
  }

  .coordinate:is(.active, .pointed) text {
    fill: var(--accent);
    font-weight: 800;
  }

  .board :is(.pieces, .regions) {
    stroke: var(--edge);
    stroke-width: 2;
  }

  .around-active {
    stroke: var(--accent);
  }

  .around-current {
    stroke: var(--good);
  }

  .around-stuck,
  .failing .around-current {
    stroke: var(--bad);
  }

  .around-pointed {
    stroke: var(--text);
  }

  .racing :is(.around-active, .around-stuck, .around-current) {
    stroke: none;
  }

  .links {
    display: block;
    width: 100%;
    height: 100%;
    font-size: 18px;
  }

  .link {
    fill: var(--accent);
  }

  .link path:not(.tip) {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.4;
  }

  .link.kept {
    --accent: var(--edge);
  }

  .link.kept path:not(.tip) {
    stroke-width: 1.4;
    stroke-dasharray: 3;
  }

  .link.written {
    --accent: var(--bad);
  }

  .link.written path:not(.tip) {
    stroke-width: 4;
  }

  .across path {
    stroke: var(--line);
    stroke-width: 2;
  }

  .across text {
    text-anchor: end;
  }

  .across.chosen text {
    fill: var(--good);
  }

  .across.removed text,
  .end.closed text {
    fill: var(--muted);
    font-weight: 400;
  }

  .across.removed text {
    text-decoration: line-through;
  }

  .end rect {
    fill: var(--panel);
    stroke: var(--edge);
    stroke-width: 1.5;
  }

  .node {
    font-size: 14px;
  }

  .node rect {
    fill: var(--paint, var(--accent));
  }

  .node text {
    fill: var(--surface);
  }

  .node.painted text {
    fill: var(--on-paint);
  }

  .node.unlinked rect {
    fill: var(--surface);
    stroke: var(--paint, var(--edge));
    stroke-width: 1.5;
    stroke-dasharray: 3;
  }

  .node.unlinked text {
    fill: var(--muted);
  }

  .node.written rect {
    stroke: var(--notice);
    stroke-width: 4;
    stroke-dasharray: none;
  }

  .pointers {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px 4px;
  }

  .pointers .code li {
    padding-right: 0;
    font-size: 1em;
  }

  .pointers .toolbar {
    gap: 4px;
  }

  .pointers .aside {
    grid-column: span 2;
  }

  @media print {
    .board,
    .drawing {
      flex: none;
      height: 300px;
    }
  }
`;
