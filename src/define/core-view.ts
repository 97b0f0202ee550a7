// The view as games bundle it. Its panels, examples and text formats come with its own entry point.
import { ExactCoverView } from '../elements/exact-cover/exact-cover-view.js';
import { define } from '../elements/shared/define.js';
import { provide } from '../elements/shared/loaders.js';

define('exact-cover-view', ExactCoverView);
provide('solver-view', ExactCoverView);
