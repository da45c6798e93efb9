import { afterAll, beforeAll, expect, test } from "vitest";
import { openDatabase } from "../../../server/store/database.ts";
import { range } from "../../../shared/base/lists.ts";
import {
  MAX_CLUB_MEMBERS,
  MAX_CLUBS,
  MAX_NIGHTS,
  MAX_SEASONS,
} from "../../../shared/protocol/club-limits.ts";
import { deskOf, foundClub, playNight, succeeded } from "../../support/club.ts";
import { contentsOf } from "../../support/database.ts";
import { clientAt, personAt } from "../../support/people.ts";
import { NO_RATE_LIMITS, scratchDatabase, testServer } from "../../support/server.ts";

let [place, server, guest] = [];
const start = async (seed) => {
  server = await testServer({ ...place, seed, limits: { ...NO_RATE_LIMITS, eventsPerAddress: 1000 } });
  guest = clientAt(server.url);
};
beforeAll(async () => {
  place = await scratchDatabase();
  await start("clubs");
});
afterAll(async () => {
  await server.close();
  place.remove();
});

async function people(...names) {
  const made = [];
  for (const name of names) made.push(await personAt(server.url, name));
  return made;
}
const named = (name) => ({ ...guest, name });
const tableOf = async (season) =>
  (await guest.get(season)).standings.map(
    ({ place, name, points, score }) => `${place} ${name} ${points} ${score}`,
  );
const hosts = async (person, eventId) => (await person.get(`/events/${eventId}/desk`)).status === 200;

test("each route with each role, and with none", async () => {
  const [ann, bo, cy, stranger] = await people("Ann", "Bo", "Cy", "Stranger");
  const { path, season, invite, member } = await foundClub([ann, bo, cy]);
  // Organising one club gives no say in another.
  await foundClub([stranger]);
  const night = (await ann.post(`${season}/nights`, { title: "One" })).eventId;
  const own = (await ann.post("/events", { title: "Own" })).eventId;
  const empty = (await ann.post(`${path}/seasons`, { title: "Empty" })).id;
  const forOrganisers = [
    ["PATCH", path, { name: "Renamed" }],
    ["POST", `${path}/invite`, { invite }],
    ["PATCH", member(cy), { role: "organiser" }],
    ["DELETE", member(cy)],
    ["POST", `${path}/seasons`, { title: "Summer" }],
    ["PATCH", season, { best: 3 }],
    ["DELETE", `/seasons/${empty}`],
    ["POST", `${season}/nights`, { title: "Two" }],
    ["GET", `${season}/addable`],
    ["POST", `${season}/nights/${own}`],
    ["DELETE", `${season}/nights/${own}`],
    ["POST", `/events/${night}/again`, {}],
  ];
  const tables = ["clubs", "club_members", "seasons", "season_nights", "next_events", "event_people"];
  for (const request of forOrganisers) {
    const before = await contentsOf(place, tables);
    const refused = [];
    for (const who of [guest, stranger, bo]) refused.push((await who.send(...request)).status);
    expect(refused, request.join(" ")).toEqual([request[1].endsWith("again") ? 403 : 401, 403, 403]);
    expect(await contentsOf(place, tables)).toEqual(before);
    succeeded(await ann.send(...request));
  }
  for (const request of [
    ["GET", "/clubs"],
    ["POST", "/clubs", { name: "Mine" }],
    ["POST", `/invites/${invite}`],
  ])
    expect((await guest.send(...request)).status).toBe(401);
  for (const open of [path, season, `/events/${night}/links`, `/events/${night}/audit`])
    for (const who of [guest, stranger, bo, ann]) expect((await who.get(open)).status).toBe(200);
  for (const kind of ["clubs/ID", "seasons/ID", "invites/ID", "events/ID/links", "events/ID/audit"])
    for (const id of ["abc", "a%00b"]) expect((await ann.get(`/${kind.replace("ID", id)}`)).status).toBe(404);
  expect((await ann.post("/events/a%00b/again")).status).toBe(404);
  expect((await ann.post(`${season}/nights/a%00b`)).status).toBe(404);
});

