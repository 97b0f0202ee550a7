import { AddOn } from '../add-ons.js';
import type * as Daily from './daily.js';

/** The series, the calendar and streaks, which `zebra-player.js` leaves out. */
export const dailyAddOn = new AddOn<typeof Daily>('daily');
