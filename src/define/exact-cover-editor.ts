// The editor, and the view with all its add-ons.
import { classroom } from '../elements/exact-cover/panels/classroom-add-on.js';
import * as classroomModule from '../elements/exact-cover/classroom/classroom.js';
import { ExactCoverEditor } from '../elements/exact-cover/editor/exact-cover-editor.js';
import { define } from '../elements/shared/define.js';
import { viewClassroom } from '../language/pt/view-classroom.js';
import { provideWords } from '../language/registry.js';
import './exact-cover-view.js';

provideWords('pt', { view: viewClassroom });
classroom.provide(classroomModule);
define('exact-cover-editor', ExactCoverEditor);

export { ExactCoverEditor };

declare global {
  interface HTMLElementTagNameMap {
    'exact-cover-editor': ExactCoverEditor;
  }
}