test("outsiders are given no night's link, no invite and no person's id, and a hidden profile is given to nobody", async () => {
  const [ann, bo, stranger] = await people("Ann", "Bo", "Stranger");
  const { path, season, invite } = await foundClub([ann, bo]);
  await bo.send("PATCH", bo.path, { hidden: true });
  const { eventId } = await playNight(ann, season, { title: "One" }, [ann, bo, "C", "D"], [30, 10, -10, -30]);
  const seenBy = async (who) =>
    JSON.stringify([await who.get(path), await who.get(season), await who.get(`/invites/${invite}`)]);
  const secrets = { eventId, invite, ann: ann.id, bo: bo.id };
  const known = (text) => Object.keys(secrets).filter((name) => text.includes(secrets[name]));
  expect(known(await seenBy(guest))).toEqual([]);
  expect(known(await seenBy(stranger))).toEqual([]);
  expect(known(await seenBy(bo))).toEqual(["eventId", "ann", "bo"]);
  expect(known(await seenBy(ann))).toEqual(["eventId", "invite", "ann"]);
  expect((await guest.get(path)).members).toBeUndefined();
  expect([(await bo.get(season)).you, (await guest.get(season)).you]).toEqual([1, undefined]);
});

test("an invite is replaced once, and a club keeps an organiser until it ends", async () => {
  const [ann, bo, cy] = await people("Ann", "Bo", "Cy");
  const { id, path, season, invite, member } = await foundClub([ann, bo, bo]);
  const replaced = (await ann.post(`${path}/invite`, { invite })).invite;
  expect(replaced).not.toBe(invite);
  expect(await ann.post(`${path}/invite`, { invite })).toMatchObject({ invite: replaced, memberCount: 2 });
  expect((await cy.post(`/invites/${invite}`)).reason).toBe("no-such-invite");
  expect((await ann.post(`/invites/${replaced}`)).role).toBe("organiser");

  expect((await ann.send("DELETE", member(ann))).reason).toBe("last-organiser");
  expect((await ann.send("PATCH", member(ann), { role: "member" })).reason).toBe("last-organiser");
  await ann.send("PATCH", member(bo), { role: "organiser" });
  const steppingDown = await Promise.all(
    [ann, bo].map((who) => who.send("PATCH", member(who), { role: "member" })),
  );
  expect(steppingDown.map(({ status }) => status).sort()).toEqual([200, 403]);

  const [last, other] = steppingDown[0].status === 200 ? [bo, ann] : [ann, bo];
  const { eventId } = await last.post(`${season}/nights`, { title: "One" });
  for (const _ of range(2)) succeeded(await other.send("DELETE", member(other)));
  expect((await other.get("/clubs")).clubs).toEqual([]);
  expect((await last.get("/clubs")).clubs).toMatchObject([{ id, role: "organiser" }]);
  expect((await last.send("DELETE", season)).reason).toBe("season-has-nights");
  succeeded(await last.send("DELETE", member(last)));
  expect([(await guest.get(path)).status, (await guest.get(season)).status]).toEqual([404, 404]);
  expect(await hosts(last, eventId)).toBe(true);
});

test("organisers host every night while they are organisers, and an event's own host stays one", async () => {
  const [ann, bo, cy] = await people("Ann", "Bo", "Cy");
  const { path, season, member } = await foundClub([ann, bo, cy]);
  const opened = await ann.post(`${season}/nights`, { title: "One" });
  expect(opened.token).toBeUndefined();
  const [night, own] = [opened.eventId, (await ann.post("/events", { title: "Own" })).eventId];
  expect((await ann.get(`${season}/addable`)).events).toMatchObject([{ id: own, title: "Own" }]);
  await ann.send("PATCH", member(bo), { role: "organiser" });

  await deskOf(ann, own).enter(bo);
  expect((await bo.post(`${season}/nights/${own}`)).reason).toBe("event-host-only");
  await deskOf(ann, own).act({ type: "cohost", number: 0 });
  expect((await bo.post(`${season}/nights/${own}`)).reason).toBe("own-event-only");
  expect((await bo.post(`/events/${own}/again`)).reason).toBe("own-event-only");
  await deskOf(ann, own).act({ type: "cohost", number: 0, cohost: false });

  for (const _ of range(2)) expect((await ann.post(`${season}/nights/${own}`)).nights).toHaveLength(2);
  const summer = (await ann.post(`${path}/seasons`, { title: "Summer" })).id;
  expect((await ann.post(`/seasons/${summer}/nights/${own}`)).reason).toBe("in-other-season");
  const hosted = async (who) => [await hosts(who, night), await hosts(who, own)];
  expect([await hosted(bo), await hosted(cy)]).toEqual([
    [true, true],
    [false, false],
  ]);

  await bo.send("PATCH", member(cy), { role: "organiser" });
  await bo.send("DELETE", member(ann));
  expect(await hosted(ann)).toEqual([false, true]);
  await cy.send("DELETE", `${season}/nights/${night}`);
  expect([await hosted(bo), await hosted(cy)]).toEqual([
    [false, true],
    [true, true],
  ]);
  await cy.send("PATCH", member(bo), { role: "member" });
  expect((await bo.get(`/events/${own}`)).you).toEqual({ host: false, number: 0 });
});

