// What a player was shown, kept small enough for a long run, and held against the record.
import { crc32 } from "node:zlib";
import { seatOf } from "../../shared/game/match.ts";
import { momentsOf } from "../../shared/game/moments.ts";
import { formatAction } from "../../shared/game/move.ts";
import { handFromRecord } from "../../shared/game/recording.ts";
import { viewOf } from "../../shared/game/view.ts";

/** A digest of the wall's commitment and, once it is dealt, of all that any move changes in a seat's view. */
export function markOf(commitment, view) {
  if (!view) return crc32(commitment);
  const { wall, seats, turn, offer, result, own } = view;
  const shown = seats.map(({ discards, melds, flowers }) => [
    discards,
    melds.map(({ kind, tile }) => [kind, tile]),
    flowers,
  ]);
  const parts = [wall.takenFromFront, wall.takenFromBack, shown, turn?.seat, offer?.tile, result?.payments];
  return crc32(JSON.stringify([commitment, parts, own?.concealed, own?.drawn]));
}

/**
 * The first sighting of each player that the record lacks, or has only earlier than one before it. A sighting is
 * `{hand, mark}` for a view, with `action` for a move that was made at that view and acknowledged.
 */
export function lostSightings(record, players) {
  const hands = record.hands.map((hand) => ({ ...hand, moments: momentsOf(handFromRecord(record, hand)) }));
  return players.flatMap(({ player, sightings }) => {
    const recorded = hands.flatMap((hand) => allSightings(hand, seatOf(player, hand.number)));
    let next = 0;
    for (const sighting of sightings) {
      const isSame = (other) => other.mark === sighting.mark && other.action === sighting.action;
      while (next < recorded.length && !isSame(recorded[next])) next++;
      if (next++ >= recorded.length) return { player, ...sighting };
    }
    return [];
  });
}

function allSightings({ wall, moments }, seat) {
  const dealt = moments.flatMap(({ state, actions }) => {
    const mark = markOf(wall.commitment, viewOf(state, seat));
    const own = actions.filter((action) => action.seat === seat);
    return [{ mark }, ...own.map((action) => ({ mark, action: formatAction(action) }))];
  });
  return [{ mark: markOf(wall.commitment) }, ...dealt];
}
