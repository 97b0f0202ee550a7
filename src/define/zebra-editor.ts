import { provideWords } from '../language/registry.js';
import { ZebraEditor } from '../elements/editor/zebra-editor.js';
import { define } from '../elements/shared/define.js';
import { common } from '../language/pt/common.js';
import { editor } from '../language/pt/editor.js';
import { game } from '../language/pt/game.js';
import './zebra-puzzle.js';

provideWords('pt', { common, game, editor });
define('zebra-editor', ZebraEditor);

export { ZebraEditor };

declare global {
  interface HTMLElementTagNameMap {
    'zebra-editor': ZebraEditor;
  }
}
