/** What one action did. */
export interface Change<State, Action> {
  readonly action: Action;
  readonly before: State;
  readonly after: State;
}

/** State that only actions change. Views read it and dispatch; controllers subscribe. */
export interface Store<State, Action> {
  getState(): State;
  dispatch(action: Action): void;
  /** Hears every action, also one that changes nothing. Returns the way to stop. */
  subscribe(listener: (change: Change<State, Action>) => void): () => void;
}

export function createStore<State, Action>(
  reduce: (state: State, action: Action) => State,
  state: State,
): Store<State, Action> {
  const listeners = new Set<(change: Change<State, Action>) => void>();
  const unheard: Change<State, Action>[] = [];
  return {
    getState: () => state,
    dispatch(action) {
      const before = state;
      state = reduce(before, action);
      // A listener may dispatch. Its change waits, so that all hear the changes in one order.
      if (unheard.push({ action, before, after: state }) > 1) return;
      try {
        for (const change of unheard) for (const listener of [...listeners]) listener(change);
      } finally {
        unheard.length = 0;
      }
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
