import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { Minus, Plus } from 'lucide';
import { asKind, kindsFor, UNPICKED } from '../../../authoring/editor/picked-facts.js';
import type { Lists, SimpleKind } from '../../../authoring/editor/picked-facts.js';
import { KINDS } from '../../../core/zebra/clues/kinds.js';
import type { NumberField } from '../../../core/zebra/facts.js';
import type { NumberedFact } from '../../../core/zebra/puzzle.js';
import { iconButton } from '../../shared/button.js';
import { checkbox, picker } from '../../shared/fields.js';
import type { Words } from '../../../authoring/editor/words.js';

/** The fields of one simple fact, in the order of a sentence: a value, a kind, more values. */
export function renderFactPicker(
  words: Words,
  lists: Lists,
  fact: NumberedFact,
  onChange: (fact: NumberedFact) => void,
): TemplateResult {
  const { categories } = lists;
  const { values } = fact;
  const { arity, ordered, takes = [] } = KINDS[fact.kind];
  const change = (fields: Partial<NumberedFact>): void => onChange({ ...fact, ...fields });

  const [subject, ...others] = values.map((value, index) =>
    valuePicker(words.valueLabel(index + 1), lists, value, (picked) =>
      change({ values: values.with(index, picked) }),
    ),
  );
  const kinds = kindsFor(lists).map((kind) => [kind, words.kinds[kind]] as const);
  const resize = [
    iconButton(words.fewerValues, Minus, () => change({ values: values.slice(0, -1) }), {
      disabled: values.length <= 2,
    }),
    iconButton(words.moreValues, Plus, () => change({ values: [...values, UNPICKED] }), {
      disabled: values.length >= categories[0].values.length,
    }),
  ];
  const numberInput = (field: NumberField): TemplateResult =>
    html`<label class="picker">
      ${words.numbers[field]}
      <input
        class="box"
        type="number"
        step="any"
        value=${fact[field] ?? ''}
        @input=${({ target }: { target: HTMLInputElement }) => change({ [field]: target.value ? target.valueAsNumber : undefined })}
      />
    </label>`;

  return html`${subject}
  ${picker(words.kindLabel, kinds, fact.kind as SimpleKind, (kind) => onChange(asKind(lists, fact, kind)))}
  ${others} ${typeof arity === 'number' ? nothing : resize}
  ${ordered ? orderPicker(words, lists, fact.by ?? 0, (by) => change({ by })) : nothing}
  ${keyed(fact.kind, takes.map(numberInput))}
  ${checkbox(words.denied, fact.not ?? false, () => change({ not: !fact.not }))}`;
}

/** Any list can be compared by. One that has no order yet says which it would get. */
export function orderPicker(
  words: Words,
  { categories }: Lists,
  chosen: number,
  onPick: (list: number) => void,
): TemplateResult {
  const lists = categories.map(
    ({ name, amounts }, list) => [list, amounts ? name : words.makeOrder(name)] as const,
  );
  return picker(words.orderLabel, [[UNPICKED, '…'], ...lists], chosen, onPick);
}

function valuePicker(
  label: string,
  { categories }: Lists,
  chosen: number,
  onPick: (value: number) => void,
): TemplateResult {
  const option = (value: number, name: string): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`;
  const groups = categories.map(
    ({ name, values }, list) =>
      html`<optgroup label=${name}>
        ${values.map((value, index) => option(list * values.length + index, /^\d+$/.test(value) ? `${name} ${value}` : value))}
      </optgroup>`,
  );
  return html`<label class="picker">
    ${label}
    <select @change=${({ target }: { target: HTMLSelectElement }) => onPick(Number(target.value))}>
      ${option(UNPICKED, '…')} ${groups}
    </select>
  </label>`;
}
