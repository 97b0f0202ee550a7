import type { Addresses } from './panels/publisher.js';
import type { Findings } from '../../core/editor/findings.js';
import type { Words } from './words/words.js';

/** What the editor's panels see of it, and may ask of it. */
export interface PanelHost {
  readonly language: string;
  readonly words: Words;
  readonly addresses: Addresses;
  /** For a moment after each keystroke, these are still those of the text before it. */
  readonly findings: Findings | undefined;
  /** The findings about the text as it stands, once they are all in. */
  settled(): Promise<Partial<Findings>>;
  goTo(line: number): void;
  /** Changes the text that `findings` are about, as one step that can be undone. */
  amend(text: string, line: number): void;
  find(selector: string): HTMLElement;
  say(text: string): void;
  redraw(): void;
}
