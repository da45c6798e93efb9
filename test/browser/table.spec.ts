import { expect } from "@playwright/test";
import {
  button,
  centreOf,
  gameIdOf,
  handOf,
  handTiles,
  nextDuty,
  playHand,
  startAgainstBots,
  startWithFriend,
  test,
  withoutAnimation,
} from "./fixtures.ts";

const recordOf = async (page) => (await page.request.get(`/api/games/${await gameIdOf(page)}`)).json();
const discardsOfEast = ({ hands }) => hands[0].actions.filter((action) => action.startsWith("E discard"));

test.describe("without animation", () => {
  withoutAnimation();

  test("two people and two bots finish a game, and start a rematch", async ({ page, stranger }) => {
    await startWithFriend(page, stranger, "Relaxed");
    await button(stranger, "Menu").click();
    await button(stranger, "Hello!").click();
    await expect(page.locator(".plate", { hasText: "Friend" })).toContainText("Hello!");
    await button(stranger, "Menu").click();
    await button(stranger, "Pause").click();
    await button(page, "Resume").click();

    await Promise.all(
      [page, stranger].map(async (person) => {
        for (let hand = 1; hand <= 4; hand++) {
          await expect(button(person, `Menu · ${hand}/4`)).toBeVisible();
          await playHand(person);
          await expect(person.getByRole("dialog")).toContainText("✓ Proved");
          await button(person, hand < 4 ? "Next hand" : "Final standings").click();
        }
      }),
    );
    expect(await stranger.locator(".standings").innerText()).toBe(
      await page.locator(".standings").innerText(),
    );
    expect((await recordOf(page)).status).toBe("finished");
    await button(page, "Rematch").click();
    await expect(stranger.locator(".between-hands")).toHaveText("Guest wants a rematch.");
    await button(stranger, "Rematch").click();
    await expect(button(stranger, "Menu · 1/4")).toBeVisible();
    await expect(stranger.locator(".chip.proof")).toHaveText("Wall promised");
  });
});

test("a reload in the middle of a claim, and the way back from the lobby", async ({ page }) => {
  await startAgainstBots(page);
  await playHand(page, undefined, (duty) => duty === "claim");
  const offered = () => page.locator(".actions > button").allInnerTexts();
  const before = [await handOf(page), await offered()];
  expect(before[1]).toContain("Pass");
  await page.reload();
  await expect.poll(async () => [await handOf(page), await offered()]).toEqual(before);
  await page.goto("/");
  await page.getByRole("link", { name: "Back to the table" }).click();
  await page.locator(".actions > button").first().click();
  await expect(page.getByRole("log")).toContainText(/Guest (chows|pungs|declares)/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test("a slip of the finger discards nothing, and a hand is played by touch", async ({ page }) => {
    await startAgainstBots(page, "1 hand");
    const tap = async (tile) => page.touchscreen.tap(...(await centreOf(tile)));
    await tap(handTiles(page).nth(2));
    await tap(handTiles(page).nth(3));
    await expect(page.locator(".actions .discard")).toBeVisible();
    for (const _ of [1, 2]) await page.touchscreen.tap(60, 560);
    await expect(page.locator(".actions .discard")).toHaveCount(0);
    expect(await handOf(page)).toHaveLength(14);

    const discard = async (_, tile) => {
      await tap(tile);
      await page.locator(".actions .discard").waitFor();
      await tap(tile);
    };
    const made = await playHand(page, { discard, press: (_, control) => control.tap() });
    expect(discardsOfEast(await recordOf(page))).toHaveLength(
      made.filter((move) => /^[A-Z\d]/.test(move)).length,
    );
  });
});

test("a hand is played by keyboard alone, and announced", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Your name").press("Enter");
  await nextDuty(page);
  const focused = page.locator(":focus");
  const [secondLast] = (await handOf(page)).slice(-2);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(focused).toHaveAttribute("aria-label", secondLast);
  await page.keyboard.press("Enter");
  // With no pauses, several moves can arrive together, and then only the latest are announced.
  await expect(page.getByRole("log")).toContainText(/ discards /);
  await expect(page.getByRole("region", { name: "The table" })).toContainText(secondLast);
  await expect(page.getByRole("region", { name: "The table" })).toContainText("East, Guest, 0");

  const enterOn = (selector) => async () => {
    await page.locator(`${selector}:focus`).waitFor();
    await page.keyboard.press("Enter");
  };
  await playHand(page, { discard: enterOn(".hand-keys button"), press: enterOn(".actions button") });
  await enterOn("dialog .primary")();
  await expect(button(page, "Menu · 2/4")).toBeVisible();
});

