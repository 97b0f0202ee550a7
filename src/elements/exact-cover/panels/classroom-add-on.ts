import { AddOn } from '../../shared/add-ons.js';
import type * as Classroom from '../classroom/classroom.js';

/** What exact-cover-view.js leaves out of the view. */
export const classroom = new AddOn<typeof Classroom>('view-classroom');
