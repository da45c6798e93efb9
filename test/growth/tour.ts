// Asks for every route, with new people each time. It leaves a row in every table that grows, and no room open.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { Guest } from "../support/guest.ts";
import { dateOfCopy } from "./copies.ts";

const GUEST = {};
const VALUE = "ab".repeat(32);
const ONE_HAND = { hands: 1 };

/** `stored` has ids from `storeSample`, `code` is an operator's link, and `visit` tells this tour's names from another's. */
export async function tour(ask, { stored, code, visit }) {
  const cast = { guest: `Guest ${visit}`, renamed: `Kind ${visit}` };
  for (const role of ["host", "member", "operator"])
    cast[role] = await ask(GUEST, "POST /people", {}, { name: `${role} ${visit}` });
  await ask(cast.operator, "POST /operator/link", {}, { code });
  await readServer(ask);
  await readGames(ask, stored, cast);
  await readPeople(ask, stored);
  await keepAccount(ask, cast);
  const club = await runClub(ask, cast);
  const event = await runNight(ask, cast, club);
  await runDuplicateEvent(ask, cast);
  const rooms = await openRooms(ask, cast);
  await readAsOperator(ask, cast, { person: stored.person, event, ...club });
  await actAsOperator(ask, cast, { event, rooms, ...club });
  await leave(ask, cast, club);
}

async function readServer(ask) {
  for (const path of [
    "/healthz",
    "/readyz",
    "/metrics",
    "/api/server",
    "/notice",
    "/shuffles",
    "/shuffles.csv",
  ])
    await ask(GUEST, `GET ${path}`);
  await ask(GUEST, "GET /{*path}", { path: "rules" });
}

async function readGames(ask, { game: id, commitment, tournament }, { host }) {
  const early = { id, time: dateOfCopy(8), day: dateOfCopy(0).slice(0, 10) };
  for (const query of [
    "",
    "?mode=rng",
    "?cut=12",
    "?verdict=suspect",
    "?mode=rng&verdict=consistent",
    "?ids=:id",
  ])
    await ask(GUEST, `GET /games${query}`, early);
  for (const query of ["?from=:day&to=:day", "?after=:time", "?mode=rng&after=:time", "?mode=rng&ids=:id"])
    await ask(GUEST, `GET /games${query}`, query.includes("after") ? { time: `${early.time}_0` } : early);
  await ask(GUEST, "GET /games.csv");
  for (const part of ["", "/audit", "/walls.csv", "/people"])
    await ask(host, `GET /games/:id${part}`, { id });
  const share = await ask(GUEST, "POST /games/:id/hands/:number/share", { id, number: 1 }, {});
  for (const path of ["/shares/:id", "/hand/:id"]) await ask(GUEST, `GET ${path}`, share);

  const { size } = (await ask(GUEST, "GET /log")).checkpoint;
  await ask(GUEST, "GET /log/leaves?start=:start&end=:end", { start: size >> 1, end: (size >> 1) + 20 });
  await ask(GUEST, "GET /log/inclusion?commitment=:commitment&size=:size", { commitment, size });
  await ask(GUEST, "GET /log/consistency?from=:from&to=:size", { from: Math.ceil(size / 3), size });

  const board = { id: tournament, round: 1, table: 1, wall: 1 };
  for (const part of ["", "/:id", "/:id/:round/:table/:wall", "/:id/:round/:table/:wall/hands.txt"])
    await ask(GUEST, `GET /tournaments${part}`, board);
}

async function readPeople(ask, { person: id }) {
  for (const part of ["", "/games", "/games?verdict=suspect", "/games?mode=rng&rated=true&against=people"])
    await ask(GUEST, `GET /people/:id${part}`, { id });
  await ask(GUEST, "GET /ratings");
}

async function keepAccount(ask, { host }) {
  const link = await ask(host, "POST /people/:id/links", host);
  await ask(GUEST, "POST /sign-in (by a link)", {}, { code: link.code });
  const recovery = await ask(host, "POST /people/:id/recovery", host);
  await ask(GUEST, "POST /sign-in (by a recovery code)", {}, { code: recovery.code });
  const other = (await ask(host, "GET /me")).devices.find(({ current }) => !current);
  await ask(host, "DELETE /people/:id/devices/:device", { id: host.id, device: other.id });
  await ask(host, "POST /people/:id/links", host);
  await ask(host, "PATCH /people/:id", host, { hidden: false });
}