test("a season follows its nights through renaming, corrections, penalties and a change of rule", async () => {
  const [ann, bo] = await people("Ann", "Bo");
  const { path, season, invite } = await foundClub([ann, bo]);
  const one = await playNight(
    ann,
    season,
    { title: "One" },
    [ann, bo, named("=Cy()"), "Di"],
    [30, 10, -10, -30],
  );
  await ann.send("PATCH", ann.path, { name: "Anna" });
  const entrants = [{ ...ann, name: "Anna" }, "BO", named("=cy()"), named("Ann")];
  const two = await playNight(ann, season, { title: "Two", rounds: 2 }, entrants, [-40, 40, 5, -5]);
  await deskOf(ann, (await ann.post(`${season}/nights`, { title: "Three" })).eventId).enter(bo);
  expect(await tableOf(season)).toEqual([
    "1 BO 6 50",
    "2 Anna 4 -10",
    "3 =cy() 3 -5",
    "4 Ann 1 -5",
    "5 Di 0 -30",
  ]);
  const nights = (await guest.get(season)).nights.map(
    ({ title, status, players }) => `${title} ${status} ${players}`,
  );
  expect(nights).toEqual(["One finished 4", "Two playing 4", "Three coming 1"]);
  expect((await guest.get(path)).nights.map(({ title }) => title)).toEqual(["Three", "Two", "One"]);

  await one.result(1, [30, -30, -10, 10]);
  const { penalties } = await two.act({ type: "penalty", number: 0, points: 1.5, reason: "Late" });
  expect(await tableOf(season)).toEqual([
    "1 BO 4 10",
    "2 =cy() 3 -5",
    "3 Anna 2.5 -10",
    "4 Di 2 10",
    "5 Ann 1 -5",
  ]);

  await ann.send("PATCH", season, { best: 1 });
  expect((await ann.send("PATCH", season, { title: "Spring cup" })).best).toBe(1);
  const csv = await (await fetch(`${server.url}/api${season}/standings.csv`)).text();
  expect(csv.trim().split("\r\n")).toEqual([
    "place,name,table_points,score,nights_played,nights_dropped,1. One,2. Two",
    "1,BO,4,40,2,1,0,4",
    "2,Anna,4,30,2,2,4,-1.5",
    "3,Di,2,10,1,,2,",
    `4,"'=cy()",2,5,2,1,1,2`,
    "5,Ann,1,-5,1,,,1",
  ]);

  await ann.send("PATCH", season, { best: null });
  await two.act({ type: "take-back", penalty: penalties[0].id, reason: "Was not" });
  // With two members of that name, the typed one is neither.
  await (await personAt(server.url, "bo")).post(`/invites/${invite}`);
  expect(await tableOf(season)).toEqual([
    "1 BO 4 40",
    "2 Anna 4 -10",
    "3 =cy() 3 -5",
    "4 Di 2 10",
    "5 Ann 1 -5",
    "6 Bo 0 -30",
  ]);
});

test("an erasure leaves the name nowhere, the results where they were, and the club an organiser", async () => {
  const [zelda, bo, cy] = await people("Zelda", "Bo", "Cy");
  const { id, path, season } = await foundClub([zelda, bo, cy], "Zelda's club");
  await zelda.send("PATCH", season, { title: "Zelda cup" });
  await playNight(zelda, season, { title: "At Zelda's" }, [zelda, bo, "C", "D"], [30, 10, -10, -30]);
  const two = await playNight(
    zelda,
    season,
    { title: "Two", rounds: 2 },
    ["zelda", cy, "C", "D"],
    [30, 10, -10, -30],
  );
  expect((await tableOf(season))[0]).toBe("1 zelda 8 60");
  expect((await zelda.get(`${zelda.path}/export`)).clubs).toMatchObject([{ id, role: "organiser" }]);

  succeeded(await zelda.send("DELETE", zelda.path));
  expect(JSON.stringify(await contentsOf(place))).not.toMatch(/zelda/i);
  expect((await tableOf(season))[0]).toBe("1 [erased] 8 60");
  expect((await bo.get(path)).members.map(({ name, role }) => `${name} ${role}`)).toEqual([
    "Bo organiser",
    "Cy member",
  ]);
  expect([await hosts(bo, two.eventId), await hosts(cy, two.eventId)]).toEqual([true, false]);
});

