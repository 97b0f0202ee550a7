import { css } from 'lit';

/** `--tone` is the colour of the last step: green goes forward, red goes back, yellow rules out. */
export const viewStyles = css`
  .authored {
    font-family: ui-monospace, monospace;
  }

  .view {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    font-variant-numeric: tabular-nums;
    print-color-adjust: exact;
  }

  /* Set where it is used: on the card, each step would restyle every cell. */
  .sentence,
  .active,
  [aria-current] {
    --tone: var(--accent);
    --tone-soft: color-mix(in srgb, var(--tone) 13%, var(--surface));
  }

  :is(.at-solution, .at-try:not(.hurried)) :is(.sentence, [aria-current]) {
    --tone: var(--good);
  }

  .failing:not(.hurried) :is(.sentence, .active, [aria-current]) {
    --tone: var(--bad);
  }

  .at-rule-out:not(.hurried) :is(.sentence, [aria-current]) {
    --tone: var(--notice);
  }

  .sentence {
    display: grid;
    align-items: center;
    min-height: 4em;
    padding: 0.5em 0.8em;
    border-left: 4px solid var(--tone);
    border-radius: 4px var(--radius) var(--radius) 4px;
    background: var(--tone-soft);
    overflow-wrap: anywhere;
  }

  .scrubber,
  .speed,
  .skips,
  .legend,
  .game-bar {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  [type='range'] {
    flex: 1;
    width: 0;
    height: var(--target);
    margin: 0;
  }

  .scrubber {
    margin: -4px 0;
  }

  .scrubber span,
  .speed span,
  .legend,
  .game-bar p {
    color: var(--muted);
    font-size: 0.8em;
  }

  .scrubber span {
    min-width: 8em;
    max-width: 60%;
    text-align: right;
  }

  .speed {
    flex: 1 0 7em;
    max-width: 12em;
  }

  .speed span {
    width: 3.6em;
  }

  .skips {
    margin-left: auto;
  }

  .primary {
    min-width: 6em;
  }

  .legend {
    flex-wrap: wrap;
    justify-content: center;
  }

  .legend i {
    width: 1.8em;
    height: 1.1em;
    margin-left: 0.6em;
    border: 1px solid var(--line);
    border-radius: 3px;
    background: var(--wash);
  }

  .game-bar {
    flex-wrap: wrap;
    gap: 6px 18px;
  }

  .game-bar strong {
    display: block;
    color: var(--text);
    font-size: 1.25em;
  }

  .game-bar .toolbar {
    margin-left: auto;
  }

  .answer {
    overflow: auto;
  }

  .answer table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 3px;
    font-size: clamp(0.75em, 2.4cqi, 0.9em);
    text-align: center;
  }

  .answer td {
    height: 2em;
    padding: 0 0.2em;
    border-radius: 6px;
    background: var(--panel);
  }

  .answer .known {
    background: var(--good-soft);
  }

  .at-solution .known {
    font-weight: 600;
  }

  @container (width < 520px) {
    .sentence {
      min-height: 6.7em;
      font-size: 0.9em;
    }

    .speed {
      max-width: none;
    }

    /* Always on a line of its own, or it would jump as the figures beside it change. */
    .game-bar .toolbar {
      width: 100%;
    }

    .game-bar .button,
    .skips,
    .skips .button {
      flex: 1 1 auto;
    }
  }
`;
