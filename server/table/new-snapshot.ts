import type { CreateRoom } from "../../shared/protocol/api.ts";
import { Chairs } from "./chairs.ts";
import { SNAPSHOT_VERSION, type Snapshot } from "./journal-entry.ts";
import { OPEN_TERMS, requirePersonIfRated } from "./terms.ts";

/** An open table, with its host seated. */
export function newSnapshot(
  { name, settings, against }: CreateRoom,
  tokenHash: string,
  person?: string,
): Snapshot {
  requirePersonIfRated(settings, person);
  const chairs = new Chairs(0);
  chairs.seatPerson({ name, tokenHash, person }, 0, false);
  if (against) chairs.fillWithBots(against);
  return {
    version: SNAPSHOT_VERSION,
    settings,
    chairs: chairs.save(),
    terms: {
      ...OPEN_TERMS,
      start: against ? "first-arrival" : "host",
      ...(settings.rated && { clock: "always" }),
    },
    paused: false,
  };
}
