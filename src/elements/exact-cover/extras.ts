import type { CSSResult } from 'lit';
import type { Source } from '../shared/source-element.js';
import type { Scene, Subject } from './scene.js';

/**
 * What the view's own script adds to the core view that games bundle. It may come from another
 * script with its own copy of Lit, so it is plain functions and templates, which Lit can share.
 */
export interface Extras {
  readonly styles: readonly CSSResult[];
  read(source: Source, example?: string): Subject;
  /** What stands in the matrix's place: the matrix with its picture, or the editor. */
  stage(scene: Scene, matrix: () => unknown): unknown;
  /** The columns or rows among which a student chooses. */
  choices(scene: Scene): unknown;
  panels(scene: Scene): unknown;
  /** Called after each render. */
  settle(root: ParentNode, scene: Scene): void;
}

const NAME = 'stripes-and-suspects/view-extras@1';
const KEY = Symbol.for(NAME);
const page = globalThis as { [KEY]?: Extras };

/** The event, on `document`, by which views that are already on the page learn of the extras. */
export const EXTRAS_ARRIVED = NAME;

export function findExtras(): Extras | undefined {
  return page[KEY];
}

export function offerExtras(extras: Extras): void {
  page[KEY] ??= extras;
  globalThis.document?.dispatchEvent(new Event(EXTRAS_ARRIVED));
}
