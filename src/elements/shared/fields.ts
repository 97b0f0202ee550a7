import { html, type TemplateResult } from 'lit';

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

export function checkbox(label: string, isOn: boolean, toggle: () => void): TemplateResult {
  return html`<label class="switch"
    ><input type="checkbox" .checked=${isOn} @change=${toggle} />${label}</label
  >`;
}
