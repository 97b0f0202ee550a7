import { html, nothing } from 'lit';
import { Redo2, Undo2 } from 'lucide';
import { editingOf, editsFormat, isEditable } from '../../../play/exact-cover/edits.js';
import type { Draft, Edit, Editing, EditsSave } from '../../../play/exact-cover/edits.js';
import { rewound, withMove, type History } from '../../../play/shared/history.js';
import { fingerprint } from '../../../core/shared/hash.js';
import type { SavedRecord } from '../../../play/shared/saved-record.js';
import type { SaveController } from '../../shared/save-controller.js';
import type { WidgetController } from '../../shared/widget.js';
import { button, iconButton } from '../../shared/button.js';
import { keyName } from '../../shared/keys.js';
import { paintOf } from '../drawing/colors.js';
import type { ViewAction, ViewModel } from '../view-model.js';
import { arrowKeys } from './arrow-keys.js';
import { panelWords } from './wording.js';

/** The matrix as a grid of switches, with its names in fields. It is open before the first step. */
export class MatrixEditor implements WidgetController {
  pending?: Promise<unknown>;

  #editing?: Editing;
  #record?: SavedRecord<EditsSave>;

  constructor(
    private readonly saves: SaveController,
    private readonly model: () => ViewModel | undefined,
  ) {}