test("limits are refused by name", async () => {
  const [ann, bo] = await people("Ann", "Bo");
  const { id, path, season, invite } = await foundClub([ann]);
  const untilRefused = async (send) => {
    for (let count = 0; count < 100; count++) {
      const { reason } = await send(`Number ${count}`);
      if (reason) return [reason, count];
    }
  };
  expect(await untilRefused((name) => ann.post("/clubs", { name }))).toEqual([
    "clubs-per-person",
    MAX_CLUBS - 1,
  ]);
  expect(await untilRefused((title) => ann.post(`${path}/seasons`, { title }))).toEqual([
    "seasons-per-club",
    MAX_SEASONS - 1,
  ]);
  expect(await untilRefused((title) => ann.post(`${season}/nights`, { title }))).toEqual([
    "nights-per-season",
    MAX_NIGHTS,
  ]);
  // The refused night was not left behind as an event.
  expect((await ann.get("/me")).events).toHaveLength(MAX_NIGHTS);

  const db = await openDatabase(place);
  const ids = range(MAX_CLUB_MEMBERS - 1).map((index) => `filler${index}`);
  const person = { name: "F", former_names: "[]", created_at: "", hidden: 0, erased: 0 };
  await db
    .insertInto("people")
    .values(ids.map((id) => ({ id, ...person })))
    .execute();
  const rows = ids.map((person_id) => ({ club_id: id, person_id, role: "member", joined_at: "" }));
  await db.insertInto("club_members").values(rows).execute();
  await db.destroy();
  expect((await bo.post(`/invites/${invite}`)).reason).toBe("club-full");
});

test("Same again, and whatever opens something, acts once: at the same moment, and after a restart", async () => {
  let [ann, bo] = await people("Ann", "Bo");
  const club = await foundClub([ann, bo], "Twice");
  const { path, season, member } = club;
  await ann.send("PATCH", member(bo), { role: "organiser" });
  const settings = {
    title: "Night 9",
    rounds: 3,
    minutes: 45,
    bot: "lookahead",
    settings: { hands: 8, flowers: false },
  };
  const first = await playNight(ann, season, settings, ["A", "B", "C", "D"], [0, 0, 0, 0]);
  const { settings: rules } = await first.act({ type: "finish" });
  expect((await ann.get(`${first.path}/links`)).nextTitle).toBe("Night 10");
  const answers = await Promise.all([ann, bo, ann].map((who) => who.post(`${first.path}/again`)));
  const { eventId: next } = answers[0];
  expect(answers.map(({ eventId }) => eventId)).toEqual([next, next, next]);
  expect(await bo.get(`/events/${next}`)).toMatchObject({
    ...settings,
    title: "Night 10",
    settings: rules,
    people: [],
    you: { host: true },
  });

  const { eventId: lone, token } = await guest.post("/events", { title: "Friday", admission: true });
  const entrant = await guest.post(`/events/${lone}/enter`, { name: "E" });
  expect((await guest.post(`/events/${lone}/again`, { token: entrant.token })).status).toBe(403);
  const loneNext = (await guest.post(`/events/${lone}/again`, { token, title: "Saturday" })).eventId;

  await server.close();
  await start("restarted");
  [ann, bo] = [ann, bo].map(({ id, key }) => clientAt(server.url, { id, key }));
  expect((await bo.post(`${first.path}/again`)).eventId).toBe(next);
  expect((await guest.post(`/events/${lone}/again`, { token })).eventId).toBe(loneNext);
  expect((await ann.post("/clubs", { name: "Twice" })).id).toBe(club.id);
  expect((await ann.post(`${path}/seasons`, { title: "Spring" })).id).toBe(club.seasonId);
  expect((await ann.post(`${season}/nights`, settings)).eventId).toBe(first.eventId);
  expect((await ann.post(`${path}/seasons`, { title: "spring", best: 2 })).reason).toBe("season-title-taken");
  expect((await ann.post(`${season}/nights`, { title: "night 9" })).reason).toBe("night-title-taken");
  expect((await ann.get(season)).nights).toHaveLength(2);

  expect(await guest.get(`${first.path}/links`)).toEqual({
    status: 200,
    club: { id: club.id, name: "Twice" },
    season: { id: club.seasonId, title: "Spring" },
    next: { id: next, title: "Night 10" },
  });
  const act = { type: "announce", text: "Hello" };
  expect(await guest.post(`/events/${loneNext}/acts`, { token, id: "1", act })).toMatchObject({
    title: "Saturday",
    admission: true,
    logSize: 1,
  });
});
