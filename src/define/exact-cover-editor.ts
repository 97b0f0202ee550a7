// The editor, and the view with all its add-ons.
import { ExactCoverEditor } from '../elements/exact-cover/editor/exact-cover-editor.js';
import { define } from '../elements/shared/define.js';
import './classroom.js';
import './full-view.js';

define('exact-cover-editor', ExactCoverEditor);

export { ExactCoverEditor };

declare global {
  interface HTMLElementTagNameMap {
    'exact-cover-editor': ExactCoverEditor;
  }
}
