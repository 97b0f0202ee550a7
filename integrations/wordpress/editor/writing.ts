import type { ReactElement } from 'react';
import type { PuzzleStorage, ZebraEditor } from '../../../src/define/index.js';
import { useWidget } from './use-widget.js';
import { useRef, type BlockProps } from './wordpress.js';

/** Our editor inside a block. It keeps the block's `text`, and its `puzzle` while the text plays. */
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
      // With an assumption, the editor still has a question for the author.
      const puzzle = editor.current?.assumptions ? undefined : editor.current;
      // Changes to the same attributes make one step for Undo.
      const { text } = shown.current;
      if (editor.isConnected) setAttributes({ text, puzzle: JSON.stringify(puzzle) });
    };
    const storage = draftStorage((text) => {
      shown.current.text = text || undefined;
      setAttributes({ text, puzzle: undefined });
      queueMicrotask(keepPuzzle);
    });
    editor.addEventListener('puzzle-ready', keepPuzzle);
    // Until the first keystroke there is no text, only the puzzle of the editor's example.
    const puzzle = attributes.text ?? (attributes.puzzle && JSON.parse(attributes.puzzle));
    return Object.assign(editor, { puzzle, storage, saveKey: clientId });
  });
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
