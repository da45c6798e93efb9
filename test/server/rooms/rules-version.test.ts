// A data folder from before rules version 2, with two All Greens that the new green book would score otherwise.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { upgradeSnapshot } from "../../../server/store/upgrade-snapshot.ts";
import { OPEN_TERMS } from "../../../server/table/terms.ts";
import { positionOf } from "../../../shared/analysis/position.ts";
import { nearestWins } from "../../../shared/analysis/scored-targets.ts";
import { checkRecord } from "../../../shared/checker/check-record.ts";
import { replayStates } from "../../../shared/game/recording.ts";
import { ownMelds } from "../../../shared/game/view.ts";
import { valueWaits } from "../../../shared/game/waits.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { Guest } from "../../support/guest.ts";
import { scratchFolder, testServer } from "../../support/server.ts";

const FIXTURE = "test/fixtures/rules-1";
const { record, receipt, checkpoint, room } = JSON.parse(readFileSync(`${FIXTURE}/green-book.json`, "utf8"));
const SECOND = { ...record, rulesVersion: 2, rules: { ...record.rules, version: 2 } };
const HALF_FLUSH = 6;

const lastState = ({ rules, hands }) => replayStates(rules, hands[0]).at(-1);
const idsOf = ({ fan }) => fan.map(({ id }) => id);

const dataFolder = scratchFolder();
let server;
beforeAll(async () => {
  writeFileSync(join(dataFolder, "xipai.db"), gunzipSync(readFileSync(`${FIXTURE}/xipai.db.gz`)));
  server = await testServer({ dataFolder });
});
afterAll(async () => {
  await server.close();
  rmSync(dataFolder, { recursive: true });
});

test("a stored game is served as it was signed, and its receipt and the public log still hold", async () => {
  const served = await server.get(`/api/games/${record.id}`);
  expect(served).toEqual(record);
  expect(checkRecord(served, { receipt: { ...receipt, record } })).toMatchObject({
    findings: [],
    hands: [{ grades: ["proved"] }],
  });
  expect((await server.get("/api/log")).checkpoint).toEqual(checkpoint);
});

test("its rules alone replay it to its result, which version 2 would change", () => {
  const { total } = record.hands[0].result.win;
  expect([record, SECOND].map((game) => lastState(game).phase.result.win.total)).toEqual([
    total,
    total + HALF_FLUSH,
  ]);
  expect(verifyGame(SECOND)).toMatchObject([{ check: "score" }]);
});

test("a record whose two statements of the version disagree fails", () => {
  expect(verifyGame({ ...record, rules: SECOND.rules })).toMatchObject([{ check: "rules", hand: 0 }]);
  expect(verifyGame({ ...record, rulesVersion: 2 })[0]).toMatchObject({ check: "rules" });
  expect(verifyGame({ ...record, rules: { ...record.rules, version: 1 } })).toEqual([]);
});

test("a game in progress is hinted and ends under version 1, and its rematch is under version 2", async () => {
  const guests = await Promise.all(room.tokens.map((token) => Guest.join(server.url, room.roomId, token)));
  const [winner] = guests;
  await winner.until(() => winner.prompt?.options && !winner.table.paused);
  const { view, table } = winner;
  expect(view).toMatchObject({ scoring: "green-book", firstGreenBook: true });
  const hinted = (view) =>
    valueWaits(view, { concealed: view.own.concealed, melds: ownMelds(view) })[0].byDiscard;
  const planned = (view) => nearestWins(positionOf(view))[0].byDiscard;

  await Promise.all(guests.map((guest) => guest.autoplay()));
  const ended = await server.get(`/api/games/${table.game.id}`);
  const { win } = ended.hands[0].result;
  expect([ended.rulesVersion, ended.rules, checkRecord(ended).findings]).toEqual([1, record.rules, []]);
  expect([idsOf(win).includes("all-green"), idsOf(win).includes("half-flush")]).toEqual([true, false]);
  const points = win.total - view.seats[0].flowers.length;
  const underSecond = { ...view, firstGreenBook: undefined };
  expect([hinted(view), planned(view)]).toEqual([points, points]);
  expect([hinted(underSecond), planned(underSecond)]).toEqual([points + HALF_FLUSH, points + HALF_FLUSH]);

  for (const guest of guests) {
    guest.onPrompt = undefined;
    await guest.send("ready", { ready: true });
  }
  await winner.until(() => winner.table.game.id !== table.game.id && winner.table.game.hand);
  expect([winner.view.scoring, winner.view.firstGreenBook]).toEqual(["green-book", undefined]);
  expect(await server.get(`/api/games/${winner.table.game.id}`)).toMatchObject({
    rulesVersion: 2,
    rules: { scoring: "green-book", version: 2 },
  });
});

test("an event's table that had not begun is held to version 1, and an open one to none", () => {
  const versionAt = (terms) => upgradeSnapshot({ version: 2, terms }).terms.rulesVersion;
  expect([{ ...OPEN_TERMS, seating: "fixed", gameId: "game" }, OPEN_TERMS].map(versionAt)).toEqual([
    1,
    undefined,
  ]);
});
