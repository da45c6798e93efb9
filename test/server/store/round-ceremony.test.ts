// Boards by commit and reveal. Runs on SQLite here, and on PostgreSQL in the cluster's run.
import { afterEach, expect, test } from "vitest";
import { systemClock } from "../../../server/base/clock.ts";
import { checkRecord } from "../../../shared/checker/check-record.ts";
import { receiptOf } from "../../../shared/checker/receipt.ts";
import { termsOf } from "../../../shared/game/recording.ts";
import { playerCommitment } from "../../../shared/wall/commitment.ts";
import { Guest } from "../../support/guest.ts";
import { hexOf } from "../../support/record.ts";
import { NO_PAUSES, scratchDatabase, testServer } from "../../support/server.ts";

const SOON = { timeout: 60_000 };
const NAMES = ["Ann", "Bo", "Cy"];
const roundValue = (number) => hexOf(`round value ${number}`);

let server;
let place;
afterEach(async () => {
  await server.close();
  place.remove();
});

/** Each of three entrants gives a value on entering. `skipStep` moves the date past the wait of the present step. */
async function open({ rounds = 1, attending }) {
  let skipped = 0;
  const clock = { ...systemClock, date: () => Date.now() + skipped };
  place = await scratchDatabase();
  server = await testServer({ ...place, clock });
  const settings = { hands: 1, duplicate: true };
  const { eventId, token } = await (
    await server.post("/api/events", { title: "Night", rounds, settings })
  ).json();
  const path = `/api/events/${eventId}`;
  const post = async (action, body) => (await server.post(`${path}/${action}`, body)).json();
  const people = [];
  for (const name of NAMES) people.push(await post("enter", { name, value: hexOf(name) }));
  const as = (number, action, body) => post(action, { token: people[number].token, round: 1, ...body });
  for (const number of attending) expect(await as(number, "attend")).toEqual({});
  const report = () => server.get(path);
  const ceremonyWith = async (field) => {
    await expect.poll(async () => (await report()).ceremony?.[field], SOON).toBeDefined();
    return (await report()).ceremony;
  };
  return {
    post,
    as,
    report,
    start: () => post("rounds", { token, round: 1 }),
    withdraw: (number) => post("withdraw", { token, number }),
    async commit(number, value = roundValue(number)) {
      const { event, board } = await ceremonyWith("round");
      return as(number, "commit", {
        commitment: playerCommitment({ game: event, hand: board }, number, value),
      });
    },
    reveal: (number, value = roundValue(number)) => as(number, "reveal", { value }),
    promises: async () => (await ceremonyWith("promises")).promises,
    skipStep() {
      skipped += NO_PAUSES.roundContributions;
    },
    async restart() {
      await server.close();
      server = await testServer({ ...place, clock, seed: "again" });
    },
    /** Plays the round, and gives the record of Ann's table. */
    async play() {
      const { tables } = (await report()).played[0];
      const tableOf = (number) => tables.find(({ lineup }) => lineup.includes(number));
      const guests = await Promise.all(
        people.map(({ number, token }) => Guest.join(server.url, tableOf(number).roomId, token)),
      );
      await Promise.all(guests.map((guest) => guest.autoplay()));
      return server.get(`/api/games/${tableOf(0).gameId}`);
    },
  };
}

test("a board holds the values revealed for its round and those given on entering, and is logged once", async () => {
  const event = await open({ attending: [0, 1] });
  const { commitments } = await event.report();
  const started = event.start();
  await event.commit(0);
  expect((await event.reveal(0)).reason).toBe("not-taking-values");
  await event.commit(1);
  const [promise] = await event.promises();
  expect([promise.commitment, (await event.report()).played]).toEqual([commitments[0], []]);
  expect((await event.commit(2)).reason).toBe("not-taking-values");
  expect((await event.commit(0, hexOf("second thoughts"))).reason).toBe("not-taking-values");
  expect((await event.reveal(0, hexOf("second thoughts"))).reason).toBe("other-value");
  expect((await event.post("enter", { name: "Late" })).reason).toBe("entries-closed");
  expect((await event.post("attend", { token: "stranger", round: 1 })).code).toBe("bad-token");
  for (const number of [0, 1]) expect(await event.reveal(number)).toEqual({});
  expect(await started).toMatchObject({ status: "playing", commitments });

  const record = await event.play();
  const { wall } = record.hands[0];
  expect(wall.contributions).toEqual([{}, {}, {}, {}]);
  expect(wall.board.values).toEqual([...NAMES.map(hexOf), roundValue(0), roundValue(1)].sort());
  expect(wall.board.entrants.map(({ value }) => value)).toEqual([roundValue(0), roundValue(1), undefined]);
  const seen = {
    terms: termsOf(record, 1, wall.shuffle),
    seat: 0,
    commitment: wall.commitment,
    sightings: [],
    promise,
    entry: { commitments, value: hexOf("Ann") },
  };
  const check = (witness) =>
    checkRecord(record, { receipt: receiptOf({ game: record.id, hands: [witness] }) });
  expect(check({ ...seen, round: { entrant: 0, value: roundValue(0) } })).toMatchObject({
    findings: [],
    hands: [{ grades: ["proved"], values: 2 }],
  });
  expect(check(seen).hands[0].grades).toEqual(["others-values"]);
  expect((await server.get("/api/log")).checkpoint).toMatchObject({ size: 1, used: 2, leftOut: 0 });
});

test("a round starts though one never commits and the other never reveals, and its board shows that", async () => {
  const event = await open({ attending: [0, 1] });
  const started = event.start();
  await event.commit(1);
  event.skipStep();
  await event.promises();
  event.skipStep();
  expect((await started).status).toBe("playing");
  expect(checkRecord(await event.play())).toMatchObject({
    findings: [{ check: "left-out", detail: expect.stringContaining("entrant 2") }],
    hands: [{ grades: ["server-alone", "left-out"] }],
  });
});

test("with nobody attending it starts at once, and its boards are promised all the same", async () => {
  const event = await open({ attending: [] });
  expect((await event.start()).status).toBe("playing");
  const record = await event.play();
  expect(record.hands[0].wall.board.values).toEqual(NAMES.map(hexOf).sort());
  expect(checkRecord(record)).toMatchObject({ findings: [], hands: [{ grades: ["server-alone"] }] });
});

test("after a restart the same promises stand, and whoever enters after them waits for the next round", async () => {
  const event = await open({ rounds: 2, attending: [0] });
  const cutOff = event.start().catch(() => {});
  await event.commit(0);
  const promises = await event.promises();
  await event.restart();
  await cutOff;
  expect(await event.post("enter", { name: "Late", value: hexOf("Late") })).toMatchObject({ number: 3 });
  const started = event.start();
  expect(await event.promises()).toEqual(promises);
  await event.reveal(0);
  expect((await started).played[0].tables.flatMap(({ lineup }) => lineup)).not.toContain(3);
  const record = await event.play();
  expect([record.hands[0].promise, checkRecord(record).findings]).toEqual([promises[0].signature, []]);
});

test("if all to whom the boards were promised withdraw, the round can still be played by others", async () => {
  const event = await open({ attending: [0] });
  const refused = event.start();
  await event.commit(0);
  await event.promises();
  for (const number of [1, 2, 0]) await event.withdraw(number);
  expect((await refused).reason).toBe("no-entrants");
  expect(await event.post("enter", { name: "New" })).toMatchObject({ number: 3 });
  expect((await event.start()).status).toBe("playing");
});
