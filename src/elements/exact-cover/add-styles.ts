import type { CSSResult, ReactiveElement } from 'lit';

/** Gives a view the styles of a part that came after it, unless it has them already. */
export function addStyles(view: ReactiveElement, ...styles: CSSResult[]): void {
  const { adoptedStyleSheets } = view.renderRoot as ShadowRoot;
  for (const { styleSheet } of styles) {
    if (styleSheet && !adoptedStyleSheets.includes(styleSheet)) adoptedStyleSheets.push(styleSheet);
  }
}
