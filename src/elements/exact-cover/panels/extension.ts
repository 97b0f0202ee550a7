import { drawingStyles } from './drawing.styles.js';
import { PanelsController } from './panels-controller.js';
import { panelStyles } from './panels.styles.js';
import { treeStyles } from './tree.styles.js';

/**
 * What the view can show beyond its core: boards, panels, exercises and the editor. It may come from
 * another script with its own copy of Lit, so it deals in styles and templates, which copies can share.
 */
export const styles = [panelStyles, drawingStyles, treeStyles];

export { PanelsController };
