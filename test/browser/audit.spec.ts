import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, choose, playHand, startAgainstBots, test, withoutAnimation } from "./fixtures.ts";

async function playOneHand(page) {
  await startAgainstBots(page, "1 hand", "Hand cut");
  await button(page, "Got it").click();
  await playHand(page);
}

const downloaded = async (page, control) => {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
};

withoutAnimation();

test("a hand is checked unasked, and its page keeps honest dealing apart from poor mixing", async ({
  page,
}) => {
  await playOneHand(page);
  await expect(page.getByRole("dialog")).toContainText("✓ Proved");
  await button(page, "Final standings").click();
  await page.getByRole("link", { name: "Read the wall log" }).click();

  const hand = page.locator("#hand-1");
  await expect(hand).toContainText("That is not cheating");
  await expect(hand.getByRole("img")).toHaveCount(136);
  await expect(page.getByText("✓ Proved")).toBeVisible();
  const record = JSON.parse(await downloaded(page, page.getByRole("link", { name: "Download the record" })));
  expect(record.hands[0].wall.contributions.map(({ value }) => value)).toEqual([
    "07".repeat(32),
    undefined,
    undefined,
    undefined,
  ]);

  await page.getByRole("link", { name: "Games", exact: true }).click();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await page.getByLabel("Mixing").selectOption("consistent");
  await button(page, "Filter").click();
  await expect(page.getByText("No games match")).toBeVisible();
  await page.getByRole("link", { name: "Shuffles" }).click();
  await expect(page.getByRole("img", { name: /^Here: .*; By chance: / })).toBeVisible();
  await page.getByText("The tests").click();
  await expect(page.getByText(/Suspect walls: 1 of 1, where chance predicts 0.001/)).toBeVisible();

  // The game is private, and this browser played it.
  await page.getByRole("link", { name: "Hand cut 11 × 30 passes" }).click();
  await expect(page.getByText("A private game counts in the server's totals")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await page.goto("/games?shuffle=hand-cut+1+11+29");
  await expect(page.getByText("No games match")).toBeVisible();
});

test.describe("a browser far from UTC", () => {
  for (const timezoneId of ["Etc/GMT+12", "Etc/GMT-14"]) {
    test(`filters games by its own day in ${timezoneId}`, async ({ browser, baseURL }) => {
      const page = await (await browser.newContext({ baseURL, timezoneId })).newPage();
      const asked = page.waitForRequest(/\/api\/games\?/);
      await page.goto("/games?from=2026-03-02&to=2026-03-02");
      const { since, before } = Object.fromEntries(new URL((await asked).url()).searchParams);
      const expected = timezoneId.endsWith("12") ? ["03-02T12", "03-03T12"] : ["03-01T10", "03-02T10"];
      expect([since, before]).toEqual(expected.map((time) => `2026-${time}:00:00.000Z`));
      await expect(page.getByText("No games match")).toBeVisible();
      await page.context().close();
    });
  }
});

test("a wash is chosen in a player's words, is checked at the table, and its page tells luck", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByLabel("Wash", { exact: true }).check();
  await page.getByLabel("Strokes of the palm").fill("33");
  await page.getByLabel("A lazy wash").check();
  await expect(page.getByLabel("Strokes of the palm")).toHaveValue("20");
  await expect(
    page.getByText(/Of 100 pairs of tiles that lay side by side, about \d+(\.\d)? still do/),
  ).toBeVisible();
  await choose(page, "1 hand");
  await button(page, "Play against bots").click();
  await button(page, "Got it").click();
  await playHand(page);
  await expect(page.getByRole("dialog")).toContainText("✓ Proved");
  await button(page, "Final standings").click();
  await page.getByRole("link", { name: "Read the wall log" }).click();
  await expect(page.getByText("One wall shows very little.")).toBeVisible();
  await expect(page.getByText(/^Luckier than about \d+ in 100$/)).toHaveCount(4);
});

test("the lab reproduces the paper, exports, cancels and audits a file", async ({ page }) => {
  await page.goto("/lab");
  const card = (title) => page.locator(".card", { has: page.getByRole("heading", { name: title }) });
  await expect(page.getByRole("row", { name: "Cut 11 settles at" })).toContainText("112.9");
  expect(await downloaded(page, button(page, "Save SVG").first())).toMatch(/^<svg xmlns=.*Mean of four/);

  await button(page, "Lift and shuffle").click();
  await button(page, "Close the gaps").click();
  await button(page, "Put back in front").click();
  await expect(page.getByText("After 1 pass")).toBeVisible();

  const own = card("Your own experiment");
  await own.getByLabel("Trials").fill("10000000");
  await button(own, "Run").click();
  await button(own, "Cancel").click();
  await expect(own.getByRole("progressbar")).toHaveCount(0);
  await own.getByLabel("Trials").fill("20");
  await button(own, "Run").click();
  const csv = await downloaded(page, button(own, "Save walls and energies"));
  expect(csv.trim().split("\n")).toHaveLength(1 + 20 * 30);
  await page.getByLabel("Seed", { exact: true }).fill("other");
  await expect(own).toContainText("These results are from seed “1”. Run again");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(own, "Save walls and energies").click(),
  ]);
  expect(saved.suggestedFilename()).toBe("walls-hand-cut-1-11-30-seed-1.csv");
  await own.getByLabel("Tiles in each cut").fill("34");
  await expect(own).toContainText("one pass makes every order equally likely");

  const effort = card("How much shuffling is enough?");
  await effort.getByLabel("Passes of a cut").check();
  await expect(effort.getByText("Cut 31 · from the last hand")).toHaveCount(2);

  const files = card("Audit your own walls");
  const drop = (text) =>
    files
      .getByLabel("Drop a file")
      .setInputFiles({ name: "walls.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await drop(csv);
  await expect(files).toContainText("These 600 walls do not look fairly shuffled");
  await expect(files).toContainText("Skipped 1 line with no wall");
  await drop(csv.replace("4p", "3p"));
  await expect(files.getByRole("alert")).toHaveText("line 2: the wall has five 3 Dots, three 4 Dots.");
});
