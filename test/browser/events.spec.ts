import { expect } from "@playwright/test";
import { xipaiAsync } from "../support/cli.ts";
import {
  button,
  choose,
  handTiles,
  nextDuty,
  playHand,
  startAgainstBots,
  test,
  withoutAnimation,
} from "./fixtures.ts";

withoutAnimation();

test("two people play a duplicate event on the same wall, and compare it afterwards", async ({
  page,
  stranger,
}) => {
  await page.goto("/events");
  await page.getByLabel("Duplicate rules").check();
  await page.getByLabel("Hand cut", { exact: true }).check();
  await expect(page.getByRole("alert")).toContainText("Cut 31 tiles or more");
  await expect(button(page, "Open the event")).toBeDisabled();
  await choose(page, "True random", "1 hand", "Relaxed");
  await button(page, "Open the event").click();
  await stranger.goto(await page.getByLabel("Invite link", { exact: true }).inputValue());
  for (const [person, name] of [
    [stranger, "<b>Bo</b>"],
    [page, "Ann"],
  ]) {
    await person.getByLabel("Your name").fill(name);
    await button(person, "Join the event").click();
    await person.getByText(`You have joined as ${name}`).waitFor();
  }
  await button(page, "Start round 1").click();
  await nextDuty(page);
  await expect(page.getByRole("region", { name: "The table" })).toContainText(
    "East: 20 left, South: 21 left",
  );
  await playHand(page);
  await expect(page.getByRole("dialog")).toContainText("stay secret until every table has played it");
  await button(page, "Back to the event").click();
  await expect(page.getByText("scores appear once every table")).toBeVisible();
  await expect(page.getByRole("link", { name: "Wall log" })).toHaveCount(0);

  await playHand(stranger);
  await expect(page.getByText("The event is over.")).toBeVisible();
  await expect(page.getByText("✓ Proved")).toBeVisible();
  await expect(page.locator(".standings")).toContainText("<b>Bo</b>");
  await page.getByTitle("Replay").first().click();
  await expect(page.getByRole("slider")).toBeVisible();
});

test("a tournament's figures are labelled, and a replay leads back to its round", async ({
  page,
  server,
}) => {
  const size = ["--rounds", "1", "--walls", "1", "--seed", "1"];
  await xipaiAsync(["tournament", "one=greedy", "two=greedy", ...size, "--data", server.options.dataFolder]);
  await page.goto("/events");
  await page.getByRole("link", { name: "Tournament", exact: true }).click();
  const board = page.getByRole("table", { name: "Table 1 · Wall 1" });
  await expect(board.getByRole("columnheader")).toHaveText(["Entrant", "Score", "Ranking points"]);
  await expect(board.getByRole("cell", { name: /^Filler bot [12]$/ })).toHaveCount(2);
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("link", { name: "Tournament", exact: true }).click();
  await expect(board).toBeVisible();
});

test("the coach shows three targets and a discard, and only where hints are allowed", async ({ page }) => {
  await startAgainstBots(page, "Strong", "1 hand");
  await button(page, "Coach").click();
  const coach = page.getByRole("complementary", { name: "Coach" });
  await expect(coach.locator(".target")).toHaveCount(3);
  await expect(coach.locator(".target").first().locator(".tile")).toHaveCount(14);
  expect(await coach.locator(".missing").count()).toBeGreaterThan(2);
  const suggested = await coach.locator("header .tile").getAttribute("alt");
  expect(await handTiles(page).evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel))).toContain(
    suggested,
  );
  await button(page, "Menu").click();
  await page.getByLabel("Hints for everyone").click();
  await expect(coach).toHaveCount(0);
});

test("a Botzone log opens in the replay viewer, with its wall and the price of each move", async ({
  page,
}) => {
  await page.goto("/replay");
  await page.locator("input[type=file]").setInputFiles("test/fixtures/games/judged.jsonl.gz");
  await button(page, "Coach").click();
  await expect(page.locator(".move-verdict")).toContainText("Played");
  expect(await page.locator(".price-list li").count()).toBeGreaterThan(5);
  await button(page, "Wall audit").click();
  await expect(page.locator("dialog .pile .tile")).toHaveCount(136);
});

test("a hidden event page rests, unless its entrant is waiting for a round", async ({ page, request }) => {
  const { eventId, token } = await (
    await request.post("/api/events", { data: { title: "Quiet night" } })
  ).json();
  await page.clock.install();
  await page.goto(`/event/${eventId}`);
  await page.getByLabel("Your name").fill("Ann");
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  await page.evaluate(() => {
    const { fetch } = window;
    window.asked = 0;
    window.fetch = (...args) => ++window.asked && fetch(...args);
  });
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await setHidden(false);
  expect(await page.evaluate(() => window.asked)).toBeGreaterThan(0);

  await button(page, "Join the event").click();
  await page.getByText("You have joined as Ann").waitFor();
  await setHidden(true);
  await request.post(`/api/events/${eventId}/rounds`, { data: { token, round: 1 } });
  await expect(page).toHaveURL(/\/room\//);
});
