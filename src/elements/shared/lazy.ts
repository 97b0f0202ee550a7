/** A module that `import()` fetches at its first use, and that a render can then read without waiting. */
export class Lazy<Module> {
  module?: Module;

  #loading?: Promise<Module>;

  constructor(private readonly fetch: () => Promise<Module>) {}

  load(): Promise<Module> {
    return (this.#loading ??= this.fetch().then((module) => (this.module = module)));
  }
}

/**
 * Whether `import()` failed because a file did not arrive. Only the message tells that from an error
 * in the file's own code. These are the words of Chromium and Firefox, of Safari, and of webpack.
 */
export function isLoadFailure(error: unknown): boolean {
  return /dynamically imported module|module script failed|loading chunk/i.test(String(error));
}
