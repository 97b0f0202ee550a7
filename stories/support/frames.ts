// Decorators that put a story in a box.
import { html, type TemplateResult } from 'lit';

export function narrow(story: () => unknown): TemplateResult {
  return html`<div style="max-width: 360px">${story()}</div>`;
}

export function column(story: () => unknown): TemplateResult {
  return html`<div style="max-width: 680px">${story()}</div>`;
}

/** Storybook's docs page ignores a story's own globals, so the ground is drawn here. */
export function dark(story: () => unknown): TemplateResult {
  return html`<div
    style="--puzzle-color-scheme: dark; background: #181920; padding: 16px; border-radius: 8px"
  >
    ${story()}
  </div>`;
}
