// What a game's script leaves out of the view.
import { AddOn } from '../shared/add-ons.js';
import type * as Formats from './formats.js';
import type * as Panels from './panels/extension.js';

/** The text formats, with the examples. */
export const formats = new AddOn<typeof Formats>('view-formats');
export const panels = new AddOn<typeof Panels>('view-panels');
