import type { ReactElement } from 'react';
import { finish } from '../../../src/core/shared/work.js';
import {
  formatChecked,
  isCheckedText,
  readChecked,
  type CheckedPuzzle,
} from '../../../src/core/zebra/checked-puzzle.js';
import { checking } from '../../../src/core/zebra/checking.js';
import type { PuzzleStorage, ZebraEditor } from '../../../src/define/index.js';
import { useWidget } from './use-widget.js';
import { useRef, type BlockProps } from './wordpress.js';

/** Our editor inside a block. It keeps the block's `text`, and the checked `puzzle` while the text plays. */
export function Writing({ attributes, setAttributes, clientId }: BlockProps): ReactElement {
  const shown = useRef({ text: attributes.text, version: 0 });
  if (attributes.text !== shown.current.text) {
    // The block editor's own Undo has changed the text, so the editor starts again from that.
    shown.current = { text: attributes.text, version: shown.current.version + 1 };
  }

  return useWidget(String(shown.current.version), (page) => {
    const editor: ZebraEditor = page.createElement('zebra-editor');
    const keepPuzzle = async (): Promise<void> => {
      await editor.updateComplete;
      const { current, isConnected } = editor;
      const puzzle = current && formatChecked(finish(checking(current)));
      // Changes to the same attributes make one step for Undo.
      if (isConnected) setAttributes({ text: shown.current.text, puzzle });
    };
    const storage = draftStorage((text) => {
      shown.current.text = text || undefined;
      setAttributes({ text, puzzle: undefined });
      queueMicrotask(keepPuzzle);
    });
    // A published puzzle stays as it is until its text changes, however that is read today.
    if (!attributes.puzzle) editor.addEventListener('puzzle-ready', keepPuzzle, { once: true });
    // Until the first keystroke there is no text, only the puzzle of the editor's example.
    const puzzle = attributes.text ?? (attributes.puzzle && storedPuzzle(attributes.puzzle).puzzle);
    return Object.assign(editor, { puzzle, storage, saveKey: clientId });
  });
}

/** An earlier release stored JSON, and only of a puzzle whose clues were all understood. */
export function storedPuzzle(stored: string): CheckedPuzzle {
  return isCheckedText(stored) ? readChecked(stored) : { puzzle: JSON.parse(stored) };
}

/** The editor saves a draft at each keystroke. Here that goes to the post, and not to the browser. */
function draftStorage(onText: (text: string) => void): PuzzleStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value): void {
      items.set(key, value);
      const { text } = JSON.parse(value);
      if (typeof text === 'string') onText(text);
    },
  };
}
