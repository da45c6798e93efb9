// Each limit that counts before it adds, against requests that all come at once.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { range } from "../../shared/base/lists.ts";
import { MAX_CLUB_MEMBERS, MAX_CLUBS, MAX_NIGHTS, MAX_SEASONS } from "../../shared/protocol/club-limits.ts";
import { foundClub } from "../support/club.ts";
import { clientAt, personAt } from "../support/people.ts";
import { NO_RATE_LIMITS, scratchDatabase, testServer } from "../support/server.ts";
import { ServerProcess } from "../support/server-process.ts";
import { startRedis } from "./services.ts";

const limits = { ...NO_RATE_LIMITS, roomsPerAddress: 3, rooms: 8, eventPlayers: 6 };

describe.each(["one server on SQLite", "two servers on PostgreSQL"])("%s", (kind) => {
  const cleanUps = [];
  let urls;
  let db;
  beforeAll(async () => {
    const { databaseUrl, dataFolder, remove } = await scratchDatabase();
    const redis = kind.includes("PostgreSQL") && (await startRedis());
    const place = redis ? { dataFolder, databaseUrl, redisUrl: redis.url } : { dataFolder };
    const options = { ...place, limits, trustedProxies: ["loopback"] };
    const [here, other] = await Promise.all([testServer(options), redis && ServerProcess.start(options)]);
    db = await openDatabase(place);
    cleanUps.push(() => db.destroy(), here.close, ...(redis ? [() => other.stop(), redis.stop] : []), remove);
    urls = [here.url, other ? other.url : here.url];
  });
  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  });

  const from = (number) => ({ "x-forwarded-for": `192.0.2.${number}` });
  const post = (index, who, ...request) => clientAt(urls[index % 2], who).post(...request);

  /** How many were accepted, and how many refused for each reason. */
  async function atOnce(count, send) {
    const tally = {};
    for (const { reason = "accepted" } of await Promise.all(range(count).map(send)))
      tally[reason] = (tally[reason] ?? 0) + 1;
    return tally;
  }

  test("events from one address, whether or not they are a club's nights", async () => {
    const ann = await personAt(urls[0], "Ann");
    const { season } = await foundClub([ann]);
    const open = (n) => post(n, ann, n % 5 ? "/events" : `${season}/nights`, { title: `No. ${n}` }, from(1));
    expect(await atOnce(30, open)).toEqual({ accepted: 20, "events-per-address": 10 });
  });

  test("rooms from one address, and then rooms and events' tables in all", async () => {
    const open = (n, address) => post(n, {}, "/rooms", { name: "Ann" }, from(address));
    expect(await atOnce(12, (n) => open(n, 2))).toEqual({ accepted: 3, "rooms-per-address": 9 });
    const events = await Promise.all(
      range(8).map((n) => post(n, {}, "/events", { title: "A" }, from(10 + n))),
    );
    await atOnce(8, (n) => post(n, {}, `/events/${events[n].eventId}/enter`, { name: "Ann" }));
    const start = (n, { eventId, token }) => post(n, {}, `/events/${eventId}/rounds`, { round: 1, token });
    expect(await atOnce(16, (n) => (events[n] ? start(n, events[n]) : open(n, 10 + n)))).toEqual({
      accepted: 5,
      "server-full": 11,
    });
  });

  test("entrants", async () => {
    const { eventId } = await post(0, {}, "/events", { title: "A" }, from(3));
    const enter = (n) => post(n, {}, `/events/${eventId}/enter`, { name: `Guest ${n + 20}` });
    expect(await atOnce(12, enter)).toEqual({ accepted: 6, "event-full": 6 });
  });

  test("a person's clubs, a club's seasons and a season's nights", async () => {
    const bo = await personAt(urls[0], "Bo");
    const { path, season } = await foundClub([bo]);
    expect(await atOnce(MAX_CLUBS + 4, (n) => post(n, bo, "/clubs", { name: `Club ${n + 20}` }))).toEqual({
      accepted: MAX_CLUBS - 1,
      "clubs-per-person": 5,
    });
    const openSeason = (n) => post(n, bo, `${path}/seasons`, { title: `Season ${n + 20}` });
    expect(await atOnce(MAX_SEASONS + 4, openSeason)).toEqual({
      accepted: MAX_SEASONS - 1,
      "seasons-per-club": 5,
    });
    const openNight = (n) => post(n, bo, `${season}/nights`, { title: `Night ${n + 20}` }, from(100 + n));
    expect(await atOnce(MAX_NIGHTS + 5, openNight)).toEqual({ accepted: MAX_NIGHTS, "nights-per-season": 5 });
  });

  test("a club's members", async () => {
    const [cy, ...others] = await Promise.all(range(11).map(() => personAt(urls[0], "Cy")));
    const { id: club_id, invite } = await foundClub([cy]);
    const ids = range(MAX_CLUB_MEMBERS - 4).map(String);
    const person = { name: "Di", former_names: "[]", created_at: "", hidden: 0, erased: 0 };
    await db
      .insertInto("people")
      .values(ids.map((id) => ({ id, ...person })))
      .execute();
    await db
      .insertInto("club_members")
      .values(ids.map((person_id) => ({ club_id, person_id, role: "member", joined_at: "" })))
      .execute();
    expect(await atOnce(10, (n) => post(n, others[n], `/invites/${invite}`))).toEqual({
      accepted: 3,
      "club-full": 7,
    });
  });

  test("a person's devices", async () => {
    const eve = await personAt(urls[0], "Eve");
    const { code } = await eve.post(`${eve.path}/recovery`);
    expect(await atOnce(28, (n) => post(n, {}, "/sign-in", { code }))).toEqual({ accepted: 28 });
    const devices = db.selectFrom("devices").select("id").where("person_id", "=", eve.id);
    expect(await devices.where("signed_out_at", "is", null).execute()).toHaveLength(20);
  });
});
