import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import {
  button,
  gameIdOf,
  nextDuty,
  playHand,
  startAgainstBots,
  test,
  withoutAnimation,
} from "./fixtures.ts";

const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only colours differ between the themes.
    const { violations } = await (colorScheme === "dark" ? axe.withRules(COLOUR_RULES) : axe).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const found = serious.map(({ id, nodes }) => `${page.url()} ${colorScheme} ${id}: ${nodes[0].html}`);
    expect.soft(found).toEqual([]);
  }
}

const unfold = (page) =>
  page.locator("details").evaluateAll((all) => all.map((one) => one.toggleAttribute("open", true)));

test.describe("with axe", () => {
  // Axe fetches style sheets, which the page's own policy forbids it to inject.
  test.use({ bypassCSP: true });
  // It would also measure the contrast of text that is still fading in.
  withoutAnimation();

  test("no page has a serious finding, in either theme", async ({ page }) => {
    test.slow();
    await startAgainstBots(page, "1 hand", "Hand cut");
    await expectAccessible(page);
    await button(page, "Got it").click();
    await button(page, "Coach").click();
    await page.locator(".target").first().waitFor();
    await expectAccessible(page);
    await button(page, "Coach").click();
    await button(page, "Menu").click();
    await expectAccessible(page);
    await button(page, /^Close$/).click();
    await playHand(page);
    await expectAccessible(page);
    const { id: person, key } = await page.evaluate(() => JSON.parse(localStorage.getItem("xipai.person")));
    const headers = { authorization: `Bearer ${key}` };
    const { eventId, token } = await (
      await page.request.post("/api/events", { data: { title: "Club night" }, headers })
    ).json();
    await page.request.post(`/api/events/${eventId}/enter`, { data: { name: "Ann" } });
    const draw = { token, id: "1", act: { type: "draw", round: 1, method: "swiss" } };
    await page.request.post(`/api/events/${eventId}/acts`, { data: draw });
    const id = await gameIdOf(page);
    for (const [path, ready] of [
      ["/learn", ".lesson"],
      ["/fan", ".fan-card"],
      ["/calculator", ".picker"],
      ["/games", ".listing li"],
      ["/shuffles", "table"],
      ["/lab", "table.paper"],
      [`/game/${id}`, ".score-chart polyline"],
      [`/replay/${id}/1`, "canvas"],
      [`/replay/${id}/1?view=review`, ".hand-charts .mark"],
      [`/replay/${id}/1?coach=1`, ".price-list"],
      ["/replay", ".drop-box"],
      [`/people/${person}`, ".chart svg"],
      ["/ratings", ".standings"],
      ["/me", ".devices"],
      ["/proof", "[role=status]"],
      ["/events", "form"],
      [`/event/${eventId}`, ".standings"],
      [`/event/${eventId}/desk`, "button.seat"],
      [`/event/${eventId}/desk?again#people`, ".desk-people li"],
      ["/nowhere", ".notice"],
      ["/", ".listing li"],
    ]) {
      await page.goto(path);
      await page.locator(ready).first().waitFor();
      await unfold(page);
      await expectAccessible(page);
    }
    await button(page, "Create room").click();
    await page.getByLabel("Invite link", { exact: true }).waitFor();
    await button(page, "Add a bot").first().click();
    await button(page, "Remove").waitFor();
    await unfold(page);
    await expectAccessible(page);
  });
});

test("the guided hand explains the minimum before the first claim, with labels on", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play a guided hand").click();
  for (const lesson of ["The goal", "You need 8 points", "Your turn"])
    await button(page.getByRole("dialog", { name: lesson }), "Got it").click();
  await expect(page.getByRole("timer")).toHaveCount(0);
  await playHand(page, undefined, (duty) => duty === "claim");
  await button(page.getByRole("dialog", { name: "Claiming a discard" }), "Got it").click();
  await button(page, "Menu").click();
  await expect(page.getByLabel("Corner labels")).toBeChecked();
});

