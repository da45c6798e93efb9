// A server with the right key tries each trick. A real browser must catch it, and so must a referee with its receipt.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { sql } from "kysely";
import { openDatabase } from "../../server/store/database.ts";
import { loadSigner } from "../../server/store/server-key.ts";
import { xipaiAsync } from "../support/cli.ts";
import { hexOf, signed, withOtherDiscard } from "../support/record.ts";
import { button, gameIdOf, startAgainstBots, startWithFriend, test, withoutAnimation } from "./fixtures.ts";

withoutAnimation();
test.use({ tricks: "hurry", outages: true });

const badge = (page) => page.locator(".chip.proof");
const fileIn = (server, name) => join(server.options.dataFolder, name);

async function withDatabase(server, work) {
  const db = await openDatabase(server.options);
  return work(db).finally(() => db.destroy());
}

/** The server serves each record changed so, with its promises and itself signed anew. */
async function rewriteRecords(page, server, change) {
  const signer = await withDatabase(server, loadSigner);
  await page.route(/\/api\/games\/\w+$/, async (route) => {
    const { signature: _, digests: __, ...game } = await (await route.fetch()).json();
    await route.fulfill({ json: signed(change(game), signer) });
  });
}

const editMove = (game) => ({ ...game, hands: [withOtherDiscard(game, game.hands[0])] });

/** Saves the receipt from the badge, or from the game's page. */
async function saveReceipt(page, server, name = "receipt.json") {
  if (page.url().includes("/room/")) await badge(page).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save a receipt").click(),
  ]);
  await download.saveAs(fileIn(server, name));
  return fileIn(server, name);
}

/** What `verify` makes of the record that this page is served. */
async function referee(page, server, ...args) {
  const id = await gameIdOf(page);
  const record = await page.evaluate(async (id) => (await fetch(`/api/games/${id}`)).text(), id);
  writeFileSync(fileIn(server, "record.json"), record);
  const { status, stdout } = await xipaiAsync(["verify", fileIn(server, "record.json"), ...args]);
  return `exit ${status}\n${stdout}`;
}

test.describe("a server that swaps the wall once it has the values", () => {
  test.use({ tricks: "hurry swapWall" });

  test("has a record that verifies alone, and is caught by its own signature", async ({ page, server }) => {
    await rewriteRecords(page, server, (game) => game);
    await startAgainstBots(page, "1 hand");
    await expect(badge(page)).toHaveText("Check failed");
    await expect(page.getByRole("dialog")).toContainText("The server did not keep its promise");
    const receipt = await saveReceipt(page, server);
    expect(await referee(page, server)).toMatch(/^exit 0/);
    expect(await referee(page, server, "--receipt", receipt)).toMatch(
      /^exit 1.*the server signed "commitment" as/s,
    );
  });
});

test.describe("a server that deals again", () => {
  test.use({ tricks: "" });

  test("gets no second value, and has signed two promises", async ({ page, server }) => {
    await startAgainstBots(page, "1 hand");
    await expect(badge(page)).toHaveText("Wall promised");
    await server.stop();
    await withDatabase(server, async (db) => {
      const { entry } = await db.selectFrom("journal").select("entry").orderBy("seq").executeTakeFirst();
      const { snapshot } = JSON.parse(entry);
      const afresh = {
        seed: hexOf("better"),
        stage: "commit",
        contributions: [{}, {}, {}, {}],
        promise: undefined,
      };
      Object.assign(snapshot.game.hand, afresh);
      await db
        .updateTable("journal")
        .set({ entry: JSON.stringify({ type: "snapshot", snapshot }) })
        .execute();
    });
    server.options.tricks = "hurry";
    server.options.timeouts.contributions = 500;
    await server.restart();
    await expect(page.getByRole("dialog")).toContainText("before the deal the server signed");
    await expect(badge(page)).toHaveText("Check failed");
    const receipt = await saveReceipt(page, server);
    const { hands, record } = JSON.parse(readFileSync(receipt, "utf8"));
    expect(hands[0].otherPromise).toMatchObject({
      players: ["", "", "", ""],
      signature: record.hands[0].promise,
    });
    expect(await referee(page, server, "--receipt", receipt)).toMatch(/^exit 1.*FAILED promise/s);
  });
});

test.describe("a server that drops a value", () => {
  test.use({ tricks: "hurry dropValue" });

  test("proves nothing, and its own log counts it", async ({ page, server }) => {
    await startAgainstBots(page, "1 hand");
    await expect(badge(page)).toHaveText("No player's value");
    for (const words of [
      "the server alone could have chosen it",
      "East committed",
      "left out 1 of the 1 value committed",
    ])
      await expect(page.getByRole("dialog")).toContainText(words);
    await expect(page.getByRole("dialog")).not.toContainText(/✓|proved/i);
    const receipt = await saveReceipt(page, server);
    await expect(page.locator(".proof-steps .warned")).toContainText("this wall does not use it");
    expect(await referee(page, server, "--receipt", receipt)).toMatch(
      /^exit 0.*East committed.*1 of the 1 value /s,
    );
    expect((await xipaiAsync(["audit", server.url])).stdout).toContain("left out 1 of the 1 value ");
  });
});

