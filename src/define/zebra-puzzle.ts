import * as readerModule from '../authoring/reader/read-for-play.js';
import { dailyAddOn } from '../elements/shared/game/daily-add-on.js';
import * as dailyModule from '../elements/shared/game/daily.js';
import { generator, ownWords, reader, whodunnit } from '../elements/zebra/add-ons.js';
import { common, game, puzzle, zebra } from '../language/pt/index.js';
import { provideWords } from '../language/registry.js';
import * as generatorModule from '../play/zebra/generated.js';
import * as ownWordsModule from '../play/zebra/own-words.js';
import * as whodunnitModule from '../play/zebra/whodunnit.js';
import './core-view.js';

// An element that is already in the page loads its puzzle only after these lines have run.
export { ZebraPuzzle } from './zebra-game.js';

dailyAddOn.provide(dailyModule);
reader.provide(readerModule);
generator.provide(generatorModule);
ownWords.provide(ownWordsModule);
whodunnit.provide(whodunnitModule);
provideWords('pt', { common, game, puzzle, zebra });
