import { define } from '../elements/shared/define.js';
import { ZebraEditor } from '../elements/editor/zebra-editor.js';
import './zebra-puzzle.js';

define('zebra-editor', ZebraEditor);

export { ZebraEditor };
