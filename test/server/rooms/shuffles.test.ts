import { expect, onTestFinished, test } from "vitest";
import { standIn } from "../../../shared/bots/policy.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { seatTable } from "../../support/guest.ts";
import { testServer } from "../../support/server.ts";

const CUT = { mode: "hand-cut", version: 1, cut: 11, passes: 30 };
const SHUFFLES = [
  { mode: "wash", version: 1, strokes: 20 },
  { ...CUT, from: "last-hand" },
  CUT,
  { mode: "wash", version: 1, strokes: 3000 },
];

test("a host changes shuffle for each hand, everyone is shown it whole, and the record verifies", async () => {
  const server = await testServer();
  onTestFinished(() => server.close());
  const {
    guests: [host],
  } = await seatTable(server, { people: 1, settings: { hands: 4, shuffle: SHUFFLES[0] } });
  await host.autoplay((view, options) => {
    const shuffle = SHUFFLES[host.table.game.handNumber];
    if (shuffle && view.seats[view.own.seat].discards.length === 0)
      host.room.send("set-shuffle", { shuffle });
    return standIn(view, options);
  });

  const shown = new Map(host.tables.flatMap(({ game }) => (game ? [[game.handNumber, game.shuffle]] : [])));
  const record = await server.get(`/api/games/${host.table.game.id}`);
  expect([...shown.values()]).toEqual(SHUFFLES);
  expect(record.hands.map(({ wall }) => wall.shuffle)).toEqual(SHUFFLES);
  // A bot may outrank a claim while the host's answer is on its way.
  const errors = host.errors.filter(({ code }) => code !== "stale-prompt");
  expect([verifyGame(record), errors]).toEqual([[], []]);

  const { shuffles } = await server.get("/api/shuffles");
  const { series } = shuffles.find(({ shuffle }) => shuffle.from === "last-hand");
  expect(series.findings[0].subject).toEqual({ about: "memory", of: "table", trace: { kept: "place" } });
});
