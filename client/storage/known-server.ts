// What this browser holds the server to: its key, and the last checkpoint of its public log.
import type { Checkpoint } from "../../shared/proof/wall-log.ts";
import { load, save } from "./saved.ts";

interface Change<Value> {
  readonly was: Value;
  readonly now: Value;
}

export interface KnownServer {
  readonly key?: string;
  readonly checkpoint?: Checkpoint;
  /** These two stand until the player has accepted them. A later change does not overwrite the first. */
  readonly keyChange?: Change<string>;
  readonly logChange?: Change<Checkpoint>;
  /** Those whose replacement the player has accepted. */
  readonly formerKeys?: readonly string[];
  /** How often the log has changed. A wall that was found in it is still there until this goes up. */
  readonly logChanges?: number;
}

const listeners = new Set<() => void>();

export const knownServer = (): KnownServer => load("server", {});

export function watchKnownServer(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function change(changes: KnownServer): void {
  save("server", { ...knownServer(), ...changes });
  for (const listener of listeners) listener();
}

/** For each key that the server names or signs with. */
export function noteKey(now: string): void {
  const { key: was, keyChange } = knownServer();
  if (now !== was && /^[0-9a-f]{64}$/.test(now))
    change({ key: now, keyChange: keyChange ?? (was ? { was, now } : undefined) });
}

/** Another tab may have seen a longer log meanwhile. */
export function noteCheckpoint(checkpoint: Checkpoint): void {
  if (checkpoint.size >= (knownServer().checkpoint?.size ?? 0)) change({ checkpoint });
}

/** From here on the server is held to the new log. */
export function noteLogChange(was: Checkpoint, now: Checkpoint): void {
  const { logChange = { was, now }, logChanges = 0 } = knownServer();
  change({ checkpoint: now, logChange, logChanges: logChanges + 1 });
}

export function acceptChanges(): void {
  const { keyChange, formerKeys } = knownServer();
  change({
    keyChange: undefined,
    logChange: undefined,
    formerKeys: keyChange ? [...(formerKeys ?? []), keyChange.was] : formerKeys,
  });
}

export function isFormerKey(key: string | undefined): boolean {
  const known = knownServer();
  return key !== undefined && key !== known.key && Boolean(known.formerKeys?.includes(key));
}
