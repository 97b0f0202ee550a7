import { html, nothing, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from './icon.js';

export interface ButtonOptions {
  readonly icon?: IconNode;
  /** Show the icon alone. The label is still the button's name and its tooltip. */
  readonly iconOnly?: boolean;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly expanded?: boolean;
}

export function button(
  label: string,
  onPress: () => void,
  { icon: shapes, iconOnly, primary, disabled, pressed, expanded }: ButtonOptions = {},
): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class="button ${primary ? 'primary' : ''}"
    title=${iconOnly ? label : nothing}
    aria-label=${iconOnly ? label : nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    @click=${() => disabled || onPress()}
  >
    ${shapes ? icon(shapes) : nothing}${iconOnly ? nothing : label}
  </button>`;
}
