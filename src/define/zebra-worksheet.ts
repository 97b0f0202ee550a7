import { provideWords } from '../language/registry.js';
import * as readerModule from '../authoring/reader/read-for-play.js';
import * as generatorModule from '../play/zebra/generated.js';
import * as ownWordsModule from '../play/zebra/own-words.js';
import * as whodunnitModule from '../play/zebra/whodunnit.js';
import { define } from '../elements/shared/define.js';
import { generator, ownWords, reader, whodunnit } from '../elements/zebra/add-ons.js';
import { ZebraWorksheet } from '../elements/zebra/worksheet/zebra-worksheet.js';
import { common, game, puzzle, zebra } from '../language/pt/index.js';

reader.provide(readerModule);
generator.provide(generatorModule);
ownWords.provide(ownWordsModule);
whodunnit.provide(whodunnitModule);
provideWords('pt', { common, game, puzzle, zebra });
define('zebra-worksheet', ZebraWorksheet);

export { ZebraWorksheet };

declare global {
  interface HTMLElementTagNameMap {
    'zebra-worksheet': ZebraWorksheet;
  }
}
