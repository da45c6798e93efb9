import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { sum } from "../../../shared/base/lists.ts";
import { expectNothingLost, PATIENT_TIMEOUTS, seatRegulars } from "../../support/regular.ts";
import { randomOf } from "../../support/seeded.ts";
import { scratchDatabase } from "../../support/server.ts";
import { ServerProcess } from "../../support/server-process.ts";
import { sized } from "../../support/size.ts";

const KILLS = Number(process.env.KILLS ?? sized(4, 20));
const TABLES = 2;
/** About one move. Counting them all each millisecond would keep a core busy. */
const POLL_MS = 5;
/** After a kill, the first two must find again how the last hand was left. */
const SHUFFLES = [{ mode: "wash", strokes: 20 }, { mode: "hand-cut", from: "last-hand" }, { mode: "rng" }];

test(`${KILLS} kills at random moments lose nothing`, { timeout: 120_000 + 15_000 * KILLS }, async () => {
  const place = await scratchDatabase();
  const server = await ServerProcess.start({ ...place, timeouts: PATIENT_TIMEOUTS });
  onTestFinished(() => server.stop("SIGKILL").then(place.remove));
  const random = randomOf("kills");
  const tables = [];
  const playing = () => tables.filter(([regular]) => regular.table.phase !== "finished");
  const moves = () => sum(tables.flat().map(({ acknowledged }) => acknowledged.length));

  for (let kill = 0; kill < KILLS; kill++) {
    while (playing().length < TABLES)
      tables.push(await seatRegulars(server, { shuffle: SHUFFLES[tables.length % SHUFFLES.length] }));
    // Sometimes while players are still coming back, and mostly in full play.
    const due = moves() + (kill % 4 === 3 ? 0 : 1 + random.below(60));
    while (moves() < due && playing().length > 0) await sleep(POLL_MS);
    await server.stop("SIGKILL");
    await server.restart();
  }

  const acknowledged = sum(await Promise.all(tables.map((regulars) => expectNothingLost(server, regulars))));
  const rejoins = sum(tables.flat().map(({ joins }) => joins - 1));
  process.stdout.write(
    `${KILLS} kills: ${tables.length} games, ${rejoins} rejoins, ${acknowledged} acknowledged actions, none lost\n`,
  );
  expect(rejoins).toBeGreaterThan(KILLS / 2);
  expect(acknowledged).toBeGreaterThan(200);
  expect(server.log).toBe("");
});
