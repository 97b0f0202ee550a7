import { offerExtras } from '../elements/exact-cover/extras.js';
import { fullView } from '../elements/exact-cover/panels/full-view.js';
import './core-view.js';

offerExtras(fullView);

export { ExactCoverView } from '../elements/exact-cover/exact-cover-view.js';
export type { CoverDoneDetail, CoverStepDetail } from '../elements/exact-cover/events.js';
