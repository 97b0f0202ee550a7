import { provideWords } from '../language/registry.js';
import * as checking from '../core/vitral/checking.js';
import * as encodings from '../language/vitral/encoding.js';
import * as generator from '../core/vitral/generate.js';
import * as hints from '../play/vitral/hint.js';
import { define } from '../elements/shared/define.js';
import * as daily from '../elements/shared/game/daily.js';
import { provide } from '../play/shared/loaders.js';
import * as panels from '../elements/vitral/panels/menu.js';
import { VitralPuzzle } from '../elements/vitral/vitral-puzzle.js';
import { common } from '../language/pt/common.js';
import { game } from '../language/pt/game.js';
import { vitral } from '../language/pt/vitral.js';
import './core-view.js';

provide('daily', daily);
provideWords('pt', { common, game, vitral });
provide('vitral-checking', checking);
provide('vitral-encodings', encodings);
provide('vitral-panels', panels);
provide('vitral-generator', generator);
provide('vitral-hints', hints);
define('vitral-puzzle', VitralPuzzle);

export { VitralPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'vitral-puzzle': VitralPuzzle;
  }
}
