import { provideWords } from '../core/shared/language-registry.js';
import { ZebraEditor } from '../elements/editor/zebra-editor.js';
import { define } from '../elements/shared/define.js';
import { common } from '../locales/pt/common.js';
import { editor } from '../locales/pt/editor.js';
import { game } from '../locales/pt/game.js';
import './zebra-puzzle.js';

provideWords('pt', { common, game, editor });
define('zebra-editor', ZebraEditor);

export { ZebraEditor };

declare global {
  interface HTMLElementTagNameMap {
    'zebra-editor': ZebraEditor;
  }
}
