import { test as base, expect } from "@playwright/test";
import { NO_PAUSES, scratchDatabase } from "../support/server.ts";
import { ServerProcess } from "../support/server-process.ts";

export const test = base.extend({
  seed: ["browser", { option: true }],
  /** Dealt in every hand, in place of the shuffled one. */
  wall: [undefined, { option: true }],
  /** Names from support/tricks.js, with spaces between. */
  tricks: [undefined, { option: true }],
  outages: [false, { option: true }],

  server: async ({ seed, wall, tricks }, use) => {
    const place = await scratchDatabase();
    const server = await ServerProcess.start({
      seed,
      wall,
      tricks,
      dataFolder: place.dataFolder,
      timeouts: { ...NO_PAUSES, result: 120_000 },
    });
    await use(server);
    await server.stop();
    place.remove();
  },

  baseURL: ({ server }, use) => use(server.url),

  /** Prepares a page, and fails the test if anything reaches its console as an error. */
  watch: async ({ outages }, use) => {
    const errors = [];
    await use(async (context) => {
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().stack));
      // A player's contribution decides the wall too. The keys of requests must still differ between people.
      await context.addInitScript(() => {
        const random = crypto.getRandomValues.bind(crypto);
        crypto.getRandomValues = (items) =>
          items.BYTES_PER_ELEMENT === 4 && items.length === 4 ? random(items) : items.fill(7);
      });
      return context;
    });
    expect(errors.filter((error) => !(outages && /Failed to load resource|WebSocket/.test(error)))).toEqual(
      [],
    );
  },

  context: async ({ context, watch }, use) => use(await watch(context)),

  /** Another person, in a browser of their own. */
  stranger: async ({ browser, baseURL, watch }, use) => {
    const context = await watch(await browser.newContext({ baseURL }));
    await use(await context.newPage());
    await context.close();
  },
});

/** For tests that play long and look at something else, and need not pay to paint each frame. */
export const withoutAnimation = () => test.use({ contextOptions: { reducedMotion: "reduce" } });

export const button = (page, name) => page.getByRole("button", { name });
export const handTiles = (page) => page.locator(".hand-keys button");

/** The hand's invisible keyboard controls say where its tiles are; the pointer itself lands on the canvas. */
export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export const byMouse = {
  discard: async (page, tile) => page.mouse.click(...(await centreOf(tile))),
  press: (_page, control) => control.click(),
};

/** Waits for something to do: "discard", "claim", or "over" once the hand has ended. */
export async function nextDuty(page) {
  const duty = await page.waitForFunction(() => {
    // The controls come before the scene, which is loaded apart.
    if (!document.querySelector("canvas")) return false;
    if (document.querySelector(".payments")) return "over";
    document.querySelector(".actions .skip")?.click();
    // A claim that a bot outranks is offered only for an instant.
    const pass = document.querySelector(".actions .pass");
    if (pass) pass.dataset.since ??= performance.now();
    if (pass) return performance.now() - pass.dataset.since > 200 && "claim";
    return document.querySelector(".hand-keys [aria-disabled=false]") && "discard";
  });
  return duty.jsonValue();
}

/** Takes the first claim offered and discards the last tile. Returns the moves made. */
export async function playHand(page, { discard, press } = byMouse, stop = () => false) {
  const made = [];
  for (
    let duty = await nextDuty(page);
    duty !== "over" && !(await stop(duty, made));
    duty = await nextDuty(page)
  ) {
    if (duty === "claim") {
      // The other person may still outrank it, and then the button goes.
      const claim = await page.$(".actions:has(.pass) > button");
      if (!claim) continue;
      made.push(await claim.getAttribute("class"));
      await press(page, claim).catch((error) => {
        if (!/not attached/.test(error.message)) throw error;
      });
    } else {
      const tile = handTiles(page).last();
      made.push(await tile.getAttribute("aria-label"));
      await discard(page, tile);
    }
  }
  return made;
}

/** Picks settings by their labels, and unfolds the rest of the form if one is in there. */
export async function choose(page, ...choices) {
  for (const choice of choices) {
    const field = page.getByLabel(choice);
    await field.waitFor({ state: "attached" });
    if (!(await field.isVisible())) await page.locator(".more-settings summary").click();
    await field.check();
  }
}

export async function startAgainstBots(page, ...choices) {
  await page.goto("/");
  await choose(page, ...choices);
  await button(page, "Play against bots").click();
  await nextDuty(page);
}

/** A private room of two people and two bots, dealt. */
export async function startWithFriend(host, friend, ...choices) {
  await host.goto("/");
  await choose(host, ...choices);
  await button(host, "Create room").click();
  await friend.goto(await host.getByLabel("Invite link", { exact: true }).inputValue());
  await friend.getByLabel("Your name").fill("Friend");
  await button(friend, "Take a seat").click();
  for (const seats of [2, 1]) {
    await expect(button(host, "Add a bot")).toHaveCount(seats);
    await button(host, "Add a bot").first().click();
  }
  await expect(button(host, "Start the game")).toBeDisabled();
  await button(friend, "I am ready").click();
  await button(host, "Start the game").click();
  await nextDuty(host);
}

export const handOf = (page) => handTiles(page).evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
export const gameIdOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("xipai.games"))[0]);
