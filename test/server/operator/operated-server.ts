import { afterEach, beforeEach, expect } from "vitest";
import { perform } from "../../../server/operator/acts.ts";
import { standIn } from "../../../shared/bots/policy.ts";
import { checkRecord } from "../../../shared/checker/check-record.ts";
import { isFailure } from "../../../shared/proof/verify.ts";
import { operatorAt, withDatabase } from "../../support/operator.ts";
import { clientAt, personAt } from "../../support/people.ts";
import { scratchDatabase, testServer } from "../../support/server.ts";

/** Each test gets its own, and `restart` replaces them. Olive is an operator. */
export let [place, server, guest, ann, olive] = [];

export function withOperatedServer() {
  beforeEach(async () => {
    place = await scratchDatabase();
    server = await testServer(place);
    [guest, ann, olive] = [
      clientAt(server.url),
      await personAt(server.url, "Annika"),
      await operatorAt(server.url, place),
    ];
  });
  afterEach(() => server.close().then(place.remove));
}

export async function restart(meanwhile, options) {
  await server.close();
  await withDatabase(place, meanwhile);
  server = await testServer({ ...place, seed: "again", ...options });
  [guest, ann, olive] = [guest, ann, olive].map(({ id, key }) => clientAt(server.url, { id, key }));
}

/** As another server would: this one hears of it only through the database. */
export const elsewhere = (act) => withDatabase(place, (db) => perform(db, { operator: olive.id }, act));
export const whyNoJoin = async (client, roomId, token) =>
  (await client.join(roomId, token).catch((error) => error)).message;

export async function inPlay(client, room) {
  const { roomId, token } = await client.post("/rooms", { against: "greedy", ...room });
  const seat = await client.join(roomId, token);
  await seat.until(() => seat.prompt?.type === "move");
  return { roomId, token, seat, gameId: seat.table.game.id };
}

export async function verifiedRecord(gameId) {
  const record = await server.get(`/api/games/${gameId}`);
  expect(checkRecord(record).findings.filter(isFailure)).toEqual([]);
  return record;
}

/** Two tables of a duplicate event, each with one entrant at least. The first has played its board, which stays sealed. */
export async function sealedEvent(names) {
  const { eventId, token } = await guest.post("/events", {
    title: "Night",
    settings: { hands: 1, duplicate: true },
  });
  const tokens = [];
  for (const [client, name] of names)
    tokens.push((await client.post(`/events/${eventId}/enter`, { name })).token);
  const { tables } = (await guest.post(`/events/${eventId}/rounds`, { token, round: 1 })).played[0];
  const seats = [];
  for (const [number, token] of tokens.entries())
    seats.push(await guest.join(tables.find(({ lineup }) => lineup.includes(number)).roomId, token));
  await seats[0].until(() => seats[0].table.game?.hand);
  await seats[1].until(() => seats[1].table.game?.hand);
  await seats[0].autoplay(standIn);
  return { eventId, tables, seats };
}
