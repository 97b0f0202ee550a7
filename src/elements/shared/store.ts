/** Something that changes. A context only reports a new identity, so a store reports for itself. */
export interface Subscribable {
  /** Returns the way to stop listening. */
  subscribe(listener: () => void): () => void;
}

export class Store implements Subscribable {
  private readonly listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
