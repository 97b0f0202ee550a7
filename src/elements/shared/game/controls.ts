import { css, html, type TemplateResult } from 'lit';
import { Music, PartyPopper, Redo2, RotateCcw, Undo2, Volume2 } from 'lucide';
import { button } from '../button.js';
import { formatDuration } from '../duration.js';
import { icon } from '../icon.js';
import type { Session } from './session.js';
import type { Settings } from './settings.js';
import type { GameWords } from './words.js';

type AnySession = Session<unknown, unknown>;

/** Undo, redo and restart. `restart` is left out while there is nothing to clear. */
export function historyButtons(
  session: AnySession,
  words: GameWords,
  restart: (() => void) | undefined,
): TemplateResult[] {
  const iconOnly = true;
  return [
    button(words.undo, () => session.undo(), { icon: Undo2, iconOnly, disabled: !session.canUndo }),
    button(words.redo, () => session.redo(), { icon: Redo2, iconOnly, disabled: !session.canRedo }),
    button(words.restart, () => restart?.(), { icon: RotateCcw, iconOnly, disabled: !restart }),
  ];
}

export function soundButtons(settings: Settings, words: GameWords): TemplateResult[] {
  return (['effects', 'music'] as const).map((name) =>
    button(words[name], () => settings.set(name, !settings.isOn(name)), {
      icon: name === 'music' ? Music : Volume2,
      iconOnly: true,
      pressed: settings.isOn(name),
    }),
  );
}

/** Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, or ⌘, for a key pressed inside a game. */
export function onHistoryKey(event: KeyboardEvent, session: AnySession): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.defaultPrevented || !/^[zy]$/.test(key)) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) session.redo();
  else session.undo();
}

export function winSentence({ clock, hints }: AnySession, words: GameWords): string {
  return `${words.solvedIn(formatDuration(clock.time))} ${words.withHints(hints)}`;
}

/** `actions` are the buttons that lead on. */
export function winBanner(
  session: AnySession,
  words: GameWords,
  actions?: unknown,
): TemplateResult {
  return html`<div class="banner" part="banner">
    ${icon(PartyPopper)}
    <p>
      <strong>${words.solvedIn(formatDuration(session.clock.time))}</strong>
      ${words.withHints(session.hints)}
    </p>
    <div class="toolbar">${actions}</div>
  </div>`;
}

/** A labelled list of choices. `options` pairs each value with its label. */
export function picker<Value extends string | number>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  onPick: (value: Value) => void,
): TemplateResult {
  const onChange = (event: Event): void =>
    onPick(options[(event.target as HTMLSelectElement).selectedIndex][0]);
  return html`<label class="picker">
    ${label}
    <select @change=${onChange}>
      ${options.map(([value, text]) => html`<option .selected=${value === chosen}>${text}</option>`)}
    </select>
  </label>`;
}

export const controlStyles = css`
  .clock {
    border-color: transparent;
    background: none;
    font-variant-numeric: tabular-nums;
  }

  .picker {
    display: inline-grid;
    margin-right: 8px;
    gap: 2px;
    font-size: 0.9em;
  }

  .picker select {
    font-size: 1em;
  }

  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
    padding: 10px 14px;
    border: 1px solid var(--good);
    border-radius: var(--radius);
    background: var(--good-soft);
    animation: arrive 0.4s ease-out;
  }

  .banner > .icon {
    color: var(--good);
    font-size: 1.5em;
  }

  .banner p {
    flex: 1 1 9em;
  }

  .banner strong {
    display: inline-block;
    margin-right: 0.3em;
    font-size: 1.2em;
  }

  @keyframes arrive {
    from {
      scale: 0.94;
    }
  }
`;
