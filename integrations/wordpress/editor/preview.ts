import type { ReactElement } from 'react';
import { useWidget } from './use-widget.js';
import type { Attributes } from './wordpress.js';

interface PreviewProps {
  readonly tag: string;
  /** The element's attributes, and its content as `text`. */
  readonly options: Attributes;
  readonly onReady?: (current: unknown) => void;
}

/** The widget as readers will get it, except that it keeps no progress. */
export function Preview({ tag, options, onReady }: PreviewProps): ReactElement {
  return useWidget(JSON.stringify(options), (page) => {
    const widget: HTMLElement & { current?: unknown } = page.createElement(tag);
    const { text = '', ...attributes } = { ...options, save: 'off' } as Attributes;
    for (const [name, value] of Object.entries(attributes)) {
      if (value) widget.setAttribute(name, value);
    }
    widget.textContent = text;
    widget.addEventListener('puzzle-ready', () => onReady?.(widget.current));
    return widget;
  });
}
