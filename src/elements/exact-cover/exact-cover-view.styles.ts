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
    --sentence: 58px;
    --choices: 0px;
    /* These are read with a fallback, which a page's own must not replace. */
    --paint: initial;
    --ground: initial;
    --indent: initial;
    --controls: calc(var(--target) + 36px);
  }

  :host(.inner) .view {
    padding: 0;
    border: 0;
    background: none;
  }

  .still {
    --controls: 0px;
  }

  .choosing {
    --choices: calc(var(--target) + 30px);
  }

  @container (width < 612px) {
    .view {
      --sentence: 82px;
    }

    .choosing {
      --choices: calc(2 * var(--target) + 34px);
    }
  }

  /* As high as its content would like, within one screen; or as high as the page makes the host. */
  .frame {
    flex: 1 1
      min(
        var(--figures) + var(--sentence) + var(--choices) + var(--controls) + 8px,
        clamp(480px, 100svh - 30px, 632px)
      );
    min-height: 0;
    container: frame / size;
    outline: 0;
  }

  .stack {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: 100%;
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
  .active,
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

  .failing:not(.hurried) :is(.sentence, [aria-current]),
  .at-dead-end:not(.hurried) .active {
    --tone: var(--bad);
  }

  .sentence {
    display: grid;
    align-items: safe center;
    height: var(--sentence);
    padding: 2px 0.7em;
    overflow-y: auto;
    border-left: 4px solid var(--tone);
    border-radius: 4px var(--radius) var(--radius) 4px;
    background: var(--tone-soft);
    font-size: clamp(0.9em, 2cqi, 1.15em);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .scrubber,
  .speed,
  .actions,
  .times {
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
  .speed span,
  .times {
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

  .times {
    justify-content: space-between;
    overflow: hidden;
    line-height: 1.2;
  }

  .times strong {
    color: var(--text);
  }

  .answer {
    max-height: 30%;
    overflow: auto;
  }

  .answer table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
    font-size: clamp(0.7em, 2cqi, 0.8em);
    line-height: 1.6;
    text-align: center;
  }

  .answer td {
    border-radius: 6px;
    background: var(--panel);
  }

  .answer .known {
    background: var(--good-soft);
  }

  @container frame (height < 464px) {
    .stack {
      gap: 4px;
    }

    .answer {
      display: none;
    }
  }

  @container frame (height < 384px) and (width < 600px) {
    .stack:has(.times) .sentence {
      height: 67px;
      font-size: 0.8em;
      line-height: 1.22;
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
    }

    .sentence,
    .answer {
      height: auto;
      max-height: none;
      margin-top: 8px;
    }
  }
`;
