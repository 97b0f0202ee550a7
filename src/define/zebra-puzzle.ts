import { provideWords } from '../language/registry.js';
import * as wording from '../language/zebra/clue-texts.js';
import * as encodings from '../core/zebra/encodings/for-view.js';
import * as reader from '../authoring/parse-puzzle.js';
import * as generator from '../play/zebra/generated.js';
import * as hints from '../play/zebra/reasoning.js';
import { define } from '../elements/shared/define.js';
import * as daily from '../elements/shared/game/daily.js';
import { provide } from '../play/shared/loaders.js';
import * as panels from '../elements/zebra/controls/menu.js';
import * as icons from '../elements/zebra/value-icons.js';
import { common, game, puzzle, zebra } from '../language/pt/index.js';
import { ZebraPuzzle } from '../elements/zebra/puzzle/zebra-puzzle.js';
import './core-view.js';
import './zebra-clues.js';
import './zebra-controls.js';
import './zebra-grid.js';
import './zebra-street.js';

provide('zebra-reader', reader);
provide('zebra-generator', generator);
provide('zebra-wording', wording);
provide('zebra-hints', hints);
provide('zebra-encodings', encodings);
provide('zebra-panels', panels);
provide('value-icons', icons);
provide('daily', daily);
provideWords('pt', { common, game, puzzle, zebra });
define('zebra-puzzle', ZebraPuzzle);

export { ZebraPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'zebra-puzzle': ZebraPuzzle;
  }
}