async function runClub(ask, { host, member }) {
  const { id, invite: first } = await ask(host, "POST /clubs", {}, { name: "Club" });
  await ask(host, "PATCH /clubs/:id", { id }, { name: "Tuesday club" });
  const { invite } = await ask(host, "POST /clubs/:id/invite", { id }, { invite: first });
  await ask(member, "GET /invites/:invite", { invite });
  const { members } = await ask(member, "POST /invites/:invite", { invite });
  const membership = { id, member: members.find(({ you }) => you).id };
  await ask(host, "PATCH /clubs/:id/members/:member", membership, { role: "organiser" });
  const spare = await ask(host, "POST /clubs/:id/seasons", { id }, { title: "Winter" });
  await ask(host, "DELETE /seasons/:id", spare);
  const season = await ask(host, "POST /clubs/:id/seasons", { id }, { title: "Spring" });
  await ask(host, "PATCH /seasons/:id", season, { best: 8 });
  await ask(host, "GET /clubs");
  await ask(member, "GET /access");
  return { club: id, season: season.id, membership };
}

async function playTable(ask, { played }, who) {
  const [{ roomId, gameId }] = played[0].tables;
  await ask(who, "GET /rooms/:id/event", { id: roomId });
  const seat = await Guest.join(ask.url, roomId, who.token, { key: who.key });
  await seat.autoplay();
  await seat.drop();
  return { roomId, gameId };
}

/** A guest plays it, and then claims it as a person. */
async function runNight(ask, cast, { club, season }) {
  const { host, member, operator } = cast;
  const settings = { title: "Night 1", settings: ONE_HAND };
  const { eventId: id } = await ask(host, "POST /seasons/:id/nights", { id: season }, settings);
  const act = (act) => ask(host, `POST /events/:id/acts (${act.type})`, { id }, { id: randomUUID(), act });
  const { token } = await ask(GUEST, "POST /events/:id/enter", { id }, { name: cast.guest });
  await act({ type: "add", name: "Typed in" });
  await ask(host, "POST /events/:id/withdraw", { id }, { number: 1 });
  await act({ type: "announce", text: `Welcome, ${cast.guest}` });
  await act({ type: "draw", round: 1, method: "random" });
  for (const text of ["Hello", "We start at eight"])
    await ask(host, "POST /events/:id/chat", { id }, { text });
  const report = await ask(host, "POST /events/:id/rounds", { id }, { round: 1 });
  await act({ type: "last-hand", round: 1 });
  await ask(host, "GET /events/:id/desk", { id });
  const { roomId, gameId } = await playTable(ask, report, { token });
  await ask(member, "POST /people/:id/claims", member, { events: [{ eventId: id, token }] });
  await ask(operator, "DELETE /operator/rooms/:id", { id: roomId });
  for (const part of ["", "?since=0", "/standings.csv", "/log", "/chat", "/links", "/audit"])
    await ask(member, `GET /events/:id${part}`, { id });
  await ask(member, "GET /games/:id/event", { id: gameId });

  const next = await ask(host, "POST /events/:id/again", { id }, {});
  const night = { id: season, event: next.eventId };
  await ask(host, "DELETE /seasons/:id/nights/:event", night);
  await ask(host, "GET /seasons/:id/addable", night);
  await ask(host, "POST /seasons/:id/nights/:event", night);
  for (const part of ["", "/standings.csv"]) await ask(member, `GET /seasons/:id${part}`, night);
  await ask(member, "GET /clubs/:id", { id: club });
  return id;
}

