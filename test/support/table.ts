import { DEFAULT_PACE } from "../../server/rooms/pace.ts";
import { Table } from "../../server/rooms/table.ts";
import { digest } from "../../server/secrets.ts";
import { seatOf } from "../../shared/game/match.ts";
import { createRoomSchema } from "../../shared/protocol/api.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { FakeClock } from "./fake-clock.ts";
import { keyOf, seededEntropy } from "./seeded.ts";

export const valueOfPlayer = (player) => keyOf(`value ${player}`).toString("hex");

/** Answers an open commit or reveal prompt honestly. */
export function contribute(table, player) {
  const { id: prompt, type } = table.promptFor(player);
  const { id: game, handNumber: hand } = table.view().game;
  const value = valueOfPlayer(player);
  table.handle(player, {
    type,
    prompt,
    value,
    commitment: playerCommitment({ game, hand }, seatOf(player, hand), value),
  });
}

/** A table with no sockets. `until` is "seated", "started" (the wall is still to be made) or "dealt". */
export function openTable({ people = 2, until = "dealt", settings } = {}) {
  const clock = new FakeClock();
  const events = { hands: [], closed: 0, abandoned: 0 };
  const log = {
    gameStarted() {},
    handEnded: (_, hand) => events.hands.push(hand),
    gameAbandoned: () => events.abandoned++,
  };
  const listener = {
    changed() {},
    closed(error) {
      if (error) throw error;
      events.closed++;
    },
  };
  const room = { ...createRoomSchema.parse({ name: "Host", settings }), tokenHash: digest("token") };
  const table = new Table(
    room,
    { clock, log, pace: DEFAULT_PACE, entropy: seededEntropy("table") },
    listener,
  );
  table.setConnected(0, true);
  for (let player = 1; player < 4; player++) {
    if (player < people) table.setConnected(table.sit(`Guest ${player}`).player, true);
    else table.handle(0, { type: "add-bot", player, bot: "greedy" });
  }
  if (until !== "seated") table.handle(0, { type: "start" });
  if (until === "dealt")
    for (let answer = 0; answer < 2 * people; answer++) contribute(table, answer % people);
  return { table, clock, events };
}
