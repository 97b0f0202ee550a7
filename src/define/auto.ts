// Defines each element when its tag first appears, so that a page fetches only the code that it uses.
import { formats, panels } from '../elements/exact-cover/add-ons.js';
import { classroom } from '../elements/exact-cover/panels/classroom-add-on.js';
import { languageAddOn } from '../elements/shared/add-ons.js';
import { defineOnDemand } from '../elements/shared/define-on-demand.js';
import { define } from '../elements/shared/define.js';
import { dailyAddOn } from '../elements/shared/game/daily-add-on.js';
import { generator, ownWords, reader, whodunnit } from '../elements/zebra/add-ons.js';

// This gives every tag its type, and loads nothing.
export type * from './index.js';

languageAddOn('de').provideLazily(() => import('../language/de/index.js'));
languageAddOn('es').provideLazily(() => import('../language/es/index.js'));
languageAddOn('pt').provideLazily(() => import('../language/pt/index.js'));
dailyAddOn.provideLazily(() => import('../elements/shared/game/daily.js'));
reader.provideLazily(() => import('../authoring/reader/read-for-play.js'));
generator.provideLazily(() => import('../play/zebra/generated.js'));
ownWords.provideLazily(() => import('../play/zebra/own-words.js'));
whodunnit.provideLazily(() => import('../play/zebra/whodunnit.js'));
formats.provideLazily(() => import('../elements/exact-cover/formats.js'));
panels.provideLazily(() => import('../elements/exact-cover/panels/extension.js'));
classroom.provideLazily(() => import('../elements/exact-cover/classroom/classroom.js'));

const zebra = (): Promise<unknown> => import('./zebra-game.js');
const view = async (): Promise<void> => {
  const { ExactCoverView } = await import('../elements/exact-cover/exact-cover-view.js');
  define('exact-cover-view', ExactCoverView);
};

defineOnDemand({
  'zebra-puzzle': zebra,
  'zebra-grid': zebra,
  'zebra-clues': zebra,
  'zebra-street': zebra,
  'zebra-controls': zebra,
  'zebra-editor': async () => {
    const [{ ZebraEditor }] = await Promise.all([
      import('../elements/editor/zebra-editor.js'),
      zebra(),
    ]);
    define('zebra-editor', ZebraEditor);
  },
  'zebra-worksheet': async () => {
    const { ZebraWorksheet } = await import('../elements/zebra/worksheet/zebra-worksheet.js');
    define('zebra-worksheet', ZebraWorksheet);
  },
  'vitral-puzzle': async () => {
    const { VitralPuzzle } = await import('../elements/vitral/vitral-puzzle.js');
    define('vitral-puzzle', VitralPuzzle);
  },
  'exact-cover-view': view,
  'exact-cover-editor': async () => {
    const [{ ExactCoverEditor }] = await Promise.all([
      import('../elements/exact-cover/editor/exact-cover-editor.js'),
      view(),
    ]);
    define('exact-cover-editor', ExactCoverEditor);
  },
});
