import type { ReactElement } from 'react';
import { createElement, scriptUrl, useEffect, useRef } from './wordpress.js';

/** The block editor would take these for commands on the whole block: a paste would replace it. */
const EDITING_EVENTS = ['keydown', 'input', 'paste', 'copy', 'cut'];

/** A box with one of our elements in it. The element is made anew whenever `identity` changes. */
export function useWidget(identity: string, make: (page: Document) => HTMLElement): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The canvas may be a frame, which has its own registry of elements.
    const page = box.current?.ownerDocument;
    if (!page) return undefined;
    if (![...page.scripts].some(({ src }) => src === scriptUrl)) {
      page.head.append(
        Object.assign(page.createElement('script'), { type: 'module', src: scriptUrl }),
      );
    }
    const widget = make(page);
    for (const type of EDITING_EVENTS) {
      widget.addEventListener(type, (event) => event.stopPropagation());
    }
    widget.addEventListener('keydown', passOnSave, { capture: true });
    box.current?.append(widget);
    return () => widget.remove();
  }, [identity]);
  return createElement('div', { ref: box });
}

/** Ctrl+S saves the post. A widget keeps the keys that are typed into it, so the box gets a copy. */
function passOnSave(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return;
  const box = (event.currentTarget as Element).parentElement;
  if (box?.dispatchEvent(new KeyboardEvent(event.type, event)) === false) event.preventDefault();
}
