// What some scripts leave out: the reader, the generator, daily puzzles, the view's tools, languages.
// They are kept for the whole page, since the script that defined a tag may be the one without them.
import { provideWords, tagsOf, type Sections } from '../../language/registry.js';

interface Registry {
  readonly modules: Map<string, unknown>;
  readonly imports: Map<string, () => Promise<unknown>>;
  readonly listeners: Set<() => void>;
}

const page = globalThis as Record<symbol, Registry | undefined>;
const { modules, imports, listeners } = (page[Symbol.for('stripes-and-suspects/add-ons@1')] ??= {
  modules: new Map(),
  imports: new Map(),
  listeners: new Set(),
});

export class AddOn<Module> {
  constructor(private readonly name: string) {}

  /** The module, if it is here already. */
  get module(): Module | undefined {
    return modules.get(this.name) as Module | undefined;
  }

  /** Whether some script on the page has the module, or can fetch it. */
  get isAvailable(): boolean {
    return modules.has(this.name) || imports.has(this.name);
  }

  provide(module: Module): void {
    if (modules.has(this.name)) return;
    modules.set(this.name, module);
    tellListeners();
  }

  provideLazily(fetch: () => Promise<Module | undefined>): void {
    imports.set(this.name, fetch);
    tellListeners();
  }

  /** `undefined` if it is not available. */
  async load(): Promise<Module | undefined> {
    const module = this.module ?? ((await imports.get(this.name)?.()) as Module | undefined);
    if (module) this.provide(module);
    return module;
  }
}

/** Hears that an add-on has come or can be fetched. Returns the way to stop. */
export function onAddOnsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function languageAddOn(base: string): AddOn<Sections> {
  return new AddOn(`language:${base}`);
}

/** Fetches the words of `lang`, if a script offers them and they are not here yet. */
export async function loadLanguage(lang: string): Promise<void> {
  const [base] = tagsOf(lang);
  const language = languageAddOn(base);
  const sections = language.module ? undefined : await language.load();
  if (sections) provideWords(base, sections);
}

function tellListeners(): void {
  for (const listener of [...listeners]) listener();
}
