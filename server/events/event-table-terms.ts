import { at, countWhere } from "../../shared/base/lists.ts";
import { botLabel } from "../../shared/bots/names.ts";
import type { Lineup } from "../../shared/contest/event.ts";
import type { EventPlace } from "../../shared/protocol/table-view.ts";
import { digest } from "../base/secrets.ts";
import type { StoredEvent } from "../store/events.ts";
import { SNAPSHOT_VERSION, type Snapshot } from "../table/journal-entry.ts";

/** Stands for the event in its boards' commitments, since records are shared and the event's own id is its link. */
export const boardsId = (eventId: string): string => digest(eventId).slice(0, 32);

/** One table of an event, before its first deal. */
export function bookedTable(
  { id, settings: { settings, bot, rounds, minutes }, people, seeds }: StoredEvent,
  place: EventPlace,
  gameId: string,
  lineup: Lineup,
): Snapshot {
  const earlierBoards = (place.round - 1) * settings.hands;
  // Sorted, so that their order is nobody's to choose.
  const values = people.flatMap(({ value }) => value ?? []).sort();
  const boards = {
    first: { event: boardsId(id), number: earlierBoards + 1, values },
    seeds: seeds.slice(earlierBoards, earlierBoards + settings.hands),
  };
  const occupants = lineup.map((number, player) => {
    if (number === null) return { name: botLabel(player), bot };
    const { name, tokenHash } = at(people, number);
    return { name, tokenHash };
  });
  // Before the last round, someone else may yet join and be kept waiting.
  const timed =
    minutes !== undefined || place.round < rounds || countWhere(people, ({ withdrawn }) => !withdrawn) > 1;
  return {
    version: SNAPSHOT_VERSION,
    settings,
    chairs: { occupants },
    startsOnArrival: false,
    paused: false,
    booking: {
      place,
      gameId,
      timed,
      ...(settings.duplicate && { boards }),
    },
  };
}
