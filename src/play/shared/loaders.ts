import { InputError } from '../../core/shared/input-error.js';
import { provideWords, tagsOf, type Sections } from '../../language/registry.js';

/** What a page may not need. The rest of this table is in `define/modules.ts`. */
export interface Modules {
  /** The sections of one language, by its tag. */
  [language: `language:${string}`]: Sections;
}

interface Entry {
  readonly module?: unknown;
  readonly fetch?: () => Promise<unknown>;
}

/** One for the page, so that a script can use what another has brought. */
function shared(): { table: Map<string, Entry>; listeners: Set<() => void> } {
  const page = globalThis as Record<symbol, ReturnType<typeof shared> | undefined>;
  return (page[Symbol.for('stripes-and-suspects/modules@1')] ??= {
    table: new Map(),
    listeners: new Set(),
  });
}

/** Hears that a module has come or can be fetched. Returns the way to stop. */
export function onModulesChange(listener: () => void): () => void {
  shared().listeners.add(listener);
  return () => shared().listeners.delete(listener);
}

function enter(name: string, entry: Entry): void {
  shared().table.set(name, entry);
  for (const listener of [...shared().listeners]) listener();
}

export function provide<Name extends keyof Modules>(name: Name, module: Modules[Name]): void {
  if (shared().table.get(name)?.module) return;
  enter(name, { module });
}

export function provideLazily<Name extends keyof Modules>(
  name: Name,
  fetch: () => Promise<Modules[Name]>,
): void {
  if (shared().table.has(name)) return;
  enter(name, { fetch });
}

/** Whether any script on the page has this module, or can fetch it. */
export function canLoad(name: keyof Modules): boolean {
  return shared().table.has(name);
}

/** The module, if it is here already. */
export function loadedModule<Name extends keyof Modules>(name: Name): Modules[Name] | undefined {
  return shared().table.get(name)?.module as Modules[Name] | undefined;
}

/** A module did not come. Unlike bad input, that is worth another try. */
export class LoadError extends InputError {
  constructor(name: string) {
    super({ place: 'the script', cause: `Its part "${name}" could not be loaded.` });
  }
}

export async function load<Name extends keyof Modules>(name: Name): Promise<Modules[Name]> {
  const { module, fetch } = shared().table.get(name) ?? {};
  const found = (module ?? (await fetch?.().catch(() => undefined))) as Modules[Name] | undefined;
  if (!found) throw new LoadError(name);
  provide(name, found);
  return found;
}

/** The module if it is here. If not, it is fetched, and `onModulesChange` tells when it has come. */
export function moduleOrFetch<Name extends keyof Modules>(name: Name): Modules[Name] | undefined {
  const module = loadedModule(name);
  if (!module) load(name).catch(() => undefined);
  return module;
}

/** Fetches the words of `lang`, if we have them and they are not here yet. */
export async function loadLanguage(lang: string): Promise<void> {
  const [base] = tagsOf(lang);
  const name = `language:${base}` as const;
  if (canLoad(name) && !loadedModule(name)) provideWords(base, await load(name));
}
