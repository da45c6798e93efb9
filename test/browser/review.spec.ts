import { expect } from "@playwright/test";
import { openDatabase } from "../../server/store/database.ts";
import { seatOf } from "../../shared/game/match.ts";
import { carelessGame } from "../support/careless.ts";
import { latinIn } from "../support/chinese.ts";
import { storeGame } from "../support/database.ts";
import { personAt } from "../support/people.ts";
import { button, handOf, handTiles, nextDuty, playHand, test, withoutAnimation } from "./fixtures.ts";

withoutAnimation();

const link = (page, name) => page.getByRole("link", { name });

/** Stores her game, and makes this browser hers. */
async function signInAsAnn(page, server) {
  const { id, key } = await personAt(server.url, "Ann");
  const db = await openDatabase({ dataFolder: server.options.dataFolder });
  await storeGame(db, carelessGame(), "public", (number) => [false, false, number > 1 && id]);
  await db.destroy();
  await page.goto("/learn");
  await page.evaluate(
    (person) => {
      localStorage.setItem("xipai.person", JSON.stringify(person));
      localStorage.setItem("xipai.preferences", '{"pace":"quick"}');
    },
    { id, key, name: "Ann", claimed: true },
  );
  return id;
}

test("a game is reviewed, priced on the table, tried again and asked as a quiz, and the server hears nothing of it", async ({
  page,
  server,
}) => {
  const id = await signInAsAnn(page, server);
  const stored = () =>
    Promise.all(
      ["log", "games", "games/careless", `people/${id}`].map(async (path) =>
        (await page.request.get(`/api/${path}`)).json(),
      ),
    );
  const before = await stored();
  expect(JSON.stringify(before[0])).toContain('"size":4');
  await page.goto("/game/careless");
  await link(page, "Review the game").click();
  await expect(page.locator("progress")).toHaveJSProperty("value", 3);
  await expect(page.locator("option:checked")).toHaveText("Ann · you");
  const asked = [];
  page.on("request", (request) => request.method() !== "GET" && asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url()));

  // A bot played the first hand, and a stand-in the last.
  await expect(page.locator(".hand-charts h3 > a")).toHaveText(["East 2", "East 3", "East 4"]);
  const lastHand = page.locator(".hand-charts section").last();
  await expect(lastHand).toContainText("choices cost 0.0");
  await expect(lastHand.locator(".mark:not(.stand-in)")).toHaveCount(0);
  await expect(page.locator(".mistakes")).not.toContainText("East 4");
  await expect(page.getByText("It has not been measured against strong human players")).toBeVisible();
  const worst = page.locator(".mistakes article").first();
  await worst.locator(".reasons li").first().waitFor();
  const tilesIn = (part) => part.locator(".tile").evaluateAll((tiles) => tiles.map(({ alt }) => alt));
  const [played, best] = await tilesIn(worst.locator(".moves"));
  const [grade, headline] = await Promise.all(
    [worst.locator(".badge"), page.locator(".review-headline b")].map((part) => part.textContent()),
  );

  await link(worst, "See it on the table").click();
  await expect(page.locator(".coach .badge")).toHaveText(grade);
  expect((await tilesIn(page.locator(".price-list")))[0]).toBe(best);
  expect(await tilesIn(page.locator(".price-list [aria-current]"))).toEqual([played]);
  await expect(page.locator(".hand-keys .suggested")).toHaveAttribute("aria-label", best);
  const [held, marks] = [await handOf(page), await page.locator(".scrubber > i").count()];
  const slider = page.getByRole("slider");
  const step = await slider.inputValue();
  await page.keyboard.press("Home");
  await button(page, `Next mistake (${marks})`).click();
  await expect(page.locator(".coach .badge")).toHaveText(/istake · costs/);
  await slider.fill(step);

  await link(page, "Try it again").click();
  await expect(page.getByText("not saved or rated")).toBeVisible();
  await expect(page.getByRole("region", { name: "The table" })).not.toContainText("Hand:");
  expect((await playHand(page)).length).toBeGreaterThan(0);
  await expect(page.locator(".both-endings")).toContainText(/This time.*In the real hand/);
  await button(page, "Start again").click();
  await expect.poll(() => handOf(page)).toEqual(held);
  await link(page, "Back to the replay").click();
  await expect(slider).toHaveValue(step);

  // The review is there at once, since it was kept.
  await link(page, "Review").click();
  expect(await page.locator("progress").getAttribute("value")).toBe("3");
  await link(page, "Take the quiz").click();
  await nextDuty(page);
  expect(await handOf(page)).toEqual(held);
  await expect(page.getByRole("region", { name: "The table" })).not.toContainText("Hand:");
  const answer = (tile) => button(page.locator(".hand-keys"), tile).first().press("Enter");
  await answer(played);
  await expect(page.getByRole("dialog", { name: "There was a better move" })).toContainText(grade);
  for (let question = 2; question <= 5; question++) {
    await button(page, "Next question").click();
    if ((await nextDuty(page)) === "claim") await button(page, "Pass").click();
    else await handTiles(page).last().press("Enter");
  }
  await button(page, "See the score").click();
  await expect(page.getByRole("dialog", { name: /^[0-4] of 5 right$/ })).toBeVisible();
  await button(page, "Take it again").click();
  await nextDuty(page);
  await answer(best);
  await expect(page.getByRole("dialog", { name: "Right", exact: true })).toContainText("In the game");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Review", exact: true })).toBeFocused();
  expect(asked).toEqual([]);
  expect(await stored()).toEqual(before);

  await page.goto(`/people/${id}`);
  await button(page, "Review 1 recent game").click();
  const trend = `${headline} points lost a hand, over 2 hands`;
  await expect(link(page, trend)).toBeVisible();
  await page.reload();
  await link(page, trend).click();
  await expect(page.locator("option:checked")).toHaveText("Ann · you");
});

