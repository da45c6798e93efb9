import { expect } from "@playwright/test";
import { parseAction } from "../../shared/game/move.ts";
import { tileName } from "../../shared/tiles/notation.ts";
import { button, centreOf, choose, handOf, handTiles, nextDuty, playHand, test } from "./fixtures.ts";

test("plays a game by clicking the canvas, switches the shuffle and reads the log", async ({
  page,
  request,
}) => {
  await page.goto("/");
  await page.getByLabel("Your name").fill("<i>Mei</i>");
  await button(page, "Play against bots").click();
  await nextDuty(page);
  const point = await centreOf(handTiles(page).last());
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).tagName, point)).toBe("CANVAS");

  await button(page, "Shuffle: True random").click();
  await page.getByLabel("Hand cut").check();
  await page.getByLabel("Tiles in each cut").fill("20");
  await button(page, "Use from the next hand").click();
  const announcement = page.locator(".announcement");
  await expect(announcement).toContainText("not uniformly random");
  await expect(announcement.getByRole("img")).toHaveCount(6);
  await button(page, "Got it").click();

  const made = await playHand(page);
  await expect(page.getByRole("dialog")).toContainText("Pile energies");
  for (let hand = 2; hand <= 4; hand++) {
    await button(page, "Next hand").click();
    await expect(button(page, `Menu · ${hand}/4`)).toBeVisible();
    await playHand(page);
  }
  await button(page, "Final standings").click();
  await expect(page.getByRole("dialog")).toContainText("<i>Mei</i>");
  await page.getByRole("link", { name: "Read the wall log" }).click();

  const rows = page.locator("table.hands tbody tr");
  await expect(rows).toHaveText([/True random/, /Hand cut 20/, /Hand cut 20/, /Hand cut 20/]);
  const { hands } = await (await request.get(`/api/games/${page.url().split("/").at(-1)}`)).json();
  for (const [index, { wall }] of hands.entries())
    await expect(rows.nth(index)).toContainText(wall.piles.join(" · "));
  const recorded = hands[0].actions
    .map(parseAction)
    .filter(({ seat, move }) => seat === 0 && move.type === "discard");
  expect(recorded.map(({ move }) => tileName(move.tile))).toEqual(
    made.filter((move) => /^[A-Z\d]/.test(move)),
  );

  await page.goto("/");
  await expect(page.getByRole("link", { name: /<i>Mei<\/i>/ })).toBeVisible();
});

test("a friend joins from the list, is told of the hand cut, and keeps the seat on a reload", async ({
  page,
  stranger,
}) => {
  await page.goto("/");
  await page.getByLabel("Hand cut").check();
  await choose(page, "Listed in the lobby");
  await button(page, "Create room").click();
  await expect(page.getByLabel("Invite link", { exact: true })).toHaveValue(/\/room\/[0-9a-f]{32}$/);

  await stranger.goto("/");
  await stranger.getByRole("link", { name: "Join" }).click();
  await expect(stranger.getByText("These 10 tiles never move")).toBeVisible();
  await stranger.getByLabel("Your name").fill("Friend");
  await button(stranger, "Take a seat").click();
  for (const seats of [2, 1]) {
    await expect(button(page, "Add a bot")).toHaveCount(seats);
    await button(page, "Add a bot").first().click();
  }
  await button(stranger, "I am ready").click();
  await button(page, "Start the game").click();

  await expect(handTiles(stranger)).toHaveCount(13);
  const before = await handOf(stranger);
  await stranger.reload();
  await expect.poll(() => handOf(stranger)).toEqual(before);
});
