import { at, countWhere } from "../../shared/base/lists.ts";
import { botLabel } from "../../shared/bots/names.ts";
import type { Lineup } from "../../shared/contest/event.ts";
import type { EventPlace } from "../../shared/protocol/table-view.ts";
import { digest } from "../base/secrets.ts";
import type { StoredEvent } from "../store/events.ts";
import { SNAPSHOT_VERSION, type Snapshot } from "../table/journal-entry.ts";
import type { TableTerms } from "../table/terms.ts";

/** Stands for the event in its boards' commitments, since records are shared and the event's own id is its link. */
export const boardsId = (eventId: string): string => digest(eventId).slice(0, 32);

export function eventTableTerms(
  event: StoredEvent,
  { round, endsAt }: EventPlace,
  gameId: string,
): TableTerms {
  const { settings, rounds, minutes } = event.settings;
  const earlierBoards = (round - 1) * settings.hands;
  // Sorted, so that their order is nobody's to choose.
  const values = event.people.flatMap(({ value }) => value ?? []).sort();
  const boards = {
    first: { event: boardsId(event.id), number: earlierBoards + 1, values },
    seeds: event.seeds.slice(earlierBoards, earlierBoards + settings.hands),
  };
  // Before the last round, someone else may yet join and be kept waiting.
  const othersWait =
    minutes !== undefined || round < rounds || countWhere(event.people, ({ withdrawn }) => !withdrawn) > 1;
  return {
    seating: "fixed",
    // Whoever watched a board could tell another table what is in it.
    spectators: !settings.duplicate,
    start: "all-arrived",
    clock: othersWait ? "always" : "in-company",
    playsUnattended: true,
    walls: settings.duplicate ? { kind: "boards", ...boards } : { kind: "ceremony" },
    gameId,
    endsAt,
  };
}

/** One table of an event, before its first deal. */
export function eventTable(
  { people, settings: { settings, bot } }: StoredEvent,
  terms: TableTerms,
  lineup: Lineup,
): Snapshot {
  const occupants = lineup.map((number, player) => {
    if (number === null) return { name: botLabel(player), bot };
    const { name, tokenHash } = at(people, number);
    return { name, tokenHash };
  });
  return { version: SNAPSHOT_VERSION, settings, terms, chairs: { occupants }, paused: false };
}
