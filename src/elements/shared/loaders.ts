import { InputError } from '../../core/shared/input-error.js';
import { provideWords, tagsOf, type Sections } from '../../core/shared/language-registry.js';

/** What a page may not need. An entry point gives each at once, or says how to fetch it. */
export interface Modules {
  /** The sections of one language, by its tag. */
  [language: `language:${string}`]: Sections;
  /** Defines `<exact-cover-view>`, for a game's "Show solver". */
  'solver-view': unknown;
  daily: typeof import('./game/daily.js');
  'zebra-reader': typeof import('../../core/zebra/parse-puzzle.js');
  /** With the topics. */
  'zebra-generator': typeof import('../../core/zebra/store/generated.js');
  /** For the clues that have no text. */
  'zebra-wording': typeof import('../../core/zebra/check-puzzle.js');
  'zebra-hints': typeof import('../../core/zebra/store/reasoning.js');
  'zebra-encodings': typeof import('../../core/zebra/encodings/for-view.js');
  'value-icons': typeof import('../zebra/value-icons.js');
  'vitral-generator': typeof import('../../core/vitral/generate.js');
  'vitral-hints': typeof import('../../core/vitral/hints/hint.js');
  /** With the examples. */
  'view-formats': typeof import('../exact-cover/formats.js');
  'view-panels': typeof import('../exact-cover/panels/extension.js');
}

interface Entry {
  readonly module?: unknown;
  readonly fetch?: () => Promise<unknown>;
}

/** Fired on `document` when a module has come or can be fetched, so that elements draw again. */
export const MODULE_ARRIVED = 'stripes-and-suspects/modules@1';

/** One for the page, so that a script can use what another has brought. */
function table(): Map<string, Entry> {
  const page = globalThis as Record<symbol, Map<string, Entry> | undefined>;
  return (page[Symbol.for(MODULE_ARRIVED)] ??= new Map());
}

export function provide<Name extends keyof Modules>(name: Name, module: Modules[Name]): void {
  if (table().get(name)?.module) return;
  table().set(name, { module });
  globalThis.document?.dispatchEvent(new Event(MODULE_ARRIVED));
}

export function provideLazily<Name extends keyof Modules>(
  name: Name,
  fetch: () => Promise<Modules[Name]>,
): void {
  if (table().has(name)) return;
  table().set(name, { fetch });
  globalThis.document?.dispatchEvent(new Event(MODULE_ARRIVED));
}

/** Whether any script on the page has this module, or can fetch it. */
export function canLoad(name: keyof Modules): boolean {
  return table().has(name);
}

/** The module, if it is here already. */
export function loadedModule<Name extends keyof Modules>(name: Name): Modules[Name] | undefined {
  return table().get(name)?.module as Modules[Name] | undefined;
}

/** A module did not come. Unlike bad input, that is worth another try. */
export class LoadError extends InputError {
  constructor(name: string) {
    super({ place: 'the script', cause: `Its part "${name}" could not be loaded.` });
  }
}

export async function load<Name extends keyof Modules>(name: Name): Promise<Modules[Name]> {
  const { module, fetch } = table().get(name) ?? {};
  const found = (module ?? (await fetch?.().catch(() => undefined))) as Modules[Name] | undefined;
  if (!found) throw new LoadError(name);
  provide(name, found);
  return found;
}

/** Fetches the words of `lang`, if we have them and they are not here yet. */
export async function loadLanguage(lang: string): Promise<void> {
  const [base] = tagsOf(lang);
  const name = `language:${base}` as const;
  if (canLoad(name) && !loadedModule(name)) provideWords(base, await load(name));
}
