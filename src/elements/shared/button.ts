import { html, nothing, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from './icon.js';

export interface ButtonOptions {
  readonly icon?: IconNode;
  /** Show the icon alone. The label is still the button's name and its tooltip. */
  readonly iconOnly?: boolean;
  readonly primary?: boolean;
  /** More classes. */
  readonly kind?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly expanded?: boolean;
  readonly busy?: boolean;
}

/** The label is set as a property, since a page translator would take a text node from Lit. */
export function button(
  label: string,
  onPress: () => void,
  { icon: shapes, iconOnly, primary, kind, disabled, pressed, expanded, busy }: ButtonOptions = {},
): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class="button ${primary ? 'primary' : ''} ${kind ?? ''}"
    title=${iconOnly ? label : nothing}
    aria-label=${iconOnly ? label : nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    aria-busy=${busy ? 'true' : nothing}
    @click=${() => disabled || onPress()}
  >
    ${shapes ? icon(shapes) : nothing}${iconOnly ? nothing : html`<span .textContent=${label}></span>`}
  </button>`;
}

export function iconButton(
  label: string,
  shapes: IconNode,
  onPress: () => void,
  options?: ButtonOptions,
): TemplateResult {
  return button(label, onPress, { ...options, icon: shapes, iconOnly: true });
}
