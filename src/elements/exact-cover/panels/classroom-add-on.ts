import { AddOn } from '../../shared/add-ons.js';
import type * as Classroom from '../classroom/classroom.js';

/** The part of the view that only a course needs. */
export const classroom = new AddOn<typeof Classroom>('view-classroom');
