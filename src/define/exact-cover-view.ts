import { classroom } from '../elements/exact-cover/panels/classroom-add-on.js';
import './full-view.js';

classroom.provideLazily(() => import('./classroom.js').then(() => classroom.module));

export { ExactCoverView } from '../elements/exact-cover/exact-cover-view.js';
export type { CoverDoneDetail, CoverStepDetail } from '../elements/exact-cover/events.js';