async function runDuplicateEvent(ask, { host, operator }) {
  const settings = { title: "Boards", settings: { ...ONE_HAND, duplicate: true } };
  const { eventId: id } = await ask(host, "POST /events", {}, settings);
  await ask(host, "POST /events/:id/enter", { id }, {});
  await ask(host, "POST /events/:id/attend", { id }, { round: 1 });
  const seated = ask(host, "POST /events/:id/rounds (duplicate)", { id }, { round: 1 });
  const ceremonyOnce = async (isDue) => {
    for (; ; await sleep(20)) {
      const { ceremony } = await (await fetch(`${ask.url}/api/events/${id}`)).json();
      if (ceremony && isDue(ceremony)) return ceremony;
    }
  };
  const { event, board } = await ceremonyOnce(() => true);
  const commitment = playerCommitment({ game: event, hand: board }, 0, VALUE);
  await ask(host, "POST /events/:id/commit", { id }, { round: 1, commitment });
  await ceremonyOnce(({ promises }) => promises);
  await ask(host, "POST /events/:id/reveal", { id }, { round: 1, value: VALUE });
  const { roomId, gameId } = await playTable(ask, await seated, host);
  await ask(operator, "DELETE /operator/rooms/:id", { id: roomId });
  await ask(host, "GET /games/:id/hands.txt", { id: gameId });
}

async function openRooms(ask, { host, member }) {
  const { roomId: id, token } = await ask(host, "POST /api/rooms", {}, {});
  await ask(host, "POST /matchmake/joinById/:id", { id }, { token });
  await ask(host, "POST /rooms/:id/chat", { id }, { text: "Ready?" });
  await ask(host, "GET /rooms/:id/chat", { id });
  const matched = await ask(member, "POST /api/quick-match", {}, {});
  for (const query of ["", "?ids=:id"]) await ask(GUEST, `GET /api/rooms${query}`, { id });
  return [id, matched.roomId];
}

async function readAsOperator(ask, { operator }, { person, event, club }) {
  for (const path of ["health", "rooms", "rooms?search=nobody", "log", "log?after=9"])
    await ask(operator, `GET /operator/${path}`);
  const after = `${dateOfCopy(8)}_0`;
  for (const [list, id] of Object.entries({ people: person, events: event, clubs: club }))
    for (const query of ["", "?after=:after", "?search=:id", "?search=nobody"])
      await ask(operator, `GET /operator/${list}${query}`, { id, after });
  for (const only of ["operators", "members", "banned"])
    await ask(operator, `GET /operator/people?only=${only}`);
}

async function actAsOperator(ask, { operator, member, guest, renamed }, { event, club, season, rooms }) {
  const act = (label, id, body = {}) => ask(operator, label.replace(" ", " /operator"), { id }, body);
  for (const id of rooms) await act("DELETE /rooms/:id", id);
  await act("POST /events/:id/title", event, { title: "First night" });
  await act("POST /seasons/:id/title", season, { title: "Summer" });
  await act("POST /clubs/:id/name", club, { name: "Friday club" });
  await act("POST /names", "", { from: guest, to: renamed });
  await act("POST /people/:id/name", member.id, { name: `${member.name}b` });
  await act("POST /notice", "", { text: "Back at noon" });
  await act("DELETE /notice");
  for (const openers of ["members", "anyone"]) {
    await act("POST /openers", "", { openers });
    await ask(member, "GET /access");
  }
  const banned = await ask(GUEST, "POST /people", {}, { name: "Rude" });
  const marks = {
    "/clubs/:id/recognition": club,
    "/people/:id/member": member.id,
    "/people/:id/ban": banned.id,
  };
  for (const [path, id] of Object.entries(marks))
    for (const method of ["POST", "DELETE", "POST"]) await act(`${method} ${path}`, id);
}

/** The host has played, spoken and run a club, so their erasure has work in most tables. */
async function leave(ask, { host, member, operator }, { club, membership }) {
  const { invite } = await ask(host, "GET /clubs/:id", { id: club });
  await ask(member, "DELETE /clubs/:id/members/:member", membership);
  await ask(member, "POST /invites/:invite", { invite });
  await ask(host, "GET /people/:id/export", host);
  await ask(host, "DELETE /people/:id", host);
  const other = await ask(GUEST, "POST /people", {}, { name: "Gone" });
  await ask(operator, "DELETE /people/:id (by an operator)", other);

  // In place of what went with the host.
  await ask(member, "POST /people/:id/links", member);
  const { nights } = await ask(member, "GET /clubs/:id", { id: club });
  await ask(member, "POST /events/:id/chat", { id: nights[0].eventId }, { text: "See you next week" });
}
