// The 128 people of the event benchmark. Each plays, and has the event's page open too; the host has the desk open.

import { once } from "node:events";
import { get } from "node:http";
import { setInterval as every, setTimeout as sleep } from "node:timers/promises";
import { reportPollMs } from "../../client/net/report-poll.ts";
import { range } from "../../shared/base/lists.ts";
import { openNight } from "../support/night.ts";
import { personAt } from "../support/people.ts";
import { inParallel, joinTable, pace } from "./load.ts";

const [PEOPLE, ROUNDS] = [128, 3];
const [INTERVAL_MS, DESK_MS, LINKS_MS, NOTICE_MS] = [2000, 6000, 60_000, 60_000];
const [url] = process.argv.slice(2);
const night = await openNight(() => url, {
  rounds: ROUNDS,
  minutes: 600,
  settings: { hands: 4, clock: "relaxed" },
});
const keys = [];
for (const number of range(PEOPLE)) {
  keys.push((await personAt(url, `Player ${number}`)).key);
  await night.enter(`Player ${number}`, {}, { key: keys[number] });
}

let counts = { moves: 0, requests: 0, bytes: 0 };
let condition = "resting";

async function playRound(round, onMove) {
  const { tables } = (await night.start(round)).played.at(-1);
  const seats = tables.flatMap(({ roomId, lineup }, table) =>
    lineup.map((number) => ({ roomId, number, table })),
  );
  const rooms = [];
  await inParallel(seats.length, 16, async (index) => {
    const { roomId, number, table } = seats[index];
    rooms.push(
      (await joinTable({ url }, roomId, night.people[number].token, (_, send) => onMove(table, send))).room,
    );
  });
  return rooms;
}

// Earlier rounds are played at once, so that the report has the size of a night's last round.
for (const round of range(ROUNDS - 1, 1)) {
  const rooms = await playRound(round, (_, send) => send());
  while ((await night.get()).status === "playing") await sleep(1000);
  await Promise.all(rooms.map((room) => room.leave()));
}

// Each table hurries through another part of its first hand, so that hands end at a steady rate.
const queues = range(PEOPLE / 4).map(() => []);
const headStarts = queues.map((_, table) => 3 * table);
await playRound(ROUNDS, (table, send) => {
  if (headStarts[table]-- > 0) send();
  else
    queues[table].push(() => {
      counts.moves++;
      send();
    });
});

/** As a page asks. */
async function keepAsking(pathFor, headers, everyMs, phase, when = ["playing", "waiting"]) {
  let version = "";
  await sleep(phase * everyMs);
  for await (const _ of every(everyMs)) {
    if (!when.includes(condition)) continue;
    // Not fetch, and not parsed: real phones do not share the server's cores.
    const [response] = await once(get(`${url}/api${pathFor(version)}`, { headers }), "response");
    const body = Buffer.concat(await response.toArray());
    if (response.statusCode !== 200) throw new Error(String(body));
    version = /"version":"(\w+)"}$/.exec(String(body.subarray(-40)))?.[1] ?? version;
    counts.bytes += body.length;
    counts.requests++;
  }
}
const event = `/events/${night.eventId}`;
const report = (version) => `${event}?since=${version}`;
const inPlayMs = reportPollMs(await night.get("", night.people[0]));
for (const [number, key] of keys.entries()) {
  const headers = { authorization: `Bearer ${key}`, "xipai-event-token": night.people[number].token };
  void keepAsking(report, headers, inPlayMs, number / PEOPLE, ["playing"]);
  void keepAsking(report, headers, reportPollMs(), number / PEOPLE, ["waiting"]);
  const phase = (number + 0.5) / PEOPLE;
  void keepAsking(() => `${event}/links`, headers, LINKS_MS, phase);
  // The table's page asks too.
  void keepAsking(() => "/notice", {}, NOTICE_MS / 2, phase);
}
const host = { "xipai-event-token": night.host.token };
void keepAsking(report, host, reportPollMs(), 0.3);
void keepAsking(() => `${event}/desk`, host, DESK_MS, 0.3);

let pacer;
process.on("message", (message) => {
  if (message !== "count") {
    condition = message;
    clearInterval(pacer);
    if (condition === "playing") pacer = pace(queues, INTERVAL_MS);
  }
  process.send(counts);
  counts = { moves: 0, requests: 0, bytes: 0 };
});
process.on("disconnect", () => process.exit());
process.send("ready");
