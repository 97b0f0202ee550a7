// The reader, the generator and Portuguese, which a game and a worksheet both start from.
import { readForPlay } from '../authoring/reader/read-for-play.js';
import { generator, ownWords, reader } from '../elements/zebra/add-ons.js';
import { common, game, puzzle, zebra } from '../language/pt/index.js';
import { provideWords } from '../language/registry.js';
import { generateFromSeed } from '../play/zebra/generated.js';
import { addLanguage, readOwnTopic } from '../play/zebra/own-words.js';

reader.provide({ readForPlay });
generator.provide({ generateFromSeed });
ownWords.provide({ addLanguage, readOwnTopic });
provideWords('pt', { common, game, puzzle, zebra });
