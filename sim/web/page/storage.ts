// The browser's storage, which other tabs share and which may be missing or full.

/** Null if nothing is stored, and undefined if there is no storage. */
export function recall(key: string): string | null | undefined {
  try {
    return localStorage.getItem(key);
  } catch {
    return undefined;
  }
}

/** False if the browser refuses. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/**
 * Writes that reach the storage in order or not at all, so that a memory is never written over
 * before its copy is safe. What the browser refuses waits here, and is tried again with the next.
 */
export class OrderedStorage {
  private readonly waiting = new Map<string, string>();

  get failing(): boolean {
    return this.waiting.size > 0;
  }

  keys(): string[] {
    return [...new Set([...storedKeys(), ...this.waiting.keys()])];
  }

  get(key: string): string | null | undefined {
    return this.waiting.get(key) ?? recall(key);
  }

  set(key: string, value: string): void {
    this.waiting.delete(key);
    this.waiting.set(key, value);
    for (const [nextKey, nextValue] of this.waiting) {
      if (!remember(nextKey, nextValue)) {
        break;
      }
      this.waiting.delete(nextKey);
    }
  }

  remove(key: string): void {
    this.waiting.delete(key);
    if (recall(key)) {
      localStorage.removeItem(key);
    }
  }

  /** Gives up a write that waits. False if there was none. */
  withdraw(key: string): boolean {
    return this.waiting.delete(key);
  }
}
