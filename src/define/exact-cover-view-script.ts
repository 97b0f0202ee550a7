// The script exact-cover-view.js. Only a view that needs classroom.js fetches it.
import { classroom } from '../elements/exact-cover/panels/classroom-add-on.js';
import './full-view.js';
import { provideFromScript } from './script-beside.js';

provideFromScript(classroom, 'classroom.js');
