import { useLayoutEffect, useReducer } from 'preact/hooks';

/** State that lives outside the components. */
export class Watched {
  private readonly watchers = new Set<() => void>();

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  protected changed(): void {
    for (const watcher of this.watchers) watcher();
  }
}

export function useWatch(state: Watched): void {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  useLayoutEffect(() => state.watch(() => redraw(null)), [state]);
}
