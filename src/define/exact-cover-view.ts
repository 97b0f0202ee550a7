import { provideWords } from '../language/registry.js';
import * as formats from '../elements/exact-cover/formats.js';
import * as panels from '../elements/exact-cover/panels/extension.js';
import { provide } from '../play/shared/loaders.js';
import { viewPanels } from '../language/pt/view-panels.js';
import './core-view.js';

provideWords('pt', { view: viewPanels });
provide('view-formats', formats);
provide('view-panels', panels);

export { ExactCoverView } from '../elements/exact-cover/exact-cover-view.js';
export type { CoverDoneDetail, CoverStepDetail } from '../elements/exact-cover/events.js';
