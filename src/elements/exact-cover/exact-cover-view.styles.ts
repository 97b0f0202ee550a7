import { css } from 'lit';

/** `--tone` is the colour of the last step: green goes forward, red goes back, yellow rules out. */
export const viewStyles = css`
  .authored {
    font-family: ui-monospace, monospace;
  }

  .view {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: clamp(6px, 1.3cqi, 12px);
    font-variant-numeric: tabular-nums;
    print-color-adjust: exact;
    /* The heights of the frame's parts, in ems. */
    --sentence: 4.2;
    --choices: 0;
    --controls: 4.6;
    --least-target: var(--target);
    /* These are read with a fallback, which a page's own must not replace. */
    --paint: initial;
    --ground: initial;
    --indent: initial;
  }

  .still {
    --controls: 0;
  }

  .choosing {
    --choices: 4.3;
  }

  @container (width < 612px) {
    .view {
      --sentence: 5.125;
    }

    .choosing {
      --choices: 7.2;
    }
  }

  /* As high as its content would like, within one screen; or as high as the page makes the host. */
  .frame {
    --ems: calc(var(--figures) + var(--sentence) + var(--choices) + var(--controls) + 0.5);
    flex: 1 1
      min(
        var(--ems) * var(--cover-font-size, clamp(1em, 2.4cqi, 1.25em)),
        clamp(480px, 100svh - 30px, var(--cover-font-size, 16px) * 39.5)
      );
    min-height: 0;
    container: frame / size;
    outline: 0;
  }

  /* The type grows with the frame, as long as that stays 38.5 ems wide and 28 high. */
  .stack {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: 100%;
    font-size: var(
      --cover-font-size,
      max(1em, min(100cqi / 38.5, 100cqb / min(var(--ems), var(--high))))
    );
    --high: 28;
    --target: max(var(--least-target), 2em);
  }

  .ruler {
    position: absolute;
    width: 10em;
  }

  /* The controls grow at half the rate, since only one person in the hall needs them. */
  .scrubber,
  .buttons {
    font-size: calc(0.5em + 8px);
  }

  .stack > *,
  .buttons > .button {
    flex: none;
  }

  .stack > .figures {
    display: grid;
    gap: 6px;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  /* Set where it is used: on the card, each step would restyle every cell. */
  .sentence,
  [aria-current] {
    --tone: var(--accent);
    --tone-soft: color-mix(in srgb, var(--tone) 14%, var(--surface));
  }

  :is(.at-solution, .at-try:not(.hurried)) :is(.sentence, [aria-current]) {
    --tone: var(--good);
  }

  .at-rule-out:not(.hurried) :is(.sentence, [aria-current]) {
    --tone: var(--notice);
  }

  .failing:not(.hurried) :is(.sentence, [aria-current]) {
    --tone: var(--bad);
  }

  [data-tone] {
    --hue: var(--accent);
  }

  [data-tone='good'] {
    --hue: var(--good);
  }

  /* The yellow itself is too light for text. */
  [data-tone='notice'] {
    --hue: light-dark(oklch(from var(--notice) 0.5 c calc(h - 20)), var(--notice));
  }

  .view:not(.hurried) [data-tone='bad'] {
    --hue: var(--bad);
  }

  .sentence {
    align-content: safe center;
    height: calc(3lh + 6px);
    padding: 2px 0.6em;
    overflow-y: auto;
    border-left: 0.25em solid var(--tone);
    border-radius: 4px var(--radius) var(--radius) 4px;
    background: color-mix(in srgb, var(--tone) 7%, var(--surface));
    font-size: clamp(0.9em, 2.9cqi, 1.1em);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .sentence b {
    border-radius: 0.2em;
    background: color-mix(in srgb, var(--hue) 12%, var(--surface));
    color: var(--hue);
    cursor: default;
  }

  .sentence b:hover {
    outline: 0.1em solid;
  }

  .scrubber,
  .speed,
  .actions {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  [type='range'] {
    flex: 1;
    width: 0;
    height: 24px;
    margin: 0;
  }

  .scrubber span,
  .speed span {
    color: var(--muted);
    font-size: 0.8em;
    white-space: nowrap;
  }

  /* Wide enough for a long count, or the slider would change its length under the pointer. */
  .scrubber span {
    min-width: 11.5em;
    margin-left: auto;
    text-align: right;
  }

  .buttons {
    position: relative;
    flex-wrap: nowrap;
    gap: 4px;
  }

  .primary:not([title]) {
    width: 6.6em;
  }

  .speed {
    flex: 0 1 10em;
    margin-left: 6px;
  }

  .speed span {
    width: 3.6em;
  }

  .actions {
    min-width: 0;
    margin-left: auto;
    line-height: 1.05;
  }

  .menu {
    position: absolute;
    z-index: 5;
    right: 0;
    bottom: calc(100% + 4px);
    display: grid;
    gap: 4px;
    width: min(16em, 100%);
    max-height: calc(100cqb - var(--target) - 8px);
    padding: 6px;
    overflow-y: auto;
    box-shadow: 0 4px 16px #0003;
  }

  .menu .speed {
    height: var(--target);
  }

  .menu .speed::before {
    content: attr(data-label);
    font-size: 0.9em;
  }

  @container (width < 612px) {
    .sentence {
      height: max(82px, 4lh + 6px);
    }
  }

  @container frame (height < 464px) {
    .stack {
      gap: 4px;
    }
  }

  @media print {
    .view,
    .frame,
    .stack,
    .stack > .figures {
      display: block;
      height: auto;
      container: none;
      font-size: 1em;
    }

    .sentence {
      height: auto;
      margin-top: 8px;
    }
  }
`;
