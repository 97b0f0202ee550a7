// The view with its panels, examples and text formats.
import { provideWords } from '../language/registry.js';
import { formats, panels } from '../elements/exact-cover/add-ons.js';
import { readExample } from '../elements/exact-cover/formats.js';
import { PanelsController } from '../elements/exact-cover/panels/extension.js';
import { viewPanels } from '../language/pt/view-panels.js';
import './core-view.js';

provideWords('pt', { view: viewPanels });
formats.provide({ readExample });
panels.provide({ PanelsController });
