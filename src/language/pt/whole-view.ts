import { viewClassroom } from './view-classroom.js';
import { viewPanels } from './view-panels.js';
import { view as coreView } from './view.js';

/** In a module of its own, so that a game which imports the index bundles no words of the panels. */
export const view = { ...coreView, ...viewPanels, ...viewClassroom };
