import { expect } from "@playwright/test";
import {
  button,
  byMouse,
  centreOf,
  choose,
  gameIdOf,
  handOf,
  handTiles,
  nextDuty,
  playHand,
  startAgainstBots,
  startWithFriend,
  test,
} from "./fixtures.ts";

const SCENE_SCRIPT = "**/assets/mount-*.js";
const pictureOf = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
const tableInWords = (page) => page.getByRole("region", { name: "The table" });

/** The share of an area of the canvas that is near to white. */
const ivoryShare = (page, { x, y, width, height }) =>
  page.locator("canvas").evaluate(
    (canvas, area) => {
      const { data } = canvas.getContext("2d").getImageData(...area);
      return (4 * data.filter((value, index) => index % 4 === 0 && value > 200).length) / data.length;
    },
    [x, y, width, height],
  );

async function expectTilesPainted(page) {
  const first = await handTiles(page).first().boundingBox();
  await expect.poll(() => ivoryShare(page, first)).toBeGreaterThan(0.4);
  expect(await ivoryShare(page, { ...first, x: first.x - first.width - 8 })).toBe(0);
}

/** Discards a tile, and expects it to be the first discard of the hand: nothing before it went through. */
async function discardOnly(page, index, discard = (tile) => byMouse.discard(page, tile)) {
  const name = (await handOf(page))[index];
  await discard(handTiles(page).nth(index));
  await expect(tableInWords(page).locator("p").nth(1)).toContainText(new RegExp(`Discards: ${name}(\\.|$)`));
}

test("the tiles are painted where the pointer finds them, and again when the browser has wiped the canvas", async ({
  page,
}) => {
  await startAgainstBots(page);
  await page.mouse.move(0, 0);
  await expectTilesPainted(page);
  await page.locator("canvas").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expectTilesPainted(page);
});

test("only a press and a release on one tile discard it", async ({ page }) => {
  await startAgainstBots(page);
  const [first, second] = [await centreOf(handTiles(page).nth(0)), await centreOf(handTiles(page).nth(1))];
  for (const [from, to] of [
    [[640, 450], first],
    [first, second],
    [first, [640, 450]],
  ]) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
  }
  await discardOnly(page, 5);
});

test("a click aimed at the hand before a panel moved it discards nothing", async ({ page }) => {
  await startAgainstBots(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const before = await centreOf(handTiles(page).nth(1));
  await page.mouse.move(...before);
  await button(page, "Coach").dispatchEvent("click");
  await expect.poll(() => centreOf(handTiles(page).nth(1))).not.toEqual(before);
  await byMouse.discard(page, handTiles(page).nth(1));
  await page.clock.runFor(500);
  await page.clock.resume();
  await discardOnly(page, 5);
});

test("a key that skips the opening discards nothing, pressed twice or held down", async ({ page }) => {
  await page.clock.install();
  await page.goto("/");
  await button(page, "Play against bots").click();
  await page.locator("canvas").waitFor();
  await expect(handTiles(page)).toHaveCount(14);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await handTiles(page).last().focus();
  await page.keyboard.press("Enter");
  await page.keyboard.down("Enter");
  await page.clock.resume();
  await expect(page.locator(".hand-keys [aria-disabled=false]")).toHaveCount(14);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await discardOnly(page, 5);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a finger that slides onto the chosen tile discards nothing; sound starts in a tap; the screen stays on", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.calls = [];
      Object.defineProperty(navigator, "userActivation", { value: undefined });
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          calls.push(`audio in ${window.event?.type}`);
        }
      };
      navigator.wakeLock.request = async (type) => calls.push(type) && { released: false, release() {} };
    });
    await startAgainstBots(page);
    await page.evaluate(() => calls.includes("screen") || Promise.reject(new Error("no wake lock")));
    const [x, y] = await centreOf(handTiles(page).nth(2));
    await page.touchscreen.tap(x, y);
    await expect(page.locator(".actions .discard")).toBeVisible();
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 60, y }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await discardOnly(page, 5, async (tile) => {
      await page.touchscreen.tap(...(await centreOf(tile)));
      await page.locator(".actions .discard").tap();
    });
    expect(await page.evaluate(() => calls)).toEqual([
      "screen",
      expect.stringMatching(/^audio in (touchend|click)$/),
    ]);
  });
});

test("the shuffle is acted, says what it shows, plays no tile, and is skipped by a click and not shown twice", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("/");
  await choose(page, "Hand cut");
  await button(page, "Play against bots").click();
  await expect(page.locator(".caption")).toContainText(
    "44 tiles are mixed in each pass. The 40 dark ones never move.",
  );
  await expect(handTiles(page)).toHaveCount(14);
  await page.mouse.dblclick(...(await centreOf(handTiles(page).nth(6))));
  await expect(page.locator(".caption")).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".hand-keys [aria-disabled=false]")).toHaveCount(14);
  await expect(tableInWords(page)).not.toContainText("Discards");
  await expect(page.locator(".caption")).toHaveCount(0);
});