test("automatic play runs on in a hidden tab, and the table is current on return", async ({ page }) => {
  await startAgainstBots(page, "1 hand");
  // A hidden tab gets no animation frames.
  await page.evaluate(() => {
    const [frame, held] = [requestAnimationFrame, []];
    Object.defineProperty(document, "hidden", { configurable: true, value: true });
    window.requestAnimationFrame = (run) => held.push(run);
    window.reveal = () => {
      Object.defineProperty(document, "hidden", { value: false });
      window.requestAnimationFrame = frame;
      for (const run of held) frame(run);
    };
    for (const toggle of document.querySelectorAll(".table-toggles input")) setTimeout(() => toggle.click());
  });
  // A click that races the automatic discard must not discard twice, or stop the game.
  await page.evaluate(() => document.querySelector(".hand-keys button:last-child").click());
  await page.waitForFunction(() => document.querySelector(".payments"), null, { polling: 100 });
  await page.evaluate(() => window.reveal());
  await button(page, "Look at the table").click();
  const picture = async () => await page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const returned = await picture();
  await page.reload();
  await button(page, "Look at the table").click();
  expect((await picture()) === returned).toBe(true);
  expect(discardsOfEast(await recordOf(page)).length).toBeGreaterThan(2);
});

test("a spectator sees no hand, and a latecomer takes a bot's seat", async ({ page, stranger }) => {
  await startAgainstBots(page);
  await stranger.goto(page.url());
  await button(stranger, "Take a bot's seat").click();
  expect(await handOf(stranger)).toEqual([]);
  await stranger.getByLabel("Your name").fill("Late");
  await button(stranger, "Join from the next hand").click();
  await playHand(page);
  await expect(button(stranger, "Joining after this hand")).not.toBeAttached();
  await expect(stranger.locator(".payments")).toContainText("Orchid");
  await expect(stranger.locator(".between-hands")).toContainText("you play Orchid's seat");
  await expect(page.locator(".between-hands")).toContainText("Late plays Orchid's seat");
  await button(page, "Next hand").click();
  await expect(page.locator(".plate", { hasText: "Late" })).toBeAttached();
  expect(
    await nextDuty(stranger)
      .then(() => button(stranger, "Menu · 2/4").waitFor())
      .then(() => nextDuty(stranger)),
  ).toBe("discard");
});

test("quick match puts two people in one room", async ({ page, stranger }) => {
  for (const person of [page, stranger]) {
    await person.goto("/");
    await button(person, "Quick match").click();
    await expect(person.getByText("Connected")).toBeVisible();
  }
  expect(stranger.url()).toBe(page.url());
  await expect(button(stranger, "I am ready")).toBeVisible();
});

test("a replay steps, scrubs, plays, changes seat, and opens from a link or a file", async ({ page }) => {
  await startAgainstBots(page, "1 hand");
  const dealt = await handOf(page);
  await playHand(page);
  const record = await recordOf(page);
  await page.goto(`/game/${record.id}`);
  await page.getByRole("link", { name: "Replay" }).click();
  await expect.poll(() => handOf(page)).toEqual(dealt);

  const slider = page.getByRole("slider");
  await button(page, "Step forward").click();
  await expect(handTiles(page)).toHaveCount(13);
  const said = page.getByRole("log").locator("p");
  await expect(said).toHaveText([/ discards /]);
  await page.keyboard.press("Home");
  await expect(handTiles(page)).toHaveCount(14);
  await button(page, "Step forward").click();
  await expect(said).toHaveText([/ discards /, / discards /]);
  await slider.fill("9");
  await button(page, "Hand and view").click();
  await page.getByLabel(/^S /).check();
  await page.getByLabel("All hands open").uncheck();
  const [link, south] = [await page.getByLabel("Link to this move").inputValue(), await handOf(page)];
  await page.goto(link);
  await expect(slider).toHaveValue("9");
  expect(await handOf(page)).toEqual(south);
  await expect(page.getByRole("region", { name: "The table" })).not.toContainText("Hand:");
  await button(page, "Play").click();
  await expect(slider).not.toHaveValue("9");
  await page.keyboard.press("End");
  await expect(button(page, "Show the result")).toBeVisible();
  await expect(page.getByRole("link", { name: "Wall audit" })).toHaveAttribute(
    "href",
    `/game/${record.id}#hand-1`,
  );

  await page.goto("/replay");
  const open = (json) =>
    page.getByLabel("Drop a file").setInputFiles({
      name: "game.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify(json)),
    });
  await open({ ...record, id: "another" });
  await expect(page.getByRole("status")).toContainText("does not match");
  await open(record);
  await expect.poll(() => handOf(page)).toEqual(dealt);
});

test.describe("across a crash", () => {
  test.use({ outages: true });

  test("an open browser returns to its seat by itself, and the hand still checks", async ({
    page,
    server,
  }) => {
    await startAgainstBots(page, "1 hand");
    await playHand(page, undefined, (duty, made) => duty === "discard" && made.length >= 3);
    const before = await handOf(page);
    await server.stop("SIGKILL");
    await expect(button(page, "Menu")).toContainText("Reconnecting");
    await server.restart();
    expect([await nextDuty(page), await handOf(page)]).toEqual(["discard", before]);
    await playHand(page);
    await expect(page.getByRole("dialog")).toContainText("✓ Proved");
  });
});
