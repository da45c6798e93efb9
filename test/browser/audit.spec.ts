import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, playHand, startAgainstBots, test, withoutAnimation } from "./fixtures.ts";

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
  await expect(page.getByRole("dialog")).toContainText("✓ Dealt as promised");
  await button(page, "Final standings").click();
  await page.getByRole("link", { name: "Read the wall log" }).click();

  const hand = page.locator("#hand-1");
  await expect(hand).toContainText("That is not cheating");
  await expect(hand.getByRole("img")).toHaveCount(136);
  await button(hand, "Verify").click();
  await expect(hand).toContainText("every tile you held");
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
  await expect(page.getByText(/Suspect walls: 1 of 1, where chance predicts 0.001/)).toBeVisible();
});

test("a server that reveals another seed is caught at the table", async ({ page }) => {
  await page.route(/\/api\/games\/\w+$/, async (route) => {
    const json = await (await route.fetch()).json();
    json.hands[0].wall.seed = "0".repeat(64);
    await route.fulfill({ json });
  });
  await playOneHand(page);
  await expect(page.getByRole("dialog")).toContainText("The seed does not match the server's commitment");
  await expect(page.locator(".chip.proof")).toHaveText("Check failed");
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

  const files = card("Audit your own walls");
  const drop = (text) =>
    files
      .getByLabel("Drop a file")
      .setInputFiles({ name: "walls.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await drop(csv);
  await expect(files).toContainText("These 600 walls do not look fairly shuffled");
  await drop(csv.replace("4p", "3p"));
  await expect(files.getByRole("alert")).toHaveText("line 2: the wall has five 3p, three 4p.");
});
