import { digest } from "../../server/base/secrets.ts";
import { newSnapshot } from "../../server/table/new-snapshot.ts";
import { Table } from "../../server/table/table.ts";
import { DEFAULT_TIMEOUTS } from "../../server/table/timeouts.ts";
import { greedy } from "../../shared/bots/greedy.ts";
import { seatOf } from "../../shared/game/match.ts";
import { createRoomSchema } from "../../shared/protocol/api.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { FakeClock } from "./fake-clock.ts";
import { SIGNER } from "./record.ts";
import { keyOf, seededEntropy } from "./seeded.ts";

export const valueOfPlayer = (player) => keyOf(`value ${player}`).toString("hex");

export const holderOf = (table, token) => table.chairs.seatFor({ token })?.player;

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

/**
 * A table with no sockets. `until` is "seated", "started" (the wall is still to be made) or "dealt".
 * `showDeal` lists the players whose clients act out the deal, and `persons` has the ids of those who are no guests.
 */
export function openTable({
  people = 2,
  until = "dealt",
  settings,
  think = greedy,
  showDeal = [],
  persons = [],
} = {}) {
  const clock = new FakeClock();
  const events = { hands: [], closed: 0, abandoned: 0, botFailures: [] };
  const entries = [];
  const listener = {
    write(entry) {
      entries.push(entry);
      if (entry.hand) events.hands.push(entry.hand);
      if (entry.game?.status === "abandoned") events.abandoned++;
    },
    happened() {},
    botFailed: (reason) => events.botFailures.push(reason),
    changed() {},
    moved() {},
    closed(error) {
      if (error) throw error;
      events.closed++;
    },
  };
  const snapshot = newSnapshot(
    createRoomSchema.parse({ name: "Host", settings }),
    digest("token"),
    persons[0],
  );
  const table = new Table(
    { snapshot, epoch: 0 },
    { clock, timeouts: DEFAULT_TIMEOUTS, entropy: seededEntropy("table"), signer: SIGNER, bots: () => think },
    listener,
  );
  const tokens = ["token"];
  table.open();
  table.setConnected(0, true, showDeal.includes(0));
  for (let player = 1; player < 4; player++) {
    if (player < people) {
      tokens.push(table.sit(`Guest ${player}`, persons[player]));
      table.setConnected(player, true, showDeal.includes(player));
      table.handle(player, { type: "ready", ready: true });
    } else table.handle(0, { type: "add-bot", player, bot: "greedy" });
  }
  if (until !== "seated") table.handle(0, { type: "start" });
  if (until === "dealt")
    for (let answer = 0; answer < 2 * people; answer++) contribute(table, answer % people);
  return { table, clock, events, entries, tokens };
}
