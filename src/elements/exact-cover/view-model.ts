import type { Example } from '../../core/exact-cover/boards/board.js';
import type { Encoding } from '../../core/exact-cover/encoding.js';
import type { Problem } from '../../core/exact-cover/problem.js';
import type { Step } from '../../core/exact-cover/step.js';
import type { MatrixLine } from '../../core/exact-cover/timeline/choosing.js';
import type { Player } from '../../play/exact-cover/player.js';
import type { StepParts } from '../../core/exact-cover/timeline/step-parts.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';
import type { ViewWords } from '../../language/en/view.js';
import type { CoverStore } from '../shared/cover-context.js';
import type { Size } from '../shared/size-controller.js';
import type { Choices, PanelName, ViewOptions } from '../../play/exact-cover/view-options.js';
import type { Track } from '../../core/exact-cover/timeline/track.js';
import type { Cite } from '../../language/exact-cover/narration.js';

/** What a view is about: an author's problem, an example, or a game's encoding. */
export type Subject = Example & Partial<Encoding>;

/** What the reader has opened or pointed at. */
export interface ViewState {
  readonly tab?: PanelName | 'matrix';
  readonly isMenuOpen?: boolean;
  readonly isPrinting?: boolean;
  /** The first row and column in sight, while the whole of a large matrix is open. */
  readonly scroll?: { readonly row: number; readonly column: number };

  // These last for one step.
  /** How the last copy went, with its text if the clipboard would not take it. */
  readonly copy?: { readonly message: string; readonly text?: string };
  readonly pointed?: MatrixLine & { readonly onBoard?: boolean };
  /** Said in the sentence's place: why a choice or an edit was refused. */
  readonly refusal?: string;
  /** The tiles that a student has pressed, which several rows still share. */
  readonly pressedTiles?: readonly number[];
  /** How many of the step's pointer assignments the links panel shows as made. */
  readonly pointerWrites?: number;
}

/** All that the parts of a view draw from, and what they may ask of it. */
export interface ViewModel {
  readonly subject: Subject;
  readonly game?: CoverStore;
  readonly player: Player;
  /** The search that the player's track shows. */
  readonly timeline: Timeline;
  /** The timeline's last step when this was drawn. */
  readonly step?: Step;
  readonly parts: StepParts;
  readonly options: ViewOptions;
  readonly panels: readonly PanelName[];
  /** Absent until the code of the panels is on the page. */
  readonly extension?: ViewExtension;
  readonly state: ViewState;
  /** How much larger than at 16 px type everything is drawn. */
  readonly scale: number;
  /** The frame's size, divided by `scale`. */
  readonly size: Pick<Size, 'width' | 'height'>;
  readonly language: string;
  readonly words: ViewWords;
  setState(changes: ViewState): void;
  setOption(name: keyof Choices | 'speed', value: string): void;
  /** Shows a problem that the reader has edited in place of the author's. */
  showEdited(problem: Problem): void;
  announce(text: string): void;
}

/** What the view asks of its boards, panels, exercises and editor, which a game's script leaves out. */
export interface ViewExtension {
  /** Throws an `InputError` for an attribute that cannot be read. */
  readAttributes(): void;
  /** The options in force, which a link to a student's work changes. */
  optionsFor(subject: Subject, options: ViewOptions): ViewOptions;
  /** What the controls move along, where that is not the timeline itself. */
  trackFor(timeline: Timeline, options: ViewOptions): Track<Timeline> | undefined;
  /** The parts at work, where they are not those of a step. */
  partsOf(track: Track<Timeline>): StepParts | undefined;
  sentence(model: ViewModel, cite: Cite): string;
  /** The matrix or its editor, among the panels. */
  figures(model: ViewModel, matrix: unknown): unknown;
  /** What stands between the sentence and the controls. */
  choices(model: ViewModel): unknown;
  actions(model: ViewModel): ViewAction[];
  /** What the menu holds besides its actions. */
  menu(model: ViewModel): unknown;
  /** Takes the next step of an exercise if it needs no choice, and says whether it did. */
  stepExercise(model: ViewModel): boolean;
}

/** A button beside Play. Those that do not fit there go into the menu. */
export interface ViewAction {
  readonly label: string;
  run(): void;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

/** Narrower than this, panels go into tabs. */
export const WIDE = 600;