  /** A problem that is new here gets the edits that were saved for it. */
  hostUpdated(): void {
    const model = this.model();
    if (!model || !canEdit(model) || model.subject.problem === this.#editing?.problem) return;
    const original = model.subject.problem;
    if (this.#record) this.#record.onChange = undefined;
    const key = this.saves.keyByPlace('edits', fingerprint(original));
    const record = (this.#record = this.saves.record(key, editsFormat(original)));
    this.#editing = { ...editingOf(original), problem: original };
    const restore = (): void => {
      const { value } = record;
      if (
        !value ||
        this.#record !== record ||
        this.model()?.subject.problem !== this.#editing?.problem
      )
        return;
      const isOriginal = value.played === 0 && this.#editing?.problem === original;
      this.#editing = { ...editingOf(original, value), ...(isOriginal && { problem: original }) };
      if (!isOriginal) model.showEdited(this.#editing.problem);
    };
    this.pending = record.read().then(() => {
      this.pending = undefined;
      if (this.#record === record) record.onChange = restore;
      restore();
    });
  }

  isOpen(model: ViewModel): boolean {
    const { timeline, player, state } = model;
    return canEdit(model) && timeline.position === 0 && !player.isMoving && !state.isPrinting;
  }

  actions(model: ViewModel): ViewAction[] {
    if (!model.options.editable || model.player.track !== model.timeline) return [];
    const own = panelWords(model);
    const run = (): void =>
      canEdit(model) ? model.player.seek(0) : model.setState({ refusal: own.tooLarge });
    return [{ label: own.edit, run, disabled: this.isOpen(model) }];
  }

  render(model: ViewModel): unknown {
    const { words, subject } = model;
    const own = panelWords(model);
    const { original, history, draft } =
      this.#editing?.problem === subject.problem ? this.#editing : editingOf(subject.problem);
    const show = (next: History<Edit>): void => {
      this.#editing = editingOf(original, next);
      this.#record?.write({ ...next, version: 1 });
      model.showEdited(this.#editing.problem);
    };
    const edit = (change: Edit): void => show(withMove(history, change));
    const go = (steps: number): void => show(rewound(history, history.played + steps));
    const onKey = (event: KeyboardEvent): void => {
      const isUndo = (event.ctrlKey || event.metaKey) && keyName(event) === 'z';
      if (!isUndo || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      go(event.shiftKey ? 1 : -1);
    };
    const disabled = !isEditable(subject.problem, 1);
    return html`<div class="editor" part="matrix" @keydown=${onKey}>
      <div class="scrolls">${table(model, draft, edit)}</div>
      <div class="toolbar">
        ${button(`${own.add} ${words.row}`, () => edit({ type: 'add-row' }), { disabled })}
        ${button(`${own.add} ${words.column}`, () => edit({ type: 'add-column' }), { disabled })}
        ${iconButton(own.undo, Undo2, () => go(-1), { disabled: history.played === 0 })}
        ${iconButton(own.redo, Redo2, () => go(1), { disabled: history.played === history.moves.length })}
      </div>
    </div>`;
  }
}

function table(model: ViewModel, { columns, rows }: Draft, edit: (change: Edit) => void): unknown {
  const { words } = model;
  const own = panelWords(model);
  const rowName = (row: number): string => rows[row].name || `${row + 1}`;
  const nameField = (kind: 'row' | 'column', index: number, name: string): unknown => {
    const rename = ({ target }: Event): void => {
      const typed = (target as HTMLInputElement).value.trim();
      const isTaken =
        kind === 'column' &&
        (!typed || columns.some((other, i) => i !== index && other.name === typed));
      if (!isTaken) return edit({ type: `rename-${kind}`, index, name: typed });
      model.setState({ refusal: own.nameTaken });
      model.announce(own.nameTaken);
      (target as HTMLInputElement).value = name;
    };
    return html`<input
      type="text"
      aria-label="${own.rename} ${words[kind]} ${name}"
      tabindex=${kind === 'column' && index === 0 ? 0 : -1}
      autocapitalize="off"
      .style=${`width:${Math.min(name.length, 14) + 1.5}ch`}
      .value=${name}
      @change=${rename}
    />`;
  };
  const deleteButton = (
    kind: 'row' | 'column',
    index: number,
    name: string,
    isLast = false,
  ): unknown => {
    const remove = ({ target }: Event): void => {
      if (isLast) return;
      // This button may be gone afterwards, and Undo is the likeliest next wish.
      (target as Element)
        .closest('.editor')
        ?.querySelectorAll<HTMLElement>('.toolbar button')[2]
        .focus({ preventScroll: true });
      edit({ type: `delete-${kind}`, index });
    };
    const label = `${own.delete} ${words[kind]} ${name}`;
    return html`<td>
      <button
        type="button"
        class="delete"
        tabindex="-1"
        aria-label=${label}
        title=${label}
        aria-disabled=${isLast}
        @click=${remove}
      >
        ×
      </button>
    </td>`;
  };
  const cell = (row: number, column: number): unknown => {
    const { isOne, color } = rows[row].cells[column];
    return html`<td>
      <button
        type="button"
        class=${color ? 'painted' : ''}
        tabindex="-1"
        aria-label="${words.row} ${rowName(row)}, ${words.column} ${columns[column].name}${color ? ` (${color})` : ''}"
        aria-pressed=${isOne}
        data-text=${isOne ? (color ?? 1) : 0}
        .style=${color ? `--paint:${paintOf(color)}` : ''}
        @click=${() => edit({ type: 'toggle', row, column })}
      ></button>
    </td>`;
  };
  const primaries = columns.filter(({ isPrimary }) => isPrimary).length;
  return html`<table role="grid" translate="no" aria-label=${own.edit} @keydown=${arrowKeys}>
    <tr>
      <td></td>
      ${columns.map(({ name, isPrimary }, i) => html`<td class=${isPrimary ? nothing : 'secondary'}>${nameField('column', i, name)}</td>`)}
      <td></td>
    </tr>
    ${rows.map(
      (_, row) =>
        html`<tr>
          <td>${nameField('row', row, rowName(row))}</td>
          ${columns.map((_, column) => cell(row, column))}${deleteButton('row', row, rowName(row))}
        </tr>`,
    )}
    <tr>
      <td></td>
      ${columns.map(({ name, isPrimary }, i) => deleteButton('column', i, name, isPrimary && primaries === 1))}
      <td></td>
    </tr>
  </table>`;
}

function canEdit({ options, subject, player, timeline }: ViewModel): boolean {
  return (
    options.editable &&
    player.track === timeline &&
    options.controls &&
    !subject.conditions &&
    isEditable(subject.problem)
  );
}
