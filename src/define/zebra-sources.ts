// The reader, the generator and Portuguese, which a game and a worksheet both start from.
import * as readerModule from '../authoring/reader/read-for-play.js';
import { generator, ownWords, reader } from '../elements/zebra/add-ons.js';
import { common, game, puzzle, zebra } from '../language/pt/index.js';
import { provideWords } from '../language/registry.js';
import * as generatorModule from '../play/zebra/generated.js';
import * as ownWordsModule from '../play/zebra/own-words.js';

reader.provide(readerModule);
generator.provide(generatorModule);
ownWords.provide(ownWordsModule);
provideWords('pt', { common, game, puzzle, zebra });