test("the reference is searchable, and the calculator scores picked tiles", async ({ page }) => {
  await page.goto("/fan");
  await expect(page.locator(".fan-card")).toHaveCount(82);
  await page.getByLabel("Search").fill("花龙");
  await expect(page.locator(".fan-card")).toHaveText([/Mixed Straight/]);

  await page.getByRole("link", { name: "Calculator" }).click();
  const pick = async (...names) => {
    for (const name of names) await button(page.locator(".picker"), name).click();
  };
  await page.getByLabel("Chow").check();
  await pick("1 Characters", "4 Dots");
  await page.getByLabel("Tile", { exact: true }).check();
  await pick(
    "7 Bamboo",
    "8 Bamboo",
    "West",
    "West",
    "7 Characters",
    "7 Characters",
    "7 Characters",
    "9 Bamboo",
  );
  await expect(page.getByRole("status")).toContainText("Mixed Straight");
  await expect(page.getByRole("link", { name: "Mixed Straight" })).toHaveAttribute(
    "href",
    "/fan#mixed-straight",
  );

  const [typed, status] = [page.getByLabel("Type or paste"), page.getByRole("status")];
  await button(page.locator(".picked"), "7 Bamboo").click();
  await pick("7 Bamboo");
  await expect(typed).toHaveValue("[123m] [456p] 777m78s33z +9s");
  await typed.fill("[9999p][333m]11123s55m1s");
  await expect(status).toContainText(/Not enough to win: 6 .*read as a melded kong/);
  await typed.fill("[9999p][333m]11123s55m1s|EE1000|2");
  await expect(status).toContainText(/Enough to win.*read as a concealed kong/);
  await expect(page.getByLabel("Self-drawn", { exact: true })).toBeChecked();
  await page.getByLabel("Last tile of the wall").check();
  await expect(typed).toHaveValue("(9999p) [333m] 55m11123s +1s");
  await button(page, "Clear").click();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(0);
  await expect(page.getByLabel("0", { exact: true })).toBeChecked();
  await typed.fill("[5555m] 46m 123p 456s 11z");
  await expect(status).toContainText("already holds all four");
});

test("with corner labels, all 42 faces differ at phone size in greyscale, without their characters", async ({
  page,
}) => {
  await page.goto("/learn");
  await expect(page.locator(".families img")).toHaveCount(42);
  const closest = await page.locator(".families img").evaluateAll(async (images) => {
    const [width, height] = [21, 28];
    const greys = await Promise.all(
      images.map(async ({ src }) => {
        // Every Chinese character becomes the same blot, as it is to someone who cannot read it.
        const svg = decodeURIComponent(src.split(",")[1]).replace(
          /<path d="[^"]*"( transform="[^"]*"[^>]*stroke-width="22")/g,
          '<path d="M-300-300h600v600h-600z"$1',
        );
        const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
        await image.decode();
        const context = new OffscreenCanvas(width, height).getContext("2d");
        Object.assign(context, { fillStyle: "white", filter: "grayscale(1)" }).fillRect(0, 0, width, height);
        context.drawImage(image, 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 0);
      }),
    );
    const differing = (a, b) => a.filter((grey, pixel) => Math.abs(grey - b[pixel]) > 48).length;
    return Math.min(...greys.flatMap((a, index) => greys.slice(0, index).map((b) => differing(a, b))));
  });
  expect(closest).toBeGreaterThanOrEqual(6);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the pages and the table are in Chinese, until English is chosen", async ({ page }) => {
    await page.goto("/");
    await button(page, "和电脑对局").click();
    await nextDuty(page);
    expect(await page.locator("main").textContent()).not.toMatch(/[A-Za-z]{3}/);
    await page.goto("/");
    await button(page, "English").click();
    await expect(button(page, "Play against bots")).toBeVisible();
  });
});

test("pages are light, compressed, cacheable and all our own, and an idle table does not redraw", async ({
  page,
  baseURL,
}) => {
  let loaded = [];
  page.on("response", (response) => response.url().startsWith("http") && loaded.push(response));
  const gzipped = async (responses) => {
    const bodies = await Promise.all(
      responses.map(async (response) => (await page.request.get(response.url())).body()),
    );
    return bodies.reduce((total, body) => total + gzipSync(body).length, 0);
  };
  const scripts = () => loaded.filter((response) => response.url().endsWith(".js"));

  await page.goto("/");
  await button(page, "Play against bots").waitFor();
  const lobby = await gzipped(scripts());
  loaded = [];
  await button(page, "Play against bots").click();
  await nextDuty(page);
  const table = await gzipped(loaded.filter((response) => response.request().method() === "GET"));
  console.log(
    `gzipped: lobby scripts ${Math.round(lobby / 1000)} KB, table in all ${Math.round(table / 1000)} KB`,
  );
  expect(lobby).toBeLessThan(120_000);
  expect(table).toBeLessThan(700_000);
  expect(loaded.filter((response) => !response.url().startsWith(baseURL))).toEqual([]);
  for (const script of scripts()) {
    expect(script.headers()).toMatchObject({
      "content-encoding": expect.stringMatching(/br|gzip/),
      "cache-control": expect.stringContaining("immutable"),
    });
  }

  const framesAskedFor = () =>
    page.evaluate(async () => {
      const frame = requestAnimationFrame;
      let frames = 0;
      window.requestAnimationFrame = (run) => ++frames && frame(run);
      await new Promise((resolve) => setTimeout(resolve, 500));
      window.requestAnimationFrame = frame;
      return frames;
    });
  await expect.poll(framesAskedFor).toBe(0);
});
