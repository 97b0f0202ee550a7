import type { Shelf } from './shelf.js';

const KEY = 'settings';

/** The player's switches, shared by every game on a site. Each is on unless its reader says not. */
export class Settings {
  private switches: Readonly<Record<string, unknown>> = {};

  constructor(
    private readonly shelf: Shelf,
    private readonly onChange: () => void,
  ) {
    shelf.watch(KEY, this.adopt);
  }

  async load(): Promise<void> {
    this.adopt(await this.shelf.read(KEY));
  }

  isOn(name: string, fallback = true): boolean {
    const stored = this.switches[name];
    return typeof stored === 'boolean' ? stored : fallback;
  }

  set(name: string, isOn: boolean): void {
    this.switches = { ...this.switches, version: 1, [name]: isOn };
    this.shelf.write(KEY, this.switches);
    this.onChange();
  }

  private readonly adopt = (data: unknown): void => {
    if (typeof data === 'object' && data !== null) this.switches = { ...data };
    this.onChange();
  };
}
