import { once } from "node:events";
import type { Writable } from "node:stream";

/** Waits for a slow reader, so that long output never piles up in memory. */
export async function write(text: string, stream: Writable = process.stdout): Promise<void> {
  if (!stream.write(text)) await once(stream, "drain");
}
