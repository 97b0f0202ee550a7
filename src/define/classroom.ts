// Two rules side by side, estimates, a matrix being built and homework, for every view on the page.
import * as classroomModule from '../elements/exact-cover/classroom/classroom.js';
import { classroom } from '../elements/exact-cover/panels/classroom-add-on.js';
import { viewClassroom } from '../language/pt/view-classroom.js';
import { provideWords } from '../language/registry.js';

provideWords('pt', { view: viewClassroom });
classroom.provide(classroomModule);