test("motion leaves nothing behind: the canvas at rest is the one that a reload paints", async ({ page }) => {
  await startAgainstBots(page);
  await playHand(page, undefined, (duty, made) => duty === "discard" && made.length >= 5);
  await page.mouse.move(0, 0);
  const keep = async () =>
    page.evaluate((url) => sessionStorage.setItem("before", url), await pictureOf(page));
  await expect
    .poll(
      async () => (await pictureOf(page)) === (await page.waitForTimeout(700).then(() => pictureOf(page))),
    )
    .toBe(true);
  await keep();
  await page.reload();
  await nextDuty(page);
  const differing = () =>
    page.locator("canvas").evaluate(async (canvas) => {
      const image = Object.assign(new Image(), { src: sessionStorage.getItem("before") });
      await image.decode();
      const other = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      other.drawImage(image, 0, 0);
      const [a, b] = [canvas.getContext("2d"), other].map(
        (context) => context.getImageData(0, 0, 1280, 720).data,
      );
      return a.filter((value, index) => Math.abs(value - b[index]) > 12).length;
    });
  await expect.poll(differing).toBe(0);
});

test.describe("when the table's script fails to load", () => {
  test.use({ outages: true });

  test("once, the page reloads itself and plays", async ({ page }) => {
    await page.route(SCENE_SCRIPT, (route) => route.abort(), { times: 1 });
    await page.goto("/");
    await button(page, "Play against bots").click();
    await page.locator("canvas").waitFor();
    await nextDuty(page);
    await expectTilesPainted(page);
  });

  test("for good, it says so, and a click discards nothing", async ({ page }) => {
    await page.route(SCENE_SCRIPT, (route) => route.fulfill({ status: 404 }));
    await page.goto("/");
    await button(page, "Play against bots").click();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    for (const _ of [1, 2])
      await page.mouse.click(...(await centreOf(handTiles(page).first())), { delay: 450 });
    await page.unroute(SCENE_SCRIPT);
    await button(page, "Try again").click();
    await page.locator("canvas").waitFor();
    await nextDuty(page);
    await expect(tableInWords(page)).not.toContainText("Discards");
  });
});

test("calls are spoken by a voice of the page's language, until that is switched off", async ({ page }) => {
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () =>
      ["fr-FR", "en-GB"].map((lang) => ({ lang, localService: true, default: lang === "fr-FR" }));
    speechSynthesis.speak = ({ text, voice }) => said.push(`${voice.lang} ${text}`);
  });
  await startAgainstBots(page);
  const heard = () => page.evaluate(() => said);
  await playHand(page, undefined, async () => (await heard()).length > 0);
  expect((await heard())[0]).toMatch(/^en-GB (Chow|Pung|Kong|Flower)$/);
  await button(page, "Menu").click();
  await page.getByLabel("Spoken calls").uncheck();
  await page.keyboard.press("Escape");
  const before = await heard();
  await playHand(page);
  expect(await heard()).toEqual(before);
});

test("between people the coach needs the host; a result marks my row and explains it; a pause shows over it", async ({
  page,
  stranger,
}) => {
  await startWithFriend(page, stranger, "Relaxed");
  for (const person of [page, stranger]) await expect(button(person, "Coach")).toHaveCount(0);
  await button(page, "Menu").click();
  await page.getByLabel("Coach for everyone").click();
  await page.keyboard.press("Escape");
  await expect(button(stranger, "Coach")).toContainText("open to all");

  await Promise.all([playHand(page), playHand(stranger)]);
  const { hands } = await (await page.request.get(`/api/games/${await gameIdOf(page)}`)).json();
  const { win, payments } = hands[0].result;
  await expect(stranger.locator(".payments .mine")).toContainText("Friend");
  await expect(stranger.locator(".payments .mine .paid")).toHaveText(
    new RegExp(`^[+−]${Math.abs(payments[1])}$`),
  );
  await expect(page.locator(".why")).toHaveText(new RegExp(`Every loser pays 8.* the hand's ${win.total}`));
  await expect(page.locator(".fan .total td")).toHaveText(String(win.total));
  await expect(stranger.getByRole("link", { name: "Replay" })).toHaveAttribute("href", /\/1\?seat=1$/);

  await button(stranger, "Menu").click();
  await button(stranger, "Pause").click();
  await expect(page.getByText("The game is paused.")).toBeVisible();
  await button(page, "Resume").click();
  await expect(button(page, "Next hand")).toBeEnabled();
});

test("the guided hand remembers its lessons, and explains the payment however it ends", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play a guided hand").click();
  for (const lesson of ["The goal", "You need 8 points"])
    await button(page.getByRole("dialog", { name: lesson }), "Got it").click();
  await page.reload();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Your turn");
  await page.evaluate(() => setInterval(() => document.querySelector("dialog:modal .primary")?.click(), 50));
  for (const label of ["Pass all but wins", "Discard each draw"]) await page.getByLabel(label).check();
  await expect(page.locator(".result-panel .lesson").last()).toContainText("Every loser pays 8.");
});
