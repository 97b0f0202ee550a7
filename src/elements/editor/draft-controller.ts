import type { ReactiveController, ReactiveElement } from 'lit';
import * as v from 'valibot';
import { Shelf, type PuzzleStorage } from '../shared/game/shelf.js';

const DraftSchema = v.object({ version: v.literal(1), text: v.string() });

/** Keeps an editor's text between visits. Editors with one key follow each other, in any tab. */
export class DraftController implements ReactiveController {
  private readonly shelf: Shelf;
  private key?: string;

  constructor(
    host: ReactiveElement,
    findStorage: () => PuzzleStorage | undefined,
    private readonly onChangedElsewhere: (text: string) => void,
  ) {
    this.shelf = new Shelf(findStorage);
    host.addController(this);
  }

  hostConnected(): void {
    this.shelf.open();
  }

  hostDisconnected(): void {
    this.shelf.close();
  }

  /** The text under `key`. What is there but is no draft of ours is set aside, not overwritten. */
  async read(key: string): Promise<string | undefined> {
    const data = await this.shelf.read(key);
    if (v.is(DraftSchema, data)) return data.text;
    if (data !== undefined) this.shelf.write(`${key}:unreadable`, data);
    return undefined;
  }

  keepUnder(key: string | undefined): void {
    if (this.key) this.shelf.watch(this.key, undefined);
    this.key = key;
    if (!key) return;
    this.shelf.watch(key, (data) => v.is(DraftSchema, data) && this.onChangedElsewhere(data.text));
  }

  write(text: string): void {
    if (this.key) this.shelf.write(this.key, { version: 1, text });
  }
}
