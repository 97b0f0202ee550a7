import { css } from 'lit';
import { fieldStyles } from '../fields.styles.js';

const ownStyles = css`
  .controls {
    display: flex;
    align-items: center;
    gap: clamp(3px, 1.2cqi, 6px);
  }

  /* A keyboard that comes to the row from off the screen brings the board with it. */
  .controls .button {
    scroll-margin-top: calc(var(--frame, 0px) - var(--target));
    white-space: nowrap;
  }

  /* One width for all its names, so that nothing moves under the pointer. */
  .hint-button,
  .check {
    flex: 0 1 6.6em;
  }

  .clock {
    font-variant-numeric: tabular-nums;
  }

  .message {
    display: flex;
    align-items: center;
    gap: 10px;
    height: 100%;
    background: var(--notice-soft);
    border-color: var(--notice);
  }

  /* Where it is narrow, the buttons stand above the sentence. */
  .advice {
    display: grid;
    grid-template: 'head buttons' auto 'text text' minmax(0, 1fr) / minmax(0, 1fr) auto;
    padding: 0 2px 3px 10px;
    gap: 0;
  }

  .message-head {
    display: flex;
    grid-area: head;
    gap: 0.6em;
    overflow: hidden;
    color: var(--muted);
    font-size: 0.75em;
    white-space: nowrap;
  }

  .message-head > :empty {
    display: none;
  }

  .message-text {
    grid-area: text;
    max-height: 100%;
    padding-right: 6px;
    overflow-y: auto;
    font-size: 0.875em;
    line-height: 1.25;
  }

  .message-buttons {
    display: flex;
    grid-area: buttons;
  }

  .message-buttons .button {
    min-height: 28px;
  }

  @container (width >= 520px) {
    .advice {
      grid-template-areas: 'head buttons' 'text buttons';
      padding-block: 2px;
    }

    .message-buttons .button {
      min-height: var(--target);
    }
  }

  .advice:not(:has(.message-head > :not(:empty))) {
    grid-template: 'text buttons' minmax(0, 1fr) / minmax(0, 1fr) auto;
    padding-block: 3px;

    .message-head {
      display: none;
    }

    .button {
      min-height: var(--target);
    }
  }

  .banner {
    padding: 4px 10px 4px 14px;
    animation: arrive 0.4s ease-out;
  }

  .banner > .icon {
    grid-area: icon;
    color: var(--good);
    font-size: 1.5em;
  }

  .banner:has(.button + .button) > .icon {
    display: none;
  }

  .banner p {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5em;
    line-height: 1.25;
  }

  .banner strong {
    white-space: nowrap;
    font-size: min(1.1em, 4.8cqi);
  }

  .banner > .toolbar {
    grid-area: buttons;
    flex-wrap: nowrap;
  }

  .banner .streak {
    flex-direction: column;
    gap: 0;
    padding-inline: 4px;
    white-space: nowrap;

    span {
      font-size: 0.6875em;
    }
  }

  .solver-button {
    flex: none;
  }

  @container (width < 500px) {
    .banner:has(.button + .button) p {
      font-size: 0.75em;
    }

    .banner .button:not(:only-child) .icon:not(:only-child) {
      display: none;
    }

    .banner > .toolbar {
      flex-wrap: wrap;
      justify-content: end;
    }
  }

  @container (width < 330px) {
    .banner > .icon {
      display: none;
    }

    .banner:has(.button + .button) strong {
      white-space: normal;
    }
  }

  @keyframes arrive {
    from {
      scale: 0.94;
    }
  }

  .game-panel {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    max-height: 100%;
    font-size: 0.9375em;
    border-color: var(--line);
  }

  .panel-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 2px 2px 0 12px;
  }

  .panel-body {
    grid-auto-rows: max-content;
    padding: 4px 12px 12px;
    overflow-y: auto;
  }

  .menu-items {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr));
    gap: 6px;
  }

  .menu-items .button {
    justify-content: start;
    text-align: left;
  }

  .date .button {
    min-height: 28px;
    padding: 0;
  }

  .calendar {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    place-items: center;
    gap: 2px;
  }

  .calendar strong {
    grid-column: span 5;
  }

  .calendar .day {
    position: relative;
    width: 100%;
    min-width: 0;
    padding: 0;
  }

  .day:disabled {
    opacity: 0.35;
  }

  .button:is([aria-current='date'], [aria-current='true']) {
    border: 2px solid var(--accent);
  }

  .day.is-won {
    background: var(--good-soft);
  }

  .day.is-won-later {
    border: 1px dashed var(--good);
  }

  .day:is(.is-won, .is-won-later)::after {
    content: '✓' / '';
    position: absolute;
    inset: 0 2px auto auto;
    color: var(--good);
    font-size: 0.75em;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    font-size: 0.875em;
  }

  .figures dd {
    font-weight: 700;
  }
`;

/** The row of controls, the messages and the panels of both games. */
export const gameStyles = [fieldStyles, ownStyles];
