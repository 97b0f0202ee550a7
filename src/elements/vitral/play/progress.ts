import type { Shelf } from '../../shared/game/shelf.js';

const KEY = 'vitral:progress';

/** How far a player has come on this site. The moves of each window are in that window's own save. */
export class Progress {
  /** The chapter that the campaign is at, from 1, or 0 for the endless windows. */
  chapter = 1;

  /** The ids of the chapters that are won, and the types of rule that have had their card. */
  private readonly known = new Set<string>();

  constructor(
    private readonly shelf: Shelf,
    private readonly onChange: () => void,
  ) {
    shelf.watch(KEY, (data) => this.adopt(data));
  }

  async load(): Promise<void> {
    const { chapter } = this.adopt(await this.shelf.read(KEY));
    if (typeof chapter === 'number') this.chapter = chapter;
  }

  knows(name: string): boolean {
    return this.known.has(name);
  }

  learn(names: readonly string[]): void {
    for (const name of names) this.known.add(name);
    this.write();
  }

  goTo(chapter: number): void {
    this.chapter = chapter;
    this.write();
  }

  /** What another tab has learnt is added, so that neither undoes the other. */
  private adopt(data: unknown): Record<string, unknown> {
    const record = Object(data) as Record<string, unknown>;
    if (Array.isArray(record.known)) for (const name of record.known) this.known.add(String(name));
    this.onChange();
    return record;
  }

  private write(): void {
    this.shelf.write(KEY, { version: 1, chapter: this.chapter, known: [...this.known] });
    this.onChange();
  }
}
