import { html, nothing } from 'lit';
import { FORMATS } from '../../../core/exact-cover/problem.js';
import type { ClassroomWords } from '../../../language/en/view-classroom.js';
import { MODES, type ProblemDraft } from '../../../play/exact-cover/draft.js';
import { picker } from '../../shared/fields.js';

/** A field for each part of the draft that the page has not `fixed`. */
export function settings(
  draft: ProblemDraft,
  fixed: Partial<ProblemDraft>,
  own: ClassroomWords,
  change: (changes: Partial<ProblemDraft>) => void,
): unknown {
  const formats = [
    ['', own.anyFormat] as const,
    ...FORMATS.map((format) => [format, own.formats[format]] as const),
  ];
  const modes = MODES.map((mode) => [mode, own.modes[mode]] as const);
  const onExpected = ({ target }: Event): void => {
    const count = (target as HTMLInputElement).valueAsNumber;
    change({ expected: Number.isSafeInteger(count) && count >= 0 ? count : undefined });
  };
  const expected = html`<label class="picker">
    <span .textContent=${own.expected}></span>
    <input type="number" min="0" .value=${`${draft.expected ?? ''}`} @input=${onExpected} />
  </label>`;
  return html`<div class="toolbar">
    ${fixed.format ? nothing : picker(own.format, formats, draft.format ?? '', (format) => change({ format: format || undefined }))}
    ${fixed.expected === undefined ? expected : nothing}
    ${fixed.mode ? nothing : picker(own.mode, modes, draft.mode ?? 'watch', (mode) => change({ mode }))}
  </div>`;
}
