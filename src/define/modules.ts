// The one table of what a page may not need. Each entry point gives these at once, or by `import()`.
import '../play/shared/loaders.js';

declare module '../play/shared/loaders.js' {
  interface Modules {
    /** Defines `<exact-cover-view>`, for a game's "Show solver". */
    'solver-view': unknown;
    daily: typeof import('../elements/shared/game/daily.js');
    'zebra-reader': typeof import('../authoring/parse-puzzle.js');
    /** With the topics. */
    'zebra-generator': typeof import('../play/zebra/generated.js');
    /** For the clues that have no text. */
    'zebra-wording': typeof import('../language/zebra/clue-texts.js');
    'zebra-hints': typeof import('../play/zebra/reasoning.js');
    'zebra-encodings': typeof import('../core/zebra/encodings/for-view.js');
    /** The menu, and what opens from it. */
    'zebra-panels': typeof import('../elements/zebra/controls/menu.js');
    'value-icons': typeof import('../elements/zebra/value-icons.js');
    'vitral-checking': typeof import('../core/vitral/checking.js');
    'vitral-encodings': typeof import('../language/vitral/encoding.js');
    'vitral-panels': typeof import('../elements/vitral/panels/menu.js');
    'vitral-generator': typeof import('../core/vitral/generate.js');
    'vitral-hints': typeof import('../play/vitral/hint.js');
    /** With the examples. */
    'view-formats': typeof import('../elements/exact-cover/formats.js');
    'view-panels': typeof import('../elements/exact-cover/panels/extension.js');
  }
}
