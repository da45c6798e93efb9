/** Computes each key's value once for each version of it. When it is full, the key least recently asked for goes. */
export class VersionedCache<T> {
  readonly #size: number;
  readonly #entries = new Map<string, { readonly version: string; readonly value: Promise<T> }>();

  constructor(size: number) {
    this.#size = size;
  }

  get(key: string, version: string, compute: () => Promise<T>): Promise<T> {
    let entry = this.#entries.get(key);
    if (entry?.version !== version) {
      entry = { version, value: compute() };
      entry.value.catch(() => this.#entries.delete(key));
    }
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    if (this.#entries.size > this.#size) this.#entries.delete(this.#entries.keys().next().value as string);
    return entry.value;
  }
}
