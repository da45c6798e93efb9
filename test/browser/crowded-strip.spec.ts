// The rare hands in which buttons and hints compete for the strip above the hand.
import { expect } from "@playwright/test";
import { rig } from "../support/rig.ts";
import { button, byMouse, startWithFriend, test, withoutAnimation } from "./fixtures.ts";

const SIZES = [
  [1280, 720],
  [844, 390],
  [390, 844],
  [360, 640],
];

withoutAnimation();

async function offerFiveCharacters(host, friend) {
  await startWithFriend(host, friend, "Relaxed");
  await byMouse.discard(host, button(host, "5 Characters"));
  await expect(button(friend, "Pass")).toBeVisible();
}

/** At each size, the elements are wholly on the screen, and nothing in them is cut off. */
async function expectWhole(page, selector) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const cut = () =>
      page.locator(selector).evaluateAll((elements) =>
        elements
          .filter((element) => {
            const { left, right, width } = element.getBoundingClientRect();
            const hidden = Math.max(
              element.scrollWidth - element.clientWidth,
              element.scrollHeight - element.clientHeight,
            );
            return left < 0 || right > innerWidth || width < 30 || hidden > 2;
          })
          .map(({ textContent }) => textContent),
      );
    await expect.poll(() => page.locator("canvas").evaluate((canvas) => canvas.width)).toBe(width);
    await expect.poll(cut, `at ${width}×${height}`).toEqual([]);
  }
}

test.describe("with a win, a kong, a pung and three chows on offer", () => {
  test.use({ wall: rig({ east: "5m", south: "3455567m 234p 234s" }).wall });

  test("every button and the clock are on the screen", async ({ page, stranger }) => {
    await offerFiveCharacters(page, stranger);
    await expect(stranger.locator(".actions > button")).toHaveCount(7);
    await expectWhole(stranger, ".actions > :is(button, .countdown)");
  });
});

test.describe("with three chows on offer, and a win that falls short", () => {
  test.use({ wall: rig({ east: "5m", south: "34567m 23455p 678s" }).wall });

  test("the reason can be read beside the buttons; the other person sees the turn's time pass", async ({
    page,
    stranger,
  }) => {
    await offerFiveCharacters(page, stranger);
    await expect(stranger.locator(".hints")).toContainText("5 Characters completes your hand");
    await expectWhole(stranger, ".actions > button, .hints > p");
    await button(stranger, "Menu").click();
    await expect(stranger.getByRole("dialog").getByRole("timer")).toBeVisible();
    await stranger.keyboard.press("Escape");

    // Thinking over a claim is shown to nobody.
    await expect(page.locator(".thinking")).toHaveCount(0);
    await button(stranger, "Pass").click();
    await expect(page.locator(".plate", { hasText: "Friend" }).locator(".thinking")).toHaveText(/^\d+ s$/);
  });
});
