import { provideWords } from '../language/registry.js';
import * as reader from '../authoring/parse-puzzle.js';
import * as generator from '../play/zebra/generated.js';
import { define } from '../elements/shared/define.js';
import { provide } from '../play/shared/loaders.js';
import { ZebraWorksheet } from '../elements/zebra/worksheet/zebra-worksheet.js';
import { common, game, puzzle, zebra } from '../language/pt/index.js';

provide('zebra-reader', reader);
provide('zebra-generator', generator);
provideWords('pt', { common, game, puzzle, zebra });
define('zebra-worksheet', ZebraWorksheet);

export { ZebraWorksheet };

declare global {
  interface HTMLElementTagNameMap {
    'zebra-worksheet': ZebraWorksheet;
  }
}
