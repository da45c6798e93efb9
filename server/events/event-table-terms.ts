import { countWhere } from "../../shared/base/lists.ts";
import type { Lineup } from "../../shared/contest/lineup.ts";
import type { EventPlace } from "../../shared/protocol/table-view.ts";
import { entrantAsOccupant, type StoredEvent } from "../store/events.ts";
import { SNAPSHOT_VERSION, type Snapshot } from "../table/journal-entry.ts";
import type { TableTerms } from "../table/terms.ts";
import { wallsOfRound } from "./round-ceremony.ts";

export function eventTableTerms(
  event: StoredEvent,
  { round, endsAt }: EventPlace,
  gameId: string,
): TableTerms {
  const { settings, rounds, minutes } = event.settings;
  // Before the last round, someone else may yet join and be kept waiting.
  const othersWait =
    minutes !== undefined || round < rounds || countWhere(event.people, ({ withdrawn }) => !withdrawn) > 1;
  return {
    seating: "fixed",
    // Whoever watched a board could tell another table what is in it.
    spectators: !settings.duplicate,
    start: "all-arrived",
    clock: othersWait || settings.rated ? "always" : "in-company",
    playsUnattended: true,
    walls: wallsOfRound(event),
    rulesVersion: event.rulesVersion,
    gameId,
    endsAt,
  };
}

/** One table of an event, before its first deal. */
export function eventTable(event: StoredEvent, terms: TableTerms, lineup: Lineup): Snapshot {
  const occupants = lineup.map((number, player) => entrantAsOccupant(event, number, player));
  return {
    version: SNAPSHOT_VERSION,
    settings: event.settings.settings,
    terms,
    chairs: { occupants },
    paused: false,
  };
}
