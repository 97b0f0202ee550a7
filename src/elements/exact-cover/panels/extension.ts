import type { ViewExtension } from '../view-model.js';
import { drawingStyles } from './drawing.styles.js';
import { PanelsController } from './panels-controller.js';
import { panelStyles } from './panels.styles.js';
import { treeStyles } from './tree.styles.js';

/** What the view can show beyond its core: boards, panels, exercises and the editor. */
export const extension: ViewExtension = {
  styles: [panelStyles, drawingStyles, treeStyles],
  attach: (host, model) => new PanelsController(host, model),
};
