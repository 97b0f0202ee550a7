import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { InputProblem } from '../../../core/shared/input-error.js';

/** Later lines go without numbers, and further faults without marks. */
const MOST_NUMBERED = 5000;
const MOST_MARKED = 20;

interface Sheet {
  readonly text: string;
  readonly label: string;
  readonly faults: readonly InputProblem[];
  readonly isReadOnly: boolean;
  onInput(text: string): void;
}

/** The text area, with its lines numbered and the faulty ones marked. No line wraps, so each is 1lh high. */
export function sheet({ text, label, faults, isReadOnly, onInput }: Sheet): unknown {
  const marked = [...new Set(faults.flatMap(({ line }) => line ?? []))].slice(0, MOST_MARKED);
  const numbers = text
    .split('\n', MOST_NUMBERED)
    .map((_, i) => `${marked.includes(i + 1) ? '✗ ' : ''}${i + 1}`);
  const stripe = (line: number): string =>
    `linear-gradient(var(--bad-soft) 0 0) 0 calc(${line - 1}lh + 6px) / 100% 1lh no-repeat local`;
  const keepNumbersLevel = ({ target }: Event): void => {
    const area = target as HTMLElement;
    area.previousElementSibling?.scrollTo(0, area.scrollTop);
  };
  return html`<div class="sheet box" part="sheet">
    <div class="numbers" aria-hidden="true" translate="no" .textContent=${numbers.join('\n')}></div>
    <textarea
      aria-label=${label}
      aria-describedby="report"
      aria-invalid=${faults.length > 0 ? 'true' : nothing}
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      ?readonly=${isReadOnly}
      .style=${`background:${marked.map(stripe).join() || 'none'}`}
      .value=${live(text)}
      @input=${({ target }: Event) => onInput((target as HTMLTextAreaElement).value)}
      @scroll=${keepNumbersLevel}
    ></textarea>
  </div>`;
}

/** Selects a line, and scrolls it into sight. */
export function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n', line);
  const end = lines.join('\n').length;
  area.focus();
  area.setSelectionRange(end - lines[lines.length - 1].length, end);
  area.scrollTo(0, line * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2);
}

/** Replaces the text as if it were typed, so that one Undo brings the old one back. */
export function retype(area: HTMLTextAreaElement, text: string): void {
  area.focus();
  area.select();
  // Deprecated, and still the only way to change a text area that keeps its undo history.
  document.execCommand('insertText', false, text);
}