test("a replay starts in my seat and keeps the person; a dropped file's review is wholly in Chinese", async ({
  page,
  server,
}) => {
  await signInAsAnn(page, server);
  const expectSeat = (hand, player) =>
    expect(page).toHaveURL(new RegExp(`/${hand}\\?move=0&seat=${seatOf(player, hand)}&`));
  await page.goto("/game/careless");
  await link(page.locator("#hand-2"), "Replay").click();
  await expectSeat(2, 2);
  await button(page, "Hand and view").click();
  for (const hand of [3, 1, 4]) {
    await page.getByLabel(`East ${hand}`).check();
    await expectSeat(hand, 2);
  }
  await page.goto("/replay/careless/1?move=end&seat=0");
  await button(page, "Next hand").click();
  await expectSeat(2, 0);

  await page.evaluate(() => localStorage.setItem("xipai.language", '"zh"'));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/replay?view=review");
  const record = await (await page.request.get("/api/games/careless")).body();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "game.json", mimeType: "application/json", buffer: record });
  await page.getByLabel("玩家").selectOption({ label: "Ann" });
  await expect(page.locator("progress")).toHaveJSProperty("value", 3);
  await page.locator(".mistakes article").last().locator(".reasons").waitFor();
  expect(new Set(latinIn(await page.locator("main").innerText()))).toEqual(
    new Set(["Bo", "Cy", "Di", "Ann"]),
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.locator(".hand-charts button.mark").first().click();
  await expect(page.locator(".coach .badge")).toContainText("失误");
  for (const price of await page.locator(".price-list b").all())
    await expect(price).toBeInViewport({ ratio: 1 });

  // A file has no address, yet Back undoes each step, and a reload says where the file went.
  await button(page, "从这里重打").click();
  await expect(page.getByText("不保存，不计等级分")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".coach .badge")).toContainText("失误");
  await page.goBack();
  await expect(page.locator("option:checked")).toHaveText("Ann");
  await page.goBack();
  await expect(page.getByText("读到的内容")).toBeVisible();
  await page.goForward();
  await expect(page.locator("option:checked")).toHaveText("Ann");
  await page.reload();
  await expect(page.getByText("请重新选择文件")).toBeVisible();
});
