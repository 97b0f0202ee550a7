import type { ReactiveControllerHost } from 'lit';
import type { Findings } from '../../authoring/editor/findings.js';
import type { Work } from '../../core/shared/work.js';
import type { Words } from '../../authoring/editor/words.js';

/** What the editor's panels see of it, and may ask of it. */
export interface PanelHost {
  /** For panels that have a state of their own, as controllers. */
  readonly element: ReactiveControllerHost;
  language(): string;
  words(): Words;
  text(): string;
  /** For a moment after each keystroke, these are still those of the text before it. */
  findings(): Findings | undefined;
  goTo(line: number): void;
  /** Changes the text as one step that can be undone. With a line, the caret goes there. */
  rewrite(text: string, line?: number): void;
  /** The same, unless the text is no longer the one that `findings` are about. */
  amend(text: string, line?: number): void;
  /** Opens the form in which the author says what a clue means. */
  explain(clue: number): void;
  /** Opens the grid in which the author marks their answer. */
  enterAnswer(options?: { mayBePartial: boolean }): void;
  /** Takes back the last change to the text. */
  undo(): void;
  /** Runs work in slices. It gives nothing if other work, or leaving the page, ends it. */
  run<Result>(work: Work<Result>): Promise<Result | undefined>;
  say(text: string): void;
  scriptUrl(): string;
  gameUrl(): string;
  /** The findings about the text as it stands, once they are all in. */
  settled(): Promise<Findings | undefined>;
}