test.describe("a server that shows two players different commitments", () => {
  test.use({ tricks: "hurry showTwoCommitments" });

  test("can keep only one of its promises", async ({ page, stranger, server }) => {
    await startWithFriend(page, stranger, "1 hand");
    await expect(badge(page)).toHaveText("✓ Proved");
    await expect(badge(stranger)).toHaveText("Check failed");
    const receipt = await saveReceipt(stranger, server);
    expect(await referee(page, server, "--receipt", receipt)).toMatch(
      /^exit 1.*signed "commitment" as "abab/s,
    );
  });
});

test("a server that records another discard than it showed is caught at the table", async ({
  page,
  server,
}) => {
  await rewriteRecords(page, server, editMove);
  await startAgainstBots(page, "1 hand");
  await expect(page.getByRole("dialog")).toContainText("The record has other discards than the table showed");
  const receipt = await saveReceipt(page, server);
  expect(await referee(page, server, "--receipt", receipt)).toMatch(/^exit 1.*FAILED discards/s);
});

test("an honest hand is proved to a referee, and a move that is edited later is pointed out", async ({
  page,
  stranger,
  server,
}) => {
  await startAgainstBots(page, "1 hand");
  await expect(badge(page)).toHaveText("✓ Proved");
  const receipt = await saveReceipt(page, server);
  await expect(page.locator(".proof-steps .done")).toHaveCount(4);
  const { record } = JSON.parse(readFileSync(receipt, "utf8"));
  await expect(page.getByLabel("Server's commitment")).toHaveValue(record.hands[0].wall.commitment);
  const [{ token, roomId }] = await page.evaluate(() => JSON.parse(localStorage.getItem("xipai.seats")));
  expect(readFileSync(receipt, "utf8")).not.toMatch(new RegExp(`${token}|${roomId}`));
  expect(await referee(page, server, "--receipt", receipt)).toMatch(/^exit 0.*Proved/s);

  const give = (file) => stranger.locator("input[type=file]").setInputFiles(file);
  await stranger.goto("/replay");
  await give(fileIn(server, "record.json"));
  await expect(badge(stranger)).toHaveText("Signed");
  await badge(stranger).click();
  await give(receipt);
  await expect(stranger.getByRole("status")).toContainText("✓ Proved");

  await rewriteRecords(page, server, editMove);
  await page.goto(`/game/${record.id}`);
  await expect(page.getByText("The server has changed its account of the game")).toBeVisible();
  expect(await referee(page, server, "--receipt", receipt)).toMatch(
    /^exit 1.*actions #\d+ is ".*" in the other/s,
  );
  await give(fileIn(server, "record.json"));
  await expect(stranger.getByRole("status")).toContainText(/actions #\d+ is/);
});

test("a restored backup keeps the key and shows as a rewritten log, and a new key shows on every page", async ({
  page,
  server,
}) => {
  const audit = async (...args) => {
    const { status, stdout } = await xipaiAsync(["audit", server.url, ...args]);
    return `exit ${status}\n${stdout}`;
  };
  const [backup, database] = [fileIn(server, "backup.db"), fileIn(server, "xipai.db")];
  expect((await xipaiAsync(["backup", backup, "--data", server.options.dataFolder])).status).toBe(0);
  await startAgainstBots(page, "1 hand");
  await badge(page).click();
  await expect(page.locator(".proof-steps .done")).toHaveCount(4);
  await page.goto(`/game/${await gameIdOf(page)}`);
  await page.getByText("The wall is in the server's public log.").waitFor();
  const receipt = await saveReceipt(page, server);
  const fingerprint = await page.locator(".server-key code").innerText();
  expect(await audit("--receipt", receipt, "--key", fingerprint)).toMatch(/^exit 0.*holds every wall/s);

  await server.stop();
  for (const part of ["-wal", "-shm"]) rmSync(database + part, { force: true });
  copyFileSync(backup, database);
  await server.restart();
  expect(await audit("--receipt", receipt)).toMatch(/^exit 1.*had 1 wall, and now has 0/s);
  await startAgainstBots(page, "1 hand");
  await expect(badge(page)).toHaveText("Log changed");
  expect(await audit("--receipt", receipt)).toMatch(/^exit 1.*does not begin with/s);
  await page.goto("/proof");
  await expect(page.getByRole("alert")).toContainText("Restoring an older backup does that");
  await expect(page.getByLabel("Fingerprint of its key")).toHaveValue(fingerprint);
  await button(page, "Accept the change").click();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await server.stop();
  await withDatabase(server, (db) => sql`delete from server_key`.execute(db));
  await server.restart();
  await page.goto("/learn");
  await expect(page.getByRole("alert")).toContainText(`key has changed. This browser knew ${fingerprint}`);
  expect(await audit("--key", fingerprint)).toMatch(/^exit 1.*and not by/s);
  expect(await referee(page, server, "--key", fingerprint)).toMatch(/^exit 1.*FAILED key/s);
});
