import { spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, expect } from "@playwright/test";

export const test = base.extend({
  seed: ["browser", { option: true }],
  webgl: [false, { option: true }],

  baseURL: async ({ seed }, use) => {
    const server = spawn(process.execPath, ["--import", "tsx", "test/browser/server.ts", seed], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    await use(String(await once(server.stdout, "data")).trim());
    server.kill();
    await once(server, "exit");
  },

  /** Prepares a page, and fails the test if anything reaches its console as an error. */
  watch: async ({ webgl }, use) => {
    const errors = [];
    await use(async (context) => {
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().stack));
      // A player's contribution decides the wall too.
      await context.addInitScript(() => Object.assign(crypto, { getRandomValues: (bytes) => bytes.fill(7) }));
      // WebGL without a graphics card is slow, so most tests make Phaser fall back to its canvas renderer.
      if (!webgl)
        await context.addInitScript(() => Object.assign(window, { WebGLRenderingContext: undefined }));
      return context;
    });
    expect(errors).toEqual([]);
  },

  context: async ({ context, watch }, use) => use(await watch(context)),

  /** Another person, in a browser of their own. */
  stranger: async ({ browser, baseURL, watch }, use) => {
    const context = await watch(await browser.newContext({ baseURL }));
    await use(await context.newPage());
    await context.close();
  },
});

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
    if (document.querySelector(".payments")) return "over";
    if (document.querySelector(".actions .pass")) return "claim";
    return document.querySelector(".hand-keys button:enabled") && "discard";
  });
  return duty.jsonValue();
}

/** Takes the first claim offered and discards the last tile. Returns the moves made. */
export async function playHand(page, { discard, press } = byMouse, stop = () => false) {
  await page.locator("canvas").waitFor();
  const made = [];
  for (
    let duty = await nextDuty(page);
    duty !== "over" && !(await stop(duty, made));
    duty = await nextDuty(page)
  ) {
    if (duty === "claim") {
      const claim = page.locator(".actions > button").first();
      made.push(await claim.getAttribute("class"));
      await press(page, claim);
    } else {
      const tile = handTiles(page).last();
      made.push(await tile.getAttribute("aria-label"));
      await discard(page, tile);
    }
  }
  return made;
}
