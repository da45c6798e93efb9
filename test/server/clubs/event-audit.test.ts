import { afterAll, beforeAll, expect, test } from "vitest";
import { deskOf, succeeded } from "../../support/club.ts";
import { clientAt, personAt } from "../../support/people.ts";
import { scratchDatabase, testServer } from "../../support/server.ts";

let [place, server, host] = [];
beforeAll(async () => {
  place = await scratchDatabase();
  server = await testServer(place);
  host = await personAt(server.url, "Host");
});
afterAll(async () => {
  await server.close();
  place.remove();
});

async function open(settings, names) {
  const desk = deskOf(host, (await host.post("/events", { title: "Night", settings })).eventId);
  const people = [];
  for (const name of names) people.push(await personAt(server.url, name));
  await desk.enter(...people);
  const tables = async () => (await host.get(desk.path)).played[0].tables;
  return {
    ...desk,
    people,
    tables,
    start: async () => succeeded(await host.post(`${desk.path}/rounds`, { round: 1 })),
    sit: async (number, table) => people[number].join((await tables())[table].roomId),
    until: (pick, wanted) =>
      expect.poll(async () => pick(await tables()), { timeout: 60_000 }).toEqual(wanted),
    async audit() {
      for (;;) {
        const audit = await clientAt(server.url).get(`${desk.path}/audit`);
        if (audit.read === undefined) return audit;
      }
    },
  };
}

const figures = ({ deals, draws, flowers }) =>
  [deals, draws, flowers].map((it) => it && [it.seen, it.expected]);

test("a board is left out until every table has played it, and then is one wall, and luck for all who played it", async () => {
  const event = await open({ hands: 1, duplicate: true }, ["Ann", "Bo"]);
  await event.start();
  const [first, second] = (await event.tables()).map(({ lineup }) =>
    lineup.find((number) => number !== null),
  );
  await (await event.sit(first, 0)).autoplay();
  await event.until(([table]) => table.handsPlayed, 1);
  expect(await event.audit()).toEqual({ status: 200, hands: 0, sealedHands: 1, realTables: 0 });

  await (await event.sit(second, 1)).autoplay();
  await event.until((tables) => tables.every(({ finished }) => finished), true);
  const { series, luck, ...audit } = await event.audit();
  expect(audit).toMatchObject({ hands: 2, sealedHands: 0 });
  expect(series).toMatchObject({ walls: 1, verdict: "consistent" });
  expect(luck.seats.map(({ hands }) => hands)).toEqual([1, 1, 1, 1]);
  expect(luck.players.map(({ name, hands }) => `${name} ${hands}`)).toEqual(["Ann 1", "Bo 1"]);

  await event.people[0].send("DELETE", event.people[0].path);
  expect((await event.audit()).luck.players.map(({ name }) => name)).toEqual(["[erased]", "Bo"]);
});

test("luck goes to whoever held the seat in each hand, and agrees with the game's own audit", async () => {
  const event = await open({ hands: 4 }, ["Ann", "Bo"]);
  await event.act({ type: "reserve", number: 1 });
  await event.start();
  const [{ gameId, lineup }] = await event.tables();
  const ann = await event.sit(0, 0);
  void ann.autoplay();
  const answer = ann.onPrompt;
  ann.onPrompt = (prompt) => prompt.type === "move" && answer(prompt);
  await ann.until(() => ann.table.game?.hand?.result);
  await event.until(([table]) => table.payments.length, 1);
  expect((await event.audit()).series.walls).toBe(1);

  await event.act({ type: "substitute", round: 1, table: 1, player: lineup.indexOf(0), number: 1 });
  await event.until(([table]) => table.lineup.includes(1), true);
  await (await event.sit(1, 0)).autoplay();
  await event.until(([table]) => table.finished, true);
  const [audit, own] = [await event.audit(), await host.get(`/games/${gameId}/audit`)];
  expect(audit.series).toEqual(own.series);
  expect(audit.luck.players.map(({ name, number, hands }) => `${name} ${number} ${hands}`)).toEqual([
    "Ann 0 1",
    "Bo 1 3",
  ]);
  for (const player of audit.luck.players)
    expect(figures(player)).toEqual(figures(own.luck.players.find(({ name }) => name === player.name)));
});

test("a table with real tiles has no walls, and gets no verdict", async () => {
  const event = await open({}, []);
  await event.enter("A", "B", "C", "D");
  await event.startWithRealTiles(1);
  await event.result(1, [8, -8, 0, 0]);
  expect(await event.audit()).toEqual({ status: 200, hands: 0, sealedHands: 0, realTables: 1 });
});
