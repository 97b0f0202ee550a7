// Defines each element when its tag first appears in the document, and fills the table of loaders
// with imports, so that a page fetches only the code that it uses.
import { defineOnDemand } from '../elements/shared/define-on-demand.js';
import { define } from '../elements/shared/define.js';
import { moduleOrFetch, provideLazily } from '../play/shared/loaders.js';

const zebra = (): Promise<unknown> => {
  // Every game asks for these before it is drawn, which would be one more round trip.
  moduleOrFetch('value-icons');
  return import('./core-zebra.js');
};
const view = async (): Promise<void> =>
  define(
    'exact-cover-view',
    (await import('../elements/exact-cover/exact-cover-view.js')).ExactCoverView,
  );

provideLazily('language:de', () => import('../language/de/index.js'));
provideLazily('language:es', () => import('../language/es/index.js'));
provideLazily('language:pt', () => import('../language/pt/index.js'));
provideLazily('solver-view', () => view().then(() => true));
provideLazily('zebra-reader', () => import('../authoring/parse-puzzle.js'));
provideLazily('zebra-generator', () => import('../play/zebra/generated.js'));
provideLazily('zebra-wording', () => import('../language/zebra/clue-texts.js'));
provideLazily('zebra-hints', () => import('../play/zebra/reasoning.js'));
provideLazily('zebra-encodings', () => import('../core/zebra/encodings/for-view.js'));
provideLazily('zebra-panels', () => import('../elements/zebra/controls/menu.js'));
provideLazily('value-icons', () => import('../elements/zebra/value-icons.js'));
provideLazily('daily', () => import('../elements/shared/game/daily.js'));
provideLazily('vitral-checking', () => import('../core/vitral/checking.js'));
provideLazily('vitral-encodings', () => import('../language/vitral/encoding.js'));
provideLazily('vitral-panels', () => import('../elements/vitral/panels/menu.js'));
provideLazily('vitral-generator', () => import('../core/vitral/generate.js'));
provideLazily('vitral-hints', () => import('../play/vitral/hint.js'));
provideLazily('view-formats', () => import('../elements/exact-cover/formats.js'));
provideLazily('view-panels', () => import('../elements/exact-cover/panels/extension.js'));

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
  'zebra-worksheet': async () =>
    define(
      'zebra-worksheet',
      (await import('../elements/zebra/worksheet/zebra-worksheet.js')).ZebraWorksheet,
    ),
  'vitral-puzzle': async () =>
    define('vitral-puzzle', (await import('../elements/vitral/vitral-puzzle.js')).VitralPuzzle),
  'exact-cover-view': view,
});
