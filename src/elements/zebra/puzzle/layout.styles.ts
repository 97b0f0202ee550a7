import { css } from 'lit';

/**
 * Where the parts of a whole game stand in its frame. The board is above the clues, or in a wide
 * frame to their right. Its tracks are cut where the staircase's empty corner begins.
 */
export const layoutStyles = css`
  @media screen {
    .layout {
      --column: 0px;
      --clues: 140px;
      --board-columns: [board] 0 [corner] 0 [beside] minmax(0, 1fr);
      --board-rows: minmax(0, auto) [corner] minmax(var(--clues), 1fr);
      position: absolute;
      inset: 0;
      display: grid;
      grid-template: var(--board-rows) [foot] auto / var(--column) var(--board-columns);
    }

    .layout[popover] {
      position: fixed;
      width: auto;
      height: auto;
      margin: 0;
      padding: 0;
      border: min(10px, 1.5vw) solid var(--surface);
      background: var(--surface);
      color: inherit;
      overscroll-behavior: contain;
    }

    .layout > * {
      grid-area: 1 / board / auto / -1;
      min-height: 0;
    }

    .layout > :is(.stage, .menu) {
      grid-row: 1 / foot;
    }

    .layout > .side {
      z-index: 1;
      display: flex;
      flex-direction: column;
      grid-row: corner;
      gap: 4px;
      padding-top: 4px;
      container-type: inline-size;
    }

    .side zebra-clues {
      flex: 1 1 0;
      min-height: var(--target);
    }

    .messages {
      display: flex;
      flex-direction: column;
      gap: 4px;
      min-height: 0;
    }

    .messages .message {
      height: auto;
      min-height: 0;
    }

    /* A long ending takes its room from the clues, which are done with, and then covers the board. */
    .side:has(.banner) {
      align-self: end;
      min-height: 100%;
    }

    .side:has(.banner) zebra-clues {
      min-height: 0;
      overflow: hidden;
    }

    /* The menu that covers the ending has the same button. */
    .side[inert] .solver-button {
      display: none;
    }

    .layout > .foot {
      display: flex;
      grid-row: foot;
      gap: 4px;
      padding-top: 4px;
    }

    .views {
      display: flex;
      flex: none;
      gap: 4px;
    }

    /* One width for both its names, so that nothing moves under the pointer. */
    .view-switch {
      width: 7.4em;
      padding: 0;
    }

    .layout > .menu {
      z-index: 2;
      display: flex;
      flex-direction: column;
      align-items: end;
      justify-content: end;
      background: color-mix(in srgb, var(--surface) 70%, transparent);
    }

    .menu .game-panel {
      width: min(100%, 26em);
      box-shadow: 0 2px 16px #0002;
    }

    .layout:not(.shows-grid) > zebra-grid {
      display: none;
    }

    .shows-street {
      --clues: min(180px, 30cqh);
    }

    /* A low street is given room, so that the chooser does not cover it all. */
    .shows-street > zebra-street {
      min-height: min(280px, 45cqh);
    }

    .has-corner {
      --block: calc(var(--size) * var(--cell));
      --left: calc(min(var(--corner), 1) * var(--row-labels) + var(--corner) * var(--block));
      --right: calc(var(--row-labels) + var(--span) * var(--block) - var(--left));
      --board-columns: [board] var(--left) [corner] minmax(0, var(--right)) [beside] minmax(0, 1fr);
      --board-rows: calc(var(--column-labels) + (var(--span) - var(--corner)) * var(--block))
        [corner] minmax(0, 1fr);
    }

    .has-corner > zebra-grid {
      grid-row: 1 / foot;
    }

    .has-corner > zebra-street,
    .clues-corner > .side {
      z-index: 1;
      grid-area: corner / corner / foot / -1;
      padding: 4px 0 0 calc(min(var(--corner), 1) * 8px);
    }

    .clues-beside > :is(zebra-grid, zebra-street) {
      grid-column-end: beside;
    }

    .clues-beside > .side {
      grid-area: 1 / beside / foot / -1;
      padding: 0 0 0 8px;
    }

    .shows-solver {
      --board-rows: minmax(0, 1fr) [street] fit-content(30%) [corner] auto;
    }

    .shows-solver > zebra-street {
      grid-row: street;
    }

    .shows-solver .solver-message {
      height: 62px;
    }

    /* The menu has the solver too, and the solver's own message has the way back. */
    @container frame (width < 600px) {
      .views .solver-button {
        display: none;
      }

      .view-switch {
        flex-direction: column;
        gap: 0;
        width: 56px;
        line-height: 1.1;
      }

      .view-switch span {
        font-size: 10px;
        font-weight: 500;
        letter-spacing: -0.03em;
        white-space: nowrap;
      }
    }

    @container frame (width >= 600px) {
      .solver-message .way-back {
        display: none;
      }
    }

    @container frame (width < 780px) and (aspect-ratio < 3 / 2) {
      .shows-solver zebra-clues {
        display: none;
      }
    }

    /* The board is about as wide as it is high, and a column at its left has the rest. */
    @container frame (width >= 780px) or (aspect-ratio >= 3 / 2) {
      .layout {
        --column: clamp(min(310px, 42cqw), 100cqw - 100cqh - 80px, 490px);
        --clues: 0px;
      }

      .layout > :is(.stage, zebra-grid),
      .shows-street > zebra-street {
        grid-row: 1 / -1;
      }

      .layout > :is(.side, .menu, .foot) {
        grid-column: 1;
        padding-right: 12px;
      }

      .layout > .side {
        grid-row: 1 / foot;
      }

      .layout > .foot {
        flex-direction: column;
      }

      .views > .button {
        flex: 1;
      }

      .shows-solver {
        --board-rows: minmax(0, 1fr) [street] minmax(0, 16%);
      }

      .layout > zebra-street {
        grid-row-end: -1;
      }
    }
  }
`;
